const PRIVATE =
  /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|169\.254\.|127\.)[\d.]+$|^\[(?:::1|f[cde][\da-f]{2}:.*)\]$/i;
const LOCAL_NAME = /^[^.[]+$|\.(?:local|localhost|lan|internal|home\.arpa)$/i;

/** Whether a host name or number can be reached only from its own network, and so not from home. */
export function isOnLocalNetwork(host: string): boolean {
  return PRIVATE.test(host) || LOCAL_NAME.test(host);
}
