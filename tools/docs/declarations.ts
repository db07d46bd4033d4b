import { posix } from 'node:path';
import ts from 'typescript';
import { filesUnder, readText } from './pages';

/** Something that a diagram may draw: a top-level declaration, or a whole file as a `module`. */
export interface Declaration {
  readonly name: string;
  readonly kind: 'class' | 'component' | 'interface' | 'type' | 'const' | 'function' | 'module';
  /** Each member that it declares itself, with the words of that member's code. */
  readonly members: ReadonlyMap<string, ReadonlySet<string>>;
  /** The names and strings in its code. Comments are left out. */
  readonly words: ReadonlySet<string>;
  /** The names that it extends or implements, or that a constant is annotated with. */
  readonly parents: ReadonlySet<string>;
}

const parsed = new Map<string, Declaration[]>();

/** The TypeScript files below a folder, less those that only tests use. */
export function sourcesUnder(folder: string): string[] {
  return filesUnder(folder).filter((path) => /(?<!\.(spec|fixture|fake|d))\.ts$/.test(path));
}

/** All that the source below a folder declares. */
export function declarationsUnder(folder: string): Declaration[] {
  const declarations = parsed.get(folder) ?? sourcesUnder(folder).flatMap(declarationsIn);
  parsed.set(folder, declarations);
  return declarations;
}

/** What a source file imports or exports from, at once or lazily. */
export function importsOf(path: string): string[] {
  return ts.preProcessFile(readText(path)).importedFiles.map(({ fileName }) => fileName);
}

function declarationsIn(path: string): Declaration[] {
  const file = ts.createSourceFile(path, readText(path), ts.ScriptTarget.Latest);
  const declarations = file.statements.flatMap(declaredBy);
  const members = new Map(declarations.map(({ name, words }) => [name, words]));
  const name = posix.basename(path);
  return [
    ...declarations,
    { name, kind: 'module', members, words: wordsOf([file]), parents: new Set() },
  ];
}

function declaredBy(node: ts.Statement): Declaration[] {
  if (ts.isClassDeclaration(node)) {
    const isComponent = wordsOf(ts.getDecorators(node)).has('Component');
    const properties = node.members
      .filter(ts.isConstructorDeclaration)
      .flatMap(({ parameters }) => parameters.filter(({ modifiers }) => modifiers));
    const members = [...node.members, ...properties];
    return declare(isComponent ? 'component' : 'class', node, members, node.heritageClauses);
  }
  if (ts.isInterfaceDeclaration(node)) {
    return declare('interface', node, node.members, node.heritageClauses);
  }
  if (ts.isTypeAliasDeclaration(node)) return declare('type', node, fieldsOf(node.type));
  if (ts.isFunctionDeclaration(node)) return declare('function', node, []);
  if (!ts.isVariableStatement(node)) return [];
  return node.declarationList.declarations.flatMap((constant) =>
    declare('const', constant, fieldsOf(constant.initializer), constant.type && [constant.type]),
  );
}

/** The fields of the literals that make up a type or a value, as in `createFeature({ … })`. */
function fieldsOf(node: ts.Node | undefined): readonly ts.NamedDeclaration[] {
  if (!node) return [];
  if (ts.isTypeLiteralNode(node)) return node.members;
  if (ts.isUnionTypeNode(node) || ts.isIntersectionTypeNode(node)) {
    return node.types.flatMap(fieldsOf);
  }
  if (ts.isCallExpression(node)) return node.arguments.flatMap(fieldsOf);
  if (!ts.isObjectLiteralExpression(node)) return [];
  // An action group's members are its events.
  const events = node.properties.find((property) => nameOf(property) === 'events');
  return events && ts.isPropertyAssignment(events) ? fieldsOf(events.initializer) : node.properties;
}

function declare(
  kind: Declaration['kind'],
  node: ts.NamedDeclaration,
  fields: readonly ts.NamedDeclaration[],
  parents?: readonly ts.Node[],
): Declaration[] {
  const words = wordsOf([node]);
  const spell = words.has('createActionGroup') ? actionName : String;
  const members = new Map(fields.map((field) => [spell(nameOf(field)), wordsOf([field])]));
  return [{ name: nameOf(node), kind, members, words, parents: wordsOf(parents) }];
}

function nameOf({ name }: ts.NamedDeclaration): string {
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : '';
}

/** NgRx turns the event `'Tile Clicked'` into the member `tileClicked`. */
function actionName(event: string): string {
  return event.charAt(0).toLowerCase() + event.slice(1).replaceAll(' ', '');
}

function wordsOf(nodes: readonly ts.Node[] = []): Set<string> {
  const words = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) || ts.isStringLiteral(node)) words.add(node.text);
    node.forEachChild(visit);
  };
  nodes.forEach(visit);
  return words;
}
