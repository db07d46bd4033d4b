import { CATALOGUE, type CatalogueEntry } from '@parlour/arcade/catalogue';
import { summarisePoints } from '@parlour/shared/wording';

/** A room's game in the catalogue. One that only a newer server has goes by its id. */
export function entryOf(id: string): CatalogueEntry {
  return (
    CATALOGUE.find((game) => game.id === id) ?? {
      id,
      title: id,
      tagline: '',
      accent: '#0f4c4a',
      summarise: summarisePoints,
    }
  );
}
