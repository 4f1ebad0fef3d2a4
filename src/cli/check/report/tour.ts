/** Plays the route once, gathering all that the report shows of it. */
import { startTrace, type Trace } from '../../../analysis/danger-map.ts';
import { advance } from '../../../analysis/work.ts';
import { HanteiError } from '../../../sim/errors.ts';
import { headlessPicture, type HeadlessPicture } from '../../headless-picture.ts';
import type { Outcome } from '../outcome.ts';

const STILLS = 6;
const STILL_SIDE = 640;
const CURVE_POINTS = 260;

export interface Still {
  /** Ticks done. */
  readonly tick: number;
  /** The boss's phase, if there is one. */
  readonly phase: string | undefined;
  readonly url: string;
}

export interface Tour extends Trace {
  /** The most enemies' shots alive, in each short stretch of the route. */
  readonly shots: readonly (readonly [tick: number, count: number])[];
  readonly stills: readonly Still[];
  /** The budget let it get to the end. */
  readonly whole: boolean;
}

/** The end of a run that did not get through, the hardest moments, and then others that are not near those. */
function stillTicks({ judgement: { verdict, inputs }, rating }: Outcome): Set<number> {
  const { length } = inputs;
  const hardest = (rating?.hardest ?? []).slice(0, 3).map(({ from, to }) => Math.round((from + to) / 2));
  const even = Array.from({ length: 2 * STILLS }, (_, i) =>
    Math.ceil((((i * 5) % (2 * STILLS)) + 0.5) * (length / (2 * STILLS))),
  );
  const ticks: number[] = [];
  for (const tick of [...(verdict === 'dodgeable' ? [] : [length]), ...hardest, ...even]) {
    if (tick <= length && ticks.every((other) => Math.abs(other - tick) > length / (3 * STILLS))) ticks.push(tick);
  }
  return new Set(ticks.slice(0, STILLS));
}

/** The report does without pictures where the optional canvas is not installed, or the game's art is missing. */
async function openPicture({ course: { game } }: Outcome, folder: string): Promise<HeadlessPicture | HanteiError> {
  try {
    return await headlessPicture(game, { folder, scale: STILL_SIDE / Math.max(...game.field) });
  } catch (error) {
    if (error instanceof HanteiError) return error;
    throw error;
  }
}

export async function tour(outcome: Outcome, folder: string, isLate: () => boolean): Promise<[Tour, HanteiError?]> {
  const { inputs } = outcome.judgement;
  const picture = await openPicture(outcome, folder);
  const wanted = stillTicks(outcome);
  const stride = Math.ceil(inputs.length / CURVE_POINTS);
  const shots: [number, number][] = [[0, 0]];
  const stills: Still[] = [];
  let most = 0;
  const [trace, work] = startTrace(outcome.course, inputs, (world) => {
    const { tick } = world;
    most = Math.max(most, world.layers.enemyShots.count);
    if (tick % stride === 0) {
      shots.push([tick, most]);
      most = 0;
    }
    if (picture instanceof HanteiError) return;
    picture.observe(world);
    if (!wanted.has(tick)) return;
    stills.push({ tick, phase: world.boss?.phase.name, url: picture.draw(world).toDataURL('image/jpeg', 0.85) });
  });
  const whole = advance(work, isLate);
  return [{ ...trace, shots, stills, whole }, picture instanceof HanteiError ? picture : undefined];
}
