import { readFiles, type FilesToRead } from '../read-files';
import { answer, type Question } from '../solver/question';

type FakeWorker = Pick<Worker, 'postMessage' | 'terminate'> & {
  onmessage?: (event: { data: unknown }) => void;
};

/** What Jest uses in place of a thread: the real solver, answering from a timer. */
export function startSolver(): FakeWorker {
  let pending: ReturnType<typeof setTimeout> | undefined;
  const worker: FakeWorker = {
    postMessage(question: Question): void {
      pending = setTimeout(() => worker.onmessage?.({ data: answer(question) }));
    },
    terminate(): void {
      clearTimeout(pending);
    },
  };
  return worker;
}

/** Likewise, the real readers. */
export function startReader(): FakeWorker {
  const worker: FakeWorker = {
    postMessage({ files }: FilesToRead): void {
      void readFiles(files).then((data) => worker.onmessage?.({ data }));
    },
    terminate(): void {
      delete worker.onmessage;
    },
  };
  return worker;
}
