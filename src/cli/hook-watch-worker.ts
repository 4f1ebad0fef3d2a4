/** The watching thread of hook-watch.ts. It is sent each hook's label, in the order of their numbers. */
import { writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { Shared } from './hook-watch.ts';

const WARN_AFTER_SECONDS = 5;

const cells = workerData as Int32Array;
const labels: string[] = [];
const named = new Set<number>();
let lastCall = 0;
let seconds = 0;

parentPort?.on('message', (label: string) => labels.push(label));
setInterval(() => {
  const [hook, call] = [Atomics.load(cells, Shared.Hook), Atomics.load(cells, Shared.Calls)];
  seconds = hook !== 0 && call === lastCall ? seconds + 1 : 0;
  lastCall = call;
  if (seconds < WARN_AFTER_SECONDS || named.has(hook)) return;
  named.add(hook);
  // `process.stderr` would wait for the thread that hangs.
  writeSync(
    2,
    `warning: ${labels[hook - 1]} has not returned after ${WARN_AFTER_SECONDS} seconds; does a loop in it never end? Ctrl+C stops the command\n`,
  );
}, 1000);
