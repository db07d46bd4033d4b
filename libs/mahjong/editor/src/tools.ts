import type { Mirrors } from '@parlour/mahjong/sketch';

/** What a touch or a key does to the canvas. */
export interface Tools {
  readonly tool: 'place' | 'remove' | 'move';
  readonly hasHalfSteps: boolean;
  readonly mirrors: Mirrors;
  /** The layer that is moved, or null for the whole board. */
  readonly layer: number | null;
}
