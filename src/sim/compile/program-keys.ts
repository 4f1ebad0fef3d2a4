/**
 * What stands for each of a game's programs in a hash, where a paused thread is its program's key and its step's number.
 * Stored replays hold those hashes, so these texts are fixed for good. They are never shown, and no message shares them.
 */
import { keyOf } from '../base/hasher.ts';

function nameText(name: string): string {
  const text = JSON.stringify(name);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

const kindText = (name: string): string => `kind ${nameText(name)}`;
const phaseText = (kind: string, index: number): string => `${kindText(kind)} phase ${index + 1}`;

/** Indexes count from 0. */
export const ProgramKey = {
  pattern: (name: string) => keyOf(`pattern ${nameText(name)}`),
  run: (kind: string) => keyOf(kindText(kind)),
  onHit: (kind: string) => keyOf(`${kindText(kind)} onHit`),
  onDestroy: (kind: string) => keyOf(`${kindText(kind)} onDestroy`),
  phase: (kind: string, index: number) => keyOf(phaseText(kind, index)),
  onEnd: (kind: string, index: number) => keyOf(`${phaseText(kind, index)} onEnd`),
  weapon: (index: number) => keyOf(`weapon ${index + 1}`),
  focusedWeapon: (index: number) => keyOf(`focused weapon ${index + 1}`),
  graze: () => keyOf('graze'),
  bomb: () => keyOf('bomb'),
  /** `index` is the command's place in running order. */
  command: (stage: number, index: number) => keyOf(`stage ${stage + 1} command ${index + 1}`),
  placed: (stage: number, index: number) => keyOf(`stage ${stage + 1} placed ${index + 1}`),
};

/** The name of the thread that fires a ship's weapon, which no pattern can write. */
export const WEAPON_THREAD = '\0weapon';
