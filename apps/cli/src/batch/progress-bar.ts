import type { Environment } from '../environment';

const WIDTH = 30;
/** How many times the bar is drawn, on a terminal and in a log. */
const DRAWINGS = { terminal: 100, log: 4 } as const;

/** A bar that is redrawn in place on a terminal, and is a few plain lines anywhere else. */
export class ProgressBar {
  private stage = 0;
  private isMidLine = false;

  constructor(
    private readonly stream: Environment['stderr'],
    private readonly total: number,
  ) {}

  /** Draws the bar, if it has moved far enough since it was last drawn. */
  show(done: number): void {
    const { stream, total } = this;
    const stage = Math.floor((done * (stream.isTTY ? DRAWINGS.terminal : DRAWINGS.log)) / total);
    const isFirstOnTerminal = stream.isTTY === true && !this.isMidLine;
    if (stage === this.stage && !isFirstOnTerminal) return;

    const filled = '#'.repeat(Math.floor((done * WIDTH) / total));
    const bar = `[${filled.padEnd(WIDTH, '-')}] ${done}/${total}`;
    stream.write(stream.isTTY ? `\r${bar}` : `${bar}\n`);
    this.stage = stage;
    this.isMidLine = stream.isTTY === true;
  }

  /** Leaves the cursor on a fresh line, for whatever is printed next. */
  end(): void {
    if (this.isMidLine) this.stream.write('\n');
  }
}
