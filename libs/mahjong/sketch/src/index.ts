export { moved, type Move } from './move';
export { blankSketch, sketchOf, sketchSchema, type Sketch } from './sketch';
export { heightAt, overlaps, spotNear, type Point } from './spots';
export { drawn, layerOf, type Mirrors, type Touch } from './touch';
export { checkOf, type Check, type ExportFormat } from './check';
