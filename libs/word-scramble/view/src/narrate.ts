import { sentences } from '@parlour/shared/wording';
import { capitalsOf, markOf, type Round } from '@parlour/word-scramble/model';
import { describeAttempt, describeMark } from './wording';

/** What a move, or the end of time, did to a round. */
export function narrate(before: Round, after: Round): string {
  const attempt = after.attempts[before.attempts.length];
  if (!attempt && after.mistake) return $localize`"${after.tries.at(-1)}:answer:" is not right.`;
  if (!attempt) return $localize`A hint places ${capitalsOf(after.placed.at(-1) ?? '')}:letters:.`;
  return sentences(
    attempt.result === 'timed-out' && $localize`Time is up.`,
    describeAttempt(attempt),
    attempt.result === 'solved' && `${describeMark({ ...attempt, mark: markOf(attempt) })}.`,
  );
}
