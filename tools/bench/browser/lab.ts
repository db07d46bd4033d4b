import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { CDPSession, Page } from 'playwright-core';
import { BUILD, serveUnderSubPath } from '../../ci/static-server';
import { launchChromium } from '../../setup/chromium';
import { installProbe } from './probe';

/** 1.6 Mbit/s in bytes, with a round trip of 150 ms. */
const NETWORK = {
  offline: false,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
  latency: 150,
};
const CPU_SLOWDOWN = 4;

/** Chromium is busy with a new window of its own for up to this many milliseconds. */
const SETTLING = 1200;

/** A browser trusts this name with a service worker, which behaves there as on any public site. */
const HOST = 'arcade.localhost';

/** A first visit, in a private window of 1440 by 900. */
export interface Visit {
  readonly page: Page;
  readonly devTools: CDPSession;
  /** Loads a route, such as `mahjong?start=1`, and does not wait for it. */
  open(route: string): Promise<void>;
  /** Slows the processor from now on. */
  slowDown(): Promise<void>;
  /** Slows the connection from now on. */
  throttle(): Promise<void>;
}

/** How a visit differs from a plain first one. */
interface Visitor {
  /** The items in local storage. */
  readonly stored?: Record<string, unknown>;
  readonly serviceWorkers?: 'allow' | 'block';
}

/** A gzipped site, and a Chromium in which to visit it. */
export interface Lab {
  readonly version: string;
  /** Runs some work in a new visit, with a cold cache. */
  visit<Result>(work: (visit: Visit) => Promise<Result>, visitor?: Visitor): Promise<Result>;
}

/** Sets up a lab, by default for the production build, for as long as some work takes. */
export async function inLab<Result>(
  work: (lab: Lab) => Promise<Result>,
  site = BUILD,
): Promise<Result> {
  const folder = gzippedCopyOf(site);
  const [server, browser] = [await serveUnderSubPath(folder), await launchChromium()];
  const address = server.address.replace('127.0.0.1', HOST);
  const { origin } = new URL(address);
  try {
    return await work({
      version: browser.version(),
      async visit(workOfVisit, { stored = {}, serviceWorkers = 'allow' } = {}) {
        const localStorage = Object.entries(stored).map(([name, value]) => ({
          name,
          value: JSON.stringify(value),
        }));
        const context = await browser.newContext({
          viewport: { width: 1440, height: 900 },
          serviceWorkers,
          storageState: {
            cookies: [],
            origins: localStorage.length > 0 ? [{ origin, localStorage }] : [],
          },
        });
        try {
          const page = await context.newPage();
          const devTools = await context.newCDPSession(page);
          // tsx wraps each named function in a helper of its own, which the page lacks.
          await page.addInitScript('globalThis.__name = (named) => named');
          await page.addInitScript(installProbe);
          await devTools.send('Network.enable');
          await page.waitForTimeout(SETTLING);
          return await workOfVisit({
            page,
            devTools,
            open: async (route) => {
              await page.goto(`${address}#/${route}`, { waitUntil: 'commit' });
            },
            slowDown: async () => {
              await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
            },
            throttle: async () => {
              await devTools.send('Network.emulateNetworkConditions', NETWORK);
            },
          });
        } finally {
          await context.close();
        }
      },
    });
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
}

function gzippedCopyOf(site: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  for (const name of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(site, name)).isFile()) continue;
    const [content, copy] = [readFileSync(join(site, name)), join(folder, name)];
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, content);
    if (/\.(html|js|css|svg|json|webmanifest)$/.test(name))
      writeFileSync(`${copy}.gz`, gzipSync(content));
  }
  return folder;
}
