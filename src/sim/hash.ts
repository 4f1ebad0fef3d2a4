/**
 * Hashes the logical state: names rather than indexes, live objects rather than slots, places in a pattern rather than
 * in its compiled code, and nothing for a value that is 0. Stored replays hold these hashes, so what is fed in here for
 * an existing feature can never change.
 */
import { Hasher, keyOf } from './hasher.ts';
import type { Names } from './patterns/code.ts';
import { firstTask } from './patterns/tasks.ts';
import type { Sim } from './sim.ts';
import { Change, Extra, Flag, Frame, Part, Task, TaskType, Thread } from './store/layout.ts';
import type { Table } from './store/table.ts';

const LOGICAL_FLAGS = Flag.Mirrored | Flag.Grazed | Flag.Entering | Flag.Attracted;
const TABLE_NAMES = ['ships', 'playerShots', 'enemyShots', 'items'];

/** The first label of each group of optional values. */
const enum Label {
  Flags = 1,
  Tag,
  Variables,
  Pierced,
  Trail,
  Motion = 16,
  Parts = 32,
  Thread = 48,
}

function hashRecord(record: object): Hasher {
  const hasher = new Hasher();
  const entries = Object.entries(record as Record<string, number>).sort(([a], [b]) => (a < b ? -1 : 1));
  for (const [name, value] of entries) hasher.optional(keyOf(name), value);
  return hasher;
}

/** Variables are numbered in the order that the compiler met them, so each is hashed alone and the results are summed. */
function addVariables(hasher: Hasher, { keys }: Names, cells: Float64Array, base: number): void {
  let sum = 0;
  for (let i = 1; i < keys.length; i++) {
    if (cells[base + i] !== 0) sum += hasher.aside(keys[i], cells[base + i]);
  }
  hasher.optional(Label.Variables, sum);
}

function addExtra(hasher: Hasher, sim: Sim, extra: number): void {
  const cells = sim.heap.cells;
  for (let cell = Extra.Rotation; cell < Extra.Size; cell++) {
    hasher.optional(Label.Motion + cell - Extra.Rotation, cells[extra + cell]);
  }
  const parts = cells[extra + Extra.Parts];
  if (parts === 0) return;
  for (let cell = Part.Parent; cell <= Part.PhaseFaults; cell++)
    hasher.optional(Label.Parts + cell, cells[parts + cell]);
  for (let link = cells[parts + Part.Pierced]; link !== 0; link = cells[link])
    hasher.optional(Label.Pierced, cells[link + 1]);
  const trail = cells[parts + Part.Trail];
  for (let i = 1; trail !== 0 && i <= cells[trail] * 2; i++) hasher.word(Label.Trail).number(cells[trail + i]);
}

function hashTable(sim: Sim, table: Table): Hasher {
  const hasher = new Hasher();
  const { tags, selfVariables } = sim.rules.code;
  const columns = [table.id, table.x, table.y, table.vx, table.vy, table.direction, table.speed, table.life];
  for (let slot = 0; slot < table.slots; slot++) {
    if (table.flags[slot] & Flag.Gone) continue;
    const kind = sim.kinds[table.kind[slot]];
    const extra = table.extra[slot];
    const variables = extra === 0 ? 0 : sim.heap.cells[extra + Extra.Variables];
    hasher.word(kind.key).word(table.born[slot]);
    for (const column of columns) hasher.number(column[slot]);
    hasher.optional(Label.Flags, table.flags[slot] & LOGICAL_FLAGS).optional(Label.Tag, tags.keys[table.tag[slot]]);
    if (variables !== 0) addVariables(hasher, selfVariables, sim.heap.cells, variables);
    else if (kind.definition.state !== undefined) addVariables(hasher, selfVariables, kind.variables, 0);
    if (extra !== 0) addExtra(hasher, sim, extra);
  }
  return hasher;
}

function addThread(hasher: Hasher, sim: Sim, thread: number): void {
  const cells = sim.heap.cells;
  const { sites, siteAt, threads, threadVariables } = sim.rules.code;
  hasher
    .optional(Label.Thread, cells[thread + Thread.Awaited])
    .optional(Label.Thread + 1, cells[thread + Thread.Carry]);
  hasher.optional(Label.Thread + 2, threads.keys[cells[thread + Thread.Name]]);
  hasher.number(cells[thread + Thread.LastDirection]).number(cells[thread + Thread.LastSpeed]);
  addVariables(hasher, threadVariables, cells, thread + Thread.Variables - 1);
  let pc = cells[thread + Thread.Pc];
  for (let frame = cells[thread + Thread.Frame]; frame !== 0; frame = cells[frame + Frame.Caller]) {
    // The word before the pc belongs to the step that paused or called.
    const { rootKey, order, locals } = sites[siteAt[pc - 1]];
    hasher.word(rootKey).word(order);
    for (let i = 0; i < locals; i++) hasher.number(cells[frame + Frame.Locals + i]);
    pc = cells[frame + Frame.ReturnPc];
  }
}

function addTasks(hasher: Hasher, sim: Sim, table: Table, slot: number): void {
  const cells = sim.heap.cells;
  // Tasks refer to one another by their place among the live ones.
  const places = new Map<number, number>();
  for (let task = firstTask(sim, table, slot); task !== 0; task = cells[task + Task.Next]) {
    if (cells[task + Task.Type] !== TaskType.Ended) places.set(task, places.size + 1);
  }
  for (const task of places.keys()) {
    const type = cells[task + Task.Type];
    const above = cells[task + (type === TaskType.Thread ? Thread.Parent : Change.Owner)];
    hasher
      .number(table.id[slot])
      .word(type)
      .word(places.get(above) ?? 0);
    hasher.word(Math.max(sim.run.tick, cells[task + Task.Wake]));
    if (type === TaskType.Thread) addThread(hasher, sim, task);
    else for (let cell = Change.Property; cell <= Change.Ease; cell++) hasher.number(cells[task + cell]);
  }
}

export function hashParts(sim: Sim): Record<string, string> {
  const random = new Hasher();
  for (const word of sim.random.words) random.word(word);
  const state = new Hasher();
  addVariables(state, sim.rules.code.gameVariables, sim.variables, 0);
  const patterns = new Hasher();
  for (const table of sim.tables) {
    for (let slot = 0; slot < table.slots; slot++) {
      if (firstTask(sim, table, slot) !== 0 && !(table.flags[slot] & Flag.Gone)) addTasks(patterns, sim, table, slot);
    }
  }
  const parts = {
    run: hashRecord(sim.run),
    random,
    stage: hashRecord(sim.stage),
    player: hashRecord(sim.player),
    state,
    ...Object.fromEntries(sim.tables.map((table, i) => [TABLE_NAMES[i], hashTable(sim, table)])),
    patterns,
  };
  return Object.fromEntries(Object.entries(parts).map(([name, hasher]) => [name, hasher.digest()]));
}

/** A part that holds nothing is left out, so that a new part leaves the hashes of games without it as they were. */
export function hashWhole(parts: Readonly<Record<string, string>>): string {
  const nothing = new Hasher().digest();
  const hasher = new Hasher();
  for (const name of Object.keys(parts).sort()) if (parts[name] !== nothing) hasher.text(name).text(parts[name]);
  return hasher.digest();
}
