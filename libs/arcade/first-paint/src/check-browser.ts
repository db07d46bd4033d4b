// The page's first script. The build gives it the syntax of the oldest browsers, and it may call
// nothing that they lack.
import { chosenLanguage } from '@parlour/shared/languages';
import { deviceOf } from './device';

/** Each of these came with the oldest version of some browser in `.browserslistrc`. */
function isRecent(): boolean {
  try {
    return (
      'Segmenter' in Intl && // Firefox 125
      CSS.supports('selector(:has(a))') &&
      CSS.supports('color', 'color-mix(in srgb, red, red)') && // Chrome 111
      new RegExp('(?<=a)b').test('ab') // Safari 16.4
    );
  } catch {
    return false;
  }
}

/** Puts advice in place of the page, which leaves the next script no app to start. */
function turnAway(): void {
  const advice = document.createElement('p');
  advice.setAttribute('role', 'alert');
  advice.style.cssText =
    'max-width:30em;margin:3em auto;padding:1em;color:#26211a;background:#fffaee;font:1.25em/1.5 sans-serif';
  advice.textContent = document.querySelector('[role=alert]')?.textContent ?? '';
  document.body.textContent = '';
  document.body.appendChild(advice);

  const language = chosenLanguage();
  const request = new XMLHttpRequest();
  // The page has nothing else to do, and so can wait for the answer.
  request.open('GET', `languages/old-browser/${language}-${deviceOf(navigator)}.txt`, false);
  request.overrideMimeType('text/plain; charset=utf-8');
  request.send();
  if (request.status !== 200) return;
  advice.textContent = request.responseText;
  document.documentElement.lang = language;
}

if (!isRecent()) turnAway();
