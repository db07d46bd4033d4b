import '@testing-library/jest-dom';
import type { Layout, LayoutReport } from '@parlour/mahjong/model';
import { render, screen } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { OpenedReport } from './opened-report';

const pair = (name: string): Layout => ({
  name,
  places: [
    [0, 0, 0],
    [0, 2, 0],
  ],
});
const numbered = (noun: string) => Array.from({ length: 61 }, (_, index) => `${noun} ${index + 1}`);

async function show(opened: Partial<LayoutReport>, storageProblem: string | null = null) {
  const on = { picked: jest.fn(), closed: jest.fn() };
  await render(OpenedReport, {
    inputs: {
      opened: { layouts: [], added: opened.layouts ?? [], problems: [], ...opened },
      storageProblem,
    },
    on,
  });
  return on;
}

describe('the report on opened files', () => {
  it('previews each layout with its name as text, and lets one be picked', async () => {
    const layouts = [pair('Bridge'), pair('<i>Mine</i>')];
    const { picked } = await show({ layouts });
    expect(screen.getByRole('dialog', { name: '2 layouts added' })).toHaveTextContent(
      'Kept with your layouts.',
    );
    const preview = screen.getByRole('button', { name: 'Choose <i>Mine</i>' });
    expect(preview).toHaveTextContent(/<i>Mine<\/i>\s*2 tiles/);
    await user.click(preview);
    expect(picked.mock.calls).toEqual([[layouts[1]]]);
  });

  it('reads out the cause when nothing could be opened, and closes on Enter', async () => {
    const { closed } = await show({ problems: ['<i>a</i>.txt, line 3: cut short.'] });
    expect(screen.getByRole('alertdialog', { name: 'Could not open' })).toHaveAccessibleDescription(
      '<i>a</i>.txt, line 3: cut short.',
    );
    await user.keyboard('{Enter}');
    expect(closed).toHaveBeenCalledTimes(1);
  });

  it('does not lose a good layout to a bad file', async () => {
    await show({ layouts: [pair('Bridge')], problems: ['b.txt: unknown format.'] });
    expect(screen.getByRole('alertdialog', { name: '1 layout added' })).toHaveTextContent(
      'b.txt: unknown format.',
    );
    expect(screen.getByRole('button', { name: 'Choose Bridge' })).toBeVisible();
  });

  it.each([
    [1, 0, 'You already have this layout', null],
    [3, 0, 'You already have these layouts', null],
    [2, 1, '1 layout added', 'Kept with your layouts. You already had the other one.'],
    [3, 1, '1 layout added', 'Kept with your layouts. You already had the other 2.'],
  ])('of %i layouts, with %i new, says "%s"', async (count, fresh, name, note) => {
    const layouts = numbered('Item').slice(0, count).map(pair);
    await show({ layouts, added: layouts.slice(0, fresh) });
    expect(screen.getByRole('dialog', { name })).toBeVisible();
    expect(screen.queryByText(/Kept/)?.textContent ?? null).toBe(note);
  });

  it('does not claim to have kept what storage refused', async () => {
    await show({ layouts: [pair('Bridge')] }, 'Storage is full.');
    expect(screen.getByText('Storage is full. Layouts last only for this visit.')).toBeVisible();
    expect(screen.queryByText(/Kept/)).toBeNull();
  });

  it.each([
    ['layouts', { layouts: numbered('Item').map(pair) }],
    ['problems', { problems: numbered('Item') }],
  ])('shows %s sixty at a time', async (_, opened) => {
    await show(opened);
    expect(screen.getAllByText(/^Item/)).toHaveLength(60);
    await user.click(screen.getByText('Show more'));
    expect(screen.getByText('Item 61')).toBeVisible();
    expect(screen.queryByText('Show more')).toBeNull();
  });
});
