import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { openContext } from './browser';
import { afterTest } from './clean-up';
import { holdLastLook } from './last-look';
import { startSite, type Site } from './site';

const PATIENCE_MS = 20_000;

/** Playwright's options, and ours. Service workers and animations are off unless a test asks. */
export interface VisitOptions extends BrowserContextOptions {
  /** By default a visit has a server of its own. */
  readonly site?: Site;
  /** From `newProfile`. By default a visit is in a private window, which is quicker. */
  readonly profile?: string;
}

/** One player's browser, with empty storage. It is closed when the test ends. */
export interface Visit {
  readonly site: Site;
  readonly context: BrowserContext;
  /** Every address that a page or a worker has asked for. */
  readonly requests: readonly string[];
  /** Opens a new tab at a route, such as `mahjong?start=1`, and waits for its screen. */
  open(route?: string): Promise<Page>;
  /** Lets errors that match be logged. Any other fails the test, as does a breach of policy. */
  allowErrors(pattern: RegExp): void;
}

export async function startVisit({ site, profile, ...options }: VisitOptions = {}): Promise<Visit> {
  site ??= await startSite();
  const { address } = site;
  const context = await openContext(
    {
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      ...options,
    },
    profile,
  );
  context.setDefaultTimeout(PATIENCE_MS);

  const requests: string[] = [];
  const errors: string[] = [];
  const allowed: RegExp[] = [];
  context.on('request', (request) => requests.push(request.url()));
  context.on('weberror', (thrown) => errors.push(String(thrown.error())));
  // Chromium logs each breach of the content security policy as an error.
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  afterTest(async () => {
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    await context.close();
    if (unexpected.length > 0) throw new Error(`The app logged:\n${unexpected.join('\n')}`);
  });

  return {
    site,
    context,
    requests,
    async open(route = '') {
      const page = await context.newPage();
      await holdLastLook(page);
      await page.goto(`${address}#/${route}`);
      await page.locator('router-outlet + *').first().waitFor({ state: 'attached' });
      return page;
    },
    allowErrors: (pattern) => void allowed.push(pattern),
  };
}
