import { begin, charactersOf, createDice, makeMove, replay } from '@parlour/shared/rules';
import { accepted, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import { scoreOf } from '../element/score';
import { directionOf, lettersOf, withMarks } from '../letters';
import { answer, hint, pointsOnOffer, puzzleOf, skip } from '../play/round';
import { wordScrambleRules as rules } from '../rules';
import type { Mode } from '../startup/setup';
import { concealed } from './concealed';
import { dealList, wordsIn } from './deal-list';
import { createListScrambler } from './list-scrambler';
import { labelOf, type ListEntry } from './own-list';
import { keyOf, readSharedList, writeSharedList } from './shared-list';
import { vetWords } from './vetting';

const entries = (...words: string[]) => words.map((word): ListEntry => [word]);

function deal(words: ListEntry[], seed = 1, mode: Mode = 'untimed') {
  return accepted(
    dealList(
      { mode },
      { list: labelOf({ name: 'Mine', words }), entries: words, blocked: [] },
      seed,
    ),
  );
}

const roundOf = (...words: string[]) => rules.start(deal(entries(...words)), 1);
const sorted = (text: string) => charactersOf(text).sort().join('');

function scramblesOf(word: string, blocked: string[] = []): string[] {
  const scrambler = createListScrambler(blocked);
  return Array.from({ length: 200 }, (_, seed) => scrambler.scramble([word], createDice(seed)));
}

const verdicts = (words: string[], blocked: string[] = []) =>
  vetWords(words, blocked).map((vetting) =>
    vetting.ok ? vetting.value.accepted.join() : vetting.reason,
  );

describe("a list's scramble", () => {
  it.each(['ÉTÉS', 'Ẹ̀KỌ́', 'नमस्ते', 'जगत्', 'שָׁלוֹם', '학교', 'โรงเรียน', '𠮷野家'])(
    'moves the characters of %s whole',
    (word) => {
      for (const scramble of scramblesOf(word)) {
        expect(scramble).not.toBe(word);
        expect(charactersOf(scramble).sort()).toEqual(charactersOf(word).sort());
      }
    },
  );

  it('takes a phrase word by word, changes each that it can, and leaves its marks alone', () => {
    for (const scramble of scramblesOf("A JACK-O'LANTERN IS LIT")) {
      const [, jack, lantern, lit] = /^A (\w{4})-(\w'\w{7}) SI (\w{3})$/.exec(scramble)!;
      expect([jack!, lantern!, lit!].map(sorted)).toEqual(['JACK', "O'LANTERN", 'LIT'].map(sorted));
      expect([jack === 'JACK', lit === 'LIT']).toEqual([false, false]);
    }
  });

  it('shows no blocked string, even under accents or across a space', () => {
    const isBlocked = (scramble: string) => /ÉT ?A/.test(scramble);
    expect(scramblesOf('TÉR MAS').some(isBlocked)).toBe(true);
    expect(scramblesOf('TÉR MAS', ['eta']).filter(isBlocked)).toEqual([]);
  });

  it('leaves a word of a phrase as it is if its only other order is blocked', () => {
    expect(new Set(scramblesOf('GO UP', ['og']))).toEqual(new Set(['GO PU']));
  });
});

describe("a list's words", () => {
  it('are put in capitals that keep one tile for each letter', () => {
    expect(
      verdicts(['Straße', 'οδός', 'it’s', 'ﬁsh', 'ＷＩＤＥ', 'თბილისი', 'İzmir', 'Paris']),
    ).toEqual(['STRAßE', 'ΟΔΌΣ', "IT'S", 'FISH', 'WIDE', 'თბილისი', 'İZMİR', 'PARIS']);
  });

  it('keep the dotted and the dotless i apart in Turkish', () => {
    expect(verdicts(['kır', 'kir', 'kedi'])).toEqual(['KIR', 'KİR', 'KEDİ']);
  });

  it.each([
    ['Straße', 'STRASSE'],
    ['οδός', 'ΟΔΌΣ'],
    ['İzmir', 'izmir'],
    ['café', 'cafe\u0301'],
    ["don't", 'don’t'],
    ['ice-cream', 'ice–cream'],
    ['ice cream', 'ice \u200b cream'],
  ])('count %s and %s once', (...words) => {
    expect(verdicts(words)[1]).toEqual({ kind: 'repeated' });
  });

  it('are anagrams only if they have the same shape', () => {
    expect(verdicts(['listen', 'tin les', 'silent'])).toEqual([
      'LISTEN,SILENT',
      'TIN LES',
      'SILENT,LISTEN',
    ]);
  });

  it('are left out if they cannot be played', () => {
    expect(verdicts(['a', 'go', '42', 'caf\ufffd', 'a=b', 'ab'.repeat(99)], ['og'])).toEqual([
      { kind: 'no-scramble' },
      { kind: 'no-scramble' },
      { kind: 'no-letters' },
      { kind: 'garbled' },
      { kind: 'odd-character', figures: { character: '=' } },
      { kind: 'long-word', figures: { most: 30 } },
    ]);
    expect(verdicts(['on', 'no'])[0]).toEqual({ kind: 'no-scramble' });
  });

  it.each(['cafÃ©', 'itâ€™s'])('are garbled if they read like %s', (word) => {
    expect(verdicts([word])).toEqual([{ kind: 'garbled' }]);
  });

  it('may be 30 characters long, however many code units those take', () => {
    const word = '𠮷野'.repeat(15);
    expect(verdicts([word, `${word}家`])).toEqual([
      word,
      { kind: 'long-word', figures: { most: 30 } },
    ]);
  });

  it('may not pile up accents without end', () => {
    expect(verdicts([`ox${'\u0301'.repeat(150)}`])).toEqual([
      { kind: 'long-word', figures: { most: 30 } },
    ]);
  });

  it('may have 16 of the same letters, and no more', () => {
    const words = [...new Set(scramblesOf('ABCDE'))].slice(0, 17);
    expect(verdicts(words)[16]).toEqual({ kind: 'no-scramble' });
  });

  it('are read in the direction of their script', () => {
    expect(['שלום', '"كتاب"', 'crab'].map(directionOf)).toEqual(['rtl', 'rtl', 'ltr']);
  });

  it('take typed letters in among their marks, as far as those go', () => {
    const word = charactersOf("I'M ON");
    expect(['I', 'IMO', 'IMONX'].map((typed) => withMarks(word, [...typed]))).toEqual([
      "I'",
      "I'M O",
      "I'M ONX",
    ]);
  });
});

describe('a round of a list', () => {
  const many = entries(...Array.from({ length: 2000 }, (_, index) => `word ${index}x`));

  it('holds 30 words of 2,000, each once, and follows from the seed', () => {
    const { puzzles } = deal(many);
    expect(new Set(puzzles.map(({ accepted }) => accepted[0])).size).toBe(30);
    expect(deal(many).puzzles).toEqual(puzzles);
    expect(deal(many, 2).puzzles).not.toEqual(puzzles);
  });

  it('shows no blocked string, whatever the seed', () => {
    const words = entries('crab');
    const options = { mode: 'untimed', list: labelOf({ name: 'Mine', words }) } as const;
    forAll(seeds, (seed) => {
      const { puzzles } = accepted(
        dealList(options, { ...options, entries: words, blocked: ['ba', 'rc'] }, seed),
      );
      expect(puzzles[0]!.scramble).not.toMatch(/BA|RC/);
    });
  });

  it('shows a blank where a clue has its own word', () => {
    expect(deal([['crab', 'A crab nips']]).puzzles[0]!.clue).toBe('A ___ nips');
  });

  it('cannot be dealt from words that cannot be scrambled', () => {
    const words = entries('aaa');
    const list = labelOf({ name: 'Mine', words });
    expect(dealList({ mode: 'classic' }, { list, entries: words, blocked: [] }, 1)).toMatchObject({
      reason: { kind: 'no-playable-word' },
    });
  });

  it('can be stored and solved by its tiles, whatever the script', () => {
    const letter = fc.oneof(
      fc.constantFrom(..."ßẞİıiςΣǆŉΐ '-."),
      fc
        .string({ unit: 'grapheme', minLength: 1, maxLength: 1 })
        .filter((text) => /\p{L}/u.test(text)),
    );
    forAll(fc.tuple(fc.string({ unit: letter, maxLength: 8 }), seeds), ([word, seed]) => {
      const setup = deal(entries('crab', word), seed);
      expect(v.is(rules.setupSchema, setup)).toBe(true);
      const round = rules.start(setup, seed);
      const { accepted: words, scramble } = puzzleOf(round);
      const tapped = withMarks(charactersOf(scramble), lettersOf(words[0]));
      expect(accepted(answer(round, tapped)).mistake).toBeNull();
      expect(accepted(answer(round, puzzleOf(round).scramble)).attempts).toEqual([]);
    });
  });

  it.each([
    ['Straße', 'STRASSE'],
    ['Straße', 'STRAẞE'],
    ['İstanbul', 'istanbul'],
    ['ılık su', 'ILIK SU'],
    ['οδός', 'οδόσ'],
    ['ΟΔΟΣ', 'οδός'],
    ['café', 'CAFE\u0301 '],
    ["o'clock", 'o’clock'],
    ['l’été', "L'ÉTÉ"],
    ['ice-cream cone', 'icecream  cone'],
    ['שָׁלוֹם', 'שלום'],
    ['كَتَبَ', 'كتب'],
    ['R2-D2', 'ｒ２ｄ２'],
  ])('takes %s as %s', (word, typed) => {
    expect(accepted(answer(roundOf(word), typed)).mistake).toBeNull();
  });

  it.each([
    ['café', 'cafe'],
    ['lemon', 'melon'],
  ])('does not take %s as %j', (word, typed) => {
    expect(accepted(answer(roundOf(word), typed))).toMatchObject({
      attempts: [],
      tries: [expect.any(String)],
    });
  });

  it.each([
    ["it's", 'its', 'needs-apostrophe'],
    ["we're", "wer'e", 'needs-apostrophe'],
    ['were', 'we’re', 'has-no-apostrophe'],
  ])('does not take %s as %s', (word, typed, kind) => {
    expect(accepted(answer(roundOf(word), typed)).mistake).toEqual({ kind });
  });

  it('needs the spaces and marks of words that only those tell apart', () => {
    for (const twins of [
      ['re-sign', 'resign'],
      ['every day', 'everyday'],
    ]) {
      const first = rules.start(v.parse(rules.setupSchema, deal(entries(...twins))), 1);
      const [meant, twin] = first.queue.map(({ accepted }) => accepted[0]);
      expect(answer(first, twin!)).toMatchObject({ value: { mistake: { kind: 'wrong-marks' } } });
      expect(accepted(answer(first, meant!)).mistake).toBeNull();
    }
  });

  it("takes only a clue's own word, and hints at no other", () => {
    const words: ListEntry[] = [
      ['quiet', 'Not loud'],
      ['quite', 'Fairly'],
    ];
    const first = rules.start(v.parse(rules.setupSchema, deal(words)), 1);
    const [meant, other] = puzzleOf(first).accepted;
    expect(answer(first, other!)).toMatchObject({ value: { mistake: { kind: 'against-clue' } } });
    expect(accepted(hint(first, other)).placed.join('')).toBe(meant.slice(0, 4));
    expect(accepted(answer(first, meant)).mistake).toBeNull();
  });

  it("keeps the score of a first release's record, whose answers would now be wrong", () => {
    const setup = v.parse(rules.setupSchema, {
      mode: 'untimed',
      list: { id: '0123456789abcdef', name: 'Mine', size: 4 },
      puzzles: [
        { accepted: ["IT'S"], scramble: "TS'I", points: 150 },
        { accepted: ['ITS'], scramble: 'STI', points: 150 },
        { accepted: ['QUIET', 'QUITE'], scramble: 'TEIUQ', points: 250, clue: 'Not loud' },
        { accepted: ['QUITE', 'QUIET'], scramble: 'ETIUQ', points: 250, clue: 'Fairly' },
      ],
    });
    const said = ['its', "it's", 'quite', 'quiet'].map(
      (text) => ({ kind: 'answer', text }) as const,
    );
    const moves = [{ kind: 'hint' } as const, ...said].map((move) => ({ at: 0, move }));
    const record = { ...begin(rules, setup, 1).record, moves };
    expect(accepted(replay(rules, record)).outcome?.score).toBe(750);
  });

  it('takes an anagram that is on the list, and then asks for the word that was meant', () => {
    const first = roundOf('listen', 'silent');
    const { accepted: words } = puzzleOf(first);
    const second = accepted(answer(first, words[1]!));

    expect(puzzleOf(second).accepted).toEqual(words);
    expect(answer(second, words[1]!)).toMatchObject({
      value: { mistake: { kind: 'had-already' } },
    });
    expect(accepted(answer(second, words[0])).isOver).toBe(true);
  });

  it('asks for the word that was meant in the scramble of the one that was given', () => {
    const first = roundOf('listen', 'silent');
    const [meant, given] = first.queue;
    expect(given!.scramble).not.toBe(meant!.scramble);
    expect(puzzleOf(accepted(answer(first, given!.accepted[0]))).scramble).toBe(given!.scramble);
  });

  it('does not take a word that a skip has shown', () => {
    const first = roundOf('listen', 'silent');
    expect(accepted(answer(skip(first, 0), puzzleOf(first).accepted[0])).mistake).toEqual({
      kind: 'had-already',
    });
  });

  it('pays 50 a letter, and hints at letters and not at marks', () => {
    const hinted = accepted(hint(accepted(hint(roundOf("o'clock")))));
    expect([hinted.placed, pointsOnOffer(hinted)]).toEqual([['O', 'C'], 200]);
    expect(scoreOf({ initials: 'AL' }, hinted).difficulty).toBeNull();
  });

  it('lasts 90 seconds, and ranks equal points by the time left', () => {
    const start = begin(rules, deal(entries('crab'), 1, 'classic'), 1);
    const solvedAt = (at: number) =>
      accepted(makeMove(rules, start, { at, move: { kind: 'answer', text: 'crab' } })).outcome;
    expect(solvedAt(5000)).toMatchObject({
      rank: [-200, -85_000],
      kind: 'time-left',
      figures: { points: 200, seconds: 85 },
    });
    expect(accepted(replay(rules, { ...start.record, elapsed: 999_999 }))).toMatchObject({
      record: { elapsed: 90_000 },
      outcome: { rank: [0, 0], kind: 'points', figures: { points: 0 } },
    });
  });

  it('gives the time left as the clock shows it, rounded up', () => {
    const start = begin(rules, deal(entries('crab'), 1, 'classic'), 1);
    const solved = makeMove(rules, start, { at: 89_999, move: { kind: 'answer', text: 'crab' } });
    expect(accepted(solved).outcome).toMatchObject({
      kind: 'time-left',
      figures: { points: 200, seconds: 1 },
    });
  });

  it('gives no credit for the time left to a player who skips every word', () => {
    const start = begin(rules, deal(entries('crab'), 1, 'classic'), 1);
    const { outcome } = accepted(makeMove(rules, start, { at: 0, move: { kind: 'skip' } }));
    expect(outcome).toMatchObject({ rank: [0, 0], kind: 'points', figures: { points: 0 } });
  });

  it('holds enough of its list to be dealt again', () => {
    const setup = deal([['listen', 'Hear'], ['silent'], ['tinsel']]);
    const puzzles = setup.puzzles.filter(({ accepted }) => accepted[0] !== 'TINSEL');
    expect(wordsIn({ ...setup, puzzles }).sort()).toEqual([
      ['LISTEN', 'Hear'],
      ['SILENT'],
      ['TINSEL'],
    ]);
  });
});

describe('a clue', () => {
  it.each([
    ['crab', 'Crab? A crab, not crabby.', '___? A ___, not ___by.'],
    ['friend', 'Friends are not unfriendly', '___s are not un___ly'],
    ['friends', 'More than one friend', 'More than one ___'],
    ['baby', 'Babies cry', '___ cry'],
    ['make', 'Making things', '___ things'],
    ['running', 'You run', 'You ___'],
    ['wolf', 'Wolves howl', '___ howl'],
    ['sun', 'It gives sunshine', 'It gives ___shine'],
    ['Straße', 'Die Hauptstrasse', 'Die Haupt___'],
    ['学校', '我去学校了', '我去___了'],
    ['ice cream', 'I like ice-cream', 'I like ___'],
    ["don't", 'I don’t know', 'I ___ know'],
    ['¿qué tal?', '¿Qué tal?, dijo', '¿___?, dijo'],
  ])('does not give away %s', (word, clue, shown) => {
    expect(concealed(word, clue)).toBe(shown);
  });

  it.each([
    ['an', 'Any animal can'],
    ['cat', 'A pet with no education'],
    ['heart', 'The art of love'],
    ['thing', 'The object'],
    ['butter', 'Soft but solid'],
  ])('is left whole where it has the letters of %s by chance', (word, clue) => {
    expect(concealed(word, clue)).toBe(clue);
  });

  it('stays within its limit with its blanks', () => {
    expect(concealed('ox', 'ox '.repeat(46))).toHaveLength(140);
  });
});

describe("a list's top ten", () => {
  const idOf = (name: string, ...words: ListEntry[]) => labelOf({ name, words }).id;

  it('follows from its words and clues, and not from its name, order or case', () => {
    const id = idOf('One', ['crab', 'Nips'], ['gull']);
    expect(id).toBe('913f66d920b3944c');
    expect(idOf('Two', ['GULL'], ['crab', 'Nips'])).toBe(id);
    expect(idOf('One', ['crab'], ['gull'])).not.toBe(id);
  });

  it('is one for each mode', () => {
    const words = entries('crab');
    const id = idOf('Mine', ...words);
    expect([deal(words, 1, 'classic'), deal(words)].map(rules.category)).toEqual([
      `list-${id}`,
      `list-${id}-untimed`,
    ]);
  });
});

describe('a shared list', () => {
  const list = { name: 'Mine', mode: 'untimed', words: entries('crab') } as const;
  const written = writeSharedList(list);

  it('reads back as it was written', () => {
    expect(readSharedList(JSON.parse(JSON.stringify(written)))).toEqual({ ok: true, value: list });
  });

  it('has a key of its own for each name, mode, clue and case', () => {
    const others = [
      { ...list, name: 'Yours' },
      { ...list, mode: 'classic' },
      { ...list, words: [['crab', 'Nips']] },
      { ...list, words: entries('Crab') },
    ] as const;
    expect(new Set([list, { ...list }, ...others].map(keyOf)).size).toBe(5);
  });

  it('may hold 2,000 words', () => {
    expect(readSharedList({ ...written, words: Array(2000).fill(['crab']) }).ok).toBe(true);
  });

  it.each([
    [{ format: 'other' }, { kind: 'not-a-list' }],
    [{ version: 2 }, { kind: 'newer' }],
    [
      { words: Array(2001).fill(['crab']) },
      { kind: 'long-list', figures: { count: 2001, most: 2000 } },
    ],
    [{ words: [] }, { kind: 'bad-part', figures: { path: 'words' } }],
    [{ words: [['<b>']] }, { kind: 'bad-part', figures: { path: 'words.0' } }],
    [{ name: 'x'.repeat(41) }, { kind: 'bad-part', figures: { path: 'name' } }],
    [{ name: 'Mine\u202e' }, { kind: 'bad-part', figures: { path: 'name' } }],
  ])('is refused with a reason (%#)', (change, reason) => {
    expect(readSharedList({ ...written, ...change })).toMatchObject({ ok: false, reason });
  });
});
