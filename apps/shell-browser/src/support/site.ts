import { BUILD, serveUnderSubPath } from '@parlour/tools';
import { afterTest } from './clean-up';

/** The arcade on a web server that a test can stop. Its address ends with a slash. */
export interface Site {
  readonly address: string;
  stop(): void;
  /** Starts again at the same address, with the same folder or another. */
  restart(folder?: string): Promise<void>;
}

/** Serves the build, or another folder, under a sub-path until the test ends. */
export async function startSite(first = BUILD): Promise<Site> {
  let server = await serveUnderSubPath(first);
  const { address } = server;
  const stop = () => server.close();
  afterTest(stop);
  return {
    address,
    stop,
    async restart(folder = first) {
      stop();
      server = await serveUnderSubPath(folder, Number(new URL(address).port));
    },
  };
}
