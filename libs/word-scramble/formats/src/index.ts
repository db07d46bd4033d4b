export { corrected, stillUsed, withSuggestions, type Correction } from './corrections';
export { openListFile } from './list-file';
export type { Piece } from './pieces';
export { outlineOf, readingOf } from './reading';
export { outcomeOf, ROLE_NAMES } from './roles';
export { FILE_LIMIT, TOO_BIG, withinLimits } from './size';
export { textOf } from './text-of';
