import { fireEvent, render, screen } from '@testing-library/angular';
import { HeldKeyGuard } from './held-key-guard';

/** Presses a key on a button, and tells whether the browser may still act on it. */
const reaches = (name: string, key: string, repeat: boolean): boolean =>
  fireEvent.keyDown(screen.getByRole('button', { name }), { key, repeat });

const show = () =>
  render('<div plHeldKeyGuard><button>Toss</button><button>Close</button></div>', {
    imports: [HeldKeyGuard],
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
