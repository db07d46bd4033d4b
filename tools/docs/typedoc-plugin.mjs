// An index exports little, so a signature may name a type that cannot be imported. A reader still
// needs its shape. This plugin documents each such type with its library, as "Not exported".
import { cwd } from 'node:process';
import { Comment, CommentTag, Converter, normalizePath, TypeScript as ts } from 'typedoc';

/** @typedef {import('typedoc').Context} Context */
/** @typedef {{ packageName: string, packagePath: string, qualifiedName: string }} Target */

/**
 * What TypeDoc calls to install the plugin.
 * @param {import('typedoc').Application} app
 */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, (context) => {
    for (const library of context.project.children ?? []) {
      library.name = `@parlour/${library.name.replace(/\/src$/, '')}`;
    }
    // A type that is added may name others. One that cannot be added is left to TypeDoc's warning.
    const tried = new Set();
    for (let before = -1; tried.size > before;) {
      before = tried.size;
      for (const target of missingTargets(context)) {
        const key = `${target.packagePath}#${target.qualifiedName}`;
        if (!tried.has(key)) addUnexported(context, target);
        tried.add(key);
      }
    }
  });
}

/**
 * The declarations in `libs` that the reference names, but has no page for.
 * @param {Context} context
 */
function missingTargets({ converter, project }) {
  /** @type {Target[]} */
  const targets = [];
  // As JSON, a reference's target is the number of its page, or else says where it is declared.
  const json = converter.application.serializer.projectToObject(project, normalizePath(cwd()));
  JSON.stringify(json, (key, value) => {
    if (key === 'target' && value?.packagePath?.startsWith('libs/')) targets.push(value);
    return value;
  });
  return targets;
}

/**
 * @param {Context} context
 * @param {Target} target
 */
function addUnexported(context, { packagePath, qualifiedName }) {
  const [, scope, layer] = packagePath.split('/');
  const library = context.project.getChildByName([`@parlour/${scope}/${layer}`]);
  const [program] = context.programs;
  const file = program?.getSourceFile(packagePath);
  if (!library || !program || !file) return;

  const symbol = program
    .getTypeChecker()
    .getSymbolsInScope(file, ts.SymbolFlags.ModuleMember)
    .find(({ name }) => name === qualifiedName);
  if (!symbol) return;

  context.setActiveProgram(program);
  context.converter.convertSymbol(
    context.withScope(library),
    program.getTypeChecker().getExportSymbolOfSymbol(symbol),
  );
  context.setActiveProgram(undefined);

  const added = library.isDeclaration() ? library.children?.at(-1) : undefined;
  if (!added) return;
  added.comment ??= new Comment();
  added.comment.blockTags.push(
    new CommentTag('@group', [{ kind: 'text', text: 'Not exported' }]),
    new CommentTag('@remarks', [
      { kind: 'text', text: `Not exported. It is declared in ${packagePath}.` },
    ]),
  );
}
