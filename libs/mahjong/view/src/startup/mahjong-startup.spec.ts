import '@testing-library/jest-dom';
import type { Layout } from '@parlour/mahjong/model';

import { fireEvent, render, screen, within, type ComponentInput } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { MahjongStartup } from './mahjong-startup';

function row(name: string, length: number): Layout {
  return { name, places: Array.from({ length }, (_, index) => [0, 2 * index, 0]) };
}

const [bridge, chateau, own] = [row('Bridge', 4), row('Château', 6), row('<i>Mine</i>', 8)];

async function show(inputs: ComponentInput<MahjongStartup> = {}) {
  const on = {
    started: jest.fn(),

    picked: jest.fn(),
    filesChosen: jest.fn(),
    tableChosen: jest.fn(),
    tileSetChosen: jest.fn(),
    shadingChosen: jest.fn(),
  };
  await render(MahjongStartup, {
    inputs: {
      last: { options: null },

      chosen: bridge,

      tileSet: 'classic',
      ...inputs,
    },
    on,
  });
  return on;
}

const radio = (name: string) => screen.getByRole('radio', { name });

const press = (name: string, area = document.body) =>
  user.click(within(area).getByRole('button', { name }));

describe('the startup screen', () => {
  it('starts on a winnable deal of the chosen layout', async () => {
    const { started } = await show({ chosen: chateau });

    await press('Start');
    expect(started.mock.calls).toEqual([
      [{ options: { layout: chateau, dealing: 'winnable', mode: 'classic' } }],
    ]);
  });

  it('starts with the mode and the kind of deal that were chosen', async () => {
    const { started } = await show();
    await user.click(radio('Random deal'));
    await user.click(radio('Relaxed'));
    await user.click(screen.getByRole('button', { name: 'Start' }));
    expect(started.mock.calls).toEqual([
      [{ options: { layout: bridge, dealing: 'random', mode: 'relaxed' } }],
    ]);
  });

  it('remembers the mode and the kind of deal from last time', async () => {
    await show({
      last: { options: { layout: bridge, dealing: 'random', mode: 'relaxed' } },
    });
    expect(radio('Random deal')).toBeChecked();
    expect(radio('Relaxed')).toBeChecked();
  });

  it('offers the other tile set', async () => {
    const { tileSetChosen } = await show();
    await user.click(radio('Large print'));
    expect(tileSetChosen.mock.calls).toEqual([['large-print']]);
  });

  it('offers other tables', async () => {
    const { tableChosen } = await show();
    await user.click(radio('Wood'));
    expect(tableChosen.mock.calls).toEqual([['wood']]);
  });

  it('offers to shade blocked tiles', async () => {
    const { shadingChosen } = await show();
    await user.click(radio('Shaded'));
    expect(shadingChosen.mock.calls).toEqual([[true]]);
  });
});

describe('the layout', () => {
  it('is shown with its name as text and its count of tiles', async () => {
    await show({ chosen: own });
    expect(screen.getByRole('group', { name: 'Layout' })).toHaveTextContent('<i>Mine</i> 8 tiles');
    expect(screen.queryByText('Try an easy one')).toBeNull();
  });

  it('can be changed for the one that is suggested', async () => {
    const { picked } = await show({ suggestion: chateau });
    await press('Try an easy one');
    expect(picked.mock.calls).toEqual([[chateau]]);
  });
});

describe('opening files', () => {
  const files = [new File([''], 'one.layout'), new File([''], 'no extension')];
  const dataTransfer = { types: ['Files'], files };
  const chooser = () => screen.getByLabelText<HTMLInputElement>('Layout files');
  const invitation = () => screen.queryByText('Drop layout files here');

  it('begins with "Open layout", which brings up the file chooser', async () => {
    await show();
    const opened = jest.fn();
    chooser().addEventListener('click', opened);
    await press('Open layout');
    expect(opened).toHaveBeenCalledTimes(1);
  });

  it('takes several of any extension', async () => {
    const { filesChosen } = await show();

    await user.upload(chooser(), files);
    expect(filesChosen.mock.calls).toEqual([[files]]);
  });

  it('takes the same file again, as after mending it', async () => {
    const { filesChosen } = await show();
    await user.upload(chooser(), files[0]!);
    await user.upload(chooser(), files[0]!);
    expect(filesChosen).toHaveBeenCalledTimes(2);
  });

  // `fireEvent` gives false for an event that was kept from the browser, which would leave the page.
  it('takes a drop anywhere on the page', async () => {
    const { filesChosen } = await show();
    expect(fireEvent.dragOver(document.body, { dataTransfer })).toBe(false);
    expect(invitation()).toBeVisible();
    expect(fireEvent.drop(document.body, { dataTransfer })).toBe(false);
    expect(filesChosen.mock.calls).toEqual([[files]]);
    expect(invitation()).toBeNull();
  });

  it('stops inviting a drop when the files leave the window', async () => {
    await show();
    fireEvent.dragOver(document.body, { dataTransfer });
    fireEvent(document.body, new MouseEvent('dragleave', { bubbles: true, relatedTarget: null }));
    expect(invitation()).toBeNull();
  });

  it('leaves dragged text to the browser', async () => {
    const { filesChosen } = await show();
    const text = { dataTransfer: { types: ['text/plain'], files: [] } };
    expect(fireEvent.dragOver(document.body, text)).toBe(true);
    expect(fireEvent.drop(document.body, text)).toBe(true);
    expect(filesChosen).not.toHaveBeenCalled();
  });
});
