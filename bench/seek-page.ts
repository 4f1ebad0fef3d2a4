import { Button, World, type Game, type WorldOptions } from 'hantei';
import classic from '../dist/games/classic/index.js';
import kasuri from '../dist/games/kasuri/index.js';
import { Timeline } from '../dist/src/web/replay/timeline.js';

const TICKS = 36_000;
const SEEKS = 400;
/** Coprime with the number of ticks, so that the targets leap about and fall at every distance from a keyframe. */
const STRIDE = 22_247;

const round = (value: number): number => Math.round(value * 10) / 10;

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The ship sways and fires, and can't be hit, so that the run lasts. */
function measure(game: Game, options: WorldOptions): Record<string, number> {
  const inputs = Array.from(
    { length: TICKS },
    (_, tick) => Button.fire | (tick % 160 < 80 ? Button.left : Button.right),
  );
  const timeline = new Timeline(new World(game, { ...options, invincible: true }), inputs);
  const scout = timeline.world.fork();
  const scouting = timed(() => {
    while (timeline.step(scout));
  });
  const seeks = Array.from({ length: SEEKS }, (_, i) => timed(() => timeline.seek((i * STRIDE) % TICKS)));
  seeks.sort((a, b) => a - b);
  return {
    'median ms': round(seeks[SEEKS / 2]),
    'slowest ms': round(seeks[SEEKS - 1]),
    'keyframes MB': round(timeline.bytes / 2 ** 20),
    'ticks apart': timeline.interval,
    'making them ms': Math.round(scouting),
  };
}

export default function (): object {
  return { classic: measure(classic, {}), kasuri: measure(kasuri, { difficulty: 'hard' }) };
}
