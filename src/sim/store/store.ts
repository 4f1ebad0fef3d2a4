import { HanteiError } from '../base/errors.ts';
import { WITH_GROUND } from '../base/features.ts';
import { Random } from '../base/random.ts';
import { Group, type KindRules } from '../compile/kind.ts';
import type { Plan } from '../compile/plan.ts';
import type { Rules } from '../compile/rules.ts';
import type { EventType } from '../definition/events.ts';
import type { WorldOptions } from '../definition/game.ts';
import { EventLog } from './event-log.ts';
import { Ground } from './ground.ts';
import { Heap } from './heap.ts';
import { Extra, Flag, Ref, Reserved } from './layout.ts';
import { IntList } from './lists.ts';
import { Movers } from './movers.ts';
import { PlayerState, RunState, StageState } from './state.ts';
import { Table } from './table.ts';

/** All the data of one world. Functions name an object in it by its table and slot. */
export class Store {
  readonly rules: Rules;
  /** The game's kinds, and then that of its directors. */
  readonly kinds: readonly KindRules[];
  readonly plan: Plan;
  /** -1 unless every draw is fixed. */
  readonly fixedRandom: number = -1;
  /** Two play. */
  readonly hasTwo: boolean;

  // The state, which is what a snapshot holds.
  readonly run = new RunState();
  readonly stage = new StageState();
  readonly players: readonly PlayerState[];
  readonly random: Random;
  /** The game's own variables, from index 1. */
  readonly variables: Float64Array;
  /** By Group. That of the directors is there only if the game needs it. */
  readonly tables: readonly Table[];
  readonly ships: Table;
  readonly heap: Heap;
  readonly ground: Ground | undefined = undefined;

  // What lasts for one tick.
  /** The player whom the present work concerns: who scores, owns what is fired, and is "the player". See actor.ts. */
  actor: PlayerState;
  /** One more than the actor's index if that is one of two and caused this work, and 0 if it only stands in. */
  cause = 0;
  readonly events: EventLog;
  readonly movers: Movers;
  /** References to the objects whose life has run out. */
  readonly dying = new IntList();
  /** For each of `dying`, the `cause` of its death. */
  readonly causes = new IntList();
  /** For those of `dying` that a contact killed, in the same order: the reference, and the other party's block. */
  readonly killers = new IntList();
  /** While an `onContact` has not paused: a reference to its object and to the other party, and whether it has called off the contact. */
  readonly reaction = { self: -1, other: -1, calledOff: false };
  /** The contact that is being resolved happened this far into the tick, from 0 to 1. */
  contactTime = NaN;
  /** The player has skipped a line of dialogue, so those that follow at once are not shown. */
  skipsDialogue = false;
  /** Objects have yet to move in this tick, so a change of place is swept for contacts. */
  beforeMove = false;
  /** The tick that a new object counts as born in. Between ticks it is the last one, so that it moves in the next. */
  birthTick = -1;
  /** What this tick may still do of `limits.work`. */
  workLeft = 0;

  // Records for tools. No run depends on them.
  /** The work of all earlier ticks. */
  workDone = 0;
  /** Set when an object or a pattern reads anything that a player decides. Whoever wants to know clears it. */
  dependedOnPlayer = false;

  constructor(rules: Rules, plan: Plan, options: WorldOptions) {
    this.rules = rules;
    this.kinds = rules.director === undefined ? rules.kinds : [...rules.kinds, rules.director];
    this.plan = plan;
    this.fixedRandom = options.fixedRandom ?? -1;
    this.players = plan.ships.map((_, index) => Object.assign(new PlayerState(), { index }));
    this.hasTwo = this.players.length > 1;
    this.actor = this.players[0];
    this.random = new Random(plan.seed);
    this.variables = plan.variables.slice();
    const groups = rules.director === undefined ? Group.Directors : Group.Directors + 1;
    this.tables = Array.from({ length: groups }, (_, group) => new Table(group));
    this.ships = this.tables[Group.Ships];
    this.heap = new Heap(rules.limits.memory);
    if (WITH_GROUND && rules.code.hasGround) this.ground = new Ground(plan.stages, this.stage);
    this.events = new EventLog(this);
    this.movers = new Movers(this.players.length);
    this.workLeft = rules.limits.work;
  }

  kindOf(table: Table, slot: number): KindRules {
    return this.kinds[table.kind[slot]];
  }

  /** The player whose ship this object is, if it is one. */
  playerOf(table: Table, slot: number): PlayerState | undefined {
    if (table !== this.ships) return undefined;
    for (let i = 0; i < this.players.length; i++) if (this.players[i].slot === slot) return this.players[i];
    return undefined;
  }

  /** Whether any player's ship is on the field, and not waiting to respawn. */
  get hasShipOnField(): boolean {
    return this.players.some(({ present }) => present);
  }

  /** Between ticks, the player is the first. */
  stopActing(): void {
    this.actor = this.players[0];
    this.cause = 0;
  }

  /** Adds to the run's score, and with two players to that of one of them. */
  addScore(points: number, player = this.actor): void {
    if (this.hasTwo) player.score += points;
    this.run.score = this.hasTwo ? this.players[0].score + this.players[1].score : this.run.score + points;
  }

  setScore(score: number): void {
    if (this.hasTwo) this.addScore(score - this.run.score);
    else this.run.score = score;
  }

  /** A reference to the live object with this id, or -1. */
  find(id: number): number {
    for (let group = 0; group < this.tables.length; group++) {
      const table = this.tables[group];
      const slot = table.find(id);
      if (slot >= 0) return table.flags[slot] & Flag.Gone ? -1 : refTo(group, slot);
    }
    return -1;
  }

  tableOf(ref: number): Table {
    return this.tables[ref & Ref.GroupMask];
  }

  /** The object's Extra block to write to, made now if it has none of its own. */
  ensureExtra(table: Table, slot: number): number {
    return table.extra[slot] > Reserved.Blank
      ? table.extra[slot]
      : (table.extra[slot] = this.heap.allocate(Extra.Size));
  }

  /** The object's Rare block, or 0. */
  rareOf(table: Table, slot: number): number {
    const extra = table.extra[slot];
    return extra === 0 ? 0 : this.heap.cells[extra + Extra.Rare] | 0;
  }

  /** Adds an event about an object, for the caller to give a value. */
  emit(type: EventType, table: Table, slot: number, name = ''): EventLog {
    return this.events.addAbout(this.run.tick, type, name, table, slot);
  }

  spend(work: number): void {
    this.workLeft -= work;
    if (this.workLeft < 0) this.failOnWork('does a loop or a recursion never pause?');
  }

  failOnWork(question: string): never {
    throw new HanteiError(
      `one tick needs more than the limit of ${this.rules.limits.work} steps (limits.work); ${question}`,
    );
  }
}

/** An object's table and slot as one integer. It is good until the next tick closes up the table. */
export function refTo(group: number, slot: number): number {
  return (slot << Ref.GroupBits) + group;
}

export function slotOf(ref: number): number {
  return ref >> Ref.GroupBits;
}
