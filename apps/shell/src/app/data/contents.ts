import { layoutSchema, mahjongRules } from '@parlour/mahjong/model';
import { monkeyBananaRules } from '@parlour/monkey-banana/model';
import { pennyPitchRules } from '@parlour/penny-pitch/model';
import { rockPaperScissorsRules } from '@parlour/rock-paper-scissors/model';
import type { Contents } from '@parlour/shared/backup';
import { wordScrambleRules } from '@parlour/word-scramble/model';

/** The rules by which backups are checked. A game that is missing here goes through unchecked. */
export const CONTENTS: Contents = {
  games: [
    pennyPitchRules,
    rockPaperScissorsRules,
    mahjongRules,
    monkeyBananaRules,
    wordScrambleRules,
  ],
  layoutSchema,
};
