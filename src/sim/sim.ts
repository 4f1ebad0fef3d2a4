import { Rect } from '../geometry/rect.ts';
import { Heading } from '../geometry/trig.ts';
import { ContactFinder } from './contacts/finder.ts';
import { ContactOrder } from './contacts/order.ts';
import type { WorldOptions } from './definition.ts';
import type { Entity } from './entity.ts';
import { HanteiError } from './errors.ts';
import { EventLog } from './event-log.ts';
import type { EventType } from './events.ts';
import { ShapeList } from './hit-shapes.ts';
import { hasSimd, SimdKernel } from './kernel/simd.ts';
import { Kernel } from './kernel/twin.ts';
import type { Plan } from './parts/plan.ts';
import { Cursor } from './patterns/cursor.ts';
import { Random } from './random.ts';
import { Group, type KindRules } from './rules/kind.ts';
import type { Rules } from './rules/rules.ts';
import { PlayerState, RunState, StageState } from './state.ts';
import { Heap } from './store/heap.ts';
import { Extra } from './store/layout.ts';
import { IntList } from './store/lists.ts';
import { Table } from './store/table.ts';
import type { World } from './world.ts';

// Classes rather than literals: V8 shares one layout among all literals with the same keys, and boxes its numbers for good
// once any of them anywhere in the program has held something else.
class Point {
  x = 0;
  y = 0;
}

class Birth {
  x = 0;
  y = 0;
  direction = 0;
  speed = 0;
}

class Sight {
  x = 0;
  y = 0;
  targetX = 0;
  targetY = 0;
  found = false;
}

/**
 * All the data of one world, which the functions of this folder work on. `World` is its public face.
 *
 * Those functions name an object by its table and slot, and pass fractions through the scratch fields here, because V8
 * allocates for each fractional argument or result of a call that it doesn't inline.
 */
export class Sim {
  readonly rules: Rules;
  readonly kinds: readonly KindRules[];
  readonly plan: Plan;
  readonly world: World;
  readonly entityAt: (table: Table, slot: number) => Entity;
  readonly kernel: Kernel;
  /** -1 unless every draw is fixed. */
  readonly fixedRandom: number = -1;

  // The state, which is what a snapshot holds.
  readonly run = new RunState();
  readonly stage = new StageState();
  readonly player = new PlayerState();
  readonly random: Random;
  /** The game's own variables, from index 1. */
  readonly variables: Float64Array;
  readonly tables: readonly Table[];
  readonly ships: Table;
  readonly heap: Heap;

  // What lives for one tick.
  readonly events: EventLog;
  readonly contacts: ContactFinder;
  readonly contactOrder = new ContactOrder();
  readonly cursor: Cursor;
  /** Pairs of a table's index and a slot, for objects whose life has run out. */
  readonly dying = new IntList();
  /** A tick is in progress, or the deaths that a change between ticks caused. */
  busy = false;
  /** Objects have yet to move in this tick, so that a change of place is swept. */
  behaving = false;
  askingHitTest = false;
  /** The tick that a new object counts as born in. Between ticks it is the last one, so that it moves in the next. */
  birthTick = -1;
  /** Work that this tick may still do, and that all earlier ones did. */
  fuel = 0;
  work = 0;

  /** Called when all has moved and before any contact. While it is set, `contacts.movers` lists every object. */
  observer: (() => void) | undefined;

  // Scratch.
  readonly heading = new Heading();
  readonly bounds = new Rect();
  readonly shapes = new ShapeList();
  /** Where and how `spawn` makes an object, and where `teleport` puts one. */
  readonly birth = new Birth();
  /** Where the object that is being moved began this tick. */
  readonly from = new Point();
  /** What `locate` found: the object's centre and its target's. */
  readonly sight = new Sight();
  /** The value for `setProperty`, the damage for `hurt`, the radius for `cancelShots`. */
  amount = 0;
  /** The score for each shot in `cancelShots`. */
  points = 0;
  foundSlot = 0;

  constructor(rules: Rules, plan: Plan, options: WorldOptions, world: World, entityAt: Sim['entityAt']) {
    this.rules = rules;
    this.kinds = rules.kinds;
    this.events = new EventLog(rules.kinds);
    this.plan = plan;
    this.world = world;
    this.entityAt = entityAt;
    this.kernel = options.kernel !== 'js' && hasSimd() ? new SimdKernel() : new Kernel();
    this.fixedRandom = options.fixedRandom ?? -1;
    this.random = new Random(options.seed ?? 1);
    this.variables = Float64Array.from([0, ...rules.gameVariables]);
    this.tables = [Group.Ships, Group.PlayerShots, Group.EnemyShots, Group.Items].map((group) => new Table(group));
    this.ships = this.tables[Group.Ships];
    this.heap = new Heap(rules.limits.memory);
    this.contacts = new ContactFinder(this);
    this.cursor = new Cursor(this.ships, rules.code.stackSize);
    this.fuel = rules.limits.work;
  }

  /** The object's Extra block, made now if it has none. */
  extraOf(table: Table, slot: number): number {
    return table.extra[slot] || (table.extra[slot] = this.heap.allocate(Extra.Size));
  }

  /** The object's Part block, or 0. */
  partsOf(table: Table, slot: number): number {
    const extra = table.extra[slot];
    return extra === 0 ? 0 : this.heap.cells[extra + Extra.Parts] | 0;
  }

  /** Adds an event about an object, for the caller to give a value. */
  emit(type: EventType, table: Table, slot: number, name = ''): EventLog {
    return this.events.addAbout(this.run.tick, type, name, table, slot);
  }

  spend(work: number): void {
    this.fuel -= work;
    if (this.fuel < 0) this.exhausted('does a loop or a recursion never pause?');
  }

  exhausted(question: string): never {
    throw new HanteiError(
      `one tick needs more than the limit of ${this.rules.limits.work} steps (limits.work); ${question}`,
    );
  }
}
