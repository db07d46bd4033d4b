import '@testing-library/jest-dom';
import { pennyPitchRules, type PennyPitchState } from '@parlour/penny-pitch/model';
import { begin, makeMove } from '@parlour/shared/rules';
import { render, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { PennyPitchFinal } from './final/penny-pitch-final';
import { GameOverBox } from './play/game-over-box';
import { PennyPitchPlay } from './play/penny-pitch-play';
import { PennyPitchStartup } from './startup/penny-pitch-startup';

/** Its pennies fall on the centre, on row 2 of column 5, and on the centre again. */
const SEED = 7;

function after(tosses: number): PennyPitchState {
  let progress = begin(pennyPitchRules, { mode: 'classic' } as const, SEED);
  for (let toss = 0; toss < tosses; toss++) {
    const verdict = makeMove(pennyPitchRules, progress, { move: 'toss' as const, at: 0 });
    if (!verdict.ok) throw new Error(verdict.reason);
    progress = verdict.value;
  }
  return progress.state;
}

const press = (name: string) => user.click(screen.getByRole('button', { name }));
const figure = (name: string) => within(screen.getByRole('group', { name })).getByText(/^\d+$/);
const board = () => screen.getAllByRole('row').map((row) => row.textContent.replace(/\s/g, ''));

describe('the startup screen', () => {
  async function show(player: string) {
    const started = jest.fn();
    await render(PennyPitchStartup, {
      inputs: { last: { player, options: null } },
      on: { started },
    });
    return { started, name: screen.getByRole('textbox', { name: 'Name' }) };
  }

  it.each([
    ['', 'Guest'],
    ['Ada', 'Ada'],
  ])('starts at once when the last name was "%s", as %s', async (last, player) => {
    const { started } = await show(last);
    await press('Start');
    expect(started.mock.calls).toEqual([[{ player, options: { mode: 'classic' } }]]);
  });

  it('shows who is playing, and lets that be changed', async () => {
    const { started, name } = await show('Ada');
    expect(name).toHaveValue('Ada');
    await user.clear(name);
    await user.type(name, ' Bo {Enter}');
    expect(started).toHaveBeenCalledWith(expect.objectContaining({ player: 'Bo' }));
  });

  it('refuses a name of 25 characters, and marks it', async () => {
    const { started, name } = await show('a'.repeat(25));
    await press('Start');
    expect(screen.getByRole('alertdialog')).toHaveTextContent('at most 24 characters');
    expect(name).toBeInvalid();
    expect(started).not.toHaveBeenCalled();
  });
});

describe('the play screen', () => {
  it.each([
    { tosses: 0, total: '0', left: '20', rows: ['12221', '12321'], says: 'Toss your first' },
    { tosses: 1, total: '3', left: '19', rows: ['12221', '12P21'], says: 'column 3: 3 points.' },
    {
      tosses: 2,
      total: '4',
      left: '18',
      rows: ['1222P', '12P21'],
      says: 'Row 2, column 5: 1 point.',
    },
    { tosses: 3, total: '4', left: '17', rows: ['1222P', '12P21'], says: 'already has a penny' },
  ])('after $tosses tosses totals $total and says "$says"', async ({ tosses, ...shown }) => {
    await render(PennyPitchPlay, { inputs: { state: after(tosses) } });
    expect(board()).toEqual(['11111', ...shown.rows, '12221', '11111']);
    expect(figure('Total').textContent).toBe(shown.total);
    expect(figure('Tosses left').textContent).toBe(shown.left);
    expect(screen.getByRole('status')).toHaveTextContent(shown.says);
  });

  it('tells a screen reader what lies under each penny', async () => {
    await render(PennyPitchPlay, { inputs: { state: after(1) } });
    expect(screen.getByRole('cell', { name: 'Penny on 3 points' })).toHaveTextContent('P');
    expect(screen.getAllByRole('cell', { name: '1 point' })).toHaveLength(16);
  });

  it('counts every toss however quickly it follows the last, and offers a reset', async () => {
    const on = { tossed: jest.fn(), wasReset: jest.fn() };
    await render(PennyPitchPlay, { inputs: { state: after(1) }, on });
    await user.tripleClick(screen.getByRole('button', { name: 'Toss' }));
    await press('Reset');
    expect(on.tossed).toHaveBeenCalledTimes(3);
    expect(on.wasReset).toHaveBeenCalledTimes(1);
  });
});

describe('the box after the last toss', () => {
  async function show() {
    const heard: string[] = [];
    await render(GameOverBox, {
      inputs: { total: 21 },
      on: { closed: () => heard.push('closed'), continued: () => heard.push('continued') },
    });
    return {
      heard,
      box: screen.getByRole<HTMLDialogElement>('alertdialog', { name: 'Game Over' }),
    };
  }

  it('shows the total, and outlasts a key that was meant for one more toss', async () => {
    const { heard, box } = await show();
    await user.keyboard('{Enter} ');
    expect(box).toHaveTextContent('Your total is 21');
    expect(heard).toEqual([]);
  });

  it.each([
    ['Close', 'closed'],
    ['Continue', 'continued'],
  ])('answers "%s" once', async (button, event) => {
    const { heard } = await show();
    await press(button);
    expect(heard).toEqual([event]);
  });

  it('takes Escape for "Close"', async () => {
    const { heard, box } = await show();
    box.close();
    expect(heard).toEqual(['closed']);
  });
});

describe('the final screen', () => {
  it('shows the board as the game left it, and how many pennies scored', async () => {
    await render(PennyPitchFinal, { inputs: { state: after(20) } });
    expect(board()).toEqual(['1P111', '122PP', 'P2PPP', '122P1', 'PPPPP']);
    expect(screen.getByText('13 of your 20 pennies found a fresh square.')).toBeVisible();
  });
});
