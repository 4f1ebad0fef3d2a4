/** Spares the replay after a save the ticks that the edit can't have changed. */
import { sameData } from '../../../formats/json.ts';
import type { SeekableRun } from '../seekable-run.ts';
import { lastUnaffectedTick } from './edit-diff.ts';
import { transplant } from './transplant.ts';

/** Fewer are played sooner than their state is carried over. */
const FEWEST_TICKS = 120;

function sameInputsUpTo({ track: a }: SeekableRun, { track: b }: SeekableRun, latest: number): number {
  let tick = 0;
  while (tick < latest && sameData(a.at(tick), b.at(tick))) tick++;
  return a.autoFire === b.autoFire ? tick : 0;
}

/** Takes a new run, whose inputs are written, as far towards a tick count as it is sure to go the way of `old`. */
export function resume(old: SeekableRun, run: SeekableRun, latest: number): void {
  // A phase that is played alone is short, and its stage is not the one that the game describes.
  if (run.options.phase !== undefined || !sameData(old.options, run.options)) return;
  const wanted = sameInputsUpTo(old, run, Math.min(latest, old.limit, old.log.length));
  const tick = lastUnaffectedTick(old.world.sim.rules, run.world.sim.rules, old.log.reach.upTo(wanted));
  if (tick < FEWEST_TICKS) return;
  old.visitTicks([tick], (world) => {
    if (transplant(world, run.world)) run.skipTo(old.log.before(tick));
  });
}
