import '@testing-library/jest-dom';
import {
  monkeyBananaRules as rules,
  type Chase,
  type Direction,
  type Ghost,
  type MonkeyBananaSetup,
} from '@parlour/monkey-banana/model';
import { advance, begin, makeMove } from '@parlour/shared/rules';
import { render, screen } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { MonkeyBananaFinal } from './final/monkey-banana-final';
import { MonkeyBananaPlay } from './play/monkey-banana-play';
import { MonkeyBananaStartup } from './startup/monkey-banana-startup';

const opening = begin(rules, { mode: 'classic' }, 7);
const untimed = begin(rules, { mode: 'untimed' }, 7);
const endless = begin(rules, { mode: 'endless' }, 7);

function towardsBanana({ monkey, banana }: Chase): Direction {
  if (monkey.cell.row !== banana.cell.row) return monkey.cell.row < banana.cell.row ? 'down' : 'up';
  return monkey.cell.column < banana.cell.column ? 'right' : 'left';
}

/** The game at the moment when a monkey that never rests has eaten so many. */
function afterEating(bananas: number): typeof opening {
  let progress = opening;
  for (let at = 0; progress.state.score < bananas; at += 125) {
    const verdict = makeMove(rules, progress, { move: towardsBanana(progress.state), at });
    if (!verdict.ok) throw new Error(verdict.reason.kind);
    progress = verdict.value;
  }
  return progress;
}

/** An untimed game whose only step has just been spent. */
function afterLastStep(): typeof opening {
  const game = { ...untimed, state: { ...untimed.state, stepsLeft: 1 } };
  const verdict = makeMove(rules, game, { move: towardsBanana(game.state), at: 0 });
  if (!verdict.ok) throw new Error(verdict.reason.kind);
  return verdict.value;
}

const press = (name: string) => user.click(screen.getByRole('button', { name }));
const figure = (role: string, name: string) =>
  screen.getByRole(role, { name }).lastChild?.textContent;

describe('the startup screen', () => {
  async function show(options: MonkeyBananaSetup | null = null) {
    const started = jest.fn();
    await render(MonkeyBananaStartup, {
      inputs: { last: { options } },
      on: { started },
    });
    return { started };
  }

  it('tells the goal, and demands no name', async () => {
    const { started } = await show();
    expect(screen.getByText('Reach 10 bananas within 30 seconds to win.')).toBeVisible();
    await press('Start');
    expect(started.mock.calls).toEqual([[{ options: { mode: 'classic' } }]]);
  });

  it('tells the rules of the untimed mode once it is chosen, and starts it', async () => {
    const { started } = await show();
    await user.click(screen.getByRole('radio', { name: 'Untimed' }));
    expect(screen.getByText(/20 steps more than the shortest way/)).toBeVisible();
    expect(screen.queryByText(/within 30 seconds/)).toBeNull();
    await press('Start');
    expect(started.mock.calls).toEqual([[{ options: { mode: 'untimed' } }]]);
  });

  it('tells the rules of the endless mode once it is chosen, and starts it', async () => {
    const { started } = await show();
    await user.click(screen.getByRole('radio', { name: 'Endless' }));
    expect(screen.getByText(/each banana adds time/)).toBeVisible();
    await press('Start');
    expect(started.mock.calls).toEqual([[{ options: { mode: 'endless' } }]]);
  });

  it('remembers the mode', async () => {
    await show({ mode: 'untimed' });
    expect(screen.getByRole('radio', { name: 'Untimed' })).toBeChecked();
  });
});

describe('the play screen', () => {
  async function show(
    { state, record, outcome }: typeof opening,
    isWaiting = false,
    race: { ghost?: Ghost } = {},
  ) {
    const on = { playPressed: jest.fn() };
    const inputs = { state, elapsed: record.elapsed, outcome, refusal: null, isWaiting };
    await render(MonkeyBananaPlay, { inputs: { ...inputs, ...race }, on });
    return on;
  }

  it('waits for "Play"', async () => {
    const { playPressed } = await show(opening, true);
    expect(screen.getByText('Press Play, or tap the banana.')).toBeVisible();
    await press('Play');
    expect(playPressed).toHaveBeenCalledTimes(1);
  });

  it('leaves the field clear in a game under way', async () => {
    await show(opening);
    expect(screen.queryByText(/Press Play/)).toBeNull();
    expect(screen.queryByRole('heading')).toBeNull();
  });

  it.each([
    { elapsed: 0, time: '30', banana: '5' },
    { elapsed: 4999, time: '26', banana: '1' },
    { elapsed: 5000, time: '25', banana: '5' },
    { elapsed: 27_000, time: '3', banana: '3' },
  ])(
    'shows $time s, and $banana s for the banana, at $elapsed ms',
    async ({ elapsed, ...shown }) => {
      await show(advance(rules, opening, elapsed));
      expect({ time: figure('timer', 'Time'), banana: figure('timer', 'Banana') }).toEqual(shown);
    },
  );

  it('scores a banana, and restarts the banana timer', async () => {
    await show(afterEating(1));
    expect(figure('group', 'Score')).toBe('1/10');
    expect(figure('timer', 'Banana')).toBe('5');
  });

  it('shows steps in place of timers in an untimed game, which "Restart" begins again', async () => {
    const { playPressed } = await show(untimed);
    expect(screen.queryByRole('timer')).toBeNull();
    expect(figure('group', 'Steps')).toBe(String(untimed.state.stepsLeft));
    expect(figure('group', 'Spare')).toBe('20');
    await press('Restart');
    await user.keyboard('r');
    expect(playPressed).toHaveBeenCalledTimes(2);
  });

  it('says "Restart" in place of "Play" once the clocks run', async () => {
    await show(opening);
    expect(screen.getByRole('button', { name: 'Restart' })).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Play' })).toBeNull();
  });

  it('shows an endless game with no goal, a clock of 20 s and its obstacles', async () => {
    await show(endless);
    expect([figure('group', 'Score'), figure('timer', 'Time')]).toEqual(['0', '20']);
    expect(screen.getByRole('img')).toHaveAccessibleName(/ 8 obstacles\.$/);
    expect(screen.getByRole('img').querySelectorAll('use[href^="#obstacle"]')).toHaveLength(8);
  });

  it.each([
    [1, 'You beat <b>Bo’s ghost, which ate 1 banana.'],
    [2, 'A tie with <b>Bo’s ghost.'],
    [3, '<b>Bo’s ghost did better, with 3 bananas.'],
  ])('names a ghost that ate %i, and ends with "%s"', async (score, verdict) => {
    const { outcome, state } = advance(rules, afterEating(score), 30_000);
    const ghost = {
      ...state.monkey,
      at: 0,
      player: '<b>Bo',
      score,
      outcome: outcome!,
      isDone: true,
    };
    await show(advance(rules, afterEating(2), 30_000), false, { ghost });
    expect(screen.getByRole('group', { name: '<b>Bo’s ghost' })).toHaveTextContent(
      `ghost${score}done`,
    );
    expect(screen.getByRole('heading')).toHaveAccessibleDescription(
      `The monkey ate 2 bananas. ${verdict}`,
    );
    expect(screen.queryByRole('button', { name: 'Race your ghost' })).toBeNull();
  });

  it('shows by how many steps a win is out of reach', async () => {
    await show({
      ...untimed,
      state: { ...untimed.state, stepsLeft: untimed.state.stepsLeft! - 24 },
    });
    expect(figure('group', 'Short by')).toBe('4');
  });

  it('says where the monkey and the banana are, counting from 1', async () => {
    const { monkey, banana } = opening.state;
    const state = {
      ...opening.state,
      monkey: { ...monkey, cell: { row: 0, column: 16 } },
      banana: { ...banana, cell: { row: 8, column: 2 } },
    };
    await show({ ...opening, state });
    expect(screen.getByRole('img')).toHaveAccessibleName(
      'Field. Monkey at row 1, column 17. Banana at row 9, column 3.',
    );
  });

  it.each([
    ['You win!', afterEating(10), /^The monkey ate 10 bananas in \d+\.\d\d s\.$/],
    ['Out of steps', afterLastStep(), /^The monkey ate 0 bananas\.$/],
    ['Time is up', advance(rules, afterEating(2), 30_000), /^The monkey ate 2 bananas\.$/],
  ])('ends on "%s"', async (name, progress, detail) => {
    await show(progress);
    expect(screen.getByRole('heading', { name })).toHaveAccessibleDescription(detail);
  });
});

describe('the final screen', () => {
  it.each([
    [10, 10],
    [200, 55],
  ])('heaps up an endless game of %i bananas as %i, and offers a race', async (score, drawn) => {
    const raced = jest.fn();
    const inputs = { state: { ...endless.state, score }, canRace: true };
    const { container } = await render(MonkeyBananaFinal, { inputs, on: { raced } });
    expect(screen.getByText('The monkey lasted 0:20, and ended among 8 obstacles.')).toBeVisible();
    expect(container.querySelectorAll('.heaped')).toHaveLength(drawn);
    await press('Race your ghost');
    expect(raced).toHaveBeenCalledTimes(1);
  });

  it.each([
    [10, null, 0, 'A win: the monkey beat the clock.'],
    [9, null, 1, 'Time ran out, 1 short of a win.'],
    [0, null, 10, 'Time ran out, 10 short of a win.'],
    [10, 20, 0, 'A win, by the shortest way.'],
    [10, 19, 0, 'A win, in 1 step more than the shortest way.'],
    [10, 14, 0, 'A win, in 6 steps more than the shortest way.'],
    [7, 0, 3, 'The steps ran out, 3 short of a win.'],
  ])(
    'for %i bananas and %p steps fades %i and says "%s"',
    async (score, stepsLeft, faded, sentence) => {
      const state = { ...opening.state, score, stepsLeft };
      const { container } = await render(MonkeyBananaFinal, { inputs: { state } });
      expect(screen.getByText(sentence)).toBeVisible();
      expect(container.querySelectorAll('.missed')).toHaveLength(faded);
    },
  );
});
