import '@testing-library/jest-dom';
import type { MatchSetup } from '@parlour/rock-paper-scissors/model';
import { render, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { RockPaperScissorsStartup } from './rock-paper-scissors-startup';

async function show(player = '', options: MatchSetup | null = null) {
  const started = jest.fn();
  await render(RockPaperScissorsStartup, {
    inputs: { last: { player, options } },
    on: { started },
  });
  return { started };
}

const field = (name: string) => screen.getByRole('textbox', { name });
const start = () => user.click(screen.getByRole('button', { name: 'Start' }));
const radio = (group: string, name: string) =>
  within(screen.getByRole('radiogroup', { name: group })).getByRole('radio', { name });
const victories = () =>
  within(screen.getByRole('img').parentElement!)
    .getAllByRole('listitem')
    .map((item) => item.textContent);

async function retype(name: string, text: string): Promise<void> {
  await user.clear(field(name));
  await user.paste(text);
}

describe('the startup screen', () => {
  it('offers the classic variant over 3 rounds on a first visit', async () => {
    const { started } = await show();
    await user.type(field('Name'), 'Ada{Enter}');
    expect(started.mock.calls).toEqual([
      [{ player: 'Ada', options: { variant: 'classic', format: 'rounds', length: 3 } }],
    ]);
  });

  it('remembers the name and the options from last time', async () => {
    await show('Ada', { variant: 'lizard-spock', format: 'first-to', length: 5 });
    expect(field('Name')).toHaveValue('Ada');
    expect(radio('Variant', 'Lizard-Spock')).toBeChecked();
    expect(radio('Format', 'First to')).toBeChecked();
    expect(field('Number of wins')).toHaveValue('5');
  });

  it.each([1, 99])('starts with the chosen variant and format, to %i wins', async (length) => {
    const { started } = await show('Ada');
    await user.click(radio('Variant', 'Lizard-Spock'));
    await user.click(radio('Format', 'First to'));
    await retype('Number of wins', String(length));
    await start();
    expect(started.mock.calls).toEqual([
      [{ player: 'Ada', options: { variant: 'lizard-spock', format: 'first-to', length } }],
    ]);
  });

  it.each([
    ['Name', '  ', 'Enter your name.'],
    ['Name', 'a'.repeat(25), 'at most 24 characters'],
    ['Number of rounds', ' ', 'from 1 to 99'],
    ['Number of rounds', '0', 'from 1 to 99'],
    ['Number of rounds', '100', 'from 1 to 99'],
    ['Number of rounds', '2.5', 'from 1 to 99'],
    ['Number of rounds', 'three', 'from 1 to 99'],
  ])('refuses a %s of "%s", and marks that field alone', async (name, text, reason) => {
    const { started } = await show('Ada');
    await retype(name, text);
    await start();
    expect(screen.getByRole('alertdialog')).toHaveTextContent(reason);
    expect(
      screen.getAllByRole('textbox').filter((box) => box.hasAttribute('aria-invalid')),
    ).toEqual([field(name)]);
    expect(started).not.toHaveBeenCalled();
  });

  it.each([
    ['3', 'Longer match', '4'],
    ['3', 'Shorter match', '2'],
    ['1', 'Shorter match', '1'],
    ['99', 'Longer match', '99'],
    ['many', 'Longer match', '3'],
  ])('goes from "%s" rounds by "%s" to %s', async (from, name, to) => {
    const { started } = await show('Ada');
    await retype('Number of rounds', from);
    await user.click(screen.getByRole('button', { name }));
    expect(field('Number of rounds')).toHaveValue(to);
    expect(started).not.toHaveBeenCalled();
  });

  it('explains the chosen variant with a diagram, and in words', async () => {
    await show();
    expect(screen.getByRole('img')).toHaveAccessibleName('Classic: what beats what');
    expect(victories()).toEqual([
      'rock crushes scissors',
      'scissors cut paper',
      'paper covers rock',
    ]);

    await user.click(radio('Variant', 'Lizard-Spock'));
    expect(screen.getByRole('img')).toHaveAccessibleName('Lizard-Spock: what beats what');
    expect(victories()).toHaveLength(10);
    expect(victories()).toContain('lizard poisons Spock');
  });
});
