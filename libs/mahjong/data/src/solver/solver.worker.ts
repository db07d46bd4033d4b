import { answer, type Question } from './question';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(answer(data));
});
