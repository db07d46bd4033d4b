import { BACKUP_LIMIT, readBackup } from './backup-file';
import { CONTENTS, result, save } from './backup.fixture';

const outside = {
  format: 'parlour-backup',
  version: 1,
  preferences: { name: '"Zoë"' },
  layouts: [],
  setAside: [],
};
const [score, saved] = [
  { version: 1, ...result('a') },
  { version: 1, ...save('b') },
];
const textWith = (changes: object = {}) =>
  JSON.stringify({ ...outside, scores: [score], saves: [saved], ...changes }, null, 1);
const TEXT = textWith();

const read = (content: string | Buffer) =>
  readBackup(new Blob([typeof content === 'string' ? content : new Uint8Array(content)]), CONTENTS);

describe('a backup file', () => {
  it.each([
    ['as it was written', TEXT],
    ['with a byte-order mark', `\uFEFF${TEXT}`],
    ['with Windows line endings and blank lines', `\r\n${TEXT.replaceAll('\n', '\r\n')}\r\n\r\n`],
    ['in UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['in UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['in Windows-1252', Buffer.from(TEXT, 'latin1')],
    ['with a record twice', textWith({ scores: [score, score] })],
  ])('reads %s', async (_, content) => {
    expect(await read(content)).toEqual({
      ok: true,
      value: {
        preferences: outside.preferences,
        scores: [result('a')],
        saves: [save('b')],
        layouts: [],
        setAside: [],
      },
    });
  });

  it.each([
    ['It is empty.', ' \n'],
    ['It is not a Parlour backup.', 'game,options\r\n'],
    ['It is not a Parlour backup.', '{"scores":[]}'],
    ['It is not a Parlour backup.', 'null'],
    ['It is cut short', TEXT.slice(0, 300)],
    ['It is cut short', TEXT.slice(0, -1)],
    ['It is not valid JSON: ', `${TEXT.slice(0, -1)},}`],
    [
      'Score 1 cannot be read. Its "moves.0.move"',
      textWith({ scores: [{ version: 1, ...result('a', '7') }] }),
    ],
    [
      'Saved game 1 cannot be read. Move 2 is not legal.',
      textWith({ saves: [{ version: 1, ...save('b', 'xf') }] }),
    ],
    [
      'Layout 1 cannot be read. Its "name" is missing.',
      textWith({ layouts: [{ version: 1, id: 'c', layout: {} }] }),
    ],
    ['It is not valid JSON: ', TEXT.replace('"seed":', '"seed"')],
    ['It comes from a newer version of Parlour.', textWith({ version: 99 })],
    ['Its "saves" is missing.', textWith({ saves: undefined })],
    [
      'Score 2 cannot be read. Its "player" is not valid.',
      textWith({ scores: [score, { ...score, player: 5 }] }),
    ],
    ['Saved game 1 cannot be read. It comes from a newer', textWith({ saves: [{ version: 99 }] })],
  ])('is refused with "%s" (case %#)', async (reason, content) => {
    expect(await read(content)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  it('is refused unread if it is over 100 MB', async () => {
    const arrayBuffer = jest.fn();
    const verdict = await readBackup(
      { size: BACKUP_LIMIT + 1, arrayBuffer } as unknown as Blob,
      CONTENTS,
    );
    expect(verdict).toEqual({ ok: false, reason: 'It is over the limit of 100 MB.' });
    expect(arrayBuffer).not.toHaveBeenCalled();
  });
});
