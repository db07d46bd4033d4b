// Plays Monkey Banana's Endless mode at several simulated paces, and prints how long games last.
import '@angular/localize/init';
import { monkeyBananaRules as rules, wayOf } from '@parlour/monkey-banana/model';
import { advance, begin, createDice, itemAt, makeMove } from '@parlour/shared/rules';
import { clockTime } from '@parlour/shared/wording';
import { describeMachine } from './machine';
import { summarise } from './statistics';

const GAMES = 100;

/** A simulated player, in milliseconds. Each wait varies by up to a quarter either way. */
interface Pace {
  readonly name: string;
  /** Before the first step to a new banana. */
  readonly reaction: number;
  readonly step: number;
  /** Added to the first step after a turn. */
  readonly turn: number;
  /** In how many turns of a hundred the player runs a step too far. */
  readonly overshoots: number;
}

const PACES: readonly Pace[] = [
  { name: 'Slow', reaction: 1200, step: 330, turn: 400, overshoots: 5 },
  { name: 'Casual', reaction: 800, step: 200, turn: 300, overshoots: 15 },
  { name: 'Practised', reaction: 550, step: 140, turn: 200, overshoots: 15 },
  { name: 'Very quick', reaction: 400, step: 125, turn: 120, overshoots: 8 },
];

/** How long the rules took over each move, in milliseconds. */
const costs = { step: [] as number[], banana: [] as number[] };

function play(pace: Pace, seed: number): { bananas: number; seconds: number } {
  const roll = createDice(seed + GAMES);
  let game = begin(rules, { mode: 'endless' }, seed);
  let seen = 0;
  while (!game.outcome && 'banana' in game.state) {
    const { banana, monkey } = game.state;
    const { direction } = itemAt(wayOf(game.state), 0);
    const isTurn = banana.number === seen && direction !== monkey.facing;
    const overshoots = isTurn && roll(100) < pace.overshoots;
    const usual = pace.step + (isTurn && !overshoots ? pace.turn : 0);
    const wait = ((banana.number === seen ? usual : pace.reaction) * (75 + roll(51))) / 100;
    const at = Math.max(game.record.elapsed + Math.round(wait), game.state.releaseAt ?? 0);
    seen = banana.number;

    const start = performance.now();
    const verdict = makeMove(rules, game, { move: overshoots ? monkey.facing : direction, at });
    game = verdict.ok ? verdict.value : advance(rules, game, at);
    const cost = performance.now() - start;
    costs['banana' in game.state && game.state.banana.number === seen ? 'step' : 'banana'].push(
      cost,
    );
  }
  return { bananas: game.outcome?.score ?? 0, seconds: Math.round(game.record.elapsed / 1000) };
}

/** The median, with the 10th and 90th percentiles. */
function spreadOf(figures: number[], show: (figure: number) => string): string {
  const sorted = figures.toSorted((one, other) => one - other);
  const at = (share: number): string => show(itemAt(sorted, Math.floor(share * sorted.length)));
  return `${at(0.5)} (${at(0.1)} to ${at(0.9)})`;
}

console.log(`${describeMachine()}\n`);
for (const pace of PACES) {
  const games = Array.from({ length: GAMES }, (_, seed) => play(pace, seed));
  const bananas = games.map((game) => game.bananas);
  const seconds = games.map((game) => game.seconds);
  console.log(`${pace.name}: ${spreadOf(bananas, String)} in ${spreadOf(seconds, clockTime)}`);
}
for (const [kind, times] of Object.entries(costs)) {
  const { mean, p99 } = summarise(times);
  console.log(`A ${kind}: mean ${mean.toFixed(3)} ms, 99th percentile ${p99.toFixed(3)} ms`);
}
