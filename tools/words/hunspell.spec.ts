import { expandHunspell } from './hunspell';

const AFF = `SET UTF-8
PFX p Y 1
PFX p 0 re .
PFX n N 1
PFX n 0 in .
SFX S Y 3
SFX S 0 s [aeo]
SFX S z ces z
SFX S ón ones ón
SFX Á Y 1
SFX Á r ción/S ar
`;

describe('a Hunspell dictionary', () => {
  it.each([
    ['a word with no flags', 'aquí', ['aquí']],
    ['only the suffix whose condition fits', 'luz/S', ['luz', 'luces']],
    ['a suffix on a suffix', 'crear/Á', ['crear', 'creación', 'creaciones']],
    ['a prefix with a suffix', 'paso/pS', ['paso', 'pasos', 'repaso', 'repasos']],
    ['a prefix that does not combine', 'capaz/nS', ['capaz', 'capaces', 'incapaz']],
  ])('gives %s', (_what, line, forms) => {
    expect(expandHunspell(AFF, `1\n${line}\n`).sort()).toEqual(forms.sort());
  });
});
