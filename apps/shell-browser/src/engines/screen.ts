import type { Step } from '@parlour/shared/driver';
import { eventually } from '../support/eventually';
import { focusOn, textsOf, type Target } from './in-page';
import type { Tab } from './tab';

/** Calls a function in the page. Its arguments and its result must fit in JSON. */
export async function inPage<Args extends unknown[], Result>(
  tab: Tab,
  work: (...args: Args) => Result,
  ...args: Args
): Promise<Awaited<Result>> {
  return (await tab.evaluate(`(${String(work)})(...${JSON.stringify(args)})`)) as Awaited<Result>;
}

/** Takes a driver's steps by keys, each once its control is there. */
export async function perform(tab: Tab, steps: readonly Step[] = []): Promise<void> {
  for (const step of steps) {
    if ('key' in step) {
      await tab.press(step.key);
      continue;
    }
    await eventually(() => inPage(tab, focusOn, targetOf(step)));
    if ('fill' in step) await tab.type(step.text);
    else await tab.press('press' in step && step.press === 'radio' ? 'Space' : 'Enter');
  }
}

/** Presses a button of the uppermost dialog, or else of the screen. */
export function press(tab: Tab, name: string): Promise<void> {
  return perform(tab, [{ press: 'button', name }]);
}

/** What the first element that a selector finds says, once it says anything. */
export function read(tab: Tab, selector: string): Promise<string> {
  return eventually(async () => {
    const [text] = await inPage(tab, textsOf, selector);
    if (!text) throw new Error(`The screen shows no ${selector}.`);
    return text;
  });
}

/** Waits until the screen has these words. */
export function expectWords(tab: Tab, words: string): Promise<void> {
  return eventually(async () => expect(await read(tab, 'body')).toContain(words));
}

function targetOf(step: Exclude<Step, { key: string }>): Target {
  if ('pick' in step) return step;
  const [role, name] = 'fill' in step ? ['textbox', step.fill] : [step.press, step.name];
  return { role, name: typeof name === 'string' ? name : [name.source, name.flags] };
}
