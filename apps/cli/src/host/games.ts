import { mahjongDealer, mahjongRules } from '@parlour/mahjong/model';
import { monkeyBananaDealer, monkeyBananaRules } from '@parlour/monkey-banana/model';
import { pennyPitchDealer, pennyPitchRules } from '@parlour/penny-pitch/model';
import {
  rockPaperScissorsDealer,
  rockPaperScissorsRules,
} from '@parlour/rock-paper-scissors/model';
import type { Dealer, GameRules } from '@parlour/shared/rules';
import { wordScrambleDealer, wordScrambleRules } from '@parlour/word-scramble/model';

/** The games that rooms can play, by the very models that the browser plays. */
export const GAMES: readonly { readonly rules: GameRules; readonly dealer: Dealer }[] = [
  { rules: pennyPitchRules, dealer: pennyPitchDealer },
  { rules: rockPaperScissorsRules, dealer: rockPaperScissorsDealer },
  { rules: mahjongRules, dealer: mahjongDealer },
  { rules: monkeyBananaRules, dealer: monkeyBananaDealer },
  { rules: wordScrambleRules, dealer: wordScrambleDealer },
];
