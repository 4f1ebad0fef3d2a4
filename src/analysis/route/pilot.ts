import type { Random } from '../../sim/base/random.ts';
import { Button, type Input } from '../../sim/definition/input.ts';
import type { Sim } from '../../sim/play/sim.ts';
import type { Course } from '../course.ts';
import { DIRECTIONS, firingPlace, PREFERENCES, press, shipOf, tilt, type Point, type Preference } from './steering.ts';

/** What the ship does while nothing threatens it. */
interface Style {
  /** Held throughout: fire and focus. */
  readonly held: Input;
  /** It lines up with enemies. */
  readonly hunts: Preference | undefined;
  readonly lag: number;
  /** With nothing to hunt it returns to its first place, rather than stay where it is. */
  readonly homing: boolean;
  /** Unless 0, it instead goes round the field at this share of its speed, which leads a stream of aimed shots. */
  readonly orbit: number;
}

/** One part of a dodge: buttons to hold or a place to fly to, until a tick. */
interface Leg {
  readonly until: number;
  readonly move: Input | Point;
}

/** Makes up inputs: a random dodge of a few legs, and then cruising in the present style. */
export class Pilot {
  private readonly course: Course;
  private readonly random: Random;
  private readonly armed: boolean;
  private style: Style;
  private legs: Leg[] = [];

  constructor(course: Course, random: Random) {
    this.course = course;
    this.random = random;
    this.armed = course.player.weapons.length > 0;
    this.style = this.armed
      ? { held: Button.fire, hunts: 'nearest', lag: 0, homing: true, orbit: 0 }
      : { held: 0, hunts: undefined, lag: 0, homing: false, orbit: 0 };
  }

  /** The fire button, if the present style holds it. */
  get trigger(): Input {
    return this.style.held & Button.fire;
  }

  /** Shooting can be what kills, as where enemies burst into bullets, so some styles don't. */
  changeStyle(): void {
    const fires = this.armed && this.chance(0.8);
    this.style = {
      held: (fires ? Button.fire : 0) | (this.chance(0.25) ? Button.focus : 0),
      hunts: fires && this.chance(0.8) ? this.pick(PREFERENCES) : undefined,
      lag: this.chance(0.5) ? 0 : this.random.next() * 0.2,
      homing: this.chance(0.5),
      orbit: this.chance(0.35) ? this.pick([-1, 1]) / (1 + 8 * this.random.next()) : 0,
    };
  }

  cruise(): void {
    this.legs = [];
  }

  /** Draws a dodge that starts now, for a hit that comes in `ticks`. */
  dodge(sim: Sim, ticks: number): void {
    const { run } = sim;
    const ship = shipOf(sim);
    const { random } = this;
    const { speed, player } = this.course;
    const legs: Leg[] = [];
    let until = run.tick;
    if (this.chance(0.35)) {
      const offset = (): number => (random.next() * 2 - 1) * speed * ticks;
      const move = { x: this.within(ship.x + offset(), 'x'), y: this.within(ship.y + offset(), 'y') };
      legs.push({ until: (until += ticks), move });
    } else {
      do {
        const focus = player.focusSpeed !== player.speed && this.chance(0.3) ? Button.focus : 0;
        until += Math.ceil(random.next() * random.next() * ticks * 1.5);
        legs.push({ until, move: this.pick(DIRECTIONS) | focus });
      } while (this.chance(0.35));
    }
    const wait = random.next() * random.next() * 90;
    if (this.chance(0.85)) legs.push({ until: Math.max(until, run.tick + ticks) + wait, move: 0 });
    this.legs = legs.reverse();
  }

  input(sim: Sim): Input {
    const { course, legs, style } = this;
    const { run } = sim;
    const ship = shipOf(sim);
    while (legs.length > 0 && legs[legs.length - 1].until <= run.tick) legs.pop();
    const move = legs.at(-1)?.move;
    if (typeof move === 'number') return move | (move === 0 ? style.held : this.trigger);
    if (move !== undefined) return tilt(course, move.x - ship.x, move.y - ship.y) | this.trigger;
    if (style.orbit !== 0) return this.orbit(ship.x, ship.y) | this.trigger;
    const prey = style.hunts && firingPlace(course, sim, style.hunts, style.lag);
    const goal = prey ?? (style.homing ? course.player : undefined);
    return style.held | (goal ? press(goal.x - ship.x, goal.y - ship.y, course.speed * 0.6) : 0);
  }

  /** Along the rectangle that has the field's shape and passes through the ship. */
  private orbit(x: number, y: number): Input {
    const { area, speed } = this.course;
    const across = (x - area.left) / area.width - 0.5;
    const down = (y - area.top) / area.height - 0.5;
    const pace = speed * this.style.orbit;
    if (Math.abs(down) >= Math.abs(across)) return tilt(this.course, down > 0 ? -pace : pace, 0);
    return tilt(this.course, 0, across > 0 ? pace : -pace);
  }

  /** Draws a coordinate beyond the field anew, so that places to fly to don't crowd at its edges. */
  private within(value: number, axis: 'x' | 'y'): number {
    const { area } = this.course;
    const [least, most] = axis === 'x' ? [area.left, area.right] : [area.top, area.bottom];
    if (value >= least && value <= most) return value;
    return this.chance(0.2) ? Math.max(least, Math.min(most, value)) : least + this.random.next() * (most - least);
  }

  private chance(share: number): boolean {
    return this.random.next() < share;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random.next() * items.length)];
  }
}
