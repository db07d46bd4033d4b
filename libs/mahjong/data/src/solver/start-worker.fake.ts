import { answer, type Question } from './question';

/** What Jest uses in place of a thread: the real solver, answering from a timer. */
export function startWorker(): Pick<Worker, 'postMessage' | 'terminate'> {
  let pending: ReturnType<typeof setTimeout> | undefined;
  const worker = {
    onmessage: null as ((event: { data: unknown }) => void) | null,
    postMessage(question: Question): void {
      pending = setTimeout(() => worker.onmessage?.({ data: answer(question) }));
    },
    terminate(): void {
      clearTimeout(pending);
    },
  };
  return worker;
}
