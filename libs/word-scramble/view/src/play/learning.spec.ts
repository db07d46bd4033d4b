import '@testing-library/jest-dom';
import { begin } from '@parlour/shared/rules';
import { wordScrambleRules as rules, type ListMode } from '@parlour/word-scramble/model';
import { screen } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { field, press, show, status } from './play-screen.fixture';

function showList(mode: ListMode) {
  const puzzles = [
    ['ÉCOLE', 'LÉCEO'],
    ['CHAT', 'TACH'],
  ].map(([word, scramble]) => ({
    accepted: [word!] as const,
    scramble: mode === 'dictation' ? word! : scramble!,
    points: 200,
  }));
  const list = { id: '0123456789abcdef', name: 'Mots', size: 2 };
  return show(begin(rules, { mode, list, puzzles, isStrict: true, language: 'fr' }, 1));
}

function giveVoices(...voices: { lang: string; localService: boolean }[]) {
  const speak = jest.fn();
  Object.assign(window, {
    speechSynthesis: Object.assign(new EventTarget(), {
      getVoices: () => voices,
      cancel: jest.fn(),
      speak,
    }),
    SpeechSynthesisUtterance: class {
      constructor(readonly text: string) {}
    },
  });
  return speak;
}

beforeEach(() => giveVoices());

describe('a wrong answer on a list', () => {
  it('shows and says which letters are in place, and that an accent is missing', async () => {
    await showList('untimed');
    await user.type(field(), 'ecole{Enter}');
    expect(status()).toHaveTextContent('Nearly! An accent is missing._COLE');
    expect(screen.getByRole('img', { name: 'In place: blank, C, O, L, E' })).toBeVisible();
  });
});

describe('"Hear it"', () => {
  const [remote, english, french] = [
    { lang: 'fr-FR', localService: false },
    { lang: 'en-GB', localService: true },
    { lang: 'fr_CA', localService: true },
  ];

  it("is absent with no voice on the device for the list's language", async () => {
    giveVoices(remote, english);
    await showList('untimed');
    expect(screen.queryByRole('button', { name: 'Hear it' })).toBeNull();
  });

  it('speaks with such a voice, and then says each new word of a dictation', async () => {
    const speak = giveVoices(remote, english, french);
    await showList('dictation');
    expect(speak).not.toHaveBeenCalled();
    await press('Hear it');
    await user.type(field(), 'école{Enter}');
    expect(speak.mock.calls).toMatchObject([
      [{ text: 'école', voice: french }],
      [{ text: 'chat' }],
    ]);
  });
});

describe('a dictation', () => {
  it('has its word nowhere on the page but during a look, which typing ends', async () => {
    const { host } = await showList('dictation');
    const isShown = () => /É,? ?C/i.test(host.innerHTML);
    expect(isShown()).toBe(false);
    await press('Look');
    expect(isShown()).toBe(true);
    await user.type(field(), 'x');
    expect(isShown()).toBe(false);
  });

  it('starts the answer from a hint, and clears it for the next word', async () => {
    await showList('dictation');
    await user.type(field(), 'éx');
    await press('Hint');
    expect(field()).toHaveValue('éc');
    await user.type(field(), 'ole{Enter}');
    expect([status().textContent.trim(), (field() as HTMLInputElement).value]).toEqual([
      'ÉCOLE is right: 160 points.',
      '',
    ]);
  });
});
