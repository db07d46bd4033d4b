import type { WordedContents } from '@parlour/arcade/data';
import { layoutSchema } from '@parlour/mahjong/model';
import { readAs, readGame } from '@parlour/shared/formats';
import { readSharedList } from '@parlour/word-scramble/model';
import { LOADERS } from './games/loaders';

/** Gathers from every game what it alone knows about its stored records. */
export async function loadContents(): Promise<WordedContents> {
  const rulebooks = await Promise.all(
    Object.values(LOADERS).map(async ({ rulebook }) => (await rulebook()).default),
  );
  return {
    games: rulebooks.map(({ rules }) => rules),
    readLayout: (layout) => readAs(layoutSchema, layout),
    readList: readSharedList,
    describeOptions({ record, category }) {
      const known = rulebooks.find(
        ({ rules }) => rules.id === record.game && record.rulesVersion <= rules.version,
      );
      const isSound = known && readAs(known.rules.setupSchema, record.setup).ok;
      return isSound ? known.guide.describe(record.setup) : category;
    },
    describeDetails({ record }) {
      const known = rulebooks.find(
        ({ rules, guide }) => rules.id === record.game && 'detail' in guide,
      );
      const game = known && readGame(known.rules, record);
      return (game?.ok && known?.guide.detail?.(game.value.state)) || '';
    },
  };
}
