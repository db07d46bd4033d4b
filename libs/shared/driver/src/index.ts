// How a program plays a game on screen. Cypress and Playwright each carry these steps out.

/** The seed on which drivers play, so that a run can be repeated. */
export const SEED = 6;

/** One thing that a player does. Controls are found by role and name, or by their place in a list. */
export type Step =
  | { readonly press: 'button' | 'link' | 'radio'; readonly name: string | RegExp }
  | { readonly pick: string; readonly index: number }
  | { readonly fill: string | RegExp; readonly text: string }
  | { readonly key: 'Enter' | `Arrow${Way}` };

/** The direction of an arrow key. */
export type Way = 'Up' | 'Down' | 'Left' | 'Right';

/** Some elements of a screen, in their order there. */
export type Sight = readonly { readonly label: string; readonly text: string }[];

/** Gives the content of a JSON file of the arcade, by its path. */
export type Load = (path: string) => Promise<unknown>;

/** How to play one game in one mode. On `SEED`, no position comes twice. */
export interface Driver {
  readonly id: string;
  readonly title: string;
  /** Tells it from the game's other drivers. */
  readonly mode?: string;
  readonly isTimed: boolean;
  /** The field in which its startup screen has a guest sign, if it has one. */
  readonly asksFor?: 'Name' | 'Initials';
  /** Further parameters of the startup address. */
  readonly query?: string;
  /** What to choose on the startup screen. */
  readonly options?: readonly Step[];
  /** What sets the game going once it is dealt. */
  readonly opening?: readonly Step[];
  /** Selects the elements that make up a position. */
  readonly shows: string;
  /** Selects all that the driver looks at, if that is more. Every move changes some of it. */
  readonly reads?: string;
  /** The milliseconds between a move's last step and its result. */
  readonly lag?: number;
  /** The steps that lead on from the position in sight. */
  nextMove(sight: Sight, load: Load): readonly Step[] | Promise<readonly Step[]>;
  /** The most moves that the game can still take. It is infinite if only the clock will end it. */
  movesLeft(sight: Sight): number;
}

/** The route of a game's startup screen, with the seed fixed. */
export function startupOf({ id, query = '' }: Driver, seed = SEED): string {
  return `${id}?seed=${seed}${query}`;
}

/** Starts from a startup screen, with this name or these initials if the game asks for any. */
export function startingAs({ asksFor }: Driver, player: string): Step[] {
  return [
    ...(asksFor ? [{ fill: asksFor, text: player }] : []),
    { press: 'button', name: 'Start' },
  ];
}

/** Selects elements by their labels, even under the cover or a dialog. */
export function labelled(...labels: string[]): string {
  return labels.map((label) => `[aria-label="${label}"]`).join();
}

/** Runs in the page, so it may use nothing else of this file. */
export function sightOf(elements: Element[]): Sight {
  return elements.map(({ ariaLabel, textContent }) => ({
    label: ariaLabel ?? '',
    text: textContent,
  }));
}

/** What the element with a label says. */
export function textOf(sight: Sight, label: string): string {
  const element = sight.find((each) => each.label === label);
  if (!element) throw new Error(`The screen shows nothing labelled "${label}".`);
  return element.text;
}

/** The first two whole numbers in a text, such as "3 of 10". One that is missing is NaN. */
export function numbersIn(text: string): [number, number] {
  const [first, second] = text.match(/\d+/g) ?? [];
  return [Number(first), Number(second)];
}

/** The number in a labelled figure. */
export function figureOf(sight: Sight, label: string): number {
  return numbersIn(textOf(sight, label))[0];
}
