import { createLayout, type Layout, type Place } from '@parlour/mahjong/model';
import fc from 'fast-check';
import type { LayoutFormat } from './draft';
import { readLayoutFile } from './index';

const SEED = { seed: 20_260_101, numRuns: 100 };
const [WIDTH, HEIGHT, LAYERS] = [32, 16, 5];

const upTo = (count: number): number[] => [...Array(count).keys()];
const read = (file: string | Uint8Array, name = 'Café €.txt') =>
  readLayoutFile(typeof file === 'string' ? Buffer.from(file) : file, name);

/** The rows of each layer, with every tile drawn by its four corner marks. */
function draw(
  places: readonly Place[],
  empty: string,
  corners: string,
  width = WIDTH,
  height = HEIGHT,
) {
  const grid = upTo(LAYERS).map(() => upTo(height).map(() => upTo(width).map(() => empty)));
  for (const [z, x, y] of places) {
    for (const corner of upTo(4)) grid[z]![y + (corner >> 1)]![x + (corner & 1)] = corners[corner]!;
  }
  return grid.map((rows) => rows.map((row) => row.join('')).join('\n'));
}

const kyodaiCells = ({ places }: Layout) => draw(places, '0', '1000', 34, 20).join('');
const kmahjonggCells = ({ places }: Layout) => draw(places, '.', '1243').join('\n');

/** Plain writers that share no code with the readers. */
const WRITERS: Record<LayoutFormat, (layout: Layout) => string> = {
  comp303: ({ places }) =>
    `%Groups ${Math.ceil(places.length / 4)}\n${draw(places, '0', '7777').join('\n%Level\n')}\n`,
  'kmahjongg-1.0': (layout) => `kmahjongg-layout-v1.0\n${kmahjonggCells(layout)}\n`,
  'kmahjongg-1.1': (layout) =>
    `kmahjongg-layout-v1.1\n# name: ${layout.name}\nw32\nh16\nd5\n${kmahjonggCells(layout)}\n`,
  'kyodai-3.0': (layout) => `Kyodai 3.0\n${layout.name}\n${kyodaiCells(layout)}\n`,
  'kyodai-6.0': (layout) => `Kyodai 6.0\n${layout.name} :: Tests\n${kyodaiCells(layout)}\n`,
  gnome: ({ name, places }) =>
    `<?xml version="1.0"?>\n<mahjongg>\n<map name="${name}">\n${places
      .map(([z, x, y]) => `<tile z="${z}" x="${x / 2}" y="${y / 2}"/>\n`)
      .join('')}</map>\n</mahjongg>\n`,
  xmahjongg: ({ places }) => places.map(([z, x, y]) => `${y} ${x} ${z}\n`).join(''),
  mah: ({ name, places }) =>
    JSON.stringify(
      { mah: '1.0', boards: [{ name, map: places.map(([z, x, y]) => [z, [[y, x]]]) }] },
      null,
      1,
    ),
};
const FORMATS = Object.keys(WRITERS) as LayoutFormat[];

const layouts = fc
  .array(fc.tuple(fc.nat(LAYERS - 1), fc.nat(WIDTH - 2), fc.nat(HEIGHT - 2)), {
    maxLength: 80,
    size: 'max',
  })
  .map((candidates) => {
    const places: Place[] = [];
    for (const place of candidates) {
      const tried = createLayout('', [...places, place]);
      if (tried.ok || tried.reason.index === undefined) places.push(place);
    }
    return createLayout('Café €', places.slice(places.length % 2));
  })
  .filter((verdict) => verdict.ok)
  .map(({ value }) => value);

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const ENCODINGS: ((text: string) => Uint8Array)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`).swap16(),
  (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1'),
];

/** The ways in which people and their editors save the same text. */
const habits = fc
  .record({
    encode: fc.constantFrom(...ENCODINGS),
    ending: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
    trailing: fc.constantFrom('', '  ', '\t'),
    space: fc.constantFrom(' ', '\t'),
    before: fc.constantFrom('', '\n', ' \n\n'),
    after: fc.constantFrom('', '\n', '\n \n\n', '\n\x1a'),
  })
  .map(
    ({ encode, ending, trailing, space, before, after }) =>
      (text: string) =>
        encode(
          (before + text.trimEnd() + after)
            .replaceAll(' ', space)
            .replaceAll('\n', trailing + ending),
        ),
  );

describe.each(FORMATS)('a generated layout in the %s format', (format) => {
  const write = WRITERS[format];

  it('reads back as it was written', () => {
    const property = fc.property(layouts, (layout) => {
      expect(read(write(layout))).toEqual([{ ok: true, value: { layout, format } }]);
    });
    fc.assert(property, SEED);
  });

  it('reads the same however it was saved', () => {
    const property = fc.property(layouts, habits, (layout, save) => {
      expect(read(save(write(layout)))).toEqual([{ ok: true, value: { layout, format } }]);
    });
    fc.assert(property, SEED);
  });

  it('gives a sentence or a sound layout, and never a throw, when mangled', () => {
    const scraps = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc
        .constantFrom('1', '-', '9999', '.5', '\n', '"', '<', ']', 'null')
        .map((text) => Buffer.from(text)),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(20), scraps), { minLength: 1, maxLength: 4 });
    const property = fc.property(layouts, edits, (layout, changes) => {
      let bytes = Buffer.from(write(layout));
      for (const [position, length, scrap] of changes) {
        const at = position % (bytes.length + 1);
        bytes = Buffer.concat([bytes.subarray(0, at), scrap, bytes.subarray(at + length)]);
      }
      const readings = read(bytes);
      const isSound = readings.map((reading) =>
        reading.ok
          ? createLayout('', reading.value.layout.places).ok
          : /^[A-Z].*\.$/s.test(reading.reason),
      );
      expect(new Set(isSound)).toEqual(new Set([true]));
    });
    fc.assert(property, { ...SEED, numRuns: 300 });
  });
});

it.each(['kyodai-3.0', 'gnome', 'mah'] as const)(
  'a %s file that has lost its end says so',
  (format) => {
    const property = fc.property(layouts, fc.nat(), (layout, position) => {
      const text = WRITERS[format](layout).trimEnd();
      const header = 35;
      expect(read(text.slice(0, header + (position % (text.length - header))))).toEqual([
        { ok: false, reason: expect.stringContaining('cut short') },
      ]);
    });
    fc.assert(property, SEED);
  },
);

describe('a file that is no layout', () => {
  it.each([
    ['prose', 'Dear Sam,\nCount with me:\n1 2 3\n4 5 6\nand so on.\nLove, Kit'],
    ['a table', 'x,y,z\n0,0,0\n2,0,0\n'],
    ['a table of four columns', '0 0 0 1\n0 2 0 1\n'],
    ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01', 'latin1')],
    ['a picture in text', 'P3\n2 1\n255\n255 0 0\n0 0 255\n'],
    ['a PDF', '%PDF-1.7\n1 0 obj\n'],
    ['a web page', '<!DOCTYPE html><html><map name="menu"></map><br></html>'],
    ['other JSON', '{"name":"shop","boards":["oak"]}'],
    ['other JSON with a map', '{"map":[1,2]}'],
    ['comments alone', '# to do\n'],
  ])('is an unknown format if it is %s', (_, file) => {
    expect(read(file, 'turtle.layout')).toEqual([
      { ok: false, reason: expect.stringContaining('unknown format') },
    ]);
  });

  it('is not misread if it is UTF-16 with no mark', () => {
    expect(readLayoutFile(utf16('10 4 0\n12 4 0\n'), 'pair')).toEqual([
      { ok: false, reason: expect.stringContaining('save it as UTF-8') },
    ]);
  });

  it.each([Buffer, Uint8Array])('is named if it is a zip, in a %p', (Bytes) => {
    expect(read(Bytes.of(80, 75, 3, 4, 20, 0))).toEqual([
      { ok: false, reason: expect.stringContaining('It is a zip file.') },
    ]);
  });

  it('is an unknown format if it is noise', () => {
    const property = fc.property(fc.uint8Array({ minLength: 64, maxLength: 2000 }), (bytes) => {
      expect(read(bytes)).toEqual([
        { ok: false, reason: expect.stringContaining('unknown format') },
      ]);
    });
    fc.assert(property, SEED);
  });

  it.each(['', '\ufeff', ' \r\n'])('is empty if it holds only %j', (text) => {
    expect(read(text)).toEqual([{ ok: false, reason: 'The file is empty.' }]);
  });
});

it.each([
  ['boards/fox.layout', 'fox'],
  ['C:\\My boards\\red.fox.LAY', 'red.fox'],
  ['v1.0/fox', 'fox'],
  ['.fox', '.fox'],
  ['', 'Layout'],
])('a layout with no name, in the file %j, is called %j', (fileName, name) => {
  expect(read('0 0 0\n0 2 0', fileName)).toMatchObject([{ value: { layout: { name } } }]);
});
