import { accepted } from '@parlour/shared/testing';
import { seal, showHands } from '../play/match';
import { VARIANT_IDS, VARIANTS } from '../startup/variant';
import { resultOddsOf, throwOddsOf } from './odds';

it.each(VARIANT_IDS)(
  'in %s, every pick against every throw comes out just as the odds say',
  (variant) => {
    const { throws } = VARIANTS[variant];
    const start = seal({ setup: { variant, format: 'rounds', length: 99 }, showdowns: [] }, 1);
    const showdowns = throws.flatMap((sealedThrow) =>
      throws.flatMap(
        (pick) => accepted(showHands({ ...start, sealedThrow }, pick)).match.showdowns,
      ),
    );
    const match = { ...start.match, showdowns };
    for (const { chance, count } of [
      ...Object.values(resultOddsOf(match)),
      ...throwOddsOf(match),
    ]) {
      expect(count / showdowns.length).toBeCloseTo(chance, 10);
    }
  },
);
