import '@testing-library/jest-dom';
import {
  clickTile,
  mahjongRules as rules,
  type Click,
  type Face,
  type Place,
} from '@parlour/mahjong/model';
import { begin, makeMove } from '@parlour/shared/rules';
import { fireEvent, render, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { MahjongFinal } from '../final/mahjong-final';
import { MahjongPlay } from './mahjong-play';

type Deal = readonly (readonly [Face, ...Place])[];

/** A row of three, and below it a row of two with a tile on top of the first. */
const DEAL: Deal = [
  ['dots-1', 0, 0, 0],
  ['wind-east', 0, 2, 0],
  ['flower-plum', 0, 4, 0],
  ['wind-east', 0, 0, 4],
  ['dots-1', 0, 4, 4],
  ['flower-orchid', 1, 0, 4],
];
const [HEMMED_IN, COVERED] = [1, 3];

function dealt(deal: Deal) {
  const layout = { name: 'Rows', places: deal.map(([, ...place]) => place) };
  return begin(
    rules,
    { layout, dealing: 'random', mode: 'classic', faces: deal.map(([face]) => face) },
    1,
  );
}

/** Shows the screen, and answers its clicks by the real rules. */
async function show(deal = DEAL) {
  let progress = dealt(deal);
  let selected: number | null = null;
  const inputs = (lastClick: Click | null) => ({
    state: progress.state,
    isOver: progress.outcome !== null,
    selected,
    lastClick,
  });
  const clicked = jest.fn((tile: number) => {
    const click = clickTile(progress.state.board, selected, tile);
    if (click.kind !== 'blocked') selected = click.kind === 'select' ? tile : null;
    const verdict = click.kind === 'remove' && makeMove(rules, progress, { move: click, at: 0 });
    if (verdict && verdict.ok) progress = verdict.value;
    for (const [name, value] of Object.entries(inputs(click))) {
      fixture.componentRef.setInput(name, value);
    }
  });
  const on = {
    clicked,
    continued: jest.fn(),
    sameDealRequested: jest.fn(),
    filesChosen: jest.fn(),
  };
  const { fixture } = await render(MahjongPlay, {
    inputs: {
      ...inputs(null),
      help: { notice: null, hint: null, coach: null },
      elapsed: 65_999,
      tileSet: 'large-print',
    },
    on,
  });
  return on;
}

const board = () => screen.getByRole('group', { name: 'Board' });
const tiles = () => within(board()).queryAllByRole('button');
const names = () => tiles().map((each) => each.getAttribute('aria-label'));
const tile = (index: number) => board().querySelector<HTMLElement>(`[data-tile="${index}"]`)!;
const status = () => screen.getByRole('status');
const figure = (name: string) => screen.getByRole('group', { name }).lastChild?.textContent;
const press = (name: string) => user.click(screen.getByRole('button', { name }));

async function click(...indexes: number[]): Promise<void> {
  for (const index of indexes) await user.click(tile(index));
}

describe('the board', () => {
  it('shows the tiles left and the clock, and draws faces from the chosen set', async () => {
    await show();
    expect(['Tiles left', 'Time'].map(figure)).toEqual(['6', '1:05']);
    expect(tile(0).querySelector('use')).toHaveAttribute(
      'href',
      'art/tiles-large-print.svg#dots-1',
    );
  });

  it('names the exposed tiles, and no others', async () => {
    await show();
    expect(names()).toEqual([
      '1 of dots',
      'Blocked tile',
      'plum flower',
      'Blocked tile',
      '1 of dots',
      'orchid flower',
    ]);
  });

  it.each([
    ['a click selects a tile', [0], [0], 'Selected: 1 of dots.'],
    ['a second click deselects it', [0, 0], [], 'Nothing is selected.'],
    ['a tile that does not match takes the selection', [0, 2], [2], 'Selected: plum flower.'],
    ['a covered tile changes nothing', [0, COVERED], [0], 'That tile has another on top.'],
    ['a hemmed tile changes nothing', [0, HEMMED_IN], [0], 'That tile is shut in on both sides.'],
  ])('shows that %s', async (_, clicks, selection, commentary) => {
    await show();
    await click(...clicks);
    expect(screen.queryAllByRole('button', { pressed: true })).toEqual(selection.map(tile));
    expect(status().textContent).toBe(commentary);
    expect(tiles()).toHaveLength(6);
  });

  it.each([
    ['covered', COVERED, [5]],
    ['hemmed', HEMMED_IN, [0, 2]],
  ])('marks what blocks a %s tile, until the next click', async (_, blocked, blockers) => {
    const marked = () => tiles().filter((each) => each.matches('.blocker'));
    await show();
    await click(blocked);
    expect(marked()).toEqual(blockers.map(tile));
    await click(4);
    expect(marked()).toEqual([]);
  });

  it('removes a pair at once, and names the tiles that this frees', async () => {
    await show();
    await click(2, 5);
    expect(names()).toEqual(['1 of dots', 'east wind', 'east wind', '1 of dots']);
    expect(figure('Tiles left')).toBe('4');
    expect(status()).toHaveTextContent('Matched orchid flower. 4 tiles left.');
  });

  it('zooms in, and out no further than the whole board', async () => {
    const zoom = () => Number(board().style.getPropertyValue('--zoom'));
    await show();
    await press('Zoom in');
    expect(zoom()).toBeGreaterThan(1);
    await press('Zoom out');
    expect(zoom()).toBe(1);
    expect(screen.queryByRole('button', { name: 'Zoom out' })).toBeNull();
  });

  it('takes a layout file in mid-game', async () => {
    const { filesChosen } = await show();
    const file = new File([''], 'bridge.layout');
    await user.upload(screen.getByLabelText('Layout files'), file);
    expect(filesChosen.mock.calls).toEqual([[[file]]]);
  });
});

describe('the keyboard', () => {
  it('reaches the board in one Tab stop', async () => {
    await show();
    await user.tab();
    expect(tile(0)).toHaveFocus();
    await user.tab();
    expect(screen.getByRole('button', { name: 'Undo' })).toHaveFocus();
  });

  it.each([
    ['ArrowRight', 0, 2],
    ['ArrowDown', 0, 5],
    ['ArrowLeft', 4, 5],
    ['ArrowUp', 4, 2],
    ['ArrowUp', 0, 0],
  ])('moves by %s from tile %i to exposed tile %i, without scrolling', async (key, from, to) => {
    await show();
    tile(from).focus();
    expect(fireEvent.keyDown(tile(from), { key })).toBe(false);
    expect(tile(to)).toHaveFocus();
  });

  it.each(['altKey', 'ctrlKey', 'metaKey'])('leaves an arrow with %s alone', async (modifier) => {
    await show();
    tile(2).focus();
    expect(fireEvent.keyDown(tile(2), { key: 'ArrowLeft', [modifier]: true })).toBe(true);
    expect(tile(2)).toHaveFocus();
  });

  it('removes a pair, and keeps its place on the board', async () => {
    await show();
    tile(2).focus();
    await user.keyboard('{Enter}{ArrowDown}{ArrowLeft} ');
    expect(figure('Tiles left')).toBe('4');
    expect(tile(COVERED)).toHaveFocus();
  });
});

describe('the end', () => {
  const stacked: Deal = [
    ['dots-1', 0, 0, 0],
    ['dots-1', 1, 0, 0],
  ];
  const stuck: Deal = [
    ['dots-1', 0, 0, 0],
    ['dots-2', 0, 2, 0],
    ['dots-1', 0, 4, 0],
    ['dots-2', 0, 6, 0],
  ];

  it.each([
    ['an empty board', DEAL, [2, 5, 0, 4, 1, 3], 'You win!', /clear/],
    ['no matching pair', stuck, [], 'No moves left', /No two free tiles match/],
    ['two stacked tiles', stacked, [], 'No moves left', /lie one on the other/],
  ])('is plain to see with %s', async (_, deal, clicks, name, reason) => {
    await show(deal);
    await click(...clicks);
    expect(screen.getByRole('heading', { name })).toHaveAccessibleDescription(reason);
    expect(screen.getByRole('heading', { name })).toHaveFocus();
  });

  it('has not come while the only pair is two different flowers', async () => {
    await show([
      ['flower-plum', 0, 0, 0],
      ['flower-orchid', 0, 2, 1],
    ]);
    expect(screen.queryByRole('heading')).toBeNull();
  });

  it('leaves a board that takes no action, with the same deal or "Continue"', async () => {
    const { clicked, continued, sameDealRequested } = await show(stuck);
    await click(0);
    await press('Same deal');
    await press('Continue');
    expect(clicked).not.toHaveBeenCalled();
    expect(sameDealRequested).toHaveBeenCalledTimes(1);
    expect(continued).toHaveBeenCalledTimes(1);
  });

  it.each([
    ['win', 3, 'A win: you matched 3 of 3 pairs.'],
    ['loss', 1, 'A loss: you matched 1 of 3 pairs.'],
  ] as const)('is summed up on the final screen as a %s', async (result, score, sentence) => {
    const { layout } = dealt(DEAL).record.setup;
    const outcome = { result, score, rank: [], summary: '' };
    await render(MahjongFinal, { inputs: { layout, outcome, review: null } });
    expect(screen.getByText(sentence)).toBeVisible();
  });
});
