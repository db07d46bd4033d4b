// What a sighted player takes in at a glance, in words. Only exposed tiles are ever named.
import {
  exposedTiles,
  isExposed,
  openPairCount,
  tilesOnBoard,
  type Board,
  type Click,
  type Help,
  type Pair,
} from '@parlour/mahjong/model';
import { countTiles } from '@parlour/mahjong/wording';
import { itemAt } from '@parlour/shared/rules';
import { plural } from '@parlour/shared/wording';
import { nameOf } from '../face-names';
import { matchesOf, matchingSets } from './navigation';

/** For each exposed tile, whether it can be paired and where it lies. */
export function describeExposed(board: Board): ReadonlyMap<number, string> {
  return new Map(
    matchingSets(board).flatMap((set) =>
      set.map((tile) => [tile, `${countMatches(set.length - 1)}, ${whereIs(board, tile)}`]),
    ),
  );
}

/** What a screen reader adds to the line of commentary. */
export function detailOf(
  board: Board,
  click: Click | null,
  { notice, hint }: Pick<Help, 'notice' | 'hint'>,
): string {
  switch (notice) {
    case 'hint':
      return hint ? locatePair(board, hint) : '';
    case 'undone':
    case 'redone':
    case 'rewound':
    case 'shuffled':
      return $localize`${countTiles(tilesOnBoard(board).length)}:tiles: left. ${countPairs(board)}:pairs:.`;
    case null:
      return click ? detailOfClick(board, click) : '';
    default:
      return '';
  }
}

/** Where both tiles lie, which tells them from others with the same face. */
export function locatePair(board: Board, pair: Pair): string {
  return $localize`At ${whereIs(board, pair[0])}:place:, and ${whereIs(board, pair[1])}:place2:.`;
}

/** Every exposed tile, with those that can be paired first. */
export function listExposed(board: Board): string {
  const sets = matchingSets(board);
  const paired = sets
    .filter((set) => set.length > 1)
    .map(
      (set) =>
        `${[...new Set(namesOf(board, set))].join($localize` and `)}, ${countTiles(set.length)}`,
    );
  const single = namesOf(board, sets.filter((set) => set.length === 1).flat());
  const [matching, unmatched] = [paired, single].map(
    (names) => names.join('; ') || $localize`none`,
  );
  return $localize`Matching: ${matching}:matching:. Free with no match: ${unmatched}:unmatched:.`;
}

function detailOfClick(board: Board, click: Click): string {
  if (click.kind === 'select')
    return $localize`It has ${countMatches(matchesOf(board, click.tile).length)}:matches:.`;
  if (click.kind !== 'remove') return '';
  const freed = namesOf(board, freedBy(board, click.pair));
  const pairs = `${countPairs(board)}.`;
  return freed.length > 0
    ? $localize`Now free: ${freed.join(', ')}:freed:. ${pairs}:pairs:`
    : pairs;
}

function freedBy(board: Board, pair: Pair): number[] {
  const eliminated = board.eliminated.map((isGone, tile) => isGone && !pair.includes(tile));
  return exposedTiles(board).filter((tile) => !isExposed({ ...board, eliminated }, tile));
}

function whereIs({ places }: Board, tile: number): string {
  const [z, x, y] = itemAt(places, tile);

  return $localize`row ${counted(y)}:y:, column ${counted(x)}:x:, layer ${z + 1}:z:`;
}

/** A number formatter would be slow to make, and hold up the first board. */
function counted(halves: number): string {
  const whole = Math.floor(halves / 2) + 1;
  return halves % 2 === 0 ? String(whole) : $localize`:a half|:${whole}:whole:.5`;
}

function namesOf({ faces }: Board, tiles: readonly number[]): string[] {
  return tiles.map((tile) => nameOf(itemAt(faces, tile)));
}

function countMatches(count: number): string {
  return plural(
    count,
    $localize`{count, plural, =0 {no free match} one {# free match} other {# free matches}}`,
  );
}

function countPairs(board: Board): string {
  return plural(
    openPairCount(board),
    $localize`{count, plural, one {# open pair} other {# open pairs}}`,
  );
}
