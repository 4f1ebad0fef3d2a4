import type { Random } from '../../sim/base/random.ts';
import { Button, type Input } from '../../sim/definition/input.ts';
import type { Sim } from '../../sim/play/sim.ts';
import type { Scenario } from '../scenario.ts';
import {
  DIRECTIONS,
  firingPosition,
  TARGETINGS,
  buttonsToward,
  shipPosition,
  stickToward,
  type Point,
  type Targeting,
} from './steering.ts';

/** What the ship does while nothing threatens it. */
interface Style {
  /** Buttons that stay down: fire and focus. */
  readonly held: Input;
  /** How it picks an enemy to line up with, if it does. */
  readonly targeting: Targeting | undefined;
  readonly lag: number;
  /** With no target, it returns to its starting position. */
  readonly returnsHome: boolean;
  /** If not 0, it circles the field at this share of its speed instead, so that aimed shots trail behind it. */
  readonly orbit: number;
}

/** One part of a dodge: buttons to hold or a place to fly to, until a tick. */
interface DodgeMove {
  readonly until: number;
  readonly move: Input | Point;
}

/** Generates inputs for the search: a random dodge of a few moves, and then flying in the current style. */
export class Autopilot {
  private readonly scenario: Scenario;
  private readonly random: Random;
  private readonly armed: boolean;
  private style: Style;
  private moves: DodgeMove[] = [];

  constructor(scenario: Scenario, random: Random) {
    this.scenario = scenario;
    this.random = random;
    this.armed = scenario.player.weapons.length > 0;
    this.style = this.armed
      ? { held: Button.fire, targeting: 'nearest', lag: 0, returnsHome: true, orbit: 0 }
      : { held: 0, targeting: undefined, lag: 0, returnsHome: false, orbit: 0 };
  }

  /** The fire button, if the present style holds it. */
  get fireButton(): Input {
    return this.style.held & Button.fire;
  }

  /** Some styles don't fire, since shooting can be what kills: enemies may burst into bullets. */
  changeStyle(): void {
    const fires = this.armed && this.chance(0.8);
    this.style = {
      held: (fires ? Button.fire : 0) | (this.chance(0.25) ? Button.focus : 0),
      targeting: fires && this.chance(0.8) ? this.pick(TARGETINGS) : undefined,
      lag: this.chance(0.5) ? 0 : this.random.next() * 0.2,
      returnsHome: this.chance(0.5),
      orbit: this.chance(0.35) ? this.pick([-1, 1]) / (1 + 8 * this.random.next()) : 0,
    };
  }

  cruise(): void {
    this.moves = [];
  }

  /** Picks a random dodge that starts now, for a hit that comes in `ticks`. */
  dodge(sim: Sim, ticks: number): void {
    const { run } = sim;
    const ship = shipPosition(sim);
    const { random } = this;
    const { speed, player } = this.scenario;
    const moves: DodgeMove[] = [];
    let until = run.tick;
    if (this.chance(0.35)) {
      const offset = (): number => (random.next() * 2 - 1) * speed * ticks;
      const move = { x: this.within(ship.x + offset(), 'x'), y: this.within(ship.y + offset(), 'y') };
      moves.push({ until: (until += ticks), move });
    } else {
      do {
        const focus = player.focusSpeed !== player.speed && this.chance(0.3) ? Button.focus : 0;
        until += Math.ceil(random.next() * random.next() * ticks * 1.5);
        moves.push({ until, move: this.pick(DIRECTIONS) | focus });
      } while (this.chance(0.35));
    }
    const wait = random.next() * random.next() * 90;
    if (this.chance(0.85)) moves.push({ until: Math.max(until, run.tick + ticks) + wait, move: 0 });
    this.moves = moves.reverse();
  }

  input(sim: Sim): Input {
    const { scenario, moves, style } = this;
    const { run } = sim;
    const ship = shipPosition(sim);
    while (moves.length > 0 && moves[moves.length - 1].until <= run.tick) moves.pop();
    const move = moves.at(-1)?.move;
    if (typeof move === 'number') return move | (move === 0 ? style.held : this.fireButton);
    if (move !== undefined) return stickToward(scenario, move.x - ship.x, move.y - ship.y) | this.fireButton;
    if (style.orbit !== 0) return this.orbit(ship.x, ship.y) | this.fireButton;
    const target = style.targeting && firingPosition(scenario, sim, style.targeting, style.lag);
    const goal = target ?? (style.returnsHome ? scenario.player : undefined);
    return style.held | (goal ? buttonsToward(goal.x - ship.x, goal.y - ship.y, scenario.speed * 0.6) : 0);
  }

  /** Along the rectangle that has the field's shape and passes through the ship. */
  private orbit(x: number, y: number): Input {
    const { area, speed } = this.scenario;
    const across = (x - area.left) / area.width - 0.5;
    const down = (y - area.top) / area.height - 0.5;
    const pace = speed * this.style.orbit;
    if (Math.abs(down) >= Math.abs(across)) return stickToward(this.scenario, down > 0 ? -pace : pace, 0);
    return stickToward(this.scenario, 0, across > 0 ? pace : -pace);
  }

  /** Replaces a coordinate outside the field, mostly with a random one. Clamping all would crowd goals at the edges. */
  private within(value: number, axis: 'x' | 'y'): number {
    const { area } = this.scenario;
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
