import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { counted } from '@parlour/shared/text';
import {
  FILE_LIMIT,
  openListFile,
  outcomeOf,
  outlineOf,
  readingOf,
  ROLE_NAMES,
  TOO_BIG,
  type Piece,
} from '@parlour/word-scramble/formats';
import { LIST_LIMITS, shortened, type ListEntry } from '@parlour/word-scramble/model';
import type { Command } from 'commander';
import { parse } from 'node:path';
import type { Environment } from '../environment';
import { Failure } from '../failure';
import { loadFile } from '../load-file';

import { printLine, tableOf } from '../terminal';

/** The length at which a table cuts a piece of text. */
const CELL_LENGTH = 50;

/** A file as the editor would read it. One that Parlour wrote has no pieces. */
interface FileReading {
  readonly name: string;
  readonly sure: readonly ListEntry[];
  readonly pieces: readonly Piece[];
}

/** `parlour words`: shows how a word list is read, and what the editor would ask about. */
export function addWords(program: Command, { stdout }: Environment): void {
  program
    .command('words')
    .description('show how a word list is read')
    .argument('<file>', 'plain text, CSV, or a list that Parlour saved')
    .option('--json', 'print the reading as one line of JSON')
    .action(async (file: string, { json }: { json?: true }) => {
      const reading = await readFile(file);
      if (!reading.ok) throw new Failure(`${file}: ${reading.reason}`);
      await printLine(
        stdout,
        json ? JSON.stringify(recordOf(reading.value)) : linesOf(reading.value).join('\n'),
      );
    });
}

async function readFile(file: string): Promise<Verdict<FileReading>> {
  const bytes = await loadFile(file, (size) =>
    size > FILE_LIMIT ? refuse(TOO_BIG) : accept(size),
  );
  const opened = bytes.ok ? openListFile(bytes.value) : bytes;
  if (!opened.ok) return opened;
  if (opened.value.kind === 'shared') {
    const { name, words } = opened.value.list;
    return accept({ name, sure: words, pieces: [] });
  }
  const outline = outlineOf(opened.value.text);
  if (!outline.ok) return outline;
  const { words, sure, pieces, problem } = readingOf(outline.value);
  // Where nothing is suggested as a word, the questions say more than the problem does.
  const hasOnlyQuestions = words.length === 0 && pieces.some(({ question }) => question);
  if (problem !== null && !hasOnlyQuestions) return refuse(problem);
  const name =
    outline.value.title ?? shortened(parse(file).name.replaceAll('_', ' '), LIST_LIMITS.name);
  return accept({ name, sure, pieces });
}

function recordOf({ name, sure, pieces }: FileReading): object {
  return {
    name,
    words: sure.map(([word, clue = null]) => ({ word, clue })),
    unsure: pieces.flatMap(({ text, line, question }) =>
      question ? [{ text, line, reason: question }] : [],
    ),
    leftOut: pieces
      .filter(({ role, question }) => role === 'out' && !question)
      .map(({ text, line }) => ({ text, line, reason: 'It is a title or a header.' })),
  };
}

function linesOf({ name, sure, pieces }: FileReading): string[] {
  const questions = pieces.filter(({ question }) => question).length;
  const rows = pieces.map((piece) => [
    piece.line,
    ROLE_NAMES[outcomeOf(piece)] + (piece.question ? '?' : ''),
    shortened(piece.text, CELL_LENGTH),
    piece.question ?? '',
  ]);
  const table =
    pieces.length > 0
      ? tableOf(['Line', 'Read as', 'Text', 'Question'], rows)
      : tableOf(
          ['Word', 'Clue'],
          sure.map(([word, clue = '']) => [word, clue]),
        );
  const counts = [
    counted(sure.length, 'sure word', 'sure words'),
    counted(questions, 'question', 'questions'),
  ];
  return [`${name}: ${counts.join(', ')}`, ...table.map((line) => line.trimEnd())];
}
