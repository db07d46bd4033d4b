/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/**
 * Whether a version is in a range such as `^20.19.0 || >=24.0.0`. Only `^` and `>=` are read.
 * @param {string} version
 * @param {string} range
 */
export function meetsEngines(version, range) {
  const [major = 0, minor = 0, patch = 0] = numbersIn(version);
  return range.split('||').some((choice) => {
    const [leastMajor = 0, leastMinor = 0, leastPatch = 0] = numbersIn(choice);
    if (major !== leastMajor) return major > leastMajor && choice.includes('>=');
    return minor === leastMinor ? patch >= leastPatch : minor > leastMinor;
  });
}

/**
 * Whether npm's record of node_modules has every package of the lock file, at the locked version.
 * Contents are compared, not dates, because git and file copies change dates at will.
 * @param {string} lockText
 * @param {string} recordText
 */
export function isInstalled(lockText, recordText) {
  const wanted = /** @type {Lock} */ (JSON.parse(lockText)).packages;
  const present = /** @type {Lock} */ (JSON.parse(recordText)).packages;
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    const found = present[path];
    // The empty path is the project itself. Optional packages are for other systems.
    return found ? found.version === version : path === '' || optional === true;
  });
}

/** @param {string} text */
function numbersIn(text) {
  return (text.match(/\d+/g) || []).map(Number);
}
