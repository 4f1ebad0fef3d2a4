/**
 * Hashes the logical state: names rather than indexes, live objects rather than slots, places in a pattern rather than
 * in its compiled code, and nothing for a value that is 0. Stored replays hold these hashes, so every key and label in
 * this file is fixed for good, whatever the code calls the thing that it stands for. A new value gets a new key, and
 * must be 0 in games that don't use it.
 */
import { WITH_GROUND, WITH_PARTS, WITH_SCRIPTS } from '../base/features.ts';
import { Hasher, keyOf } from '../base/hasher.ts';
import type { Names } from '../compile/names.ts';
import type { Heap } from './heap.ts';
import {
  Change,
  ChangeByte,
  ChangeInt,
  Extra,
  Family,
  Flag,
  Frame,
  Grip,
  Rare,
  Route,
  Style,
  TaskByte,
  TaskInt,
  TaskType,
  Thread,
  ThreadByte,
  ThreadInt,
  Trail,
} from './layout.ts';
import { addScriptFrame } from './script-hash.ts';
import { PLAYER_KEYS, RUN_KEYS, STAGE_KEYS, type Keys } from './state-keys.ts';
import { PLAIN_STYLE } from './plain-style.ts';
import type { Store } from './store.ts';
import type { Table } from './table.ts';

/** By Group. */
const TABLE_KEYS = ['ships', 'playerShots', 'enemyShots', 'items', 'directors'];

const enum Label {
  Flags = 1,
  Tag = 2,
  Variables = 3,
  Pierced = 4,
  Trail = 5,
  Route = 6,
  /** And one more for each later cell of a Style block. */
  Style = 64,
  /** Likewise. */
  Grip = 96,
  Awaited = 48,
  Carry = 49,
  ThreadName = 50,
  Cause = 51,
}

/** Flags with the bits that stand for them, and cells of heap blocks with their labels. */
type Labels = readonly (readonly [number, number])[];

const FLAG_BITS: Labels = [
  [Flag.Mirrored, 4],
  [Flag.Grazed, 8],
  [Flag.Entering, 16],
  [Flag.Attracted, 32],
  [Flag.Rides, 64],
  [Flag.Second, 128],
];

const EXTRA_LABELS: Labels = [
  [Extra.Rotation, 16],
  [Extra.DriftX, 17],
  [Extra.DriftY, 18],
  [Extra.Acceleration, 19],
  [Extra.TurnRate, 20],
  [Extra.Spin, 21],
  [Extra.GravityX, 22],
  [Extra.GravityY, 23],
];

const RARE_LABELS: Labels = [
  [Rare.Parent, 32],
  [Rare.ParentX, 33],
  [Rare.ParentY, 34],
  [Rare.Phase, 35],
  [Rare.PhaseStart, 36],
  [Rare.PhaseFaults, 37],
  [Rare.Bounces, 38],
];

const PART_LABELS: Labels = [
  [Family.OfKind, 80],
  [Family.OffsetX, 81],
  [Family.OffsetY, 82],
  [Family.Share, 83],
  [Family.Follow, 84],
  [Family.Angle, 85],
  [Family.Longest, 86],
];

const CHANGE_CELLS = [Change.From, Change.To, Change.Start, Change.Over];

function hashRecord<State>(state: State, keys: Keys<State>): Hasher {
  const fields = (Object.keys(keys) as (keyof State)[]).flatMap((field) => {
    const key: string | null = keys[field];
    return key === null ? [] : [{ key, value: Number(state[field]) }];
  });
  const hasher = new Hasher();
  for (const { key, value } of fields.sort((a, b) => (a.key < b.key ? -1 : 1))) hasher.optional(keyOf(key), value);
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

function addCells(hasher: Hasher, labels: Labels, cells: Float64Array, block: number): void {
  for (let i = 0; i < labels.length; i++) hasher.optional(labels[i][1], cells[block + labels[i][0]]);
}

function addStyle(hasher: Hasher, cells: Float64Array, style: number): void {
  for (let cell = 0; cell < Style.Beam; cell++)
    if (cells[style + cell] !== PLAIN_STYLE[cell]) hasher.word(Label.Style + cell).number(cells[style + cell]);
}

function addFamily(hasher: Hasher, cells: Float64Array, family: number): void {
  addCells(hasher, PART_LABELS, cells, family);
  const route = cells[family + Family.Route];
  const length = route === 0 ? 0 : cells[route + Route.Count] * Route.PointSize;
  for (let i = 0; i < length; i++) hasher.word(Label.Route).number(cells[route + Route.Points + i]);
}

function addExtra(hasher: Hasher, cells: Float64Array, extra: number): void {
  addCells(hasher, EXTRA_LABELS, cells, extra);
  const rare = cells[extra + Extra.Rare];
  if (rare === 0) return;
  addCells(hasher, RARE_LABELS, cells, rare);
  if (cells[rare + Rare.Style] !== 0) addStyle(hasher, cells, cells[rare + Rare.Style]);
  if (WITH_PARTS && cells[rare + Rare.Family] !== 0) addFamily(hasher, cells, cells[rare + Rare.Family]);
  const grip = WITH_GROUND ? cells[rare + Rare.Grip] : 0;
  for (let cell = 0; grip !== 0 && cell < Grip.Size; cell++) hasher.optional(Label.Grip + cell, cells[grip + cell]);
  for (let link = cells[rare + Rare.Pierced]; link !== 0; link = cells[link])
    hasher.optional(Label.Pierced, cells[link + 1]);
  const trail = cells[rare + Rare.Trail];
  for (let i = 0; trail !== 0 && i < cells[trail + Trail.Count] * 2; i++)
    hasher.word(Label.Trail).number(cells[trail + cells[trail + Trail.Newest] + i]);
}

function flagBits(flags: number): number {
  let bits = 0;
  for (let i = 0; flags !== 0 && i < FLAG_BITS.length; i++) if (flags & FLAG_BITS[i][0]) bits |= FLAG_BITS[i][1];
  return bits;
}

function hashTable(store: Store, table: Table): Hasher {
  const hasher = new Hasher();
  const { cells } = store.heap;
  const { tags, selfVariables } = store.rules.code;
  const columns = [table.id, table.x, table.y, table.vx, table.vy, table.direction, table.speed, table.life];
  for (let slot = 0; slot < table.slots; slot++) {
    if (table.flags[slot] & Flag.Gone) continue;
    const kind = store.kindOf(table, slot);
    const extra = table.extra[slot];
    const variables = extra === 0 ? 0 : cells[extra + Extra.Variables];
    hasher.word(kind.key).word(table.born[slot]);
    for (const column of columns) hasher.number(column[slot]);
    hasher.optional(Label.Flags, flagBits(table.flags[slot])).optional(Label.Tag, tags.keys[table.tag[slot]]);
    if (variables !== 0) addVariables(hasher, selfVariables, cells, variables);
    else if (kind.definition.state !== undefined) addVariables(hasher, selfVariables, kind.variables, 0);
    if (extra !== 0) addExtra(hasher, cells, extra);
  }
  return hasher;
}

function addThread(hasher: Hasher, store: Store, thread: number): void {
  const { cells, ints, bytes } = store.heap;
  const { sites, siteAt, threads, threadVariables } = store.rules.code;
  hasher
    .optional(Label.Awaited, ints[thread * 2 + ThreadInt.Awaited])
    .optional(Label.Carry, cells[thread + Thread.Carry]);
  hasher.optional(Label.ThreadName, threads.keys[ints[thread * 2 + ThreadInt.Name]]);
  hasher.optional(Label.Cause, bytes[thread * 8 + ThreadByte.Cause]);
  hasher.number(cells[thread + Thread.LastDirection]).number(cells[thread + Thread.LastSpeed]);
  addVariables(hasher, threadVariables, cells, thread + Thread.Variables - 1);
  let pc = ints[thread * 2 + ThreadInt.Pc];
  for (let frame = ints[thread * 2 + ThreadInt.Frame]; frame !== 0; frame = cells[frame + Frame.Caller]) {
    // The word before the pc belongs to the step that paused or called.
    const { rootKey, order, locals, script } = sites[siteAt[pc - 1]];
    hasher.word(rootKey).word(order);
    const first = WITH_SCRIPTS && script ? addScriptFrame(hasher, store, frame + Frame.Locals, script) : 0;
    for (let i = first; i < locals; i++) hasher.number(cells[frame + Frame.Locals + i]);
    pc = cells[frame + Frame.ReturnPc];
  }
}

function addChange(hasher: Hasher, { cells, bytes }: Heap, change: number): void {
  hasher.number(bytes[change * 8 + ChangeByte.Property]);
  for (const cell of CHANGE_CELLS) hasher.number(cells[change + cell]);
  hasher.number(bytes[change * 8 + ChangeByte.Ease]);
}

function addTasks(hasher: Hasher, store: Store, id: number, first: number): void {
  const { ints, bytes } = store.heap;
  // Tasks refer to one another by their place among the live ones.
  const places = new Map<number, number>();
  for (let task = first; task !== 0; task = ints[task * 2 + TaskInt.Next]) {
    if (bytes[task * 8 + TaskByte.Type] !== TaskType.Ended) places.set(task, places.size + 1);
  }
  for (const task of places.keys()) {
    const type = bytes[task * 8 + TaskByte.Type];
    const above = ints[task * 2 + (type === TaskType.Thread ? ThreadInt.Parent : ChangeInt.Owner)];
    hasher.number(id).word(type);
    hasher.word(places.get(above) ?? 0).word(Math.max(store.run.tick, ints[task * 2 + TaskInt.Wake]));
    if (type === TaskType.Thread) addThread(hasher, store, task);
    else addChange(hasher, store.heap, task);
  }
}

function hashPatterns(store: Store): Hasher {
  const hasher = new Hasher();
  for (const table of store.tables) {
    for (let slot = 0; slot < table.slots; slot++) {
      const first = table.flags[slot] & Flag.Gone ? 0 : table.tasks[slot];
      if (first !== 0) addTasks(hasher, store, table.id[slot], first);
    }
  }
  return hasher;
}

export function hashParts(store: Store): Record<string, string> {
  const random = new Hasher();
  for (const word of store.random.words) random.word(word);
  const state = new Hasher();
  addVariables(state, store.rules.code.gameVariables, store.variables, 0);
  const players = store.players.map(
    (player, i) => [i === 0 ? 'player' : `player${i + 1}`, hashRecord(player, PLAYER_KEYS)] as const,
  );
  const parts = [
    ['run', hashRecord(store.run, RUN_KEYS)],
    ['random', random],
    ['stage', hashRecord(store.stage, STAGE_KEYS)],
    ...players,
    ['state', state],
    ...(store.ground === undefined ? [] : [['ground', store.ground.hash(new Hasher(), store.heap)] as const]),
    ...store.tables.map((table, group) => [TABLE_KEYS[group], hashTable(store, table)] as const),
    ['patterns', hashPatterns(store)],
  ] as const;
  return Object.fromEntries(parts.map(([name, hasher]) => [name, hasher.digest()]));
}

/** A part that holds nothing is left out, so that a new part leaves the hashes of games without it as they were. */
export function hashWhole(parts: Readonly<Record<string, string>>): string {
  const nothing = new Hasher().digest();
  const hasher = new Hasher();
  for (const name of Object.keys(parts).sort()) if (parts[name] !== nothing) hasher.text(name).text(parts[name]);
  return hasher.digest();
}
