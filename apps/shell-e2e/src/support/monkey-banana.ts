import type { Way } from '@parlour/shared/driver';
import { keyDown, keyUp } from './keyboard';
import { stat, timer } from './screen';

/** How long a step takes, and how long a key is held before it repeats, in milliseconds. */
export const STEP = 125;
const REPEAT_DELAY = 200;

export const clearing = () => cy.findByRole('img', { name: /^Field/ });

/** Holds an arrow key for just as long as the steps take. */
export function run(way: Way, steps: number): void {
  keyDown(`Arrow${way}`);
  if (steps > 1) cy.tick(REPEAT_DELAY + (steps - 2) * STEP);
  keyUp(`Arrow${way}`);
  cy.tick(STEP);
}

/** Lets the time that is shown pass. Much more would also pass the last look at the field. */
export function runOutOfTime(): void {
  timer('Time').then(($left) => cy.tick(Number($left.text()) * 1000));
}

/** Reaches each banana in turn on an open field, by what its label says. `go` makes each run. */
export function eat(
  bananas: number,
  go: (way: Way, steps: number, banana: number) => void = run,
): void {
  for (let banana = 1; banana <= bananas; banana++) {
    clearing().then(($field) => {
      const [row, column, toRow, toColumn] = $field.attr('aria-label')!.match(/\d+/g)!.map(Number);
      const [down, right] = [toRow! - row!, toColumn! - column!];
      if (down !== 0) go(down > 0 ? 'Down' : 'Up', Math.abs(down), banana);
      if (right !== 0) go(right > 0 ? 'Right' : 'Left', Math.abs(right), banana);
    });
    stat('Score').should('have.text', `${banana}/10`);
  }
}
