import { installSystemPackages, pathOf } from './system-packages';

const PROGRAMS = { firefox: 'firefox-esr', webKitDriver: 'WebKitWebDriver', xvfb: 'Xvfb' };
const PACKAGES = 'firefox-esr, webkit2gtk-driver, xvfb';

/** The paths of the programs that the tests in Firefox and WebKit start. */
export type EnginePrograms = Readonly<typeof PROGRAMS>;

/** Finds those programs. Installs them if need be, or throws with what to do. */
export async function ensureEngines(): Promise<EnginePrograms> {
  const missing = Object.values(PROGRAMS).filter((program) => !pathOf(program));
  if (missing.length > 0) {
    const lack = `The tests in Firefox and WebKit need ${missing.join(', ')}, as Debian has them.`;
    await installSystemPackages(PACKAGES, lack);
  }
  return {
    firefox: installed(PROGRAMS.firefox),
    webKitDriver: installed(PROGRAMS.webKitDriver),
    xvfb: installed(PROGRAMS.xvfb),
  };
}

function installed(program: string): string {
  const path = pathOf(program);
  if (!path) throw new Error(`${program} is not on the PATH.`);
  return path;
}
