/** The errors and warnings of loading a game, as `hantei run` would print them. */
import { Worker } from 'node:worker_threads';
import { warn } from '../../sim/base/warnings.ts';
import { splitSource, type Fault, type LoadReport } from '../../studio/protocol.ts';
import { shownPath } from '../serve/game-plugin.ts';
import type { GameSource } from '../serve/game-source.ts';

function shown({ reason, source }: Fault): Fault {
  if (source === undefined) return { reason };
  const { file } = splitSource(source);
  return { reason, source: shownPath(file) + source.slice(file.length) };
}

/** Loads the game afresh in a thread, so that the server stays free whatever the author's modules do. */
export class TrialLoad {
  private worker: Worker | undefined;
  private answer: Promise<LoadReport | null> | undefined;

  constructor(private readonly source: GameSource) {}

  /** Null if `forget` came first. */
  report(): Promise<LoadReport | null> {
    return (this.answer ??= new Promise((resolve) => {
      const workerData = { name: this.source.name, stage: this.source.stage };
      const script = new URL('trial-load-worker.js', import.meta.url);
      const worker = (this.worker = new Worker(script, { workerData, stdout: true, stderr: true }));
      worker.stdout.resume();
      worker.stderr.resume();
      worker.on('message', ({ fault, warnings }: LoadReport) => {
        for (const { reason, source } of warnings) warn(reason, source);
        resolve({ fault: fault && shown(fault), warnings: warnings.map(shown) });
        void worker.terminate();
      });
      for (const event of ['error', 'exit']) worker.on(event, () => resolve(null));
    }));
  }

  /** The files have changed, or the server is closing. */
  forget(): void {
    void this.worker?.terminate();
    this.worker = this.answer = undefined;
  }
}
