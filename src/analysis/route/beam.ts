/** Flies many real worlds at once, tick by tick, some where a guide likes best and the others as far apart as it allows. */
import { cosDeg, sinDeg } from '../../geometry/trig.ts';
import { Button, type Input } from '../../sim/definition/input.ts';
import type { Snapshot } from '../../sim/store/snapshot.ts';
import type { World } from '../../sim/world.ts';
import { wasHit, type Course } from '../course.ts';
import type { Work } from '../work.ts';
import { isHuge } from '../world-size.ts';
import type { Guide } from './guide.ts';
import { after, DIRECTIONS, shipOf, STRAIGHT, tilt, type Point } from './steering.ts';

/** Stick directions tried in each tick. They turn from one tick to the next. */
const RING = 16;
/** Steps simulated in a tick for each place in the beam, at most. */
const TRIES = 6;
/** In square pixels. */
const NEXT_TO = 0.02;
const MOST_BYTES = 32e6;

export interface BeamOptions {
  readonly to: number;
  readonly width: number;
  /** Only along the axes, where the ship's place stays a round number and so fits a gap of exactly its size. */
  readonly straight: boolean;
  readonly trigger: Input;
}

interface Step {
  readonly input: Input;
  readonly before: Step | undefined;
}

interface State extends Point {
  readonly snapshot: Snapshot;
  readonly step: Step | undefined;
}

interface Candidate extends Point {
  readonly state: State;
  readonly input: Input;
  readonly slack: number;
  /** The square of the distance to the nearest one that was taken. */
  room: number;
}

function movesAt(course: Course, tick: number, straight: boolean): Input[] {
  const { player, speed } = course;
  const buttons = straight ? STRAIGHT : DIRECTIONS;
  const focused = player.focusSpeed === player.speed ? [] : buttons.map((input) => input | Button.focus);
  const ring = Array.from({ length: straight ? 0 : RING }, (_, i) => {
    const angle = (i * 360) / RING + tick * 8.6;
    return tilt(course, 2 * speed * sinDeg(angle), 2 * speed * cosDeg(angle));
  });
  return [0, ...buttons, ...focused, ...ring];
}

function candidatesOf(course: Course, guide: Guide, states: readonly State[], straight: boolean): Candidate[] {
  const { tick } = states[0].snapshot;
  const moves = movesAt(course, tick, straight);
  const found: Candidate[] = [];
  for (const state of states) {
    const middles = straight ? [] : guide.middles(tick + 1, state, course.speed);
    for (const input of [...moves, ...middles.map(({ x, y }) => tilt(course, x - state.x, y - state.y))]) {
      const place = after(course, state, input);
      found.push({ x: place.x, y: place.y, state, input, slack: guide.slack(tick + 1, place), room: Infinity });
    }
  }
  return found;
}

/** Of those that are not next to one already taken, the one with most to spare. */
function safest(candidates: readonly Candidate[]): Candidate | undefined {
  let best: Candidate | undefined;
  for (const candidate of candidates) {
    if (candidate.room > NEXT_TO && (best === undefined || candidate.slack > best.slack)) best = candidate;
  }
  return best;
}

/** Of those that the guide wants, the furthest from all that are taken. */
function roomiest(candidates: readonly Candidate[]): Candidate | undefined {
  let best: Candidate | undefined;
  for (const candidate of candidates) if (candidate.slack >= 0 && candidate.room > (best?.room ?? 0)) best = candidate;
  return best;
}

function inputsOf(last: Step | undefined): Input[] {
  const inputs: Input[] = [];
  for (let step = last; step !== undefined; step = step.before) inputs.push(step.input);
  return inputs.reverse();
}

/** Returns the inputs, from the world's tick on, that got furthest without a hit. */
export function* flyBeam(course: Course, world: World, guide: Guide, options: BeamOptions): Work<Input[]> {
  const { to, straight, trigger } = options;
  if (isHuge(world)) return [];
  let states: State[] = [{ ...shipOf(world.sim), snapshot: world.snapshot(), step: undefined }];
  const spare: Snapshot[] = [];
  while (states[0].snapshot.tick < to) {
    const width = Math.min(options.width, Math.ceil(MOST_BYTES / states[0].snapshot.bytes.length));
    const candidates = candidatesOf(course, guide, states, straight);
    const next: State[] = [];
    for (let tries = 0; tries < width * TRIES && next.length < width; tries++) {
      const taken = (tries % 2 === 1 || straight ? roomiest(candidates) : undefined) ?? safest(candidates);
      if (taken === undefined) break;
      taken.room = 0;
      const step = { input: taken.input | trigger, before: taken.state.step };
      world.restore(taken.state.snapshot);
      world.step(step.input);
      if (tries % 16 === 0) yield;
      const hit = wasHit(world);
      if (!hit && (course.isOver(world) || isHuge(world))) return inputsOf(step);
      if (!hit) next.push({ ...shipOf(world.sim), snapshot: world.snapshot(spare.pop()), step });
      for (const other of candidates) {
        const apart = (other.x - taken.x) * (other.x - taken.x) + (other.y - taken.y) * (other.y - taken.y);
        // The neighbours of a place that was hit are worth less, but may still be the only way.
        other.room = Math.min(other.room, hit ? apart * 4 + 1e-9 : apart);
      }
    }
    if (next.length === 0) break;
    for (const { snapshot } of states) spare.push(snapshot);
    states = next;
  }
  return inputsOf(states[0].step);
}
