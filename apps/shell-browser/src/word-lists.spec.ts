import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { labelOf, type SharedList } from '@parlour/word-scramble/model';
import type { Page } from 'playwright-core';
import { crash, eventually, startVisit } from './support';
import { press } from './support/screen';
import { fixture } from './support/versions';
import { choose, downloaded, report } from './support/your-data';

async function openFile(page: Page, content: string): Promise<void> {
  const file = { name: 'list.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await page.getByLabel('Word list file').setInputFiles(file);
}

/** Starts the list on offer, skips all of it, and expects it to have been exactly this one. */
async function expectToPlay(page: Page, { name, mode, words }: SharedList): Promise<void> {
  await page.getByRole('group', { name: 'Word list' }).getByText(name).waitFor();
  await page.getByLabel('Initials').fill('AL');
  await press(page, 'Start');
  await page.getByLabel('Your answer').and(page.locator(':focus')).waitFor();
  expect(await page.getByRole('timer').count()).toBe(mode === 'classic' ? 1 : 0);
  await page.keyboard.type('3'.repeat(words.length));
  await page.getByRole('button', { name: 'Continue' }).press('Enter');

  const missed = page.getByRole('region', { name: 'Missed' }).getByRole('img');
  await missed.first().waitFor();
  const shown = await missed.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel!));
  const capitals = (texts: string[]) => texts.map((text) => text.toUpperCase()).sort();
  expect(capitals(shown)).toEqual(capitals(words.map(([word]) => word)));
}

describe.each(
  readdirSync(join(__dirname, 'fixtures')).filter((name) => name.startsWith('version-')),
)('a word list that %s shared', (folder) => {
  it.each<SharedList & { route: string }>(JSON.parse(fixture(folder, 'word-list-links.json')))(
    'opens from its link: $name',
    async ({ route, ...list }) => {
      const visit = await startVisit();
      await expectToPlay(await visit.open(route), list);
    },
  );

  it('opens from its file', async () => {
    const file = fixture(folder, 'word-list.words.json');
    const page = await (await startVisit()).open('word-scramble/lists');
    await openFile(page, file);
    await expectToPlay(page, JSON.parse(file) as SharedList);
  });
});

describe('a list of 2,000 words', () => {
  const words = Array.from({ length: 2000 }, (_, index): [string] => [
    `word${String(index * 7919).replace(/\d/g, (digit) => 'aeioulnrst'[Number(digit)]!)}`,
  ]);

  it('goes to a pupil as a file, and is in their backup until their data is deleted', async () => {
    const teacher = await (await startVisit()).open('word-scramble/lists');
    const buffer = Buffer.from(words.join('\n'));
    await teacher
      .getByLabel('Word list file')
      .setInputFiles({ name: 'Long.txt', mimeType: 'text/plain', buffer });
    await teacher.getByText('2000 words and 0 clues.').waitFor();
    await press(teacher, 'Share');
    await teacher.getByText('This list is too long for a link.').waitFor();
    const file = readFileSync(await downloaded(teacher, 'Save as a file'), 'utf8');

    const visit = await startVisit();
    const pupil = await visit.open('word-scramble/lists');
    await openFile(pupil, file);
    await pupil.getByText('A list of 2000 words').waitFor();
    expect(pupil.url()).toContain(labelOf({ name: 'Long', words }).id);

    const data = await visit.open('data');
    const backup = readFileSync(await downloaded(data, 'Export backup'), 'utf8');
    await press(data, 'Delete my data');
    await data
      .getByRole('alertdialog')
      .getByRole('button', { name: /^Delete/ })
      .click();
    await report(data, /deleted/i);
    expect(await data.evaluate(() => Object.keys(localStorage))).toEqual([]);

    await choose(data, backup);
    await report(data, 'Imported');
    const lists = await visit.open('word-scramble/lists');
    await eventually(async () =>
      expect(await lists.getByRole('listitem').allInnerTexts()).toEqual([
        expect.stringMatching(/^Long\s+2000 words, timed/),
      ]),
    );
  });
});

describe('what a player types in Word Scramble', () => {
  const words = (page: Page) => page.getByRole('textbox', { name: 'Words' });
  const expectKept = (page: Page, ...rows: RegExp[]) =>
    eventually(async () =>
      expect(
        await page.getByRole('list', { name: 'Kept lists' }).getByRole('listitem').allInnerTexts(),
      ).toEqual(rows.map((row) => expect.stringMatching(row))),
    );

  it('is a draft that outlasts a reload, Back, an edit, a file and a crash', async () => {
    const visit = await startVisit();
    const page = await visit.open('word-scramble');
    await page.getByRole('link', { name: 'Own word lists' }).click();
    await words(page).fill('Week 1\npier\nsand');
    await press(page, 'Save');
    await page.getByText('"Week 1" is saved.').waitFor();

    await words(page).fill('crab\ngul');
    await page.keyboard.type('l');
    await page.reload();
    await page.goBack();
    await page.getByRole('link', { name: 'Own word lists' }).click();
    await eventually(async () => expect(await words(page).inputValue()).toBe('crab\ngull'));

    await press(page, 'Edit Week 1');
    await words(page).fill('pier\nsand\nkite');
    await openFile(page, 'wave');
    await expectKept(page, /^Week 1\s+Draft/, /^crab, gull\s+Draft/, /^Week 1\s+2 words/);

    await crash(page);
    const later = await visit.open('word-scramble/lists');
    await press(later, 'Continue the draft Week 1');
    await later.getByRole('heading', { name: 'Editing Week 1' }).waitFor();
    await press(later, 'Save');
    await expectKept(later, /^crab, gull\s+Draft/, /^Week 1\s+3 words/);
  });

  it('is still in the answer after a reload', async () => {
    const page = await (await startVisit()).open('word-scramble/lists');
    await words(page).fill('lighthouse');
    await press(page, 'Play');
    await page.getByLabel('Initials').fill('AL');
    await page.getByRole('radio', { name: /Untimed/ }).check();
    await press(page, 'Start');
    await page.getByLabel('Your answer').fill('li');
    await press(page, 'G');
    await page.reload();
    await eventually(async () =>
      expect(await page.getByLabel('Your answer').inputValue()).toBe('liG'),
    );
  });
});
