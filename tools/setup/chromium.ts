import { existsSync } from 'node:fs';
import { chromium, type Browser } from 'playwright-core';
import { findChromium } from './find-chromium';
import { succeeds } from './programs';
import { installSystemPackages, isDebian, isRoot } from './system-packages';

const DOWNLOAD_LIMIT_MS = 300_000;

/** The path of a Chromium, Chrome or Edge. Installs one if need be, or throws with what to do. */
export async function ensureChromium(): Promise<string> {
  const present = installedChromium();
  if (present) return present;

  if (isDebian()) {
    await installSystemPackages('chromium', 'The browser tests need Chromium.');
  } else {
    await download();
  }
  const installed = installedChromium();
  if (installed) return installed;
  throw new Error(
    'Chromium could not be installed. Install Chrome, Edge or Chromium (not as a snap), or set ' +
      'CHROMIUM to the path of one, and try again.',
  );
}

/** Starts that browser, with no window. */
export async function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: await ensureChromium() });
}

function installedChromium(): string | undefined {
  return findChromium() ?? [chromium.executablePath()].find(existsSync);
}

/** Playwright's own build needs no root, though only root can add the libraries that it uses. */
async function download(): Promise<void> {
  console.log("No Chrome, Edge or Chromium was found. Downloading Playwright's Chromium.");
  const args = ['install', 'chromium', '--no-shell', ...(isRoot() ? ['--with-deps'] : [])];
  await succeeds('playwright-core', args, { timeout: DOWNLOAD_LIMIT_MS });
}
