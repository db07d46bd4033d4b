import { bamboo } from './bamboo';
import { characters } from './characters';
import { dots } from './dots';
import { dragon } from './dragons';
import type { TileSet } from './drawing';
import { flower } from './flowers';
import { season } from './seasons';
import { wind } from './winds';

/** The traditional faces, each with a small index for those who do not read Chinese. */
export const CLASSIC: TileSet = { dots, bamboo, characters, wind, dragon, flower, season };
