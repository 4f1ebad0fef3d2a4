const WIDTH = 28;
const EIGHTHS = ' ▏▎▍▌▋▊▉';
/** A check that is done by then shows no bar. */
const QUIET_MS = 300;

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  private readonly budget: number;
  private shown = false;

  /** `budget` is in seconds from the start of the process. */
  constructor(budget: number) {
    this.budget = budget;
  }

  show(label: string, done: number): void {
    const { stderr } = process;
    if (!stderr.isTTY || process.env.TERM === 'dumb' || performance.now() < QUIET_MS) return;
    const eighths = Math.floor(Math.min(1, done) * WIDTH * 8);
    const bar = ('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]).padEnd(WIDTH).slice(0, WIDTH);
    const percent = `${Math.floor(Math.min(1, done) * 100)}%`.padStart(4);
    const line = `${label.padEnd(10)} ▕${bar}▏${percent}  ${(performance.now() / 1000).toFixed(1)} of ${this.budget} s`;
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    this.shown = true;
  }

  clear(): void {
    if (this.shown) process.stderr.write('\r\x1b[K');
    this.shown = false;
  }
}
