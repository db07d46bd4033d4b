import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { createLineFinder } from '../lines';
import { cutShort, Unreadable } from '../unreadable';

/** Comments and declarations. Each may run to the end, which keeps the search linear. */
const ASIDE = /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<!DOCTYPE[^[>]*(?:\[[^\]]*\]?\s*)?>?/g;
const ROOT = 'parlour-file';

/** XML with only its elements and text left, every one still on its own line. */
export function withoutAsides(text: string): string {
  // The parser counts code points and strings count code units; references make the two agree.
  return text
    .replace(ASIDE, (aside) => aside.replace(/[^\n]+/g, ''))
    .replace(/[\u{10000}-\u{10ffff}]/gu, (character) => `&#${character.codePointAt(0) ?? 0};`);
}

/**
 * Parses the output of `withoutAsides` under an added root, since GNOME allows several.
 */
export function parseElements(text: string): {
  root: XmlElement;
  lineOf: (element: XmlElement) => number;
} {
  const body = `<${ROOT}>${text.trimEnd()}`;
  const lineAt = createLineFinder(body);
  try {
    const { root } = parseXml(`${body}</${ROOT}>`, { includeOffsets: true });
    return { root: root ?? new XmlElement(ROOT), lineOf: ({ start }) => lineAt(start) };
  } catch (error) {
    // The parser recurses, so its only other way to fail is by running out of stack.
    if (!(error instanceof XmlError)) throw new Unreadable('The XML is nested too deeply.');
    if (!body.includes('>', error.pos))
      throw cutShort('its XML ends with a tag still open', error.line);
    const detail = error.message.split(' (line ', 1).join().replace(ROOT, 'mahjongg').slice(0, 100);
    throw new Unreadable(`The XML is not valid: ${detail}.`, error.line);
  }
}

/** The elements inside another, in the order of the file, looking only into those it `enters`. */
export function* descendantsOf(
  parent: XmlElement,
  enters: (element: XmlElement) => boolean,
): Generator<XmlElement> {
  const waiting = parent.children.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!(node instanceof XmlElement)) continue;
    yield node;
    if (enters(node)) for (const child of node.children.toReversed()) waiting.push(child);
  }
}
