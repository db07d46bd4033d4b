import '@testing-library/jest-dom';
import { writeSharedList, type SharedList } from '@parlour/word-scramble/model';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { KeptLists } from './kept-lists';
import { ListEditor } from './list-editor';

const LIST: SharedList = { name: 'Sea', mode: 'untimed', words: [['crab', 'It nips'], ['gull']] };

async function show() {
  const on = { played: jest.fn(), shared: jest.fn(), received: jest.fn() };
  const { fixture } = await render(ListEditor, { inputs: { blocked: ['og'] }, on });
  return { ...on, fixture };
}

const field = () => screen.getByRole('textbox', { name: 'Words' });
const paste = (value: string) => fireEvent.input(field(), { target: { value } });
const press = (name: string) => user.click(screen.getByRole('button', { name }));
const select = (name: string, option: string) =>
  user.selectOptions(screen.getByRole('combobox', { name }), option);
const open = (name: string, content: string | number[]) =>
  user.upload(
    screen.getByLabelText('Word list file'),
    new File([typeof content === 'string' ? content : new Uint8Array(content)], name),
  );
const rows = (name = 'To be played') =>
  Array.from(screen.getByRole('group', { name }).querySelectorAll('tbody tr'), ({ children }) =>
    Array.from(children, ({ textContent }) => textContent.trim()).join('|'),
  );

describe('the editor', () => {
  it('previews the words, names those left out, and hands the list on under its title', async () => {
    const { played } = await show();
    paste('Week 3\n1. crab - A crab nips\n2. go');
    expect(screen.getByRole('status')).toHaveTextContent('1 word and 1 clue. 2 left out.');
    expect(rows()).toEqual(['crab|A ___ nips']);
    expect(rows('Left out')[1]).toBe('3|go|It cannot be scrambled: no other order is fit to show.');

    await press('Play');
    const list = { name: 'Week 3', mode: 'classic', words: [['crab', 'A crab nips']] };
    expect(played.mock.calls).toEqual([[{ list, from: null }]]);
  });

  it('says when the text has two readings, and keeps the one chosen as more is typed', async () => {
    await show();
    paste('chat,cat\nchien,hound');
    expect(screen.getByText(/can be read in more than one way/)).toBeVisible();
    await select('Words from', 'Column 2 (cat)');
    expect(rows()).toEqual(['cat|chat', 'hound|chien']);

    await select('Words from', 'Every column');
    await user.click(screen.getByRole('switch', { name: 'Starts with a heading' }));
    paste('chat,cat\nchien,hound\nours,bear');
    expect(rows()).toEqual(['chien', 'hound', 'ours', 'bear']);
  });

  it.each([
    ['', 'Type or paste some words first.'],
    ['aaa', 'This list cannot be used. It has no word that can be played.'],
    ['a'.repeat(2 ** 20 + 1), 'This list cannot be used. It is over the limit of 1 MB.'],
  ])('does not share what is no list (%#)', async (text, reason) => {
    const { shared } = await show();
    paste(text);
    await press('Share');
    expect(screen.getByRole('alertdialog')).toHaveTextContent(reason);
    expect(shared).not.toHaveBeenCalled();
  });

  it('draws the start of a long list, and the rest when asked', async () => {
    await show();
    paste(Array.from({ length: 60 }, (_, index) => `word${index}`).join('\n'));
    expect(rows()).toHaveLength(50);
    await press('Show more');
    expect(rows()).toHaveLength(60);
  });

  it('asks about the encoding of a file that does not give it', async () => {
    await show();
    await open('My_cats.txt', [0xea, 0xee, 0xf2]);
    expect(await screen.findByRole('alert')).toHaveTextContent('choose another encoding');
    await select('Encoding', 'Cyrillic (Windows)');
    expect(rows()).toEqual(['кот']);
    expect(screen.getByLabelText('List name')).toHaveAttribute('placeholder', 'My cats');
  });

  it('keeps what was typed when a file cannot be opened', async () => {
    await show();
    paste('crab');
    await open('list.pdf', '%PDF-1.7');
    expect(await screen.findByRole('alertdialog')).toHaveTextContent('It is a PDF.');
    expect(field()).toHaveValue('crab');
  });

  it('passes a shared file on without showing its answers', async () => {
    const { received } = await show();
    await open('Sea.words.json', JSON.stringify(writeSharedList(LIST)));
    await waitFor(() => expect(received.mock.calls).toEqual([[LIST]]));
    expect(field()).toHaveValue('');
  });

  it('edits a kept list in its place', async () => {
    const { fixture, shared } = await show();
    fixture.componentInstance.edit(LIST);
    fixture.detectChanges();
    await user.type(field(), '{Enter}pier');
    await press('Share');
    const list = { ...LIST, words: [...LIST.words, ['pier']] };
    expect(shared.mock.calls).toEqual([[{ list, from: LIST }]]);
  });
});

describe('a kept list', () => {
  it('is removed only after a question', async () => {
    const removed = jest.fn();
    await render(KeptLists, { inputs: { lists: [LIST] }, on: { removed } });
    await press('Remove Sea');
    await press('Keep it');
    expect(removed).not.toHaveBeenCalled();

    await press('Remove Sea');
    await user.click(
      within(screen.getByRole('alertdialog')).getByRole('button', { name: 'Remove' }),
    );
    expect(removed.mock.calls).toEqual([[LIST]]);
  });
});
