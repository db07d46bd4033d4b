import '@testing-library/jest-dom';
import { labelOf, type WordScrambleOptions } from '@parlour/word-scramble/model';
import { render, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { WordScrambleStartup } from './word-scramble-startup';

async function show(player = '', options: WordScrambleOptions | null = null) {
  const started = jest.fn();
  await render(WordScrambleStartup, { inputs: { last: { player, options } }, on: { started } });
  return { started };
}

const initials = () => screen.getByRole('textbox', { name: 'Initials' });
const difficulties = () => screen.getByRole('radiogroup', { name: 'Difficulty' });
const radio = (name: string) => screen.getByRole('radio', { name });
const start = () => user.click(screen.getByRole('button', { name: 'Start' }));

describe('the startup screen', () => {
  it('has no difficulty chosen on a first visit', async () => {
    await show();
    expect(within(difficulties()).getAllByRole('radio', { checked: false })).toHaveLength(3);
    expect(radio('Classic')).toBeChecked();
  });

  it('remembers the initials, the difficulty and the mode from last time', async () => {
    await show('AL', { mode: 'untimed', difficulty: 'hard' });
    expect(initials()).toHaveValue('AL');
    expect(radio('Hard')).toBeChecked();
    expect(radio('Untimed')).toBeChecked();
  });

  it('speaks of no seconds once the untimed mode is chosen, and starts it', async () => {
    const { started } = await show('AL', { mode: 'classic', difficulty: 'easy' });
    await user.click(radio('Untimed'));
    expect(screen.queryByText(/seconds/)).toBeNull();
    await start();
    expect(started.mock.calls).toEqual([
      [{ player: 'AL', options: { mode: 'untimed', difficulty: 'easy' } }],
    ]);
  });

  it.each([
    ['Easy', 'easy', '60 seconds\n4–5 letters\n25 a letter'],
    ['Medium', 'medium', '45 seconds\n6–7 letters\n65 a letter'],
    ['Hard', 'hard', '30 seconds\n8–10 letters\n120 a letter'],
  ])('describes %s, and starts it', async (name, difficulty, description) => {
    const { started } = await show('AL');
    expect(radio(name)).toHaveAccessibleDescription(description);
    await user.click(radio(name));
    await start();
    expect(started.mock.calls).toEqual([
      [{ player: 'AL', options: { mode: 'classic', difficulty } }],
    ]);
  });

  it.each([
    ['a', 'A'],
    ['abc', 'ABC'],
    ['éж', 'ÉЖ'],
    ['山田', '山田'],
  ])('takes the initials "%s" as %s', async (typed, player) => {
    const { started } = await show('', { mode: 'classic', difficulty: 'easy' });
    await user.type(initials(), `${typed}{Enter}`);
    expect(started).toHaveBeenCalledWith(expect.objectContaining({ player }));
  });

  it('does not go on without both, and marks both', async () => {
    const { started } = await show();
    await start();
    expect(screen.getByRole('alertdialog')).toHaveAccessibleDescription(
      'Enter your initials. Choose a difficulty.',
    );
    expect(initials()).toBeInvalid();
    expect(difficulties()).toBeInvalid();
    expect(started).not.toHaveBeenCalled();
  });

  it('does not go on with initials alone', async () => {
    const { started } = await show('AL');
    await start();
    expect(screen.getByRole('alertdialog')).toHaveAccessibleDescription('Choose a difficulty.');
    expect(initials()).toBeValid();
    expect(started).not.toHaveBeenCalled();
  });

  it.each(['ABCD', 'A1', 'A.B', 'A B'])('refuses the initials "%s"', async (typed) => {
    const { started } = await show('', { mode: 'classic', difficulty: 'easy' });
    await user.type(initials(), typed);
    await start();
    expect(screen.getByRole('alertdialog')).toHaveTextContent('1 to 3 letters');
    expect(initials()).toBeInvalid();
    expect(started).not.toHaveBeenCalled();
  });
});

describe('the startup screen of a list', () => {
  it('names the list, hides its words, and needs only initials', async () => {
    const list = { name: 'Week 3', mode: 'untimed', words: [['crab', 'Nips'], ['gull']] } as const;
    const started = jest.fn();
    const last = { player: '', options: null };
    await render(WordScrambleStartup, { inputs: { last, list }, on: { started } });
    expect(screen.getByRole('group', { name: 'Word list' })).toHaveTextContent(
      /^Week 3\s*A list of 2 words, with clues$/,
    );
    expect(screen.queryByRole('radiogroup', { name: 'Difficulty' })).toBeNull();

    await user.type(initials(), 'al{Enter}');
    expect(started.mock.calls).toEqual([
      [{ player: 'AL', options: { mode: 'untimed', list: labelOf(list) } }],
    ]);
  });
});
