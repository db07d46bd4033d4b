import { iconSprite, pictureSprite } from './iconify';
import { ICONS, PICTURES } from './names';

/** The text of every art file, by file name. */
export function artFiles(): Record<string, string> {
  return {
    'icons.svg': iconSprite(ICONS),
    'pictures.svg': pictureSprite(PICTURES),
  };
}
