// Nothing imports an ambient declaration, so this line brings it to every program that needs it.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./layout-file.d.ts" />
import anchor from './files/anchor.layout';
import balloon from './files/balloon.layout';
import beachHut from './files/beach-hut.layout';
import bigTop from './files/big-top.layout';
import bigWheel from './files/big-wheel.layout';
import bucketAndSpade from './files/bucket-and-spade.layout';
import butterfly from './files/butterfly.layout';
import carousel from './files/carousel.layout';
import crab from './files/crab.layout';
import crown from './files/crown.layout';
import fish from './files/fish.layout';
import heart from './files/heart.layout';
import iceCream from './files/ice-cream.layout';
import iceLolly from './files/ice-lolly.layout';
import jellyfish from './files/jellyfish.layout';
import key from './files/key.layout';
import kite from './files/kite.layout';
import lifebelt from './files/lifebelt.layout';
import lighthouse from './files/lighthouse.layout';
import octopus from './files/octopus.layout';
import pier from './files/pier.layout';
import sailingBoat from './files/sailing-boat.layout';
import sandcastle from './files/sandcastle.layout';
import scallop from './files/scallop.layout';
import seagull from './files/seagull.layout';
import seahorse from './files/seahorse.layout';
import sprat from './files/sprat.layout';
import starfish from './files/starfish.layout';
import steamer from './files/steamer.layout';
import trophy from './files/trophy.layout';
import turtle from './files/turtle.layout';
import whale from './files/whale.layout';

/**
 * The name and file of each built-in layout: the two defaults, then from fewest tiles to most.
 * Links carry the ids, so an id must never change.
 */
export const CATALOGUE = {
  turtle: { name: 'Turtle', text: turtle },
  lighthouse: { name: 'Lighthouse', text: lighthouse },
  sprat: { name: 'Sprat', text: sprat },
  'ice-lolly': { name: 'Ice Lolly', text: iceLolly },
  seagull: { name: 'Seagull', text: seagull },
  kite: { name: 'Kite', text: kite },
  key: { name: 'Key', text: key },
  anchor: { name: 'Anchor', text: anchor },
  seahorse: { name: 'Seahorse', text: seahorse },
  'ice-cream': { name: 'Ice Cream', text: iceCream },
  lifebelt: { name: 'Lifebelt', text: lifebelt },
  'bucket-and-spade': { name: 'Bucket and Spade', text: bucketAndSpade },
  trophy: { name: 'Trophy', text: trophy },
  jellyfish: { name: 'Jellyfish', text: jellyfish },
  'beach-hut': { name: 'Beach Hut', text: beachHut },
  crab: { name: 'Crab', text: crab },
  'sailing-boat': { name: 'Sailing Boat', text: sailingBoat },
  starfish: { name: 'Starfish', text: starfish },
  fish: { name: 'Fish', text: fish },
  pier: { name: 'Pier', text: pier },
  butterfly: { name: 'Butterfly', text: butterfly },
  balloon: { name: 'Balloon', text: balloon },
  'big-wheel': { name: 'Big Wheel', text: bigWheel },
  crown: { name: 'Crown', text: crown },
  heart: { name: 'Heart', text: heart },
  octopus: { name: 'Octopus', text: octopus },
  scallop: { name: 'Scallop', text: scallop },
  carousel: { name: 'Carousel', text: carousel },
  whale: { name: 'Whale', text: whale },
  steamer: { name: 'Steamer', text: steamer },
  sandcastle: { name: 'Sandcastle', text: sandcastle },
  'big-top': { name: 'Big Top', text: bigTop },
} as const;

/** A built-in layout's key in the catalogue, which is also the name of its file. */
export type LayoutId = keyof typeof CATALOGUE;
