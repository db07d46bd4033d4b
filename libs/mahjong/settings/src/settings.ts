import type { TableName, TileSet } from '@parlour/mahjong/model';
import type { Setting } from '@parlour/shared/settings';

/** How the faces are drawn. */
export const TILE_SET: Setting<TileSet> = {
  key: 'settings.tileSet',
  noun: $localize`Mahjong tiles`,
  label: $localize`Mahjong tiles`,
  initial: 'classic',
  choices: [
    { value: 'classic', label: $localize`Classic` },
    { value: 'large-print', label: $localize`Large print` },
    { value: 'pictures', label: $localize`Pictures` },
  ],
};

/** What the tiles lie on. */
export const TABLE: Setting<TableName> = {
  key: 'settings.table',
  noun: $localize`Mahjong table`,
  label: $localize`Mahjong table`,
  initial: 'felt',
  choices: [
    { value: 'felt', label: $localize`Felt` },
    { value: 'wood', label: $localize`Wood` },
    { value: 'velvet', label: $localize`Velvet` },
    { value: 'stars', label: $localize`Starry` },
  ],
};

/** Where a player's favourite layouts are kept, each by its `keyOf`. */
export const FAVOURITES: Pick<Setting, 'key' | 'noun'> = {
  key: 'mahjong.favourites',
  noun: $localize`favourite layouts`,
};

/** Whether the tiles that cannot be taken are dimmed. */
export const SHADES_BLOCKED: Setting<boolean> = {
  key: 'settings.shadesBlocked',
  noun: $localize`tile shading`,
  label: $localize`Shade blocked tiles`,
  detail: $localize`Free Mahjong tiles stand out`,
  initial: false,
};
