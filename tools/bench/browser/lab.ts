import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

/** The gzipped production build, and a Chromium in which to visit it. */
export interface Lab {
  readonly version: string;
  /** Runs some work in a new visit, with a cold cache and these items in local storage. */
  visit<Result>(
    work: (visit: Visit) => Promise<Result>,
    stored?: Record<string, unknown>,
  ): Promise<Result>;
}

/** Sets the lab up for as long as some work takes. */
export async function inLab<Result>(work: (lab: Lab) => Promise<Result>): Promise<Result> {
  const folder = gzippedCopyOf(BUILD);
  const [server, browser] = [await serveUnderSubPath(folder), await launchChromium()];
  const { origin } = new URL(server.address);
  try {
    return await work({
      version: browser.version(),
      async visit(workOfVisit, stored = {}) {
        const localStorage = Object.entries(stored).map(([name, value]) => ({
          name,
          value: JSON.stringify(value),
        }));
        const context = await browser.newContext({
          viewport: { width: 1440, height: 900 },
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
          return await workOfVisit({
            page,
            devTools,
            open: async (route) => {
              await page.goto(`${server.address}#/${route}`, { waitUntil: 'commit' });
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

function gzippedCopyOf(build: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  cpSync(build, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js|css|svg|json|webmanifest)$/.test(name)) continue;
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
  }
  return folder;
}
