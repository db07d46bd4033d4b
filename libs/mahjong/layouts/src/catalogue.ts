import { DEFAULT_FILES } from '@parlour/mahjong/defaults';
import anchor from './files/anchor.layout';
import balloon from './files/balloon.layout';
import beachHut from './files/beach-hut.layout';
import bigTop from './files/big-top.layout';
import bigWheel from './files/big-wheel.layout';
import bridge from './files/bridge.layout';
import bucketAndSpade from './files/bucket-and-spade.layout';
import butterfly from './files/butterfly.layout';
import carousel from './files/carousel.layout';
import castle from './files/castle.layout';
import cat from './files/cat.layout';
import crab from './files/crab.layout';
import cross from './files/cross.layout';
import crown from './files/crown.layout';
import dragon from './files/dragon.layout';
import fish from './files/fish.layout';
import flower from './files/flower.layout';
import heart from './files/heart.layout';
import iceCream from './files/ice-cream.layout';
import iceLolly from './files/ice-lolly.layout';
import jellyfish from './files/jellyfish.layout';
import key from './files/key.layout';
import lifebelt from './files/lifebelt.layout';
import octopus from './files/octopus.layout';
import pier from './files/pier.layout';
import pyramid from './files/pyramid.layout';
import rabbit from './files/rabbit.layout';
import rocket from './files/rocket.layout';
import sailingBoat from './files/sailing-boat.layout';
import sandcastle from './files/sandcastle.layout';
import scallop from './files/scallop.layout';
import seagull from './files/seagull.layout';
import seahorse from './files/seahorse.layout';
import spider from './files/spider.layout';
import sprat from './files/sprat.layout';
import starfish from './files/starfish.layout';
import steamer from './files/steamer.layout';
import trophy from './files/trophy.layout';
import whale from './files/whale.layout';

/**
 * The name and file of each built-in layout: the two defaults, then from fewest tiles to most.
 * Links carry the ids, so an id must never change.
 */
export const CATALOGUE = {
  turtle: DEFAULT_FILES.turtle,
  lighthouse: DEFAULT_FILES.lighthouse,
  sprat: { name: 'Sprat', text: sprat },
  'ice-lolly': { name: 'Ice Lolly', text: iceLolly },
  seagull: { name: 'Seagull', text: seagull },
  kite: DEFAULT_FILES.kite,
  key: { name: 'Key', text: key },
  anchor: { name: 'Anchor', text: anchor },
  rocket: { name: 'Rocket', text: rocket },
  rabbit: { name: 'Rabbit', text: rabbit },
  seahorse: { name: 'Seahorse', text: seahorse },
  'ice-cream': { name: 'Ice Cream', text: iceCream },
  flower: { name: 'Flower', text: flower },
  lifebelt: { name: 'Lifebelt', text: lifebelt },
  'bucket-and-spade': { name: 'Bucket and Spade', text: bucketAndSpade },
  trophy: { name: 'Trophy', text: trophy },
  bridge: { name: 'Bridge', text: bridge },
  jellyfish: { name: 'Jellyfish', text: jellyfish },
  cat: { name: 'Cat', text: cat },
  'beach-hut': { name: 'Beach Hut', text: beachHut },
  spider: { name: 'Spider', text: spider },
  crab: { name: 'Crab', text: crab },
  'sailing-boat': { name: 'Sailing Boat', text: sailingBoat },
  starfish: { name: 'Starfish', text: starfish },
  castle: { name: 'Castle', text: castle },
  fish: { name: 'Fish', text: fish },
  pier: { name: 'Pier', text: pier },
  butterfly: { name: 'Butterfly', text: butterfly },
  cross: { name: 'Cross', text: cross },
  balloon: { name: 'Balloon', text: balloon },
  'big-wheel': { name: 'Big Wheel', text: bigWheel },
  crown: { name: 'Crown', text: crown },
  heart: { name: 'Heart', text: heart },
  pyramid: { name: 'Pyramid', text: pyramid },
  dragon: { name: 'Dragon', text: dragon },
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
