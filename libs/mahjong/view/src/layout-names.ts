import type { Layout } from '@parlour/mahjong/model';

/** What the built-in layouts are called on screen, by the names under which they are stored. */
const NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Anchor: $localize`:layout|:Anchor`,
    Balloon: $localize`:layout|:Balloon`,
    'Beach Hut': $localize`:layout|:Beach Hut`,
    'Big Top': $localize`:layout|:Big Top`,
    'Big Wheel': $localize`:layout|:Big Wheel`,
    Bridge: $localize`:layout|:Bridge`,
    'Bucket and Spade': $localize`:layout|:Bucket and Spade`,
    Butterfly: $localize`:layout|:Butterfly`,
    Carousel: $localize`:layout|:Carousel`,
    Castle: $localize`:layout|:Castle`,
    Cat: $localize`:layout|:Cat`,
    Crab: $localize`:layout|:Crab`,
    Cross: $localize`:layout|:Cross`,
    Crown: $localize`:layout|:Crown`,
    Dragon: $localize`:layout|:Dragon`,
    Fish: $localize`:layout|:Fish`,
    Flower: $localize`:layout|:Flower`,
    Heart: $localize`:layout|:Heart`,
    'Ice Cream': $localize`:layout|:Ice Cream`,
    'Ice Lolly': $localize`:layout|:Ice Lolly`,
    Jellyfish: $localize`:layout|:Jellyfish`,
    Key: $localize`:layout|:Key`,
    Kite: $localize`:layout|:Kite`,
    Lifebelt: $localize`:layout|:Lifebelt`,
    Lighthouse: $localize`:layout|:Lighthouse`,
    Octopus: $localize`:layout|:Octopus`,
    Pier: $localize`:layout|:Pier`,
    Pyramid: $localize`:layout|:Pyramid`,
    Rabbit: $localize`:layout|:Rabbit`,
    Rocket: $localize`:layout|:Rocket`,
    'Sailing Boat': $localize`:layout|:Sailing Boat`,
    Sandcastle: $localize`:layout|:Sandcastle`,
    Scallop: $localize`:layout|:Scallop`,
    Seagull: $localize`:layout|:Seagull`,
    Seahorse: $localize`:layout|:Seahorse`,
    Spider: $localize`:layout|:Spider`,
    Sprat: $localize`:layout|:Sprat`,
    Starfish: $localize`:layout|:Starfish`,
    Steamer: $localize`:layout|:Steamer`,
    Trophy: $localize`:layout|:Trophy`,
    Turtle: $localize`:layout|:Turtle`,
    Whale: $localize`:layout|:Whale`,
  }),
);

/** A layout's name in the player's language, if it is a built-in one. */
export function nameOfLayout({ name }: Pick<Layout, 'name'>): string {
  return NAMES.get(name) ?? name;
}
