import type { Line } from '@parlour/rooms/data';
import { isPassing, type Answers, type Messages, type Reply } from '@parlour/rooms/model';
import { defer, first, repeat, type Observable } from 'rxjs';

/** The pause before a message that found no server is sent again, in milliseconds. */
const RETRY_DELAY = 1000;

/** Sends a message until it is accepted, or refused for good. */
export function askPatiently<Name extends keyof Messages>(
  line: Line<unknown>,
  name: Name,
  message: Messages[Name],
): Observable<Reply<Answers[Name]>> {
  return defer(() => line.ask(name, message)).pipe(
    repeat({ delay: RETRY_DELAY }),
    first((reply) => reply.ok || !isPassing(reply.reason)),
  );
}
