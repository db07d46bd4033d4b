import {
  clickTile,
  mahjongRules as rules,
  type Click,
  type Face,
  type MahjongMove,
  type MahjongSetup,
  type MahjongState,
  type Place,
} from '@parlour/mahjong/model';
import { begin, makeMove, type Progress } from '@parlour/shared/rules';
import {
  render,
  screen,
  within,
  type ComponentInput,
  type RenderResult,
} from '@testing-library/angular';
import user from '@testing-library/user-event';
import { MahjongPlay } from './mahjong-play';

/** Each tile as its face and its place. */
export type Deal = readonly (readonly [Face, ...Place])[];

/** A row of three, and below it a row of two with a tile on top of the first. */
export const DEAL: Deal = [
  ['dots-1', 0, 0, 0],
  ['wind-east', 0, 2, 0],
  ['flower-plum', 0, 4, 0],
  ['wind-east', 0, 0, 4],
  ['dots-1', 0, 4, 4],
  ['flower-orchid', 1, 0, 4],
];

/** The two blocked tiles of that deal. */
export const [HEMMED_IN, COVERED] = [1, 3];

/** A classic game with no move made. */
export function dealt(deal: Deal): Progress<MahjongSetup, MahjongState, MahjongMove> {
  const layout = { name: 'Rows', places: deal.map(([, ...place]) => place) };
  return begin(
    rules,
    { layout, dealing: 'random', mode: 'classic', faces: deal.map(([face]) => face) },
    1,
  );
}

/** The screen's outputs, and the means to change its inputs. */
type Shown = Record<'clicked' | 'asked', jest.Mock> & {
  fixture: RenderResult<MahjongPlay>['fixture'];
};

/** Shows the screen, and answers its clicks by the real rules. */
export async function show(deal = DEAL, extra: ComponentInput<MahjongPlay> = {}): Promise<Shown> {
  let progress = dealt(deal);
  let selected: number | null = null;
  const inputs = (lastClick: Click | null): ComponentInput<MahjongPlay> => ({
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
  };
  const { fixture } = await render(MahjongPlay, {
    inputs: {
      ...inputs(null),
      help: { notice: null, hint: null, isLost: false, coach: null },
      elapsed: 65_999,
      tileSet: 'large-print',
      ...extra,
    },
    on,
  });
  return { ...on, fixture };
}

/** The group that holds the tiles. */
export const board = (): HTMLElement => screen.getByRole('group', { name: 'Board' });

/** Every tile, blocked or not. */
export const tiles = (): HTMLElement[] =>
  within(board()).queryAllByRole('button', { hidden: true });

/** What a screen reader would call each tile. */
export const names = (): (string | null)[] =>
  tiles().map((each) => each.getAttribute('aria-label'));

/** A tile by its index in the deal. */
export function tile(index: number): HTMLElement {
  const found = board().querySelector<HTMLElement>(`[data-tile="${index}"]`);
  if (!found) throw new Error(`Tile ${index} is not on the board.`);
  return found;
}

/** The line that says how the last click went. */
export const status = (): HTMLElement => screen.getByRole('status');

/** The value under a label above the board. */
export const figure = (name: string): string | null | undefined =>
  screen.getByRole('group', { name }).lastChild?.textContent;

/** Clicks a button by its name. */
export const press = (name: string): Promise<void> =>
  user.click(screen.getByRole('button', { name }));

/** Clicks tiles in turn, by their indexes. */
export async function click(...indexes: number[]): Promise<void> {
  for (const index of indexes) await user.click(tile(index));
}
