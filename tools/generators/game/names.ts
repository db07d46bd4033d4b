import { visitNotIgnoredFiles, type Tree } from '@nx/devkit';

const KEBAB_CASE = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
/** A longer title would not fit a card on a phone. */
const LONGEST = 30;

/** What already goes by each name that no game may have. */
const RESERVED = new Map([
  ['app', 'the lint scope of the shell'],
  ['arcade', 'the libraries of the screens around the games'],
  ['calendar', 'the address of the calendar'],
  ['constructor', 'a property of every object'],
  ['coverage', 'a folder that git ignores'],
  ['data', 'the address of "Your data"'],
  ['dist', 'a folder that git ignores'],
  ['index', 'the report of all the tests'],
  ['long', 'the report of the long checks'],
  ['host', "the address of the host's screens"],
  ['join', 'the address at which players join a room'],
  ['room', "the address of a player's room"],
  ['rooms', 'the libraries of rooms'],
  ['players', 'the address of the Players screen'],
  ['playthrough', 'the controller that all games share'],
  ['replay', 'the libraries of the replay screen'],
  ['scores', 'the address of the Scores screen'],
  ['shared', 'the libraries that all games share'],
  ['tmp', 'a folder that git ignores'],
  ['tools', 'the import path of the tools'],
]);

/** A game's name in each form that the templates use. */
export type Names = Readonly<Record<'id' | 'title' | 'Game' | 'game', string>>;

/** Gives `lucky-six` the title "Lucky Six", and `LuckySix` and `luckySix` for its code. */
export function namesOf(id: string): Names {
  const words = id.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const Game = words.join('');
  return { id, title: words.join(' '), Game, game: id.charAt(0) + Game.slice(1) };
}

/** Why a new game cannot have this id in this workspace, or null if it can. */
export function whyUnusable(tree: Tree, id: string): string | null {
  if (id === '') return 'Give the game a name, as in: npx nx g game lucky-six';
  if (/^\d/.test(id)) return `"${id}" begins with a digit, which the name of a class cannot.`;
  if (!KEBAB_CASE.test(id)) {
    return `"${id}" is not kebab-case. Use a to z and digits, with one hyphen between words, as in lucky-six.`;
  }
  if (id.length > LONGEST) return `"${id}" is longer than ${LONGEST} characters.`;
  const owner = RESERVED.get(id);
  if (owner) return `"${id}" is reserved: it is ${owner}.`;
  const holder = pathsOf(id).find((path) => tree.exists(path)) ?? featureCalled(tree, id);
  return holder ? `"${id}" is taken: see ${holder}.` : null;
}

function pathsOf(id: string): string[] {
  return [`libs/${id}`, `apps/shell/src/app/games/${id}`, `apps/shell-e2e/src/${id}.cy.ts`];
}

/** A game's id names its slice of the store, which it cannot share with another feature. */
function featureCalled(tree: Tree, id: string): string | undefined {
  const features: string[] = [];
  visitNotIgnoredFiles(tree, 'libs', (path) => {
    if (path.endsWith('.feature.ts')) features.push(path);
  });
  return features.find((path) => tree.read(path, 'utf8')?.includes(`name: '${id}'`));
}
