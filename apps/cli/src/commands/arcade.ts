import type { Command } from 'commander';
import type { Environment } from '../environment';
import { addServerOptions, serverOptionsOf } from '../server/options';
import { serve } from '../server/serve';

/** `parlour` with no command: serves the arcade, and opens it at its front page. */
export function addArcade(program: Command, environment: Environment): void {
  addServerOptions(program)
    .description('Serves Parlour, five classic games in one browser arcade.')
    .helpCommand(true)
    .argument('[command]')
    .usage('[options] [command]')
    .allowExcessArguments()
    .action(async (unknown?: string) => {
      if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
      await serve(serverOptionsOf(program), environment);
    });
}
