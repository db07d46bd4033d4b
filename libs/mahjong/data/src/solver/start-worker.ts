/** Starts the solver's thread. Jest cannot read `import.meta`, so it replaces this one file. */
export function startWorker(): Worker {
  return new Worker(new URL('./solver.worker', import.meta.url), { type: 'module' });
}
