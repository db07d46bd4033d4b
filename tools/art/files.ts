import { favicon } from './favicon';
import { iconSprite, pictureSprite } from './iconify';
import { EXTRAS, ICONS, MODES, PICTURES, PORTRAITS, POSTERS, RIVALS } from './names';
import { CLASSIC } from './tiles/classic';
import { LARGE_PRINT } from './tiles/large-print';
import { pictureTileSprite } from './tiles/pictures';
import { tileSprite } from './tiles/tile-sprite';

/** The text of every art file, by file name. */
export function artFiles(): Record<string, string> {
  return {
    'icons.svg': iconSprite(ICONS),
    'pictures.svg': pictureSprite(PICTURES),
    'posters.svg': pictureSprite(
      Object.fromEntries(Object.entries(PICTURES).filter(([id]) => POSTERS.includes(id))),
    ),
    'modes.svg': pictureSprite(MODES),
    'extras.svg': pictureSprite(EXTRAS),
    'rivals.svg': pictureSprite(RIVALS),
    'faces.svg': pictureSprite(PORTRAITS),
    'tiles-classic.svg': tileSprite(CLASSIC),
    'tiles-large-print.svg': tileSprite(LARGE_PRINT),
    'tiles-pictures.svg': pictureTileSprite(),
    'favicon.svg': favicon(),
  };
}
