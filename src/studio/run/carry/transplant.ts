/** Moves a world's state into a world of an edited game. All that it holds must be of parts that the edit left alone. */
import { Party } from '../../../sim/compile/code.ts';
import { otherOf } from '../../../sim/objects/parties.ts';
import { Flag, Frame, TaskByte, TaskInt, TaskType, ThreadInt } from '../../../sim/store/layout.ts';
import type { Snapshot } from '../../../sim/store/snapshot.ts';
import type { Store } from '../../../sim/store/store.ts';
import type { Table } from '../../../sim/store/table.ts';
import type { World } from '../../../sim/world.ts';
import { Numbering } from './numbering.ts';
import { ScriptValues } from './script-values.ts';

/** Every place where the state holds one of the compiler's numbers is rewritten here. */
class Renumberer {
  private readonly values: ScriptValues | undefined;
  /** Threads share these. */
  private readonly parties = new Set<number>();

  constructor(
    private readonly store: Store,
    private readonly numbering: Numbering,
  ) {
    const [before, after] = [numbering.old.code.scripts, numbering.edited.code.scripts];
    this.values = before && after && new ScriptValues(store, numbering, before, after);
  }

  renumber(): void {
    const { store, numbering, parties } = this;
    const { cells } = store.heap;
    for (const table of store.tables) for (let slot = 0; slot < table.slots; slot++) this.object(table, slot);
    for (const { struckOther } of store.players) parties.add(struckOther);
    for (const party of parties)
      if (party !== 0) cells[party + Party.Kind] = numbering.of(numbering.kinds, cells[party + Party.Kind] - 1) + 1;
    if (store.run.line !== 0) store.run.line = numbering.of(numbering.lines, store.run.line - 1) + 1;
    this.values?.finish();
  }

  private object(table: Table, slot: number): void {
    const { store, numbering } = this;
    const { ints, bytes } = store.heap;
    table.kind[slot] = numbering.of(numbering.kinds, table.kind[slot]);
    table.tag[slot] = numbering.of(numbering.tags, table.tag[slot]);
    table.origin[slot] = numbering.of(numbering.sites, table.origin[slot]);
    if (table.flags[slot] & Flag.Gone) return;
    for (let task = table.tasks[slot]; task !== 0; task = ints[task * 2 + TaskInt.Next])
      if (bytes[task * 8 + TaskByte.Type] === TaskType.Thread) this.thread(task);
  }

  private thread(thread: number): void {
    const { store, numbering } = this;
    const { cells, ints } = store.heap;
    const { sites, siteAt } = numbering.old.code;
    ints[thread * 2 + ThreadInt.Name] = numbering.of(numbering.threads, ints[thread * 2 + ThreadInt.Name]);
    this.parties.add(otherOf(store, thread));
    let pc = ints[thread * 2 + ThreadInt.Pc];
    ints[thread * 2 + ThreadInt.Pc] = numbering.of(numbering.words, pc);
    for (let frame = ints[thread * 2 + ThreadInt.Frame]; frame !== 0; frame = cells[frame + Frame.Caller]) {
      this.values?.renumber(frame + Frame.Locals, sites[siteAt[pc - 1]].script?.registers ?? 0);
      pc = cells[frame + Frame.ReturnPc];
      if (pc !== 0) cells[frame + Frame.ReturnPc] = numbering.of(numbering.words, pc);
    }
  }
}

/** A snapshot begins with a number that stands for its game. This gives one that of another's. */
function asSnapshotOf(model: Snapshot, snapshot: Snapshot): Snapshot {
  snapshot.bytes.set(model.bytes.subarray(0, Float64Array.BYTES_PER_ELEMENT));
  return snapshot;
}

/** Says whether `to` now has the same hash as `from`. If not, it is left as it was. */
export function transplant(from: World, to: World): boolean {
  const before = to.snapshot();
  const numbering = new Numbering(from.sim.rules, to.sim.rules);
  to.restore(asSnapshotOf(before, from.snapshot()));
  new Renumberer(to.sim, numbering).renumber();
  const fits = !numbering.hasGaps && to.hash() === from.hash();
  // A restore also drops whatever was worked out from the old numbers.
  to.restore(fits ? to.snapshot() : before);
  return fits;
}
