// Runs in the page, before the arcade's own scripts.

/** What the page has noted since it began to load. Times are in milliseconds. */
interface Probe {
  /** The sum of all layout shifts that no input caused. */
  shift: number;
  /** The longest Event Timing duration of each interaction that took 16 ms or more, by its id. */
  readonly durations: Map<number, number>;
  /** How many timers and animation frames have been called. */
  callbacks: number;
  /** Resolves once an element that matches has been painted, with the time since the load began. */
  painted(selector: string): Promise<number>;
}

declare global {
  /** The probe, in a function that is sent to the page. */
  var probe: Probe;
}

/** Starts taking notes, in `probe`. */
export function installProbe(): void {
  const nextFrame = requestAnimationFrame.bind(window);
  globalThis.probe = {
    shift: 0,
    durations: new Map(),
    callbacks: 0,
    painted: (selector) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          resolve(performance.now());
          port1.close();
        };
        // A message that is sent as a frame begins arrives once it has been drawn.
        const look = (): void => {
          if (document.querySelector(selector)) port2.postMessage(null);
          else nextFrame(look);
        };
        nextFrame(look);
      }),
  };

  type Entry = PerformanceEntry & { value: number; hadRecentInput: boolean; interactionId: number };
  function observe(type: string, note: (entry: Entry) => void): void {
    const options = { type, buffered: true, durationThreshold: 16 };
    new PerformanceObserver((list) => {
      (list.getEntries() as Entry[]).forEach(note);
    }).observe(options);
  }
  observe('layout-shift', ({ value, hadRecentInput }) => {
    if (!hadRecentInput) probe.shift += value;
  });
  observe('event', ({ interactionId: id, duration }) => {
    if (id > 0) probe.durations.set(id, Math.max(duration, probe.durations.get(id) ?? 0));
  });

  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame'] as const) {
    const schedule = window[name].bind(window) as (...given: unknown[]) => number;
    const counting = (callback: (...given: unknown[]) => void, ...rest: unknown[]): number =>
      schedule(
        (...given: unknown[]) => {
          probe.callbacks++;
          callback(...given);
        },
        ...rest,
      );
    Object.assign(window, { [name]: counting });
  }
}
