import { stepFrom, type Cell, type Direction } from './field';

/** The game releases the key this long after a step, which makes 8 steps a second. */
export const STEP_TIME = 125;

/** All that there is to know of the monkey. The state objects below hold no data. */
export interface Monkey {
  readonly cell: Cell;
  readonly facing: Direction;
  readonly state: 'idle' | 'move';
}

/** What can happen to the monkey: one of four keys is pressed, or the key is released. */
export type KeyEvent = Direction | 'released';

/** The base of the State pattern: it ignores all five events. */
export class MonkeyState {
  /** Answers the up key being pressed. */
  keyUpPressed(monkey: Monkey): Monkey {
    return monkey;
  }

  /** Answers the down key being pressed. */
  keyDownPressed(monkey: Monkey): Monkey {
    return monkey;
  }

  /** Answers the left key being pressed. */
  keyLeftPressed(monkey: Monkey): Monkey {
    return monkey;
  }

  /** Answers the right key being pressed. */
  keyRightPressed(monkey: Monkey): Monkey {
    return monkey;
  }

  /** Answers the release that the game sends after each step. */
  keyReleased(monkey: Monkey): Monkey {
    return monkey;
  }
}

class Idle extends MonkeyState {
  override keyUpPressed(monkey: Monkey): Monkey {
    return step(monkey, 'up');
  }

  override keyDownPressed(monkey: Monkey): Monkey {
    return step(monkey, 'down');
  }

  override keyLeftPressed(monkey: Monkey): Monkey {
    return step(monkey, 'left');
  }

  override keyRightPressed(monkey: Monkey): Monkey {
    return step(monkey, 'right');
  }
}

class Move extends MonkeyState {
  override keyReleased(monkey: Monkey): Monkey {
    return { ...monkey, state: 'idle' };
  }
}

const STATES: Readonly<Record<Monkey['state'], MonkeyState>> = {
  idle: new Idle(),
  move: new Move(),
};

const HANDLERS: Readonly<Record<KeyEvent, keyof MonkeyState>> = {
  up: 'keyUpPressed',
  down: 'keyDownPressed',
  left: 'keyLeftPressed',
  right: 'keyRightPressed',
  released: 'keyReleased',
};

/**
 * The pattern's subject: it passes an event to the monkey's current state.
 * The very same monkey comes back if that state ignores the event.
 */
export function notify(monkey: Monkey, event: KeyEvent): Monkey {
  return STATES[monkey.state][HANDLERS[event]](monkey);
}

function step({ cell }: Monkey, direction: Direction): Monkey {
  return { cell: stepFrom(cell, direction), facing: direction, state: 'move' };
}
