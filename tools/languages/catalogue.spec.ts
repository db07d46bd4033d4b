import { faultsOf, readCatalogue, translationsOf, updated, writeCatalogue } from './catalogue';
import { pseudoOf } from './pseudo';

const unit = (id: string, source: string, target = '') => ({ id, source, target, meaning: '' });
const MESSAGES = [
  unit('1', ' <b> & {$name} '),
  unit('2', '{count, plural, one {# pair} other {# pairs}}'),
];
const GOOD = [
  unit('1', MESSAGES[0]!.source, '{$name} y\n"b"'),
  unit('2', MESSAGES[1]!.source, '{count, plural, one {# par} other {# pares}}'),
];

it('a catalogue reads back as it was written', () => {
  const units = [{ ...GOOD[0]!, meaning: 'verb' }];
  expect(readCatalogue(writeCatalogue('es', units))).toEqual(units);
});

it('an update keeps translations, adds new messages empty, and drops old ones', () => {
  const units = updated(MESSAGES, [GOOD[1]!, unit('3', 'Old', 'Viejo')]);
  expect(units).toEqual([MESSAGES[0], GOOD[1]]);
  expect(Object.keys(translationsOf(units))).toEqual(['2']);
});

it.each([
  [GOOD, []],
  [[GOOD[0]!], ['No translation']],
  [[{ ...GOOD[0]!, target: '{$nombre}' }, GOOD[1]!], ['Other placeholders']],
  [[GOOD[0]!, { ...GOOD[1]!, target: '# pares' }], ['Other placeholders']],
  [[...GOOD, unit('3', 'Old', 'Viejo')], ['No longer used']],
])('the check names what is wrong (%#)', (catalogue, faults) => {
  expect(faultsOf(MESSAGES, catalogue)).toEqual(
    faults.map((fault) => expect.stringContaining(fault)),
  );
});

it('the pseudo-language is a sound catalogue, and two fifths longer', () => {
  expect(faultsOf(MESSAGES, pseudoOf(MESSAGES))).toEqual([]);
  expect(pseudoOf([unit('1', 'Start again')])[0]?.target).toBe('Startrt againin');
});
