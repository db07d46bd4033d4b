import {
  HOLE_COST,
  isCovered,
  placeOf,
  prizeOn,
  TOSSES_PER_GAME,
  type Mode,
  type PennyPitchState,
  type Prize,
} from '@parlour/penny-pitch/model';
import { countPoints, labelled } from '@parlour/shared/wording';

const AIMING = [
  $localize`Choose a square, then toss. The penny hits it 2 times in 10, and each of the eight around it 1 time in 10.`,
  $localize`The rim stops a penny that would leave the board.`,
];
const RING_SCORING = $localize`You have ${TOSSES_PER_GAME}:tossesPerGame: pennies. The outer ring is worth 1 point, the inner ring 2 and the centre 3.`;
const ONCE = $localize`A square scores once. A penny on top of another scores nothing.`;
const BY_CHANCE = $localize`Each penny lands on any of the 25 squares, by chance.`;
const NEW_BOARD = $localize`Every board is new. Aim where the squares around are good too.`;
const SPECIALS = [
  $localize`The star is worth the numbers still showing on its four sides.`,
  $localize`The pot gains a point for each penny that wins nothing.`,
  $localize`A hole costs ${HOLE_COST}:cost: points, and never fills.`,
];

/** What the screens call each mode. */
export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  classic: $localize`Classic`,
  aim: $localize`Aim`,
  fairground: $localize`Fairground`,
};

/** All the rules of each mode. */
export const RULES: Readonly<Record<Mode, readonly string[]>> = {
  classic: [BY_CHANCE, RING_SCORING, ONCE],
  aim: [...AIMING, RING_SCORING, ONCE],
  fairground: [NEW_BOARD, ...AIMING.slice(0, 1), ONCE, ...SPECIALS],
};

/** The rules of all three, each told once. */
export const ALL_RULES: readonly string[] = [
  RING_SCORING,
  ONCE,
  $localize`Classic: ${BY_CHANCE}:classic:`,
  $localize`Aim: ${AIMING.join(' ')}:aim:`,
  $localize`Fairground: Aim, on a new board each time. ${SPECIALS.join(' ')}:specials:`,
];

/** What the fairground's special squares are called. */
export const SPECIAL_NAMES: Readonly<Record<Exclude<Prize, number>, string>> = {
  star: $localize`Star`,
  pot: $localize`Pot`,
  hole: $localize`Hole`,
};

type Board = Pick<PennyPitchState, 'board' | 'tosses'>;

/** Points to be won or lost: "2 points", "lose 3 points". */
function describePoints(points: number): string {
  return points < 0 ? $localize`lose ${countPoints(-points)}:points:` : countPoints(points);
}

/** What a square that no penny covers has on offer: "Star, 7 points". */
export function describePrize(state: Board, square: number): string {
  const [prize, points] = [state.board?.[square], describePoints(prizeOn(state, square))];
  return typeof prize === 'string' ? `${SPECIAL_NAMES[prize]}, ${points}` : points;
}

/** A square as a player counts it: "Row 1, column 5". */
export function nameOf(square: number): string {
  const [row, column] = placeOf(square);
  return $localize`Row ${row + 1}:row:, column ${column + 1}:column:`;
}

/** Where the latest penny fell and what it earned, or why it earned nothing. */
export function describeToss({ board, tosses }: Board): string {
  const [toss, before] = [tosses.at(-1), tosses.slice(0, -1)];
  if (!toss) return $localize`No penny has been tossed.`;
  return isCovered(board, before, toss.square)
    ? $localize`${nameOf(toss.square)}:name: already has a penny, so that toss scores nothing.`
    : `${labelled(nameOf(toss.square), describePrize({ ...(board && { board }), tosses: before }, toss.square))}.`;
}

/** Tells someone who is watching of the toss that led to a state, and of its aim if it had one. */
export function narrate(before: PennyPitchState, after: PennyPitchState): string {
  const toss = after.tosses.at(-1);
  if (toss?.aim === undefined) return describeToss(after);
  const { square, points, aim } = toss;
  if (points < 0)
    return $localize`Aimed at ${nameOf(aim).toLowerCase()}:target:, and fell in a hole, which costs ${countPoints(-points)}:points:.`;
  const isFresh = !isCovered(before.board, before.tosses, square);
  const [target, landing] = [aim, square].map((each) => nameOf(each).toLowerCase());
  const earning = countPoints(points);
  if (square === aim) {
    return isFresh
      ? $localize`Aimed at ${target}:target:, and hit it for ${earning}:earning:.`
      : $localize`Aimed at ${target}:target:, and hit it, but it was already taken.`;
  }
  return isFresh
    ? $localize`Aimed at ${target}:target:, and hit ${landing}:landing: for ${earning}:earning:.`
    : $localize`Aimed at ${target}:target:, and hit ${landing}:landing:, but it was already taken.`;
}
