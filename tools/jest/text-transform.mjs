/** Lets tests import a file as its text, as the build's `text` loader does. */
export default {
  /** @param {string} text */
  process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }),
};
