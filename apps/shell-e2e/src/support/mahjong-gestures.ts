// Real touch, mouse and wheel input at points of the app's window.
import { tellBrowser } from './browser';

export type Point = readonly [x: number, y: number];

const STEPS = 4;
/** Milliseconds. */
const REST = 150;

/**
 * Puts fingers down, slides each to the end of its path, and lifts them once they have rested.
 * Lifted in motion they would make a fling, and the browser spends the next tap on stopping that.
 */
export function slideFingers(...paths: (readonly [from: Point, to: Point])[]): void {
  onScreen((place) => {
    for (let step = 0; step <= STEPS; step++) {
      const touchPoints = paths.map((path, id) => ({ id, ...place(along(path, step)) }));
      tellBrowser('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    cy.then(() => Cypress.Promise.delay(REST));
    tellBrowser('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
}

export function dragMouse(from: Point, to: Point): void {
  onScreen((place) => {
    const send = (type: string, point: Point) =>
      tellBrowser('Input.dispatchMouseEvent', {
        type,
        button: 'left',
        clickCount: 1,
        ...place(point),
      });
    send('mousePressed', from);
    for (let step = 1; step <= STEPS; step++) send('mouseMoved', along([from, to], step));
    send('mouseReleased', to);
  });
}

export function turnWheel(at: Point, deltaY: number): void {
  onScreen((place) =>
    tellBrowser('Input.dispatchMouseEvent', {
      type: 'mouseWheel',
      deltaX: 0,
      deltaY,
      ...place(at),
    }),
  );
}

function along([[x, y], [toX, toY]]: readonly [Point, Point], step: number): Point {
  return [x + ((toX - x) * step) / STEPS, y + ((toY - y) * step) / STEPS];
}

/** Cypress shows the app in a frame that it may have moved and scaled. */
function onScreen(use: (place: (point: Point) => { x: number; y: number }) => void): void {
  cy.window({ log: false }).then(({ frameElement, innerWidth }) => {
    const frame = frameElement ?? window.top!.document.querySelector('.aut-iframe')!;
    const { left, top, width } = frame.getBoundingClientRect();
    use(([x, y]) => ({ x: left + (x * width) / innerWidth, y: top + (y * width) / innerWidth }));
  });
}
