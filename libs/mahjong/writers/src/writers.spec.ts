import { readLayoutFile } from '@parlour/mahjong/formats';
import { builtInLayouts } from '@parlour/mahjong/layouts';
import { extentOf } from '@parlour/mahjong/model';
import { toMah, writeDesktop, writeKyodai } from '.';

const readBack = (text: string) => readLayoutFile(new TextEncoder().encode(text), 'file');
const { layout: turtle } = builtInLayouts()[0]!;

describe.each(builtInLayouts())('the layout $id', ({ layout }) => {
  it('reads back from mah, and from Kyodai if it fits there', () => {
    const { width, height, layers } = extentOf(layout.places);
    const kyodai = writeKyodai(layout);
    expect(kyodai !== null).toBe(width <= 34 && height <= 20 && layers <= 5);
    for (const text of [JSON.stringify(toMah(layout)), kyodai ?? []].flat())
      expect(readBack(text)).toMatchObject([{ value: { layout } }]);
  });
});

it('a name cannot add a line to a file', () => {
  const layout = { ...turtle, name: 'A::b\\n\nFileName=x' };
  expect(writeDesktop(layout, 'a.layout').split('\n')).toEqual([
    '[KMahjonggLayout]',
    'Name=A::b\\\\n FileName=x',
    'VersionFormat=1',
    'FileName=a.layout',
    '',
  ]);
  expect(readBack(writeKyodai(layout)!)).toMatchObject([
    { value: { layout: { name: 'A:b\\n FileName=x', places: turtle.places } } },
  ]);
});
