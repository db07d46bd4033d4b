import { Gesture } from './gesture';

const at = (x: number) => ({ x, y: 0 });

function pressed(...xs: number[]): Gesture {
  const gesture = new Gesture();
  for (const [id, x] of xs.entries()) gesture.press(id, at(x), id === 0);
  return gesture;
}

describe('a gesture', () => {
  it('is still a tap after a slip, and pays no heed to a pointer that is not down', () => {
    const gesture = pressed(0);
    expect([gesture.move(0, at(5)), gesture.move(7, at(50))]).toEqual([null, null]);
    expect(gesture.isTap).toBe(true);
  });

  it('is a drag once it has gone further, even if it comes back', () => {
    const gesture = pressed(0);
    expect(gesture.move(0, at(20))).toEqual({ from: at(0), by: at(20), spread: 1 });
    gesture.move(0, at(0));
    gesture.release(0);
    expect(gesture.isTap).toBe(false);
    gesture.press(1, at(0), true);
    expect(gesture.isTap).toBe(true);
  });

  it('is a pinch from the moment of a second finger, and goes on as a drag when that lifts', () => {
    const gesture = pressed(0, 100);
    expect(gesture.isTap).toBe(false);
    expect(gesture.move(1, at(200))).toEqual({ from: at(50), by: at(50), spread: 2 });
    expect(gesture.release(1)).toBe(false);
    expect(gesture.move(0, at(3))).toEqual({ from: at(0), by: at(3), spread: 1 });
  });

  it('forgets a finger whose release was lost', () => {
    const gesture = pressed(0);
    gesture.press(1, at(100), true);
    expect(gesture.isTap).toBe(true);
  });
});
