import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/programs';
import { noticesFor } from './notices';
import { SOURCES } from './sources';

const IMPORTED = /(?<=from '|import\(')[^.'][^' ]*(?=')/g;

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

  it('cover every package that the arcade imports, or its sibling', () => {
    const familyOf = (name: string) => name.split('/')[0];
    const imported = ['libs', 'apps/shell/src'].flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.ts') && !/\.(spec|fixture)\.|testing/.test(file))
        .flatMap((file) => readFileSync(join(ROOT, folder, file), 'utf8').match(IMPORTED) ?? []),
    );
    const covered = ['@parlour', ...SOURCES.map((source) => familyOf(source.package))];
    expect(imported).toContain('rxjs');
    expect(imported.filter((name) => !covered.includes(familyOf(name)))).toEqual([]);
  });

  it('fail for a package with no licence text', () => {
    expect(() => noticesFor([{ package: '@iconify-json/lucide', use: 'Icons' }])).toThrow(
      'has no licence file',
    );
  });
});
