/**
 * Looks for a route, and for a proof that there is none. It flies until it is hit, goes back a little and tries a random
 * dodge; when that stops helping it gives up some of the way; and when that does too, it proves and plans, ever finer.
 */
import type { Input } from '../../sim/definition/input.ts';
import { Random } from '../../sim/base/random.ts';
import { wasHit, type Course } from '../course.ts';
import { prove } from '../reach/proof.ts';
import { isPause, type Work } from '../work.ts';
import { isHuge, objectCount } from '../world-size.ts';
import { flyBeam } from './beam.ts';
import { Guide } from './guide.ts';
import { Line } from './line.ts';
import { Pilot } from './pilot.ts';
import { shipOf, type Point } from './steering.ts';

/** Dodges in a row that may fail before the search retreats. */
const PATIENCE = 48;
/** A run that is this many ticks longer than the last that was stuck has got past its obstacle. */
const BREAKTHROUGH = 45;
const RETREATS_A_ROUND = 4;
/** Objects from which on they may be multiplying without end: at any hit, and where the search is stuck. */
const CROWD = { hit: 100_000, stuck: 4000 };
/** How many ticks a crowd is followed for. */
const CROWD_TICKS = 600;

/** What is tried, in turn, at one obstacle. `span` is in ticks either way from it. */
const PROOFS = [
  { round: 0, span: 600, fineness: 4 },
  { round: 1, span: 1200, fineness: 16 },
  { round: 3, span: 600, fineness: 64 },
  { round: 5, span: 6000, fineness: 32 },
];
const PLANS = [
  { span: 300, fineness: 8, hazards: 1e5, width: 8, straight: false },
  { span: 900, fineness: 4, hazards: 1e5, width: 24, straight: true },
  { span: 900, fineness: 16, hazards: 4e5, width: 24, straight: false },
  { span: 150, fineness: 32, hazards: 1e5, width: 96, straight: false },
  { span: 2400, fineness: 8, hazards: 4e5, width: 32, straight: false },
];
/** A guide looks this much further ahead than back. */
const FORESIGHT = 900;

export class Search {
  /** The longest run so far without a hit. */
  best: readonly Input[] = [];
  /** `best` goes all the way. */
  found = false;
  /** Where the ship was at the end of `best`. */
  place: Point;
  /** A tick by which every run has had a hit, once that is proved. */
  doomedAt: number | undefined;
  private readonly course: Course;
  private readonly random: Random;
  private readonly pilot: Pilot;
  private readonly line: Line;
  private readonly variant: number;
  /** The length of `best` where dodges last failed. */
  private obstacle = -Infinity;
  /** The most objects that `followCrowd` has seen. */
  private largestCrowd = 0;

  /** Searches of different `variant` try different things. */
  constructor(course: Course, variant = 0) {
    this.course = course;
    this.variant = variant;
    this.random = new Random(variant);
    this.pilot = new Pilot(course, this.random);
    this.line = new Line(course.start());
    this.place = shipOf(this.line.world.sim);
  }

  /** Dodges have failed at about the end of `best`. */
  get stuck(): boolean {
    return this.best.length < this.obstacle + BREAKTHROUGH;
  }

  /** It ends only with a verdict. */
  *run(): Work {
    let retreats = 0;
    yield* this.fly(0);
    while (!this.found) {
      yield* this.climb();
      if (this.found) return;
      if (!this.stuck) [this.obstacle, retreats] = [this.best.length, 0];
      // A proof and a plan each need a second world.
      const huge = isHuge(this.line.world);
      yield* this.followCrowd(CROWD.stuck);
      if (++retreats % RETREATS_A_ROUND !== 0 || huge) {
        yield* this.retreat(retreats);
        continue;
      }
      const round = retreats / RETREATS_A_ROUND - 1;
      yield* this.prove(round);
      if (this.doomedAt !== undefined) return;
      yield* this.plan(round + this.variant);
    }
  }

  /** Dodges one hit after another for as long as that gets further. */
  private *climb(): Work {
    const { line, pilot, random } = this;
    for (let failures = 0; failures < PATIENCE && !this.found; failures++) {
      const { length } = line;
      const back = 2 + Math.floor(random.next() * random.next() * (32 + failures * failures * 0.15));
      const from = Math.max(0, length - back);
      yield* line.seek(from);
      pilot.dodge(line.world.sim, length - from + 1);
      yield* this.fly(from);
      if (line.length > length) failures = -1;
    }
  }

  /** Gives up a part of the run, the longer the more often it has been stuck here, and tries it another way. */
  private *retreat(retreats: number): Work {
    const { line, pilot, random } = this;
    if (retreats % 2 === 0) this.adopt(0, this.best);
    const doublings = Math.floor(random.next() * Math.min(retreats + 2, 30 - Math.clz32(line.length | 16)));
    const back = Math.ceil((24 << doublings) * (0.5 + random.next()));
    const from = Math.max(0, line.length - back);
    line.rewrite(from, []);
    if (retreats > 2) pilot.changeStyle();
    yield* line.seek(from);
    if (retreats > 2 && random.next() < 0.5) pilot.cruise();
    else pilot.dodge(line.world.sim, Math.min(back, 200));
    yield* this.fly(from);
  }

  /** Lets the pilot fly on from the line's world, and keeps the result if it lasts longer. */
  private *fly(from: number): Work {
    const { course, line, pilot } = this;
    const { world } = line;
    const inputs: Input[] = [];
    // Kept from tick to tick, since a ship that a hit has destroyed has no place.
    let place = shipOf(world.sim);
    const keep = (): void => {
      this.best = [...line.inputs.slice(0, from), ...inputs];
      this.place = place;
    };
    while (!course.isOver(world)) {
      const input = pilot.input(world.sim);
      world.step(input);
      if (wasHit(world)) break;
      inputs.push(input);
      place = shipOf(world.sim);
      if (!isPause(world.tick)) continue;
      // The budget may end here, in the middle of a long flight.
      if (world.tick > this.best.length * 1.05) keep();
      yield;
    }
    this.found = !wasHit(world);
    if (this.found || from + inputs.length > this.best.length) keep();
    if (this.found || from + inputs.length > line.length) line.rewrite(from, inputs);
    if (!this.found) yield* this.followCrowd(CROWD.hit);
    yield;
  }

  /**
   * Plays on after a hit while there is a crowd. Bullets that multiply without end then pass the game's
   * limit, and that is the error; the search would spend its budget dodging them. The line's world is left anywhere.
   */
  private *followCrowd(least: number): Work {
    const { world } = this.line;
    const first = objectCount(world);
    if (first < least || first <= this.largestCrowd) return;
    this.largestCrowd = first;
    world.invincible = true;
    for (const end = Math.min(this.course.ticks, world.tick + CROWD_TICKS); world.tick < end;) {
      world.step();
      const count = objectCount(world);
      this.largestCrowd = Math.max(this.largestCrowd, count);
      if (count < first / 2) return;
      yield;
    }
  }

  /** Makes the line the best run up to `from`, and then these inputs. */
  private adopt(from: number, inputs: readonly Input[]): void {
    const { line } = this;
    const whole = [...this.best.slice(0, from), ...inputs];
    let same = 0;
    while (same < whole.length && whole[same] === line.inputs[same]) same++;
    line.rewrite(same, whole.slice(same));
  }

  private *prove(round: number): Work {
    const attempt = PROOFS.find((proof) => proof.round === round);
    if (attempt === undefined) return;
    const { span, fineness } = attempt;
    const window = { from: Math.max(0, this.best.length - span), to: this.best.length + span };
    for (const transposed of [false, true]) {
      const tick = yield* prove(this.course, window, { fineness, transposed });
      // A tick that a real run has outlived would be a fault in the proof; better no claim than a false one.
      if (tick === undefined || tick < this.best.length) continue;
      this.doomedAt = window.to = tick;
      if (tick === this.best.length) return;
    }
  }

  private *plan(round: number): Work {
    const { course, line, pilot, best } = this;
    const { span, width, straight, ...detail } = PLANS[round % PLANS.length];
    const lap = Math.floor(round / PLANS.length);
    const from = Math.max(0, best.length - span);
    const window = { from, to: Math.min(course.ticks, best.length + span + FORESIGHT) };
    const guide = yield* Guide.plan(course, { ...window, ...detail, hopeful: lap % 2 === 1, inputs: best });
    const to = Math.max(guide.end, best.length + 2 * BREAKTHROUGH);
    this.adopt(from, []);
    yield* line.seek(from);
    const options = { to, straight, width: width * (lap + 1), trigger: pilot.trigger };
    const inputs = yield* flyBeam(course, line.world, guide, options);
    this.adopt(from, inputs);
    yield* line.seek(line.length);
    pilot.cruise();
    yield* this.fly(line.length);
  }
}
