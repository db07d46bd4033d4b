/** What the command tells the shell. `usage` is for a command line that makes no sense. */
export const EXIT_CODES = { success: 0, failure: 1, usage: 2 } as const;

/** Ends a command with exit code 1. Its message is for the user, who sees no stack. */
export class Failure extends Error {}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
