import { Random } from '../../sim/base/random.ts';
import { Button, type Input } from '../../sim/definition/input.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import type { World } from '../../sim/world.ts';
import type { Course } from '../course.ts';
import { Lookout, type Hazard } from '../hazards/lookout.ts';
import { after, DIRECTIONS, firingPlace, shipOf, type Point } from '../route/steering.ts';
import type { Skill } from './skills.ts';
import { Threat } from './threat.ts';

/** A contact this many seconds away counts half. */
const URGENCY = 0.4;
/** Costs: of each pixel from where the bot would like to be, and of changing keys. */
const DISTANCE = 0.00012;
const RELUCTANCE = 0.001;
/** Each length of a move that is weighed is about this many times the last. */
const GROWTH = 1.7;

/** Hold a key for some ticks, and then stand still. */
interface Plan {
  readonly keys: Input;
  readonly ticks: number;
}

/** Plays with a keyboard, seeing only what is on the screen, late and not quite right. It never bombs. */
export class Bot {
  private readonly course: Course;
  private readonly world: World;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly lookout: Lookout;
  private readonly rate: number;
  private readonly reaction: number;
  private readonly hold: number;
  private readonly moves: readonly Input[];
  private readonly trigger: Input;
  /** What it has decided and its fingers have yet to do. */
  private readonly queue: Input[];
  private plan: Plan = { keys: 0, ticks: 0 };

  constructor(course: Course, world: World, skill: Skill, seed: number) {
    const { speed, focusSpeed, weapons } = course.player;
    this.course = course;
    this.world = world;
    this.skill = skill;
    this.random = new Random(seed);
    this.lookout = new Lookout(world);
    this.rate = tickRateOf(course.game);
    this.reaction = Math.round(skill.reaction * this.rate);
    this.hold = Math.max(1, Math.round(skill.hold * this.rate));
    this.moves = [...DIRECTIONS, ...(focusSpeed === speed ? [] : DIRECTIONS.map((keys) => keys | Button.focus))];
    this.trigger = weapons.length > 0 ? Button.fire : 0;
    this.queue = new Array<Input>(this.reaction + 1).fill(0);
  }

  /** Plays one tick, and returns its input. */
  step(): Input {
    const input = (this.queue.shift() ?? 0) | this.trigger;
    if (this.queue.length > this.reaction) this.world.step(input);
    else this.decide([...this.lookout.step(input), ...this.lookout.warnings()]);
    return input;
  }

  private decide(hazards: readonly Hazard[]): void {
    const { course, skill, queue, hold } = this;
    const ship = queue.reduce((place, input) => after(course, place, input), shipOf(this.world.sim));
    ship.x += this.error(skill.blur);
    ship.y += this.error(skill.blur);
    const { keys, ticks } = this.choose(ship, this.perceive(hazards, ship));
    const meant = keys !== 0 && ticks < 2 * hold ? ticks : hold;
    const least = keys === this.plan.keys ? 1 : hold;
    const held = Math.max(least, Math.round(meant + this.error(skill.slip * this.rate)));
    for (let i = 0; i < held; i++) queue.push(keys);
    this.plan = { keys, ticks: ticks - held };
  }

  private get horizon(): number {
    return this.reaction + this.skill.foresight * this.rate;
  }

  private perceive(hazards: readonly Hazard[], ship: Point): Threat[] {
    const { attention, blur, misjudgement } = this.skill;
    const threats = hazards
      .map((hazard) => new Threat(hazard, ship, this.reaction, this.horizon))
      .sort((a, b) => a.remoteness - b.remoteness)
      .slice(0, attention);
    for (const threat of threats) {
      const speed = Math.abs(threat.vx) + Math.abs(threat.vy);
      threat.x += this.error(blur);
      threat.y += this.error(blur);
      threat.vx += this.error(misjudgement * speed);
      threat.vy += this.error(misjudgement * speed);
    }
    return threats;
  }

  private choose(ship: Point, threats: readonly Threat[]): Plan {
    const { course, reaction, horizon, hold } = this;
    const goal = (this.trigger ? firingPlace(course, this.world.sim, 'nearest', 0) : undefined) ?? course.player;
    const weigh = (time: number): number => {
      const wait = (time - reaction) / (URGENCY * this.rate);
      return 1 / (1 + wait * wait);
    };
    const danger = (a: Point, from: number, b: Point, to: number): number => {
      let sum = 0;
      for (const threat of threats) sum += threat.cost(a, from, b, to, weigh);
      return sum;
    };
    const stay = (at: Point, from: number): number =>
      danger(at, from, at, horizon) + DISTANCE * (Math.abs(at.x - goal.x) + Math.abs(at.y - goal.y));

    let best: Plan = { keys: 0, ticks: hold };
    let least = stay(ship, reaction);
    for (const keys of this.moves) {
      let [at, done, cost] = [ship, 0, keys === this.plan.keys ? 0 : RELUCTANCE];
      for (const ticks of this.lengths(keys)) {
        let next = at;
        for (let tick = done; tick < ticks; tick++) next = after(course, next, keys);
        if (next.x === at.x && next.y === at.y) break;
        // A hazard that lies across several legs is counted in each, which only makes the bot keener to keep away.
        cost += danger(at, reaction + done, next, reaction + ticks);
        if (cost >= least) break;
        [at, done] = [next, ticks];
        const total = cost + stay(at, reaction + ticks);
        if (total < least) [best, least] = [{ keys, ticks }, total];
      }
    }
    return best;
  }

  /** The lengths to weigh for a move, in rising order. They vary, so that sooner or later one ends at any gap. */
  private lengths(keys: Input): number[] {
    const going = keys === this.plan.keys;
    const longest = (this.horizon - this.reaction) * (keys & Button.focus ? 0.2 : 0.8);
    const lengths = new Set(going && this.plan.ticks > 0 ? [this.plan.ticks] : []);
    for (let ticks = going ? 1 : this.hold; ticks < longest; ticks *= 1 + (GROWTH - 1) * 2 * this.random.next()) {
      lengths.add(Math.round(ticks));
    }
    return [...lengths].sort((a, b) => a - b);
  }

  /** A draw that is about normal, with this standard deviation. */
  private error(deviation: number): number {
    const { random } = this;
    return (random.next() + random.next() + random.next() - 1.5) * 2 * deviation;
  }
}
