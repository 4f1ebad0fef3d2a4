/** Directors: the unseen objects that run a game's reactions to events, its tally, and a stage's own pattern. */
import { Group, type KindRules } from '../compile/kind.ts';
import type { Block } from '../compile/code.ts';
import type { Reaction } from '../compile/reactions.ts';
import type { GameEvent } from '../definition/events.ts';
import { actBy } from '../objects/actor.ts';
import { Launch } from '../objects/carriers.ts';
import { moveParty, noteOther, releaseParty } from '../objects/parties.ts';
import { remove } from '../objects/remove.ts';
import { checkRoom, spawn } from '../objects/spawn.ts';
import { pruneTasks, startReaction } from '../objects/tasks.ts';
import { runAtOnce } from '../patterns/runner.ts';
import { Flag, Frame, ThreadInt } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Sim } from './sim.ts';

const launch = /* @__PURE__ */ new Launch();

/** Makes a director at the event's place, or else at (0, 0), and gives its thread. It is the last of its table. */
export function startDirector(store: Store, program: Block, event?: GameEvent, other = 0): number {
  const directors = store.tables[Group.Directors];
  launch.x = event === undefined ? 0 : event.x;
  launch.y = event === undefined ? 0 : event.y;
  launch.direction = store.plan.player?.kind.direction ?? 0;
  launch.speed = 0;
  checkRoom(store, directors, 1);
  store.spend(12);
  const slot = spawn(store, store.rules.director as KindRules, launch, 0, 0);
  return startReaction(store, directors, slot, program, other);
}

/** Runs the thread of the newest director in this very tick. */
export function runDirector(sim: Sim, thread: number): void {
  const directors = sim.tables[Group.Directors];
  runAtOnce(sim.cursor, directors, directors.slots - 1, thread);
}

/** A trigger that is only `hit` or `destroy` passes over shots, as it does in a look. */
function matches({ kind, faction, name }: Reaction, event: GameEvent, about: KindRules | undefined): boolean {
  if (name !== undefined) return name === event.name;
  if (kind !== undefined) return kind === about;
  if (faction !== undefined) return faction === about?.faction;
  return about?.shot !== true || (event.type !== 'hit' && event.type !== 'destroy');
}

/** Its slot can still be read, though a cancelled shot has lost its place. */
function noteObjectOf(store: Store, event: GameEvent, about: KindRules | undefined): number {
  if (about === undefined) return 0;
  const table = store.tables[about.group];
  const slot = table.find(event.id);
  const party = slot < 0 ? 0 : noteOther(store, table, slot);
  launch.x = event.x;
  launch.y = event.y;
  if (party !== 0) moveParty(store, party, launch);
  return party;
}

/** Runs the reactions to the events that are new, those that they cause included, and says whether there was any. */
export function runReactions(sim: Sim): boolean {
  const { events, heap } = sim;
  let reacted = false;
  while (events.reacted < events.length) {
    const index = events.reacted++;
    const reactions = sim.rules.reactions?.get(events.typeAt(index));
    if (reactions === undefined) continue;
    const event = events.at(index);
    const about = events.kindAt(index) < 0 ? undefined : sim.kinds[events.kindAt(index)];
    for (let i = 0; i < reactions.length; i++) {
      if (!matches(reactions[i], event, about)) continue;
      actBy(sim, events.causeAt(index));
      const other = noteObjectOf(sim, event, about);
      const thread = startDirector(sim, reactions[i].run, event, other);
      heap.cells[heap.ints[thread * 2 + ThreadInt.Frame] + Frame.Locals] = event.value;
      releaseParty(sim, other);
      runDirector(sim, thread);
      reacted = true;
    }
  }
  return reacted;
}

/** Removes the directors that have nothing left to do. */
export function dismissDirectors(store: Store): void {
  const directors = store.tables[Group.Directors];
  for (let slot = 0; slot < directors.slots; slot++) {
    if (directors.flags[slot] & Flag.Gone) continue;
    pruneTasks(store, directors, slot);
    if (directors.tasks[slot] === 0) remove(store, directors, slot);
  }
  if (store.stage.director !== 0 && store.find(store.stage.director) < 0) store.stage.director = 0;
}
