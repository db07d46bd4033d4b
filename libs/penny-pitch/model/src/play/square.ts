/** One square: the text that it shows, and whether a penny has taken it. It never changes. */
export class Square {
  constructor(
    readonly value: string,
    readonly chosen = false,
  ) {}

  /** A copy that shows other text. */
  withValue(value: string): Square {
    return new Square(value, this.chosen);
  }

  /** A copy that is taken, or is not. */
  withChosen(chosen: boolean): Square {
    return new Square(this.value, chosen);
  }

  /** Both fields in one line, for debugging. */
  toString(): string {
    return `Square(${this.value}, ${this.chosen ? 'chosen' : 'not chosen'})`;
  }
}
