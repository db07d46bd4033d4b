// The guides come with the games' views, so this file is loaded only to export scores.
import { mahjongGuide } from '@parlour/mahjong/view';
import { monkeyBananaGuide } from '@parlour/monkey-banana/view';
import { pennyPitchGuide } from '@parlour/penny-pitch/view';
import { rockPaperScissorsGuide } from '@parlour/rock-paper-scissors/view';
import type { GameResult } from '@parlour/shared/rules';
import type { Guide } from '@parlour/shared/ui';
import { wordScrambleGuide } from '@parlour/word-scramble/view';
import { CONTENTS } from './contents';

const GUIDES = new Map<string, Guide>([
  ['penny-pitch', pennyPitchGuide],
  ['rock-paper-scissors', rockPaperScissorsGuide],
  ['mahjong', mahjongGuide],
  ['monkey-banana', monkeyBananaGuide],
  ['word-scramble', wordScrambleGuide],
]);

/** A result's options as the Scores screen words them, or its category if its rules are newer. */
export function describeOptions({ record, category }: GameResult): string {
  const rules = CONTENTS.games.find(({ id }) => id === record.game);
  const isKnown = rules !== undefined && record.rulesVersion <= rules.version;
  return (isKnown ? GUIDES.get(record.game)?.describe(record.setup) : null) ?? category;
}
