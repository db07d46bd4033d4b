/** The part of the Trusted Types API that is used here. TypeScript does not declare it. */
interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL: (address: string) => string | null }): void;
}

/**
 * The page's content security policy lets no text become markup, code or a script's address.
 * This makes the one exception, which the workers need: addresses in the arcade's own folder.
 */
export function trustOwnScripts(): void {
  const folder = new URL('.', document.baseURI).href;
  (window as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy('default', {
    createScriptURL: (address) =>
      new URL(address, folder).href.startsWith(folder) ? address : null,
  });
}
