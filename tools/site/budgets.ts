import { gzipSync } from 'node:zlib';

/** What the page asks for besides its code. */
const FONTS_AND_PICTURES = [
  'fonts/text.woff2',
  'fonts/bold.woff2',
  'fonts/title.woff2',
  'art/icons.svg',
  'art/posters.svg',
  'art/favicon.svg',
];

/** The largest of the files that a game fetches for itself. The browser benchmark sees them all. */
const OF_GAME: Partial<Record<string, string[]>> = {
  mahjong: ['art/tiles-classic.svg'],
  'monkey-banana': ['art/pictures.svg', 'art/modes.svg', 'art/extras.svg'],
  'penny-pitch': ['art/pictures.svg', 'art/extras.svg'],
  'rock-paper-scissors': ['art/pictures.svg', 'art/rivals.svg'],
  'word-scramble': ['art/modes.svg', 'words/medium.json'],
};

/** What a first visit is sent on its way to some screen, gzipped, and the most that it may be. */
export interface Weight {
  readonly label: string;
  readonly kilobytes: number;
  readonly budget: number;
}

/** Weighs the first screen and each game's board, given the scripts that each of them adds. */
export function weigh(
  read: (name: string) => Uint8Array,
  scripts: readonly string[],
  games: Readonly<Record<string, readonly string[]>>,
): Weight[] {
  const bytesOf = (name: string): number =>
    (name.endsWith('.woff2') ? read(name) : gzipSync(read(name))).length;
  const weight = (label: string, budget: number, names: readonly string[]): Weight => ({
    label,
    budget,
    kilobytes: names.reduce((sum, name) => sum + bytesOf(name), 0) / 1000,
  });
  const code = ['index.html', ...scripts];
  const home = [...code, ...FONTS_AND_PICTURES];
  return [
    weight('First screen', 140, code),
    weight('First screen with fonts and pictures', 175, home),
    ...Object.entries(games).map(([game, own]) =>
      weight(`Board of ${game}`, 250, [
        ...home,
        ...own,
        ...(OF_GAME[game] ?? ['art/pictures.svg']),
      ]),
    ),
  ];
}

/** A weight as a line of the build's output. */
export function describe({ label, kilobytes, budget }: Weight): string {
  return `${label}: ${kilobytes.toFixed(1)} kB, ${kilobytes > budget ? 'OVER' : 'within'} its budget of ${budget}`;
}
