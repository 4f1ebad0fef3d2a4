import { resolve } from 'node:path';
import { onWarning, warn } from '../../sim/base/warnings.ts';
import { openGame, type GameSource } from './game-source.ts';

/** Node and a page may spell one file in two ways. */
const keyOf = (reason: string, source = ''): string => `${resolve(source)}: ${reason}`;

const told = new Set<string>();

/** Notes each warning from now on, so that a page that finds it too does not have it printed again. */
export function rememberWarnings(): void {
  onWarning(({ reason, source }) => void told.add(keyOf(reason, source)));
}

/** Passes on a warning that came up in a page. */
export function warnFromPage(reason: string, source: string | undefined): void {
  if (!told.has(keyOf(reason, source))) warn(reason, source);
}

/** Loads an edited game in Node too, for the warnings that only its loader gives. The page shows any error. */
export async function checkAgain({ type, name, stage }: GameSource): Promise<void> {
  if (type !== 'shipped' || stage !== undefined) await openGame(name, stage).catch(() => undefined);
}
