/** Plays a game briefly before it is built, since some faults show only once a pattern or a hook runs. */
import { workMeter } from '../../formats/replay/work.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { Button } from '../../sim/definition/input.ts';
import { PARTS } from '../../sim/definition/parts.ts';
import { warn } from '../../sim/base/warnings.ts';
import { World } from '../../sim/world.ts';

/** Three minutes at the usual rate, which reaches the boss of most stages. */
const STAGE_TICKS = 10_800;
/** For all stages and difficulties together. Moving one object for a tick is one unit. This takes about a second. */
const WORK = 20_000_000;
/** In those units: an empty tick. */
const TICK_WORK = 200;

/** Plays until a stage has used up its ticks or its `work`, or the run ends. Gives the last stage that it was in. */
function play(game: Game, options: WorldOptions, work: number): { last: number; fault?: HanteiError } {
  let stage = options.stage ?? PARTS.options.stage.default;
  try {
    const world = new World(game, { ...options, invincible: true });
    const measureWork = workMeter(world);
    let [lastTick, lastWork] = [STAGE_TICKS, work];
    while (world.outcome === 'playing' && world.tick < lastTick) {
      world.step(Button.fire);
      const done = measureWork() + TICK_WORK * world.tick;
      if (world.stage.index > stage)
        [stage, lastTick, lastWork] = [world.stage.index, world.tick + STAGE_TICKS, done + work];
      if (done > lastWork) break;
    }
  } catch (error) {
    if (!(error instanceof HanteiError)) throw error;
    return { last: stage, fault: error };
  }
  return { last: stage };
}

/**
 * Warns of each error that stops the game while its ship stands still, fires and cannot be hit. It is no more than a
 * warning, since a hook may use what only a browser has.
 */
export function playTrial(game: Game): void {
  const difficulties = game.difficulties?.length ? game.difficulties.map(({ name }) => name) : [undefined];
  const stages = Math.max(1, game.stages?.length ?? 0);
  const reported = new Set<string | undefined>();
  for (const difficulty of difficulties) {
    for (let stage = 0; stage < stages; stage++) {
      const { last, fault } = play(
        game,
        { difficulty, stage: stage || undefined },
        WORK / stages / difficulties.length,
      );
      if (fault && !reported.has(fault.source)) {
        const run = `a trial run${stage > 0 ? ` from stage ${stage + 1}` : ''}${difficulty ? ` on ${difficulty}` : ''}`;
        warn(`the game stops in ${run}: ${fault.reason}`, fault.source);
        reported.add(fault.source);
      }
      stage = last;
    }
  }
}
