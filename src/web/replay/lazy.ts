import type { Cabinet } from '../cabinet.ts';
import { loadedCode } from '../screen/messages.ts';

type Replays = typeof import('./files.ts');

/** Loads the code for replays' files and their viewer, which play does not need. A failure is said, and stops nothing. */
export function withReplays(cabinet: Cabinet, use: (replays: Replays) => void | Promise<void>): Promise<void> {
  return loadedCode(import('./files.ts'), cabinet.words)
    .then((replays) => (cabinet.signal.aborted ? undefined : use(replays)))
    .catch((error: unknown) => cabinet.report(error));
}
