import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';

/** One message of a catalogue. In its texts a placeholder is written `{$NAME}`, as Angular has it. */
export interface Unit {
  readonly id: string;
  readonly source: string;
  /** Empty until it has been translated. */
  readonly target: string;
  /** Tells it from other messages with the same English. */
  readonly meaning: string;
}

/** Where the catalogues are kept, each named after its language's code. */
export const CATALOGUES = 'apps/shell/languages';

const PLACEHOLDER = /\{\$([^}]+)\}/g;

/** The messages of an XLIFF 1.2 file. */
export function readCatalogue(xml: string): Unit[] {
  return within(parseXml(xml).root, 'trans-unit').map((unit) => ({
    id: unit.attributes['id'] ?? '',
    source: textOf(within(unit, 'source')[0]),
    target: textOf(within(unit, 'target')[0]),
    meaning: textOf(
      within(unit, 'note').find(({ attributes }) => attributes['from'] === 'meaning'),
    ),
  }));
}

/** An XLIFF 1.2 file, in the order of the English, so that a change to the code moves no other line. */
export function writeCatalogue(language: string, units: readonly Unit[]): string {
  const lines = units
    .toSorted(
      (one, other) =>
        one.source.trim().localeCompare(other.source.trim(), 'en') ||
        one.id.localeCompare(other.id),
    )
    .flatMap(({ id, source, target, meaning }) => [
      `<trans-unit id="${id}">`,
      `  <source>${markupOf(source)}</source>`,
      `  <target>${markupOf(target)}</target>`,
      ...(meaning ? [`  <note from="meaning">${markupOf(meaning)}</note>`] : []),
      '</trans-unit>',
    ]);
  return `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file source-language="en" target-language="${language}" datatype="plaintext" original="parlour" xml:space="preserve"><body>
${lines.join('\n')}
</body></file>
</xliff>
`;
}

/** The arcade's present messages, each with the translation that a catalogue has of it, if any. */
export function updated(messages: readonly Unit[], catalogue: readonly Unit[]): Unit[] {
  const targets = new Map(catalogue.map(({ id, target }) => [id, target]));
  return messages.map((unit) => ({ ...unit, target: targets.get(unit.id) ?? '' }));
}

/** A line for each message that a catalogue lacks, has got wrong, or has and need not. */
export function faultsOf(messages: readonly Unit[], catalogue: readonly Unit[]): string[] {
  const partsOf = (text: string): string =>
    String([text.match(PLACEHOLDER)?.sort(), /^\{count, plural,.* other \{/s.test(text)]);
  const ids = new Set(messages.map(({ id }) => id));
  return [
    ...updated(messages, catalogue).flatMap(({ source, target }) => {
      if (target.trim() === '') return `No translation: ${source}`;
      return partsOf(source) === partsOf(target)
        ? []
        : `Other placeholders or plural than the English: ${target}`;
    }),
    ...catalogue.filter(({ id }) => !ids.has(id)).map(({ source }) => `No longer used: ${source}`),
  ];
}

/** Each translation by its id. */
export function translationsOf(units: readonly Unit[]): Record<string, string> {
  return Object.fromEntries(
    units.filter(({ target }) => target !== '').map(({ id, target }) => [id, target]),
  );
}

function within(element: XmlElement | null, name: string): XmlElement[] {
  return (element?.children ?? []).flatMap((child) => {
    if (!(child instanceof XmlElement)) return [];
    return child.name === name ? [child] : within(child, name);
  });
}

function textOf(element: XmlElement | undefined): string {
  return (element?.children ?? [])
    .map((child) => {
      if (child instanceof XmlElement) return `{$${child.attributes['id'] ?? ''}}`;
      return child instanceof XmlText ? child.text : '';
    })
    .join('');
}

function markupOf(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(PLACEHOLDER, '<x id="$1"/>');
}
