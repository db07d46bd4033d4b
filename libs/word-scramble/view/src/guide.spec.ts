import { wordScrambleGuide } from './guide';

const puzzles = [{ accepted: ['crab'], scramble: 'brca', points: 200 }] as const;

describe('the rules of one game', () => {
  it("are a list's own where it has a list", () => {
    const list = { id: '2be6fe693807d99a', name: 'Week 3', size: 1 };
    expect(wordScrambleGuide.rulesFor!({ mode: 'untimed', list, puzzles }).join(' ')).toMatch(
      /^Unscramble 1 word at your own pace.*Only the list's own words/,
    );
  });

  it('leave out the other mode', () => {
    const rules = wordScrambleGuide.rulesFor!({ mode: 'classic', difficulty: 'easy', puzzles });
    expect(rules.join(' ')).toMatch(/before time runs out.*Any real word/);
    expect(rules.join(' ')).not.toContain('own pace');
  });
});
