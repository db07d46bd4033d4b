import { Command, CommanderError } from 'commander';
import { addArcade } from './commands/arcade';
import { addBackup } from './commands/backup';
import { addBatch } from './commands/batch';
import { addGenerate } from './commands/generate';
import { addHost } from './commands/host';
import { addKeys } from './commands/keys';
import { addLayouts } from './commands/layouts';
import { addMahjong } from './commands/mahjong';
import { addSolve } from './commands/solve';
import { addWords } from './commands/words';
import type { Environment } from './environment';
import { EXIT_CODES, Failure } from './failure';
import { printError } from './terminal';

/** The arcade is the root command. It comes last, or the others would inherit its settings. */
const COMMANDS = [
  addHost,
  addKeys,
  addBackup,
  addMahjong,
  addLayouts,
  addGenerate,
  addSolve,
  addBatch,
  addWords,
  addArcade,
];

/** Carries out a command line, given without the program's own name, and gives its exit code. */
export async function run(args: readonly string[], environment: Environment): Promise<number> {
  const { version, stdout, stderr } = environment;
  const program = new Command('parlour')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see the commands and options.')
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text) => stderr.write(text.replace(/^error:/, 'parlour:')),
    })
    .addHelpText('after', '\nExit codes: 0 success, 1 failure, 2 wrong usage.');
  for (const add of COMMANDS) add(program, environment);

  try {
    await program.parseAsync(withTwoHyphens(args), { from: 'user' });
    return EXIT_CODES.success;
  } catch (error) {
    // Commander has printed its message already. It ends `--help` and `--version` this way too.
    if (error instanceof CommanderError) {
      return error.exitCode === 0 ? EXIT_CODES.success : EXIT_CODES.usage;
    }
    if (!(error instanceof Failure)) throw error;
    await printError(stderr, error.message);
    return EXIT_CODES.failure;
  }
}

/** `-seed` and `-tileset` may be written with one hyphen. After `--`, all is a file's name. */
function withTwoHyphens(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((arg, at) => (at < end && /^-(seed|tileset)(=|$)/.test(arg) ? `-${arg}` : arg));
}
