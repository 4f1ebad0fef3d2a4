import { onWarning } from '../../sim/base/warnings.ts';
import { ask } from './server.ts';

/** Sends the page's warnings to the console, and to the terminal in which `hantei play` runs. */
export function forwardWarnings(): void {
  onWarning(({ message, reason, source = '' }) => {
    console.warn(`hantei: warning: ${message}`);
    // The game plays on after the server has stopped.
    ask('warn', source, reason).catch(() => undefined);
  });
}
