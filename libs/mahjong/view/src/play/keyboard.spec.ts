import '@testing-library/jest-dom';
import { fireEvent, screen, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import {
  board,
  click,
  COVERED,
  DEAL,
  dealt,
  figure,
  HEMMED_IN,
  show,
  status,
  tile,
} from './play-screen.fixture';

describe('the keyboard', () => {
  it('reaches the board in one Tab stop', async () => {
    await show();
    await user.tab();
    expect(tile(0)).toHaveFocus();
    await user.tab();
    expect(screen.getByRole('button', { name: 'Find a match' })).toHaveFocus();
  });

  it.each([
    ['ArrowRight', 0, 2],
    ['ArrowDown', 0, 5],
    ['ArrowLeft', 4, 5],
    ['ArrowUp', 4, 2],
    ['ArrowUp', 0, 0],
    ['PageDown', 2, 5],
    ['PageUp', 0, 4],
    ['Home', 5, 0],
    ['End', 0, 4],
  ])('moves by %s from tile %i to exposed tile %i, without scrolling', async (key, from, to) => {
    await show();
    tile(from).focus();
    expect(fireEvent.keyDown(tile(from), { key })).toBe(false);
    expect(tile(to)).toHaveFocus();
  });

  it.each(['altKey', 'ctrlKey', 'metaKey'])('leaves an arrow with %s alone', async (modifier) => {
    await show();
    tile(2).focus();
    expect(fireEvent.keyDown(tile(2), { key: 'ArrowLeft', [modifier]: true })).toBe(true);
    expect(tile(2)).toHaveFocus();
  });

  it('removes a pair, and keeps its place on the board', async () => {
    await show();
    tile(2).focus();
    await user.keyboard('{Enter}{ArrowDown}{ArrowLeft} ');
    expect(figure('Tiles left')).toBe('4');
    expect(tile(COVERED)).toHaveFocus();
  });

  it('enters the board by an arrow from anywhere', async () => {
    await show();
    await user.keyboard('{ArrowDown}');
    expect(tile(0)).toHaveFocus();
  });

  it('drops the selection by Escape, which is otherwise left alone', async () => {
    await show();
    await click(0);
    expect(fireEvent.keyDown(tile(0), { key: 'Escape' })).toBe(false);
    await screen.findByText('Nothing is selected.');
    expect(fireEvent.keyDown(tile(0), { key: 'Escape' })).toBe(true);
  });

  it('asks for help by letter, where there is any to give', async () => {
    const { asked } = await show();
    await user.keyboard('uhsc');
    await click(2, 5);
    await user.keyboard('ru');
    expect(asked.mock.calls.flat()).toEqual(['hint', 'shuffle', 'toggleCoach', 'undo']);
  });

  it('leaves a tile that an undo covers, and never rests on a blocked one', async () => {
    const { fixture } = await show();
    await click(2, 5);
    tile(COVERED).focus();
    fixture.componentRef.setInput('state', dealt(DEAL).state);
    await fixture.whenStable();
    expect(tile(5)).toHaveFocus();
    await user.pointer({ keys: '[MouseLeft>]', target: tile(HEMMED_IN) });
    expect(tile(5)).toHaveFocus();
  });
});

describe('a screen reader', () => {
  it('meets only the exposed tiles, each with its matches and its place', async () => {
    await show();
    expect(within(board()).getAllByRole('button')).toEqual([0, 2, 4, 5].map(tile));
    expect(tile(5)).toHaveAccessibleDescription('1 free match, row 3, column 1, layer 2');
  });

  it('is led to a pair by F, and told what taking it has freed', async () => {
    await show();
    tile(4).focus();
    await user.keyboard('f{Enter}');
    expect(status()).toHaveTextContent('Selected: plum flower. It has 1 free match.');
    await user.keyboard('f{Enter}');
    expect(status()).toHaveTextContent(
      '4 tiles left. Now free: east wind, east wind. 2 open pairs.',
    );
  });

  it('hears the free tiles listed by L, as often as it asks, and no other tile', async () => {
    await show();
    await user.keyboard('l');
    const first = status().lastElementChild;
    expect(status()).toHaveTextContent(
      'Matching: 1 of dots, 2 tiles; plum flower and orchid flower, 2 tiles. Free with no match: none.',
    );
    await user.keyboard('l');
    expect(status().lastElementChild).not.toBe(first);
  });

  it('hears nothing anew from the clock or the coach', async () => {
    const { fixture } = await show();
    const said = status().firstElementChild;
    fixture.componentRef.setInput('elapsed', 70_000);
    fixture.componentRef.setInput('help', { notice: null, hint: null, coach: 'thinking' });
    await fixture.whenStable();
    expect(said).toBeInTheDocument();
    expect(screen.getByText('1:10').closest('[role=status], [aria-live]')).toBeNull();
  });
});
