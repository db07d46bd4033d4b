import { fireEvent, render, screen } from '@testing-library/angular';
import { StrayInputGuard } from './stray-input-guard';

/** Presses a key on a button, and tells whether the browser may still act on it. */
const reaches = (name: string, key: string, repeat: boolean): boolean =>
  fireEvent.keyDown(screen.getByRole('button', { name }), { key, repeat });

const show = () =>
  render('<div plStrayInputGuard><button>Toss</button><button>Close</button></div>', {
    imports: [StrayInputGuard],
  });

describe.each([
  ['Enter', 'Enter'],
  ['Space', ' '],
])('a held %s', (_, key) => {
  it('repeats on the control where it went down', async () => {
    await show();
    expect(reaches('Toss', key, false)).toBe(true);
    expect(reaches('Toss', key, true)).toBe(true);
  });

  it('does nothing once the focus has moved, even if it moves back', async () => {
    await show();
    reaches('Toss', key, false);
    expect(reaches('Close', key, true)).toBe(false);
    expect(reaches('Toss', key, true)).toBe(false);
  });

  it('works again when it is pressed afresh', async () => {
    await show();
    reaches('Toss', key, false);
    reaches('Close', key, true);
    expect(reaches('Close', key, false)).toBe(true);
  });
});

describe('any other held key', () => {
  it('runs on from one control to the next', async () => {
    await show();
    reaches('Toss', 'Tab', false);
    expect(reaches('Close', 'Tab', true)).toBe(true);
  });
});

describe('a run of taps', () => {
  /** Taps a button, and tells whether the click may still act. */
  function taps(name: string, timeStamp: number, detail = 1, clientX = 0): boolean {
    const button = screen.getByText(name);
    button.getBoundingClientRect = () => ({ left: 0, right: 90, top: 0, bottom: 44 }) as DOMRect;
    const down = new MouseEvent('pointerdown', { bubbles: true, clientX });
    button.dispatchEvent(Object.defineProperty(down, 'timeStamp', { value: timeStamp }));
    return fireEvent.click(button, { detail });
  }

  beforeEach(() =>
    render(
      '<div plStrayInputGuard><i>Down</i><a class="button">Toss</a><a class="button">Quit</a></div>',
      { imports: [StrayInputGuard] },
    ),
  );

  it('all counts on the button where it began', () => {
    expect([1, 2, 3].map((count) => taps('Toss', count * 100, count))).toEqual([true, true, true]);
  });

  it.each([
    ['drops the second half of a double tap on a new button', 2, false],
    ['is told from a fresh tap on that button', 1, true],
  ])('%s', (_, detail, expected) => {
    taps('Toss', 0);
    expect(taps('Quit', 100, detail)).toBe(expected);
  });

  it.each(['Toss', 'Down'])('on %s misses a button that comes under it, until it stops', (name) => {
    taps(name, 0);
    taps(name, 400);
    expect([800, 1200, 1700].map((at) => taps('Quit', at))).toEqual([false, false, true]);
  });

  it('may wander on to a neighbouring button', () => {
    for (const at of [0, 100]) taps('Toss', at, 1, -5);
    expect(taps('Quit', 200, 1, 5)).toBe(true);
  });

  it('is ended by a tap somewhere else, and lets a key through', () => {
    for (const at of [0, 100, 200]) taps('Toss', at);
    expect(fireEvent.click(screen.getByText('Quit'), { detail: 0 })).toBe(true);
    expect(taps('Quit', 300, 1, 40)).toBe(true);
  });
});

describe('a run of typing', () => {
  /** Types a letter at a moment, and tells whether a shortcut may still act on it. */
  function types(target: Element, timeStamp: number, key = 'q'): boolean {
    const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
    return target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  }

  async function typeInField(): Promise<HTMLElement> {
    await render('<div plStrayInputGuard><input /><button>Continue</button></div>', {
      imports: [StrayInputGuard],
    });
    const field = screen.getByRole('textbox');
    expect(types(field, 0)).toBe(true);
    return field;
  }

  it('does nothing once its field has gone, until the player stops for a second', async () => {
    (await typeInField()).remove();
    expect([900, 1800, 2800].map((at) => types(document.body, at))).toEqual([false, false, true]);
  });

  it('is ended by a click', async () => {
    (await typeInField()).remove();
    fireEvent.click(screen.getByRole('button'));
    expect(types(document.body, 100)).toBe(true);
  });

  it('does not follow a player who has left a field that is still there', async () => {
    await typeInField();
    expect(types(screen.getByRole('button'), 100)).toBe(true);
  });
});
