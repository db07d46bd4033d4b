import { brokenLinks, missingPaths } from './references';

const page = (text: string) => ({ path: 'docs/sample.md', text });

describe("the check of a page's links", () => {
  it('passes files, headings, pictures and other sites', () => {
    const text = `## What's \`new\`
      [a](../README.md#licence) [b](#whats-new) [c](https://example.org/x) <img src="../LICENSE" />`;
    expect(brokenLinks(page(text))).toEqual([]);
  });

  it.each(['lost.md', 'README.md', '../README.md#lost', '#lost'])('refuses %s', (link) => {
    expect(brokenLinks(page(`[a link](${link})`))).toEqual([link]);
  });

  it('refuses a picture that is missing', () => {
    expect(brokenLinks(page('<img src="lost.jpg" />'))).toEqual(['lost.jpg']);
  });

  it('takes no comment in a block of code for a heading', () => {
    expect(brokenLinks(page('```sh\n# Lost\n```\n[a](#lost)'))).toEqual(['#lost']);
  });
});

describe("the check of a page's paths", () => {
  it('passes files, folders, patterns and what is built', () => {
    const text = '`tools/docs/pages.ts`, `libs/<game>/model`, `libs/scores/*`, `dist/apps/lost`';
    expect(missingPaths(page(text))).toEqual([]);
  });

  it.each(['tools/docs/lost.ts', 'tools/doc', 'libs/<game>/solver'])('refuses %s', (path) => {
    expect(missingPaths(page(`See \`${path}\`.`))).toEqual([path]);
  });

  it('reads the commands in a block of code', () => {
    expect(missingPaths(page('```sh\nnpx tsx tools/lost.ts\n```'))).toEqual(['tools/lost.ts']);
  });

  it('excuses the files of a game that is yet to be generated, and no others', () => {
    const text = '`npx nx g game dice` writes `libs/dice/model`, not `libs/cards/model`';
    expect(missingPaths(page(text))).toEqual(['libs/cards/model']);
  });
});
