import { inject } from '@angular/core';
import type { ActivatedRouteSnapshot, Routes } from '@angular/router';
import { CURRENT_GAME } from '@parlour/arcade/catalogue';
import { leave } from '@parlour/arcade/frames';
import { readLink } from '@parlour/shared/formats';
import { readChallenge, type ReceivedChallenge } from '@parlour/shared/challenges';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { refuse, type Message, type Verdict } from '@parlour/shared/rules';
import { ChallengePage } from './challenge-page';

async function challenge({
  queryParams,
}: ActivatedRouteSnapshot): Promise<Verdict<ReceivedChallenge, Message>> {
  const playthrough = inject(PlaythroughController);
  const link = readLink(queryParams);
  if (!link.ok) return link;
  const { game } = link.value;
  const reading = await readChallenge(playthrough.game.rules, typeof game === 'string' ? game : '');
  const objection = reading.ok && playthrough.game.whyNoChallenge?.(reading.value.record.setup);
  return objection ? refuse({ kind: 'text', figures: { text: objection } }) : reading;
}

/** The screen at `#/<game>/challenge`, which a challenge link opens. */
export const challengeRoutes: Routes = [
  {
    path: '',
    title: () => $localize`Challenge · ${inject(CURRENT_GAME).title}:title: · Parlour`,
    component: ChallengePage,
    resolve: { challenge },
    runGuardsAndResolvers: 'paramsOrQueryParamsChange',
    canDeactivate: [leave],
  },
];
