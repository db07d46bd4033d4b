import type { LazyDialog } from '@parlour/arcade/toolbar';
import type { GameRules, PlayedGame } from '@parlour/shared/rules';

/** Shows the link that challenges a friend to a finished game. */
export function openChallenge(dialog: LazyDialog, rules: GameRules, game: PlayedGame): void {
  const loading = import('@parlour/arcade/share').then(({ ChallengeDialog }) => ChallengeDialog);
  void dialog.open(loading, { rules, game });
}
