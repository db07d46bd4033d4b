import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { decodeText } from '@parlour/shared/text';
import { describeFault, worded } from '@parlour/shared/wording';
import { LIST_MARK, readSharedList, type SharedList } from '@parlour/word-scramble/model';
import { FILE_LIMIT, TOO_BIG, withinLimits } from './size';

const RESAVE = $localize`Copy the words from it and paste them here, or save it as CSV or plain text, in UTF-8.`;

/** What a file is, by its bytes as Latin-1. A zip names its parts in plain text. */
const NOT_TEXT: readonly (readonly [RegExp, string])[] = [
  [
    /^PK[^]*word\/document/,
    $localize`It is a Word document. Copy the words from it and paste them here, or save it as plain text.`,
  ],
  [
    /^PK[^]*xl\/workbook/,
    $localize`It is an Excel workbook. Copy the words from it and paste them here, or save it as CSV.`,
  ],
  [/^PK[^]{28}mimetype/, $localize`It is an OpenDocument file. ${RESAVE}:resave:`],
  [
    /^PK\p{Control}{2}/u,
    $localize`It is a zip archive, or a document that is stored as one. ${RESAVE}:resave:`,
  ],
  [/^\xd0\xcf.\xe0/, $localize`It is an older Word or Excel file. ${RESAVE}:resave:`],
  [/^%PDF-/, $localize`It is a PDF. Copy the words from it and paste them here.`],
  [
    /^\{\\rtf/,
    $localize`It is in Rich Text Format. Copy the words from it and paste them here, or save it as plain text.`,
  ],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP)/, $localize`It is a picture, not text.`],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, $localize`It is in UTF-32. Save it as UTF-8.`],
];

/** Control characters other than those that lay text out, or that end a file of DOS. */
const BINARY = /(?![\s\x7f-\x9f]|.$)\p{Control}/u;

/** What a file holds: a list that Parlour wrote, or text. */
export type ListFile =
  | { readonly kind: 'shared'; readonly list: SharedList }
  | { readonly kind: 'text'; readonly text: string };

/** Reads a file, or says what it is and how to get the words out of it. */
export function openListFile(bytes: Uint8Array): Verdict<ListFile> {
  if (bytes.length > FILE_LIMIT) return refuse(TOO_BIG);
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  const raw = Array.from(isZip ? bytes : bytes.subarray(0, 64), (byte) =>
    String.fromCharCode(byte),
  ).join('');
  const known = NOT_TEXT.find(([signature]) => signature.test(raw));
  if (known) return refuse(known[1]);

  const text = decodeText(bytes);
  if (text === null || BINARY.test(text))
    return refuse($localize`It is not plain text. ${RESAVE}:resave:`);
  if (text.trim() === '') return refuse($localize`It is empty.`);
  if (/^\s*<(!doctype|html|\?xml)/i.test(text))
    return refuse($localize`It is a web page or XML. ${RESAVE}:resave:`);
  if (!text.includes(`"${LIST_MARK}"`)) {
    if (/^\s*\{\s*"/.test(text))
      return refuse($localize`It is JSON, but not a word list from Parlour.`);
    const shown = withinLimits(text);
    return shown.ok ? accept({ kind: 'text', text: shown.value }) : shown;
  }
  const list = readJson(text);
  return list.ok ? accept({ kind: 'shared', list: list.value }) : refuse(list.reason);
}

function readJson(text: string): Verdict<SharedList> {
  // A file that has been through a message may have other lines around it.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  try {
    return worded(readSharedList(JSON.parse(json.normalize())), describeFault);
  } catch {
    return refuse($localize`It is damaged, or cut short. Ask for the file again.`);
  }
}
