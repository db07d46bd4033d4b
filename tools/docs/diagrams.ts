// Holds a Mermaid diagram to the code. Each checker knows the few forms of line that the manual
// uses and refuses any other, so that no name goes unread.
import { GAMES } from '../ci/games.mjs';
import { declarationsUnder, importsOf, sourcesUnder, type Declaration } from './declarations';
import { captures, filesUnder } from './pages';

/** The declarations of a name, of which there may be several or none. */
type Find = (name: string) => Declaration[];

/** A form of line, and what to do with its groups. That gives a fault, if there is one. */
type Form = readonly [RegExp, (...groups: string[]) => string | null];

const LAYOUT: Form = [/^(direction \w+|autonumber|end|subgraph .*|Note .*|%%.*)$/, () => null];

/** What a diagram says that the code does not. Names are sought in `folder`, then `libs/shared`. */
export function faultsOf(diagram: string, folder: string): string[] {
  const find: Find = (name) =>
    [folder, 'libs/shared']
      .map((place) => declarationsUnder(place).filter((found) => found.name === name))
      .find((found) => found.length > 0) ?? [];
  const [type = '', ...lines] = diagram
    .replace(/^---\n[\s\S]*?\n---\n/, '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const forms = formsOf(type, find);
  if (!forms) return [`There is no check for "${type}".`];
  return lines.flatMap((line) => {
    for (const [pattern, check] of [LAYOUT, ...forms]) {
      const match = pattern.exec(line);
      if (!match) continue;
      const fault = check(...match.slice(1));
      return fault ? [`${line}: ${fault}`] : [];
    }
    return [`${line}: the check cannot read this line`];
  });
}

/** The classes and interfaces below a folder that have no box in any of the diagrams. */
export function leftOut(diagrams: readonly string[], folder: string): string[] {
  const drawn = captures(diagrams.join('\n'), /^ *class (\w+)/gm);
  return declarationsUnder(folder)
    .filter(({ kind }) => ['class', 'component', 'interface'].includes(kind))
    .map(({ name }) => name)
    .filter((name) => !drawn.includes(name));
}

function formsOf(type: string, find: Find): Form[] | null {
  if (type === 'classDiagram') return classForms(find);
  if (type === 'sequenceDiagram') return sequenceForms(find);
  return type.startsWith('flowchart') ? libraryForms() : null;
}

/** A box has only its own members, with their own types. An arrow's tail names its head. */
function classForms(find: Find): Form[] {
  const labels = new Map<string, string>();
  const boxOf = (id: string): Declaration[] => find(labels.get(id) ?? id);
  // Where a name is declared twice, every line of the box must fit the same declaration.
  let open: Declaration[] = [];
  const narrow = (fits: (declaration: Declaration) => boolean, fault: string): string | null => {
    if (!open.some(fits)) return fault;
    open = open.filter(fits);
    return null;
  };
  return [
    [
      /^class (\w+)(?:\["(.+)"])?(?: {)?$/,
      (id, label) => {
        if (label) labels.set(id, label);
        open = boxOf(id);
        return open.length > 0 ? null : 'not declared';
      },
    ],
    [/^}$/, () => null],
    [/^<<(\w+)>>$/, (kind) => narrow((box) => box.kind === kind, 'declared as something else')],
    [
      /^(\w+) <\|(?:--|\.\.) (\w+)$/,
      (parent, child) =>
        find(parent).length > 0 && boxOf(child).some(({ parents }) => parents.has(parent))
          ? null
          : 'no such inheritance',
    ],
    [
      /^(\w+) (?:-->|\.\.>|\*--) (\w+)(?: : (\w+))?$/,
      (tail, head, member) => {
        const names = boxOf(head).flatMap(({ kind, name, members }) =>
          kind === 'module' ? [...members.keys()] : [name],
        );
        const uses = boxOf(tail).map((box) => (member ? box.members.get(member) : box.words));
        return names.some((name) => uses.some((words) => words?.has(name))) ? null : 'no such use';
      },
    ],
    [
      /^(\w+)([(:].*)?$/,
      (name, rest = '') =>
        narrow(({ members }) => hasWords(members.get(name), rest), 'no such member'),
    ],
  ];
}

/** A call is the receiver's, an event its sender's or an action group's, and a reply its sender's. */
function sequenceForms(find: Find): Form[] {
  const parties = new Map<string, Declaration[]>();
  const actors = new Set<string>();
  const memberOf = (owners: Declaration[] = [], name: string, rest = ''): string | null =>
    owners.some(({ members }) => members.has(name) && hasWords(members.get(name), rest))
      ? null
      : 'no such member';
  return [
    [
      /^actor (\w+)$/,
      (id) => {
        actors.add(id);
        return null;
      },
    ],
    [
      /^participant (\w+) as (\S+)$/,
      (id, name) => {
        parties.set(id, find(name));
        return find(name).length > 0 ? null : 'not declared';
      },
    ],
    [
      /^(\w+)->>(\w+): (\w+)(.*)$/,
      (from, to, name, rest) => (actors.has(from) ? null : memberOf(parties.get(to), name, rest)),
    ],
    [
      /^(\w+)-\)(\w+): (\w+)\.(\w+)$/,
      (from, to, group, action) => {
        const isSent = parties.get(from)?.some(({ words }) => words.has(action));
        const isHeard = parties.get(to)?.some(({ words }) => words.has(action));
        return memberOf(find(group), action) ?? (isSent && isHeard ? null : 'not their action');
      },
    ],
    [/^(\w+)-\)\w+: (\w+)$/, (from, output) => memberOf(parties.get(from), output)],
    [
      /^(\w+)-->>\w+: (.+)$/,
      (from, reply) =>
        parties.get(from)?.some(({ words }) => hasWords(words, reply)) ? null : 'no such reply',
    ],
  ];
}

/** A node is a project's folder, in which GAME stands for any game. An arrow is an import. */
function libraryForms(): Form[] {
  const projects = ['apps', 'libs']
    .flatMap(filesUnder)
    .flatMap((path) => captures(path, /^(.+)\/project\.json$/g));
  const nodes = new Map<string, string[]>();
  const imports = (from: string, to: string): boolean => {
    const aliases = (nodes.get(to) ?? []).map((folder) => folder.replace(/^libs/, '@parlour'));
    return (nodes.get(from) ?? [])
      .flatMap(sourcesUnder)
      .some((path) => importsOf(path).some((name) => aliases.includes(name)));
  };
  return [
    [
      /^(\w+)\["(.+)"]$/,
      (id, label) => {
        const folders = GAMES.map((game) => label.replace('GAME', game));
        const found = projects.filter((project) => folders.includes(project.replace('libs/', '')));
        nodes.set(id, found);
        return found.length > 0 ? null : 'no such project';
      },
    ],
    [
      /^(\w+) --> (\w+(?: & \w+)*)$/,
      (from, heads) => (heads.split(' & ').every((to) => imports(from, to)) ? null : 'no import'),
    ],
  ];
}

/** Whether some code has every word of a diagram's text. The language's own words are free. */
function hasWords(words: ReadonlySet<string> | undefined, text: string): boolean {
  const named = captures(text, /\b(?!(?:string|number|boolean|null|void|or)\b)([a-z]\w*)/gi);
  return words !== undefined && named.every((word) => words.has(word));
}
