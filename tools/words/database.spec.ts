import { buildDatabase, type WordFile } from './database';
import type { Sources } from './sources';

function easyFileOf(sources: Partial<Sources>): WordFile {
  return buildDatabase({
    dictionary: ['lemon', 'melon', 'stone', 'notes', 'note', 'tone'],
    familiar: ['melon', 'lemon', 'notes'],
    stems: ['note'],
    flagged: [],
    offensive: [],
    allowed: [],
    notAnswers: [],
    ...sources,
  }).easy;
}

describe('choosing puzzles', () => {
  it('makes the commonest base word the answer, and accepts its anagrams', () => {
    expect(easyFileOf({})).toEqual({ words: [['melon', 'lemon']], blocked: [] });
  });

  it('still accepts a word that may not be an answer', () => {
    expect(easyFileOf({ notAnswers: ['melon'] }).words).toEqual([['lemon', 'melon']]);
  });

  it.each(['flagged', 'offensive'])('drops an answer whose letters spell a word in %s', (list) => {
    expect(easyFileOf({ [list]: ['lemon'] }).words).toEqual([]);
  });

  it('drops an answer whose letters spell an inflection of an offensive word', () => {
    expect(easyFileOf({ familiar: ['stone'], offensive: ['note'] }).words).toEqual([]);
  });

  it('keeps a flagged word that is allowed', () => {
    expect(easyFileOf({ flagged: ['lemon'], allowed: ['lemon'] })).toEqual(easyFileOf({}));
  });

  it('keeps an answer whose letters spell a flagged non-word, and blocks that scramble', () => {
    expect(easyFileOf({ flagged: ['nolem'] })).toEqual({
      words: [['melon', 'lemon']],
      blocked: ['nolem'],
    });
  });

  it('blocks only what some answer has the letters for', () => {
    expect(easyFileOf({ offensive: ['elm', 'eel', 'oak'] }).blocked).toEqual(['elm']);
  });

  it('drops an answer with too few scrambles to show', () => {
    const besideM = ['me', 'ml', 'mo', 'mn'];
    expect(easyFileOf({ offensive: besideM }).words).toEqual([]);
  });

  it('refuses a word that is both offensive and allowed', () => {
    expect(() => easyFileOf({ offensive: ['elm'], allowed: ['elm'] })).toThrow('"elm" is in both');
  });
});
