import { inject } from '@angular/core';
import type { Plan } from '@parlour/rooms/model';
import { CURRENT_FEATURE, messageOf } from '@parlour/shared/playthrough';
import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { worded, wordsFor } from '@parlour/shared/wording';

/**
 * What a server needs to deal the present route's game with some options. It is dealt here once,
 * to learn its description or why it cannot be. It needs an injection context.
 */
export async function planOf(
  options: unknown,
  describe: (setup: unknown) => string,
): Promise<Verdict<Plan>> {
  const { game } = inject(CURRENT_FEATURE);
  try {
    const content = await game.fetchContent?.(options, null);
    const setup = worded(
      game.dealer.deal(options, 0, content),
      game.describeRefusal ?? wordsFor({}),
    );
    return setup.ok
      ? accept({ game: game.rules.id, about: describe(setup.value), options, content })
      : setup;
  } catch (error) {
    return refuse(messageOf(error));
  }
}
