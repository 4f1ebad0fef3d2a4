import type { Input } from '../../sim/definition/input.ts';
import { Side } from '../../sim/compile/kind.ts';
import type { World } from '../../sim/world.ts';
import type { Scenario } from '../scenario.ts';
import { forEachMover, harms, HazardFinder, stepAndObserve, type Hazard } from './hazard-finder.ts';
import { influenceOf } from './influence.ts';

/**
 * A run with an invincible ship. It tracks which hazards are "certain": the same in every run that has had no hit,
 * whatever the player does. Proofs may rely only on those.
 */
export class InvincibleRun {
  readonly world: World;
  /** Nothing so far could have depended on the player. */
  independent: boolean;
  /** The ids of objects that lost life in the last tick. They may have been destroyed before reaching the ship. */
  readonly hurt = new Set<number>();
  private readonly scenario: Scenario;
  private readonly fixed: ReadonlySet<number>;
  private readonly hazardFinder: HazardFinder;
  /** By kind: the ship can damage it by touch without being hit itself. */
  private readonly rammable: readonly boolean[];

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    this.world = scenario.start();
    this.world.invincible = true;
    this.hazardFinder = new HazardFinder(this.world);
    ({ quiet: this.independent, fixed: this.fixed } = influenceOf(this.world.sim));
    const ship = scenario.player.kind;
    this.rammable = this.world.sim.kinds.map(
      (kind) => (kind.hurtBy & (1 << Side.Player)) !== 0 && !kind.indestructible && !harms(kind, ship),
    );
  }

  get canFindCertainHazards(): boolean {
    return (this.independent || this.fixed.size > 0) && !this.scenario.isOver(this.world);
  }

  /** Runs a tick, calling `observe` after everything has moved. */
  step(input: Input, observe?: () => void): void {
    const { world, hurt } = this;
    const { sim, events } = world;
    sim.dependedOnPlayer = false;
    if (!this.independent && observe === undefined) world.step(input);
    else {
      stepAndObserve(world, input, () => {
        if (this.independent) forEachMover(sim, (kind) => (this.independent &&= !this.rammable[kind.index]));
        observe?.();
      });
    }
    // An item may run a pattern, which collecting it would end.
    this.independent &&= !sim.dependedOnPlayer && world.layers.items.slots === 0;
    hurt.clear();
    for (let i = 0; i < events.length; i++) if (events.at(i).type === 'hit') hurt.add(events.at(i).id);
  }

  /** Runs a tick and returns its hazards. */
  stepForHazards(input: Input): Hazard[] {
    let found: Hazard[] = [];
    this.step(input, () => (found = this.hazardFinder.hazards()));
    return found;
  }

  /** Whether a hazard of the last tick exists, and hits on contact, in every run that has had no hit. */
  isCertain({ id, origin, exact }: Hazard): boolean {
    return exact !== 'never' && (this.independent ? !this.hurt.has(id) : this.fixed.has(origin));
  }
}
