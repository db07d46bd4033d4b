import '@testing-library/jest-dom';
import {
  clickTile,
  FACES,
  mahjongRules as rules,
  type Click,
  type Face,
  type Place,
} from '@parlour/mahjong/model';
import { begin, makeMove } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { fireEvent, render, screen, within, type ComponentInput } from '@testing-library/angular';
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
async function show(deal = DEAL, extra: ComponentInput<MahjongPlay> = {}) {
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
    asked: jest.fn(),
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
      ...extra,
    },
    on,
  });
  return { ...on, fixture };
}

const board = () => screen.getByRole('group', { name: 'Board' });
const tiles = () => within(board()).queryAllByRole('button', { hidden: true });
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
    expect(tile(0).querySelector('use')).toHaveAttribute('href', '#tiles-large-print-dots-1');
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
    expect(status().firstElementChild?.textContent).toBe(commentary);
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
    const zoom = () => Number(/scale\((.*?)\)/.exec(board().parentElement!.style.transform)![1]);
    await show();
    await press('Zoom in');
    expect(zoom()).toBeGreaterThan(1);
    await press('Zoom out');
    expect(zoom()).toBe(1);
    expect(screen.queryByRole('button', { name: 'Zoom out' })).toBeNull();
    expect(screen.getByRole('button', { name: 'Zoom in' })).toHaveFocus();
  });

  it('touches only the pair, the tiles that it frees and their matches when a pair goes', async () => {
    const faces = FACES.slice(0, 30);
    const rows = faces.flatMap((face, row): Deal => [0, 2, 4, 6].map((x) => [face, 0, x, 2 * row]));
    await show(rows);
    await click(0);
    const touched = new Set<string | undefined>();
    new MutationObserver((changes) => {
      for (const { target, removedNodes } of changes)
        for (const node of [target, ...removedNodes])
          touched.add((node as HTMLElement).dataset?.['tile']);
    }).observe(board(), { subtree: true, attributes: true, childList: true });
    await click(3);
    expect([...touched].filter(Boolean).sort()).toEqual(['0', '1', '2', '3']);
  });

  it('lifts away a pair taken on screen, but not one taken before it was shown', async () => {
    const lifted = () => board().querySelectorAll('.lifted');
    const move = { kind: 'remove', pair: [2, 5] } as const;
    const { state } = accepted(makeMove(rules, dealt(DEAL), { move, at: 0 }));
    const { fixture } = await show(DEAL, { state, lastClick: move });
    expect(lifted()).toHaveLength(0);
    fixture.componentRef.setInput(
      'state',
      accepted(rules.play(state, { kind: 'remove', pair: [0, 4] }, 0)),
    );
    await fixture.whenStable();
    expect(lifted()).toHaveLength(2);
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
    expect(screen.getByRole('button', { name: 'Find a match' })).toHaveFocus();
  });

  it.each([
    ['ArrowRight', 0, 2],
    ['ArrowDown', 0, 5],
    ['ArrowLeft', 4, 5],
    ['ArrowUp', 4, 2],
    ['ArrowUp', 0, 0],
    ['PageDown', 2, 5],
    ['PageUp', 0, 4],
    ['Home', 5, 0],
    ['End', 0, 4],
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

  it('enters the board by an arrow from anywhere', async () => {
    await show();
    await user.keyboard('{ArrowDown}');
    expect(tile(0)).toHaveFocus();
  });

  it('drops the selection by Escape, which is otherwise left alone', async () => {
    await show();
    await click(0);
    expect(fireEvent.keyDown(tile(0), { key: 'Escape' })).toBe(false);
    await screen.findByText('Nothing is selected.');
    expect(fireEvent.keyDown(tile(0), { key: 'Escape' })).toBe(true);
  });

  it('asks for help by letter, where there is any to give', async () => {
    const { asked } = await show();
    await user.keyboard('uhsc');
    await click(2, 5);
    await user.keyboard('ru');
    expect(asked.mock.calls.flat()).toEqual(['hint', 'shuffle', 'toggleCoach', 'undo']);
  });

  it('leaves a tile that an undo covers, and never rests on a blocked one', async () => {
    const { fixture } = await show();
    await click(2, 5);
    tile(COVERED).focus();
    fixture.componentRef.setInput('state', dealt(DEAL).state);
    await fixture.whenStable();
    expect(tile(5)).toHaveFocus();
    await user.pointer({ keys: '[MouseLeft>]', target: tile(HEMMED_IN) });
    expect(tile(5)).toHaveFocus();
  });
});

describe('a screen reader', () => {
  it('meets only the exposed tiles, each with its matches and its place', async () => {
    await show();
    expect(within(board()).getAllByRole('button')).toEqual([0, 2, 4, 5].map(tile));
    expect(tile(5)).toHaveAccessibleDescription('1 free match, row 3, column 1, layer 2');
  });

  it('is led to a pair by F, and told what taking it has freed', async () => {
    await show();
    tile(4).focus();
    await user.keyboard('f{Enter}');
    expect(status()).toHaveTextContent('Selected: plum flower. It has 1 free match.');
    await user.keyboard('f{Enter}');
    expect(status()).toHaveTextContent(
      '4 tiles left. Now free: east wind, east wind. 2 open pairs.',
    );
  });

  it('hears the free tiles listed by L, as often as it asks, and no other tile', async () => {
    await show();
    await user.keyboard('l');
    const first = status().lastElementChild;
    expect(status()).toHaveTextContent(
      'Matching: 1 of dots, 2 tiles; plum flower and orchid flower, 2 tiles. Free with no match: none.',
    );
    await user.keyboard('l');
    expect(status().lastElementChild).not.toBe(first);
  });

  it('hears nothing anew from the clock or the coach', async () => {
    const { fixture } = await show();
    const said = status().firstElementChild;
    fixture.componentRef.setInput('elapsed', 70_000);
    fixture.componentRef.setInput('help', { notice: null, hint: null, coach: 'thinking' });
    await fixture.whenStable();
    expect(said).toBeInTheDocument();
    expect(screen.getByText('1:10').closest('[role=status], [aria-live]')).toBeNull();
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
