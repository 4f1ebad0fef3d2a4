import type { Input } from '../../sim/definition/input.ts';
import { Side } from '../../sim/compile/kind.ts';
import type { World } from '../../sim/world.ts';
import type { Course } from '../course.ts';
import { influenceOf } from './influence.ts';
import { forEachMover, harms, Lookout, watch, type Hazard } from './lookout.ts';

/** An invincible run that keeps track of how much of it is the same for every player who has not been hit. */
export class Scout {
  readonly world: World;
  /** Nothing so far could have depended on the player. */
  independent: boolean;
  /** The objects that lost life in the last tick. They may have been gone before they reached the ship. */
  readonly hurt = new Set<number>();
  private readonly course: Course;
  private readonly fixed: ReadonlySet<number>;
  private readonly lookout: Lookout;
  /** By kind: the ship can hurt it without being hit. */
  private readonly rammable: readonly boolean[];

  constructor(course: Course) {
    this.course = course;
    this.world = course.start();
    this.world.invincible = true;
    this.lookout = new Lookout(this.world);
    ({ quiet: this.independent, fixed: this.fixed } = influenceOf(this.world.sim));
    const ship = course.player.kind;
    this.rammable = this.world.sim.kinds.map(
      (kind) => (kind.hurtBy & (1 << Side.Player)) !== 0 && !kind.indestructible && !harms(kind, ship),
    );
  }

  /** Whether any hazard to come can be certain. */
  get useful(): boolean {
    return (this.independent || this.fixed.size > 0) && !this.course.isOver(this.world);
  }

  /** Runs a tick, calling `look` once everything has moved. */
  step(input: Input, look?: () => void): void {
    const { world, hurt } = this;
    const { sim, events } = world;
    sim.dependedOnPlayer = false;
    if (!this.independent && look === undefined) world.step(input);
    else {
      watch(world, input, () => {
        if (this.independent) forEachMover(sim, (kind) => (this.independent &&= !this.rammable[kind.index]));
        look?.();
      });
    }
    // An item may run a pattern, which collecting it would end.
    this.independent &&= !sim.dependedOnPlayer && world.layers.items.slots === 0;
    hurt.clear();
    for (let i = 0; i < events.length; i++) if (events.at(i).type === 'hit') hurt.add(events.at(i).id);
  }

  /** Runs a tick and returns its hazards. */
  look(input: Input): Hazard[] {
    let found: Hazard[] = [];
    this.step(input, () => (found = this.lookout.hazards()));
    return found;
  }

  /** Whether a hazard of the last tick is there, and hits what it meets, in every run that has had no hit. */
  isCertain({ id, origin, exact }: Hazard): boolean {
    return exact !== 'never' && (this.independent ? !this.hurt.has(id) : this.fixed.has(origin));
  }
}
