import { TestBed } from '@angular/core/testing';
import { provideMahjong } from '@parlour/mahjong/controller';
import { LayoutDao } from '@parlour/mahjong/data';
import { builtInLayouts } from '@parlour/mahjong/layouts';
import { keyOf } from '@parlour/mahjong/model';
import type { Touch } from '@parlour/mahjong/sketch';
import { KeptDao } from '@parlour/shared/storage';
import { provideArcade } from '@parlour/shared/store';
import { accepted } from '@parlour/shared/testing';
import { EditorController, provideEditor } from './editor.controller';

const { layout: turtle } = builtInLayouts()[0]!;
let editor: EditorController;

const at = (x: number, tool: Touch['tool'] = 'place'): Touch => ({
  tool,
  at: { x, y: 0 },
  mirrors: { across: false, down: false },
});
const places = () => editor.sketch()!.places.map(([z, x]) => `${z} ${x}`);
const stored = () => TestBed.inject(KeptDao).keys('drafts');

async function until(isSo: () => unknown) {
  while (!(await isSo())) await jest.advanceTimersByTimeAsync(50);
}

async function visit(key: string | null = null) {
  TestBed.resetTestingModule().configureTestingModule({
    providers: [provideArcade(), provideMahjong(), provideEditor(), EditorController],
  });
  editor = TestBed.inject(EditorController);
  await editor.open(key);
}

beforeEach(async () => {
  jest.useFakeTimers();
  await visit();
});

it('a drag keeps to its layer, and is one step to undo and redo', () => {
  editor.touch(at(0));
  for (const x of [0, 1, 2, 3, 4]) editor.drag(at(x));
  editor.touch(at(1));
  expect(places()).toEqual(['0 0', '0 2', '0 4', '1 1']);
  editor.undo();
  editor.undo();
  expect([places(), editor.canUndo()]).toEqual([[], false]);
  editor.redo();
  expect(places()).toHaveLength(3);
  editor.touch(at(0, 'remove'));
  expect([places(), editor.canRedo()]).toEqual([['0 2', '0 4'], false]);
});

it.each([
  [2, 1],
  [0, null],
])('a second tile at %i has the win rate %s, until the sketch changes', async (x, winRate) => {
  editor.touch(at(0));
  editor.touch(at(x));
  await until(editor.rating);
  expect(editor.rating()).toEqual({ verdict: 'rated', winRate });
  editor.undo();
  expect(editor.rating()).toBeNull();
});

describe('a draft', () => {
  beforeEach(async () => {
    editor.touch(at(0));
    editor.touch(at(2));
    editor.rename('Pair');
    await until(async () => (await stored()).length === 1);
  });

  it('comes back in a new tab', async () => {
    sessionStorage.clear();
    await visit();
    expect([editor.sketch()?.name, places()]).toEqual(['Pair', ['0 0', '0 2']]);
  });

  it('stays when another layout is opened, which is no draft until it is changed', async () => {
    await visit(keyOf(turtle));
    await until(() => editor.otherDrafts().length);
    expect([places().length, editor.otherDrafts()[0]?.draft.name, (await stored()).length]).toEqual(
      [144, 'Pair', 1],
    );
  });

  it('goes once it has been kept as a layout', async () => {
    const layout = accepted(editor.check().layout);
    expect(await editor.keep(layout)).toBe(true);
    await until(async () => (await stored()).length === 0);
    expect(await TestBed.inject(LayoutDao).keys()).toEqual([keyOf(layout)]);
  });
});

it('keeping a second version leaves the first, until the player asks to replace it', async () => {
  editor.touch(at(0));
  editor.touch(at(2));
  await editor.keep(accepted(editor.check().layout));
  expect(editor.earlier()).toBeNull();
  editor.rename('Better');
  const better = accepted(editor.check().layout);
  await editor.keep(better);
  expect([editor.source(), (await TestBed.inject(LayoutDao).keys()).length]).toEqual([
    keyOf(better),
    2,
  ]);
  editor.removeEarlier();
  expect(await TestBed.inject(LayoutDao).keys()).toEqual([keyOf(better)]);
});

it('undo still works after the editor has been left and opened again', async () => {
  editor.touch(at(0));
  await editor.open(null);
  expect(editor.canUndo()).toBe(true);
});
