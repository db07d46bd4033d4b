import type { Step } from '@parlour/shared/driver';
import type { EnginePrograms } from '@parlour/tools';

/** The keys that the tests press. */
export type Key = Extract<Step, { key: string }>['key'] | 'Space';

/** An iPad's screen, on its side. */
export const SCREEN = { width: 1024, height: 768 };

/** The little that the tests ask of a browser, whichever protocol it speaks. */
export interface Tab {
  open(address: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, awaited. It must fit in JSON. */
  evaluate(expression: string): Promise<unknown>;
  press(key: Key): Promise<void>;
  type(text: string): Promise<void>;
  /** Clicks at a point of the window. */
  click(x: number, y: number): Promise<void>;
  resize(size: typeof SCREEN): Promise<void>;
  /** Ends the browser, and whatever was started for it. */
  close(): Promise<void>;
}

/** Starts a browser that keeps its files in `home`, and puts its downloads at the top of that. */
export type Launch = (programs: EnginePrograms, home: string) => Promise<Tab>;

/** This process's variables, with another home folder, so that a browser leaves the user's alone. */
export function environmentAt(home: string): Record<string, string> {
  const kept = Object.entries(process.env).filter(([name]) => !/^XDG_\w+_HOME$/.test(name));
  return { ...Object.fromEntries(kept), HOME: home };
}
