import { InvalidArgumentError, type Command } from 'commander';
import type { Environment } from '../environment';
import { Failure } from '../failure';
import type { Teachers } from '../host/teachers';
import { printLine, tableOf } from '../terminal';
import { addDatabaseFlags, whereaboutsOf, withDatabase } from './database-flags';

/** `parlour keys`: gives each teacher a key of their own. It works while a server is running. */
export function addKeys(program: Command, environment: Environment): void {
  const keys = program.command('keys').description("manage teachers' keys to rooms");

  function add(
    name: string,
    description: string,
    act: (teachers: Teachers, teacher: string) => Promise<string>,
  ): void {
    const command = addDatabaseFlags(keys.command(name).description(description));
    if (name !== 'list')
      command.argument('<teacher>', 'a short name, such as ms-okafor', toTeacher);
    command.action(() =>
      withDatabase(whereaboutsOf(command, environment), async (database) => {
        const { Teachers } = await import('../host/teachers');
        await printLine(
          environment.stdout,
          await act(new Teachers(database), String(command.processedArgs[0])),
        );
      }),
    );
  }

  add('list', 'list the teachers', async (teachers) => {
    const rows = (await teachers.all()).map(({ name, key_hash }) => [
      name,
      key_hash ? 'yes' : 'removed',
    ]);
    return tableOf(['Teacher', 'Key'], rows).join('\n');
  });
  add('add', 'make a key for a new teacher', async (teachers, teacher) => {
    if ((await teachers.all()).some(({ name }) => name === teacher)) {
      throw new Failure(
        `${teacher} is there already. For a new key, run "parlour keys replace ${teacher}".`,
      );
    }
    return issue(teachers, teacher);
  });
  add(
    'replace',
    'make a new key for a teacher, who keeps their rooms',
    async (teachers, teacher) => {
      await requireTeacher(teachers, teacher);
      return issue(teachers, teacher);
    },
  );
  add('remove', "stop a teacher's key from working", async (teachers, teacher) => {
    await requireTeacher(teachers, teacher);
    await teachers.removeKey(teacher);
    return `${teacher} has no key now. Their rooms are kept. To open or delete them, run "parlour keys replace ${teacher}".`;
  });
}

async function issue(teachers: Teachers, teacher: string): Promise<string> {
  return `Give ${teacher} your server's address, followed by:\n#/host?key=${await teachers.issueKey(teacher)}`;
}

async function requireTeacher(teachers: Teachers, teacher: string): Promise<void> {
  if ((await teachers.all()).some(({ name }) => name === teacher)) return;
  throw new Failure(`There is no teacher called ${teacher}. See "parlour keys list".`);
}

function toTeacher(text: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{M}\p{N} '.@_-]{0,59}$/u.test(text))
    return text.normalize().toLowerCase();
  throw new InvalidArgumentError(
    "A teacher's name has up to 60 letters, digits, spaces, dots and dashes.",
  );
}
