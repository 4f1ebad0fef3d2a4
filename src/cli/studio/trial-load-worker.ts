/** The module that the thread of `TrialLoad` runs. */
import { parentPort, workerData } from 'node:worker_threads';
import { HanteiError } from '../../sim/base/errors.ts';
import { validate } from '../../sim/validate.ts';
import { onWarning, type Warning } from '../../sim/base/warnings.ts';
import type { Fault, LoadReport } from '../../studio/protocol.ts';
import { loadGame } from '../load-game.ts';

if (parentPort !== null) {
  const { name, stage } = workerData as { name: string | undefined; stage: string | undefined };
  const warnings: Warning[] = [];
  onWarning((warning) => warnings.push(warning));
  let fault: Fault | undefined;
  try {
    validate(await loadGame(name, { stage }));
  } catch (error) {
    if (!(error instanceof HanteiError)) throw error;
    fault = { reason: error.reason, source: error.source };
  }
  parentPort.postMessage({ fault, warnings } satisfies LoadReport);
}
