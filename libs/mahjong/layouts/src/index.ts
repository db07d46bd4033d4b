export { builtInLayouts } from './built-in';
export {
  ANYTHING,
  arrange,
  entryOf,
  SIZES,
  SORTS,
  wantedSchema,
  type Card,
  type Entry,
  type Wanted,
} from './shelf';
export { isTall } from './tall';
export { sumOf, talliesByLayout, type LayoutTally, type TableTally, type Tally } from './tally';
