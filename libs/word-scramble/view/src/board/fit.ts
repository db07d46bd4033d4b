import { charactersOf } from '@parlour/shared/rules';
import { arrange, type Arrangement } from './arrangement';

/** In pixels: the room for a tile that a finger can hit, and the least for a letter of the answer. */
const [FINGER, LEAST_SLOT] = [44, 22];

// These follow board.css and letter-rack.css, and are in widths of a tile or a slot.
const [RIMS, ROW, GAPS, SLOT, LINE] = [0.16, 1.1, 0.68, 0.88, 1.16];

/** How a word's rack and answer share a space. */
export interface Fit {
  readonly rack: Arrangement;
  /** The room for one tile on the rack, in pixels. */
  readonly pitch: number;
  /** The most letters in a row of the answer. */
  readonly answerColumns: number;
}

/** The fewest rows in which the tiles are large enough for a finger, or else the largest tiles. */
export function fitBoard(phrase: string, width: number, height: number): Fit {
  const answerColumns = Math.max(1, Math.floor((width - 10) / LEAST_SLOT));
  const answer = arrange(phrase, answerColumns);
  const widestSlot = (width - 10) / answer.width;

  function fitIn(columns: number): Fit {
    const rack = arrange(phrase, columns);
    const rackHeight = rack.rows * ROW + GAPS;
    const byHeight = Math.max(
      height / (rackHeight + answer.rows * LINE * SLOT),
      (height - answer.rows * LINE * widestSlot) / rackHeight,
    );
    return { rack, pitch: Math.min((width - 4) / (rack.width + RIMS), byHeight), answerColumns };
  }

  // A wide screen is seen from further away.
  const wanted = Math.max(FINGER, width / 20);
  let columns = charactersOf(phrase).length;
  let best = fitIn(columns);
  while (best.pitch < wanted && --columns > 1) {
    const next = fitIn(columns);
    if (next.pitch > best.pitch) best = next;
  }
  return best;
}
