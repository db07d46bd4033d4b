import '@testing-library/jest-dom';
import { TestBed } from '@angular/core/testing';
import { writeSharedList, type ListDraft, type SharedList } from '@parlour/word-scramble/model';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/angular';
import user from '@testing-library/user-event';
import { KeptLists } from './kept-lists';
import { ListEditor } from './list-editor';

const LIST: SharedList = { name: 'Sea', mode: 'untimed', words: [['crab', 'It nips'], ['gull']] };

async function show(resumed: ListDraft | null = null) {
  const on = {
    played: jest.fn(),
    shared: jest.fn(),
    saved: jest.fn(),
    received: jest.fn(),
    changed: jest.fn(),
  };
  const inputs = { blocked: ['og'], lists: [LIST], resumed };
  const { fixture } = await render(ListEditor, { inputs, on });
  return { ...on, fixture };
}

async function showEdit() {
  const shown = await show();
  shown.fixture.componentInstance.edit(LIST);
  shown.fixture.detectChanges();
  return shown;
}

const field = () => screen.getByRole('textbox', { name: 'Words' });
const paste = (value: string) => fireEvent.input(field(), { target: { value } });
const press = (name: string) => user.click(screen.getByRole('button', { name }));

const open = (name: string, content: string | number[]) =>
  user.upload(
    screen.getByLabelText('Word list file'),
    new File([typeof content === 'string' ? content : new Uint8Array(content)], name),
  );
const rows = () =>
  within(screen.getByRole('list', { name: 'Pieces of the text' }))
    .getAllByRole('listitem')
    .map((line) =>
      Array.from(line.querySelectorAll('.piece button'), (each) =>
        each.getAttribute('aria-label'),
      ).join('|'),
    );

describe('the editor', () => {
  it('shows every piece, and settles its questions in one tap before it hands the list on', async () => {
    const { played } = await show();
    paste('Week 3\n1. crab - A crab nips\n2. Crab');
    expect(screen.getByRole('status')).toHaveTextContent(
      '1 word and 1 clue. 2 left out. 1 to check.',
    );
    expect(rows()).toEqual(['Left out Week 3', 'Word crab|Clue A crab nips', 'Left out? Crab']);

    await press('Play');
    const dialog = screen.getByRole('alertdialog');
    expect(dialog).toHaveTextContent('Leave out? CrabLine 3: It is on the list already');
    expect(played).not.toHaveBeenCalled();
    await user.click(within(dialog).getByRole('button', { name: 'Accept suggestions' }));
    const list = { name: 'Week 3', mode: 'classic', words: [['crab', 'A crab nips']] };
    expect(played.mock.calls).toEqual([[{ list, replaces: null }]]);
  });

  it('keeps a word that has no scramble, and says that only a dictation asks it', async () => {
    const { played } = await show();
    paste('crab\na\ngo');
    expect(screen.getByText(/only Dictation will ask them/)).toHaveTextContent(/: a, go$/);
    await press('Play');
    expect(played.mock.calls[0]?.[0].list.words).toEqual([['crab'], ['a'], ['go']]);
  });

  it('leads from its questions to the first of them', async () => {
    const { shared } = await show();
    paste('crab\ngull\nTest on Friday');
    await press('Share');
    await press('Change them');
    expect(screen.getByRole('button', { name: 'Left out? Test on Friday' })).toHaveFocus();
    expect(shared).not.toHaveBeenCalled();
  });

  it('changes a piece at a tap, and then all like it', async () => {
    await show();
    paste('chat,cat\nchien,hound\nours,bear');
    await press('Clue? cat');
    await press('Left out cat');
    await press('Same for 2 like it');
    expect(rows()).toEqual(['Word chat|Word cat', 'Word chien|Word hound', 'Word ours|Word bear']);
    expect(screen.queryByRole('list', { name: 'Questions' })).toBeNull();
  });

  it('makes every second line a clue, where all the lines are alike', async () => {
    await show();
    paste('hostile\nunfriendly\nvacant\nempty\nvast\nhuge');
    await press('Word unfriendly');
    await press('Same for 2 like it');
    expect(screen.getByRole('status')).toHaveTextContent('3 words and 3 clues.');
  });

  it('splits all the lines that are like one', async () => {
    await show();
    paste('thought though\nrough tough');
    await user.click(screen.getByRole('textbox', { name: 'Text in line 1' }));
    await press('Split all 2 like it');
    expect(rows()).toEqual(['Word thought|Word though', 'Word rough|Word tough']);
  });

  it('lets a word be typed over, and keeps the language that is chosen', async () => {
    const { saved } = await show();
    paste('crab\ngul');
    await user.type(screen.getByRole('textbox', { name: 'Text in line 2' }), 'l egg');
    await user.selectOptions(screen.getByRole('combobox'), 'Welsh');
    await press('Save');
    expect(saved.mock.lastCall[0].list).toMatchObject({
      language: 'cy',
      words: [['crab'], ['gull egg']],
    });
  });

  it.each([
    ['', 'Type or paste some words first.'],
    ['1066', 'This list cannot be used. It has no word that can be played.'],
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
    paste(
      Array.from({ length: 120 }, (_, index) => `word${index}`).join('\n') + '\nTest on Friday',
    );
    expect(rows()).toHaveLength(101);
    expect(rows().at(-1)).toBe('Left out? Test on Friday');
    await press('Show more');
    expect(rows()).toHaveLength(121);
  });

  it('says what to do about a file in another encoding', async () => {
    await show();
    await open('My_cats.txt', [0xea, 0xee, 0xf2]);
    expect(
      await screen.findByText(/paste the words here, or save the file as UTF-8/),
    ).toBeVisible();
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

  it.each([
    ['file', 'could not be opened', (text: string) => open('Big.txt', text)],
    ['paste', 'too much to paste', (text: string) => user.paste(text)],
  ])('refuses a %s of 50,000 lines without showing it', async (_, heading, give) => {
    await show();
    paste('crab ');
    await user.click(field());
    await give('gull\n'.repeat(50_000));
    expect(await screen.findByRole('alertdialog')).toHaveTextContent(
      new RegExp(`${heading}.*It has 50,000 lines`),
    );
    expect(field()).toHaveValue('crab ');
  });

  it('refuses 100,000 words in one line without showing them', async () => {
    await show();
    await user.click(field());
    await user.paste('gull, '.repeat(100_000));
    expect(await screen.findByRole('alertdialog')).toHaveTextContent('100,000 words in one line');
    expect(field()).toHaveValue('');
  });

  it('takes a short list that comes with 50,000 empty rows, and leaves those out', async () => {
    await show();
    await user.click(field());
    await user.paste(`crab\ngull\n${'\t\n'.repeat(50_000)}`);
    expect(field()).toHaveValue('crab\ngull');
  });

  it('opens on a draft just as it was left', async () => {
    const { changed } = await show();
    paste('chat,cat\nchien,hound');
    await user.type(screen.getByLabelText('List name'), 'French');
    await user.click(screen.getByRole('radio', { name: /Untimed/ }));
    await press('Clue? cat');
    await press('Left out cat');
    await press('Word chat');
    await press('Accept suggestions');

    TestBed.resetTestingModule();
    const { saved } = await show(JSON.parse(JSON.stringify(changed.mock.lastCall[0])));
    await press('Save');
    const words = [
      ['cat', 'chat'],
      ['chien', 'hound'],
    ];
    expect(saved.mock.lastCall[0].list).toEqual({ name: 'French', mode: 'untimed', words });
  });
});

describe('a kept list is replaced', () => {
  it('by an edit, which says so, and not by what is typed after that is shared', async () => {
    const { shared } = await showEdit();
    expect(screen.getByRole('heading', { name: 'Editing Sea' })).toBeVisible();
    await user.type(field(), '{Enter}pier');
    await press('Share');
    const list = { ...LIST, words: [...LIST.words, ['pier']] };
    expect(shared.mock.calls).toEqual([[{ list, replaces: LIST }]]);

    expect(screen.getByRole('heading', { name: 'New list' })).toBeVisible();
  });

  it('again by a second "Save", which makes no twin of it', async () => {
    const { saved } = await showEdit();
    await press('Save');
    await user.type(field(), '{Enter}pier');
    await press('Save');
    expect(saved.mock.calls).toMatchObject([[{ replaces: LIST }], [{ replaces: LIST }]]);
  });

  it('never by typed text, even if that was just shared as the list', async () => {
    const { shared } = await show();
    paste('# Sea\ncrab - It nips\ngull');
    await user.click(screen.getByRole('radio', { name: /Untimed/ }));
    await press('Share');
    await user.type(field(), '{Enter}pier');
    await press('Share');
    expect(shared.mock.calls).toMatchObject([[{ list: LIST }], [{ replaces: null }]]);
  });

  it('not if the player chooses to keep both', async () => {
    const { saved } = await showEdit();
    await press('Keep both');
    await press('Save');
    expect(saved.mock.calls).toEqual([[{ list: LIST, replaces: null }]]);
  });
});

describe("a list's name", () => {
  it('gives way to a new title in the text, unless it has just been typed', async () => {
    const { saved } = await showEdit();
    paste('Week 4\npier\nsand');
    await press('Save');
    await user.type(screen.getByLabelText('List name'), 'b');
    paste('Week 5\nwave\nsand');
    await press('Save');
    paste('Week 5\nwave\nkite');
    await press('Save');
    paste('Week 6\nwave\nboat');
    await press('Save');
    const names = saved.mock.calls.map(([{ list }]) => list.name);
    expect(names).toEqual(['Week 4', 'Week 4b', 'Week 4b', 'Week 6']);
  });
});

describe('a kept list', () => {
  it('is removed only after a question', async () => {
    const removed = jest.fn();
    await render(KeptLists, { inputs: { lists: [LIST], drafts: [] }, on: { removed } });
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
