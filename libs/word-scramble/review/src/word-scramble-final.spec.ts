import '@testing-library/jest-dom';
import { replay } from '@parlour/shared/rules';
import { scoreOf, wordScrambleRules, type WordScrambleMove } from '@parlour/word-scramble/model';
import { render, screen, within } from '@testing-library/angular';
import { WordScrambleFinal } from './word-scramble-final';

/** Shows the end of a round in which these moves were made, and then time ran out. */
async function show(...moves: WordScrambleMove[]): Promise<void> {
  const verdict = replay(wordScrambleRules, {
    game: wordScrambleRules.id,
    rulesVersion: wordScrambleRules.version,
    setup: {
      mode: 'classic',
      difficulty: 'easy',
      puzzles: [
        { accepted: ['lemon', 'melon'], scramble: 'nmole', points: 125 },
        { accepted: ['apple'], scramble: 'plepa', points: 125 },
        { accepted: ['kiwi'], scramble: 'iwik', points: 100 },
      ],
    },
    seed: 1,
    moves: moves.map((move) => ({ move, at: 0 })),
    elapsed: 60_000,
  });
  if (!verdict.ok) throw new Error(verdict.reason.kind);
  const score = scoreOf({ initials: 'AL' }, verdict.value.state);
  await render(WordScrambleFinal, { inputs: { score } });
}

const words = (name: string) =>
  within(screen.getByRole('region', { name }))
    .getAllByRole('listitem')
    .map((item) =>
      Array.from(item.childNodes, (node) => (node.nodeType === 8 ? '' : node.textContent))
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim(),
    );

describe('the final screen', () => {
  it('lists the words solved, as the player gave them, apart from those missed', async () => {
    await show(
      { kind: 'answer', text: 'lemno' },
      { kind: 'answer', text: 'melon' },
      { kind: 'skip' },
    );
    expect(words('Solved')).toEqual(['MELON +125 After tries (lemno)']);
    expect(words('Missed')).toEqual(['APPLE Skipped', 'KIWI Not reached']);
    expect(screen.getByRole('heading', { name: 'Missed (2)' })).toBeVisible();
  });

  it('says so when no word was solved', async () => {
    await show();
    expect(words('Solved')).toEqual(['None']);
    expect(words('Missed')).toEqual(['LEMON Not reached']);
  });
});
