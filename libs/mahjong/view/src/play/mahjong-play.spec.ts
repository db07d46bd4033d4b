import '@testing-library/jest-dom';
import { FACES, mahjongRules as rules } from '@parlour/mahjong/model';
import { makeMove } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { screen } from '@testing-library/angular';

import {
  board,
  click,
  COVERED,
  DEAL,
  dealt,
  figure,
  HEMMED_IN,
  names,
  press,
  show,
  status,
  tile,
  tiles,
  type Deal,
} from './play-screen.fixture';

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

  it('leaves a board that takes no action', async () => {
    const { clicked } = await show(stuck);
    await click(0);
    expect(clicked).not.toHaveBeenCalled();
  });
});
