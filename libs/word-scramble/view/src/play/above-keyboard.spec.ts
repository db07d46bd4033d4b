import '@testing-library/jest-dom';
import { render, screen } from '@testing-library/angular';
import { AboveKeyboard } from './above-keyboard';

/** Shows a box from 10 to 590 on a screen 640 high, and gives a way to change what is seen of it. */
async function show() {
  const viewport = Object.assign(new EventTarget(), { pageTop: 0, height: 640, scale: 1 });
  Object.assign(window, { visualViewport: viewport });
  const { fixture } = await render('<main plAboveKeyboard></main>', { imports: [AboveKeyboard] });
  const box = screen.getByRole('main');
  box.getBoundingClientRect = () => ({ top: 10, bottom: 590 }) as DOMRect;

  return (event: string, seen: Partial<VisualViewport>) => {
    Object.assign(viewport, seen).dispatchEvent(new Event(event));
    fixture.detectChanges();
    return [box.style.paddingTop, box.style.paddingBottom];
  };
}

describe('a screen above a keyboard', () => {
  it.each([
    ['gives up what the keyboard covers', 'resize', { height: 340 }, ['0px', '250px']],
    [
      'follows when the page is pushed up',
      'scroll',
      { height: 340, pageTop: 200 },
      ['190px', '50px'],
    ],
    ['holds still under a pinch', 'resize', { height: 320, pageTop: 99, scale: 2 }, ['0px', '0px']],
  ])('%s', async (_, event, seen, padding) => {
    const see = await show();
    expect(see(event, seen)).toEqual(padding);
    expect(see('resize', { pageTop: 0, height: 640, scale: 1 })).toEqual(['0px', '0px']);
  });
});
