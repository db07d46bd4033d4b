import { wordScrambleGuide } from '@parlour/word-scramble/view';
import '@testing-library/jest-dom';
import { framesOf } from '@parlour/shared/rules';
import { wordScrambleRules as rules } from '@parlour/word-scramble/model';
import { render, screen } from '@testing-library/angular';

import { WordScrambleReplay } from './word-scramble-replay';

const frames = framesOf(rules, {
  game: rules.id,
  rulesVersion: rules.version,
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
  moves: [
    { at: 1000, move: { kind: 'hint' } },
    { at: 2000, move: { kind: 'answer', text: 'melon' } },
    { at: 3000, move: { kind: 'skip' } },
  ],
  elapsed: 57_000,
});
const steps = [0, 1, 2, 3, 4].map((step) => frames.find((frame) => frame.step === step)!);

const textOf = (selector: string) =>
  Array.from(document.querySelectorAll(selector), ({ textContent }) => textContent.trim()).join('');

describe('a replay', () => {
  it('tells each move, and the end of time', () => {
    expect(
      steps
        .slice(1)
        .map(({ state }, index) => wordScrambleGuide.narrate(steps[index]!.state, state)),
    ).toEqual([
      'A hint places L.',
      'MELON is right: 100 points. With hints.',
      'Skipped. The word was APPLE.',
      'Time is up. The word was KIWI.',
    ]);
  });

  it('shows any moment after any other, with nothing to press', async () => {
    const inputsAt = (step: number) => ({
      state: steps[step]!.state,
      elapsed: steps[step]!.elapsed,
    });
    const { rerender, container } = await render(WordScrambleReplay, { inputs: inputsAt(4) });
    expect(textOf('.laid')).toHaveLength(4);

    await rerender({ inputs: inputsAt(2) });
    expect([textOf('.hollow'), textOf('.laid')]).toEqual(['PLEPA', '']);
    expect(screen.getByRole('img', { name: 'melon' })).toBeInTheDocument();
    expect(screen.getByRole('timer')).toHaveTextContent('58');

    await rerender({ inputs: inputsAt(1) });
    expect([textOf('.hollow'), textOf('.laid'), textOf('.previous')]).toEqual(['NMOLE', 'L', '']);
    expect(
      container.querySelector('button, input, [tabindex], [aria-live], [role=status]'),
    ).toBeNull();
  });
});
