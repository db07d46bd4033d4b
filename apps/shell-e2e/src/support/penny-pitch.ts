import { button } from './screen';

/** Tosses by the keyboard, far faster than a penny flies. */
export function toss(times: number): void {
  button('Toss').focus().type('{enter}'.repeat(times));
}
