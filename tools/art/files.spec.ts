import { gzipSync } from 'node:zlib';
import { FACES } from '@parlour/mahjong/model';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { artFiles } from './files';
import { ICONS, PICTURES } from './names';

const files = artFiles();

const childrenOf = (element: XmlElement) =>
  element.children.filter((child) => child instanceof XmlElement);
const symbolsIn = (name: string) => childrenOf(parseXml(files[name]!).root!);
const idsIn = (name: string) => symbolsIn(name).map(({ attributes }) => attributes['id']);

it.each(Object.keys(files))('%s is well-formed SVG with no broken number', (name) => {
  const text = files[name]!;
  const root = parseXml(text).root!;
  expect(root.name).toBe('svg');
  expect(root.attributes['xmlns']).toBe('http://www.w3.org/2000/svg');
  expect(text).not.toMatch(/NaN|Infinity|undefined|d=""/);
});

it('every listed icon and picture is in its sprite', () => {
  expect(idsIn('icons.svg')).toEqual(ICONS);
  expect(idsIn('pictures.svg')).toEqual(Object.keys(PICTURES));
});

it('the picture tiles have every face, and no two alike', () => {
  expect(idsIn('tiles-pictures.svg')).toEqual(FACES);
  const bodies = symbolsIn('tiles-pictures.svg').map(({ children }) => JSON.stringify(children));
  expect(new Set(bodies).size).toBe(FACES.length);
});

describe.each(['tiles-classic.svg', 'tiles-large-print.svg'])('%s', (name) => {
  it('has every face under its name in the rules, at 60 by 80', () => {
    expect(idsIn(name)).toEqual(FACES);
    for (const { attributes } of symbolsIn(name)) expect(attributes['viewBox']).toBe('0 0 60 80');
  });

  it('has no two faces alike, even without colour', () => {
    const outlines = symbolsIn(name).map((symbol) =>
      childrenOf(symbol)
        .map(({ attributes }) => attributes['d'])
        .join(),
    );
    expect(new Set(outlines).size).toBe(FACES.length);
  });

  it('draws a face with a dozen paths at most, and nothing else', () => {
    for (const elements of symbolsIn(name).map(childrenOf)) {
      expect(new Set(elements.map((element) => element.name))).toEqual(new Set(['path']));
      expect(elements.length).toBeLessThanOrEqual(12);
    }
  });

  it('is under 14 kB gzipped', () => {
    expect(gzipSync(files[name]!).length).toBeLessThan(14_000);
  });
});
