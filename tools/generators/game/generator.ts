// `npx nx g game NAME`. The folder `files` mirrors the workspace.
import { formatFiles, generateFiles, logger, OverwriteStrategy, type Tree } from '@nx/devkit';
import { join } from 'node:path';
import { addAliases, addPoster, addToCatalogue, addToServer } from './enrol';
import { namesOf, whyUnusable } from './names';
import { addTranslations } from './translate';

/**
 * Writes the sample game under a new name, and gives what Nx runs once the files are on disk.
 * @throws Error if the name cannot be used. Nx then writes nothing.
 */
export async function generateGame(
  tree: Tree,
  { name = '' }: { readonly name?: string | number },
): Promise<() => void> {
  // Nx reads a name such as 2048 as a number.
  const id = String(name);
  const objection = whyUnusable(tree, id);
  if (objection) throw new Error(objection);

  const names = namesOf(id);
  generateFiles(tree, join(__dirname, 'files'), '.', names, {
    overwriteStrategy: OverwriteStrategy.ThrowIfExisting,
  });
  addAliases(tree, names);
  addToCatalogue(tree, names);
  addPoster(tree, names);
  addToServer(tree, names);
  addTranslations(tree, names);
  await formatFiles(tree, { sortRootTsconfigPaths: true });

  return () => {
    logger.info(`
${names.title} is on the home screen.
  Play it:       npm run dev
  Test it:       npm run test:game -- ${names.id}
  Make it yours: docs/developers/adding-a-game.md`);
  };
}
