import { noticesFor } from './notices';
import { SOURCES } from './sources';

describe('the notices', () => {
  it.each([
    'The Parlour contributors',
    'SIL OPEN FONT LICENSE',
    'Microsoft Corporation',
    'Lucide',
    'Kevin Atkinson',
    'Santiago Bosio',
    'MOZILLA PUBLIC LICENSE',
    'Zeke Sikelianos',
    'Helsinki-NLP / OPUS',
    'ODC Attribution License',
    'Shutterstock',
    'Attribution 4.0 International',
    'Google LLC',
    'Paul Miller',
  ])('credit %s', (words) => {
    expect(noticesFor(SOURCES)).toContain(words);
  });

  it('fail for a package with no licence text', () => {
    expect(() => noticesFor([{ package: '@iconify-json/lucide', use: 'Icons' }])).toThrow(
      'has no licence file',
    );
  });
});
