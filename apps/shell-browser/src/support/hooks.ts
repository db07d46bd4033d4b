import { closeBrowser, prepareBrowser } from './browser';
import { cleanUp } from './clean-up';

/** Long enough to install Chromium on a machine that has none. */
const INSTALL_LIMIT_MS = 600_000;

beforeAll(prepareBrowser, INSTALL_LIMIT_MS);
afterEach(cleanUp);
afterAll(closeBrowser);
