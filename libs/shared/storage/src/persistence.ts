/** Asks the browser not to evict stored data when it runs short of room. It may well say no. */
export function askToPersist(): void {
  // Over plain HTTP there is nobody to ask.
  (navigator as Partial<Navigator>).storage?.persist().catch(() => undefined);
}
