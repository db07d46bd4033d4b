import { isInstalled, meetsEngines } from './requirements.mjs';

describe('the Node check', () => {
  const range = '^20.19.0 || ^22.12.0 || >=24.0.0';

  it.each(['20.19.0', '20.20.2', '22.12.0', '24.0.0', '26.1.0'])('accepts %s', (version) => {
    expect(meetsEngines(version, range)).toBe(true);
  });

  it.each(['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.11.0', '23.1.0'])(
    'refuses %s',
    (version) => {
      expect(meetsEngines(version, range)).toBe(false);
    },
  );
});

describe('node_modules', () => {
  const listing = (packages: object) => JSON.stringify({ packages });
  const lock = listing({
    '': { version: '0.1.0' },
    'node_modules/needed': { version: '2.0.0' },
    'node_modules/for-another-system': { version: '1.0.0', optional: true },
  });

  it('is up to date without the optional packages', () => {
    expect(isInstalled(lock, listing({ 'node_modules/needed': { version: '2.0.0' } }))).toBe(true);
  });

  it('is out of date when a package is missing', () => {
    expect(isInstalled(lock, listing({}))).toBe(false);
  });

  it('is out of date when a package has another version', () => {
    expect(isInstalled(lock, listing({ 'node_modules/needed': { version: '1.0.0' } }))).toBe(false);
  });
});
