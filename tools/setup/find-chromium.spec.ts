import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findChromium } from './find-chromium';

describe('finding Chromium', () => {
  let folder: string;
  const install = (name: string, text = '') => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  };

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it('looks on the PATH', () => {
    expect(findChromium({ PATH: folder }, 'linux')).toBeUndefined();
    const chrome = install('google-chrome');
    expect(findChromium({ PATH: folder }, 'linux')).toBe(chrome);
  });

  it('prefers the program that CHROMIUM names, and refuses one that is not there', () => {
    install('chromium');
    const mine = install('mine');
    expect(findChromium({ PATH: folder, CHROMIUM: mine }, 'linux')).toBe(mine);
    expect(() => findChromium({ PATH: folder, CHROMIUM: folder }, 'linux')).toThrow('no such');
  });

  it("passes over Ubuntu's snap", () => {
    install('chromium-browser', '#!/bin/sh\nexec /snap/bin/chromium "$@"\n');
    expect(findChromium({ PATH: folder }, 'linux')).toBeUndefined();
  });

  it('finds the Edge that comes with Windows', () => {
    const edge = install('Microsoft/Edge/Application/msedge.exe');
    expect(findChromium({ 'PROGRAMFILES(X86)': folder }, 'win32')).toBe(edge);
  });

  it("finds Chrome among a Mac's applications", () => {
    const chrome = install('Applications/Google Chrome.app/Contents/MacOS/Google Chrome');
    expect(findChromium({ HOME: folder }, 'darwin')).toBe(chrome);
  });
});
