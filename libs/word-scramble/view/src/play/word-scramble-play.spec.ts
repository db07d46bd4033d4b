import '@testing-library/jest-dom';
import { advance, begin, makeMove } from '@parlour/shared/rules';
import {
  puzzleOf,
  wordScrambleRules as rules,
  type WordScrambleMove,
  type WordScrambleSetup,
} from '@parlour/word-scramble/model';
import { fireEvent, render, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { WordScramblePlay } from './word-scramble-play';

const SETUP: WordScrambleSetup = {
  mode: 'classic',
  difficulty: 'easy',
  puzzles: [
    { accepted: ['apple'], scramble: 'plepa', points: 125 },
    { accepted: ['lemon', 'melon'], scramble: 'nmole', points: 125 },
  ],
};

/** Shows the screen, and answers its moves by the real rules. */
async function show(progress = begin(rules, SETUP, 1)) {
  const inputs = (refusal: { reason: string } | null = null) => ({
    round: progress.state,
    letters: puzzleOf(progress.state).scramble,
    elapsed: progress.record.elapsed,
    refusal,
  });
  const play = (move: WordScrambleMove): void => {
    const verdict = makeMove(rules, progress, { move, at: progress.record.elapsed });
    if (verdict.ok) progress = verdict.value;
    update(inputs(verdict.ok ? null : verdict));
  };
  const on = {
    answered: jest.fn((text: string) => play({ kind: 'answer', text })),
    hinted: () => play({ kind: 'hint' }),
    skipped: () => play({ kind: 'skip' }),
    shuffled: jest.fn(() => update({ letters: 'aplpe' })),
    continued: jest.fn(),
  };
  const { fixture } = await render(WordScramblePlay, { inputs: inputs(), on });

  function update(changes: object): void {
    for (const [name, value] of Object.entries(changes)) fixture.componentRef.setInput(name, value);
    fixture.detectChanges();
  }
  function runClockTo(elapsed: number): void {
    progress = advance(rules, progress, elapsed);
    update(inputs());
  }
  return { ...on, runClockTo, host: fixture.nativeElement as HTMLElement };
}

const field = () => screen.getByRole('textbox', { name: 'Your answer' });
const status = () => screen.getByRole('status');
const press = (name: string) => user.click(screen.getByRole('button', { name }));
const figure = (name: string) => screen.getByLabelText(name).lastChild?.textContent;
const tiles = () =>
  within(screen.getByRole('group', { name: 'Scrambled word' })).getAllByRole('button');
const spell = (buttons = tiles()) => buttons.map((tile) => tile.textContent.trim()).join('');

const isUsed = (tile: HTMLElement) => tile.getAttribute('aria-pressed') === 'true';
const textsOf = (selector: string) =>
  Array.from(document.querySelectorAll(selector), ({ textContent }) => textContent.trim());
const UNTIMED = begin(rules, { ...SETUP, mode: 'untimed' }, 1);

async function tap(...positions: number[]): Promise<void> {
  for (const position of positions) await user.click(tiles()[position]!);
}

describe('the play screen', () => {
  it('opens on the scrambled word, its worth and the whole time', async () => {
    await show();
    expect(spell()).toBe('PLEPA');
    expect(screen.getByText('The letters are P, L, E, P, A.')).toBeInTheDocument();
    expect(['Score', 'Time', 'This word'].map(figure)).toEqual(['0', '60', '125']);
  });

  it('scores a right answer, and brings the next word to an empty field', async () => {
    await show();
    await user.type(field(), 'apple{Enter}');
    expect(status()).toHaveTextContent('APPLE is right: 125 points.');
    expect(figure('Score')).toBe('125');
    expect(spell()).toBe('NMOLE');
    expect(field()).toHaveValue('');
    expect(field()).toHaveFocus();
  });

  it('says that an answer is wrong, and keeps it until it is typed over', async () => {
    await show();
    await user.type(field(), 'pale{Enter}');
    expect(status()).toHaveTextContent('Not that one.');
    expect(field()).toHaveValue('pale');
    await user.keyboard('ap');
    expect(field()).toHaveValue('ap');
  });

  it('keeps a half-typed answer through a shuffle and a tick of the clock', async () => {
    const { runClockTo } = await show();
    await user.type(field(), 'app');
    await press('Shuffle');
    expect(spell()).toBe('APLPE');
    runClockTo(50_000);
    expect(screen.getByRole('timer')).toHaveAttribute('data-level', 'urgent');
    expect(field()).toHaveValue('app');
  });

  it('shows a skipped word, and takes 3 seconds off the clock', async () => {
    await show();
    await user.type(field(), 'pal');
    await press('Skip');
    expect(status()).toHaveTextContent('Skipped. The word was APPLE.');
    expect(figure('Time')).toBe('57');
    expect(field()).toHaveValue('');
  });

  it("places each hint's letter in the field, for that letter's points", async () => {
    await show();
    await user.type(field(), 'le');
    await press('Hint');
    await press('Hint');
    expect(field()).toHaveValue('ap');
    expect(status()).toHaveTextContent('It starts with A, P.');
    expect(figure('This word')).toBe('75');
    await user.keyboard('ple{Enter}');
    expect(figure('Score')).toBe('75');
  });

  it('shows the last word at zero, and accepts nothing more but "Continue"', async () => {
    const { answered, continued, runClockTo } = await show();
    await user.type(field(), 'apple');
    runClockTo(60_000);
    await user.keyboard('{Enter}');
    expect(screen.getByRole('heading', { name: 'Time is up' })).toHaveAccessibleDescription(
      'The word was APPLE.',
    );
    expect(field()).toBeDisabled();
    expect(spell(screen.getAllByRole('button').filter((each) => each.matches(':enabled')))).toBe(
      'Continue',
    );
    expect(answered).not.toHaveBeenCalled();
    expect(continued).not.toHaveBeenCalled();

    await press('Continue');
    expect(continued).toHaveBeenCalledTimes(1);
  });

  it('says so when the words run out before the time', async () => {
    await show();
    await user.type(field(), 'apple{Enter}melon{Enter}');
    expect(screen.getByRole('heading', { name: 'No words left' })).toHaveAccessibleDescription(
      'MELON is right: 125 points.',
    );
  });
});

describe('an untimed round', () => {
  it('counts words in place of seconds, and ends with the last', async () => {
    await show(UNTIMED);
    expect([screen.queryByRole('timer'), figure('Word')]).toEqual([null, '1/2']);
    await press('Skip');
    expect(figure('Word')).toBe('2/2');
    await press('Skip');
    expect(figure('Word')).toBe('2/2');
    expect(screen.getByRole('heading', { name: 'No words left' })).toHaveFocus();
  });
});

describe('the keys 1, 2 and 3', () => {
  it('shuffle, hint and skip from within the answer, and type nothing', async () => {
    await show();
    await user.type(field(), 'l1');
    expect(spell()).toBe('APLPE');
    expect(field()).toHaveValue('l');
    await user.keyboard('2');
    expect(field()).toHaveValue('a');
    await user.keyboard('3');
    expect(status()).toHaveTextContent('Skipped.');
  });
});

describe('a screen reader', () => {
  const announced = () => textsOf('[aria-live]').join(' ').trim();

  it('is given the letters one by one: with the field, and after each word or shuffle', async () => {
    await show(UNTIMED);
    expect(field()).toHaveAccessibleDescription('Word 1 of 2. The letters are P, L, E, P, A.');
    await press('Shuffle');
    expect(announced()).toBe('Word 1 of 2. The letters are A, P, L, P, E.');
    await press('Skip');
    expect(announced()).toBe('Word 2 of 2. The letters are N, M, O, L, E.');
  });

  it('hears of the clock once, with ten seconds left', async () => {
    const { runClockTo } = await show();
    const heard = new Set<string>();
    for (let second = 1; second < 60; second++) {
      runClockTo(second * 1000);
      heard.add(announced());
      expect(announced().includes('Last 10 seconds.')).toBe(second >= 50);
    }
    expect(heard.size).toBe(2);
  });

  it('is told the letters, the score and the time on the key 4', async () => {
    const { runClockTo } = await show();
    runClockTo(18_000);
    await user.type(field(), '4');
    expect(announced()).toBe('The letters are P, L, E, P, A. 0 points so far. 42 seconds left.');
    expect(field()).toHaveValue('');
  });
});

describe('the tiles', () => {
  /** The tiles that lie in the answer's slots, from left to right. */
  const laid = () =>
    [...document.querySelectorAll<HTMLElement>('.laid')]
      .map((tile) => tile.dataset['slot'] + tile.textContent)
      .sort()
      .join(' ');

  it('go to the slots of their letters, and leave a slot to a letter that has none', async () => {
    await show();
    await user.type(field(), 'azp');
    expect([laid(), textsOf('.slots span')]).toEqual(['0A 2P', ['A', 'Z', 'P', '', '']]);
  });

  it('get more slots for an answer that is too long, so that all of it shows', async () => {
    await show();
    await user.type(field(), 'applets');
    expect(textsOf('.slots span').join('')).toBe('APPLETS');
  });

  it('go back to the rack after a wrong answer', async () => {
    await show();
    await user.type(field(), 'pale{Enter}');
    expect([laid(), textsOf('.selected').join('')]).toEqual(['', 'PALE']);
  });

  it('slide into the missed word at zero', async () => {
    const { runClockTo } = await show();
    runClockTo(60_000);
    expect(laid()).toBe('0A 1P 2P 3L 4E');
  });

  it('show a word going only if it went while the screen was open', async () => {
    const restored = makeMove(rules, UNTIMED, { move: { kind: 'skip' }, at: 0 });
    if (!restored.ok) throw new Error(restored.reason);
    const { host } = await show(restored.value);
    expect(host.querySelector('pl-tile-word, .dealing')).toBeNull();
  });

  it('show a solved word lifting away as the next is dealt', async () => {
    const { host } = await show();
    await user.type(field(), 'apple{Enter}');
    expect(textsOf('pl-tile-word.solved')).toEqual(['APPLE']);
    expect(host.querySelector('.dealing')).not.toBeNull();
  });
});

describe('the answer field', () => {
  it('marks the slot in which the caret stands', async () => {
    await show();
    await user.type(field(), 'ape{ArrowLeft}{ArrowLeft}');
    expect(textsOf('.caret')).toEqual(['P']);
  });

  it('accepts an answer that autocorrect has replaced, with a capital and a space', async () => {
    await show();
    await user.type(field(), 'aplpe');
    fireEvent.input(field(), { target: { value: 'Apple ' }, inputType: 'insertReplacementText' });
    await user.keyboard('{Enter}');
    expect(figure('Score')).toBe('125');
  });

  // A browser submits the form unless the key-down is cancelled, which `fireEvent` tells by false.
  it.each([
    ['a plain Enter', {}, true],
    ['an Enter that ends composing', { isComposing: true }, false],
    ['a held Enter', { repeat: true }, false],
    ['a held Enter with Shift', { repeat: true, shiftKey: true }, false],
    ['a held Backspace', { key: 'Backspace', repeat: true }, true],
  ])('decides whether %s goes through', async (_, key, goesThrough) => {
    await show();
    expect(fireEvent.keyDown(field(), { key: 'Enter', ...key })).toBe(goesThrough);
  });

  it.each([
    ['Shuffle', () => press('Shuffle'), 1, 'ap'],
    ['a letter', () => tap(3), 0, 'app'],
  ])('takes the Enter that follows a click on %s', async (_, click, shuffles, text) => {
    const { answered, shuffled } = await show();
    await user.type(field(), 'ap');
    await click();
    await user.keyboard('{Enter}');
    expect(shuffled).toHaveBeenCalledTimes(shuffles);
    expect(answered.mock.calls).toEqual([[text]]);
  });

  it('can be filled, mended and checked by taps alone', async () => {
    await show();
    await tap(4, 0, 2);
    await press('Delete a letter');
    await tap(3, 1, 2);
    expect(field()).toHaveValue('apple');
    await press('Check');
    expect(figure('Score')).toBe('125');
  });

  it('starts again on the first tap after a wrong answer', async () => {
    await show();
    await tap(0, 1, 2, 3, 4);
    await press('Check');
    expect(field()).toHaveValue('plepa');
    await tap(4, 0);
    expect(field()).toHaveValue('ap');
  });

  it('keeps the hinted letters when a wrong answer is typed or tapped over', async () => {
    await show();
    await user.click(field());
    await press('Hint');
    await user.keyboard('zz{Enter}p');
    expect(field()).toHaveValue('ap');
    await user.keyboard('{Enter}');
    await tap(1);
    expect(field()).toHaveValue('al');
  });

  it('uses up one tile for each letter typed, and takes it back on a tap', async () => {
    await show();
    await user.type(field(), 'AP');
    expect(spell(tiles().filter((tile) => isUsed(tile)))).toBe('PA');
    await tap(4);
    expect(field()).toHaveValue('P');
  });

  it('uses up the very tile that was tapped, where a letter comes twice', async () => {
    await show();
    await tap(3);
    expect(tiles().map((tile) => isUsed(tile))).toEqual([false, false, false, true, false]);
    await tap(0);
    expect(field()).toHaveValue('pp');
  });
});

describe("a list's word", () => {
  function showWord(word: string, scramble: string, clue?: string) {
    const list = { id: '0123456789abcdef', name: 'Mine', size: 2 };
    const puzzles = [
      { accepted: [word], scramble, points: 300, ...(clue && { clue }) },
      { accepted: ['CRAB'], scramble: 'BRCA', points: 200 },
    ] as const;
    return show(begin(rules, { mode: 'untimed', list, puzzles }, 1));
  }

  it('is spelled out with its marks named, and its clue is shown and spoken', async () => {
    await showWord("I'M UP", "M'I PU", 'Awake');
    expect(screen.getByText('Awake')).toBeVisible();
    expect(field()).toHaveAccessibleDescription(
      'Word 1 of 2. The letters are M, apostrophe, I, space, P, U. Clue: Awake',
    );
  });

  it('needs only its letters tapped, and Backspace takes one of them', async () => {
    await showWord("I'M UP", "M'I PU");
    await tap(1, 0, 3);
    expect(field()).toHaveValue("I'M U");
    await press('Delete a letter');
    expect(field()).toHaveValue("I'M");
    await tap(3, 2);
    await press('Check');
    expect(figure('Score')).toBe('300');
  });

  it.each([
    ["I'M UP", "M'I PU", 'i’m up', 'IMUP'],
    ['FUß', 'ßFU', 'fuss', 'FUß'],
    ['ILIK', 'KILI', 'ılık', 'ILIK'],
    ['KİR', 'RKİ', 'kir', 'KİR'],
    ['ΦΩΣ', 'ΣΦΩ', 'φως', 'ΦΩΣ'],
  ])('lays every tile of %s as it is typed', async (word, scramble, typed, slots) => {
    await showWord(word, scramble);
    await user.type(field(), typed);
    expect([textsOf('.slots span').join(''), tiles().every(isUsed)]).toEqual([slots, true]);
  });

  it('takes digits as letters if it has one, and the next word takes them as keys', async () => {
    await showWord('R2D2', '2RD2');
    await user.type(field(), '13');
    expect(field()).toHaveValue('13');
    await user.type(field(), '{Backspace}{Backspace}r2d2{Enter}2');
    expect([figure('Score'), status().textContent]).toEqual(['300', 'It starts with C.']);
  });

  it('can be spelled from its tiles by keys alone, from right to left too', async () => {
    await showWord('ספר', 'רספ');
    await user.click(field());
    await user.keyboard('{Tab}{ArrowLeft}{Enter}{ArrowLeft} {ArrowLeft}{Enter}');
    expect(field()).toHaveValue('ספר');
    expect(field()).toHaveAttribute('dir', 'rtl');
  });

  it('hands the focus back to the answer when it goes from under a tile', async () => {
    await showWord('ספר', 'רספ');
    await user.click(field());
    await user.keyboard('{Tab}3');
    expect(field()).toHaveFocus();
  });
});
