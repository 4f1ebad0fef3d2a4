/** Making objects, and changing their kind. */
import { Heading } from '../../geometry/trig.ts';
import { HanteiError, quote } from '../base/errors.ts';
import { WITH_BOSSES, WITH_GROUND, WITH_LASERS, WITH_PARTS } from '../base/features.ts';
import { Edge, Side, type KindRules, type PartRules } from '../compile/kind.ts';
import type { Placement } from '../compile/placement.ts';
import { Time } from '../definition/time.ts';
import { RulesVersion } from '../definition/versions.ts';
import { Extra, Flag, Frame, Prop, Rare, Reserved, Style, ThreadInt } from '../store/layout.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { ensureVariables } from './blocks.ts';
import { Amount, Launch, type Point } from './carriers.ts';
import { isBeyondMargin } from './field.ts';
import { joinPath, setRiding } from './ground/riding.ts';
import { ShapeList } from './hit-shapes.ts';
import { setProperty } from './motion.ts';
import { allowRotation, isTracked, track, wakeSoon } from './tracking.ts';
import { addTrail } from './trails.ts';
import { noteVelocity } from './velocity.ts';
import { Mount, mount } from './parts.ts';
import { beginPhase } from './phases.ts';
import { ensureRare, rareCell } from './rare.ts';
import { removeParts } from './remove.ts';
import { noteSize } from './style.ts';
import { startThread } from './tasks.ts';

const heading = /* @__PURE__ */ new Heading();
const placed = /* @__PURE__ */ new Launch();
const how = /* @__PURE__ */ new Mount();
const amount = /* @__PURE__ */ new Amount();
const pose = /* @__PURE__ */ new ShapeList();

export function checkRoom(store: Store, table: Table, more: number): void {
  const { bullets } = store.rules.limits;
  if (table.count + more <= bullets) return;
  throw new HanteiError(`more than the limit of ${bullets} bullets would be alive (limits.bullets)`);
}

function widenEnvelope({ envelope }: Table, kind: KindRules): void {
  if (kind.reach > envelope.reach) envelope.reach = kind.reach;
  if (kind.slackX < envelope.slackX) envelope.slackX = kind.slackX;
  if (kind.slackY < envelope.slackY) envelope.slackY = kind.slackY;
}

/** Gives the object what its kind needs beyond the columns. */
export function prepareForKind(store: Store, table: Table, slot: number, kind: KindRules): void {
  if (!kind.everyTick) return;
  store.ensureExtra(table, slot);
  wakeSoon(store, table, slot);
  if (WITH_GROUND && kind.rides) setRiding(store, table, slot, true);
  if (WITH_LASERS && kind.trailTicks !== 0) addTrail(store, table, slot, kind.trailTicks);
}

/** Adds that many objects, and returns the first one's slot. `origin` is the site that makes them. Each must then `setOff`. */
export function addObjects(
  store: Store,
  kind: KindRules,
  count: number,
  origin: number,
  flags: number,
  tag = 0,
): number {
  const table = store.tables[kind.group];
  const { run, birthTick } = store;
  const first = table.slots;
  const end = first + count;
  if (end > table.id.length) table.reserve(end);
  const extra = flags & Flag.Mirrored ? Reserved.Blank : 0;
  const stamp = (Math.imul(birthTick, 104729) + Math.imul(origin, 7919) + flags) ^ kind.key;
  if (kind.friendly && store.actor.index !== 0) flags |= Flag.Second;
  const { life, index } = kind;
  const idBase = run.lastId + 1 - first;
  for (let slot = first; slot < end; slot++) {
    table.id[slot] = idBase + slot;
    table.life[slot] = life;
    table.born[slot] = birthTick;
    table.wake[slot] = Time.Never;
    table.extra[slot] = extra;
    table.tasks[slot] = 0;
    table.origin[slot] = origin;
    table.stamp[slot] = stamp;
    table.kind[slot] = index;
    table.tag[slot] = tag;
    table.flags[slot] = flags;
  }
  table.slots = end;
  table.count += count;
  run.lastId += count;
  if (kind.shot) run.fired += count;
  else if (kind.side === Side.Enemy) run.enemies += count;
  widenEnvelope(table, kind);
  return first;
}

/** Places new objects, whose directions and speeds are set, and gives them their velocities. */
export function setOff(table: Table, first: number, end: number, { x, y, distance }: Launch): void {
  const { vx, vy, direction, speed, envelope } = table;
  // A loop of its own, which is short enough for the processor to work on several at once.
  for (let slot = first; slot < end; slot++) {
    heading.direction = direction[slot];
    heading.toVector();
    vx[slot] = heading.x;
    vy[slot] = heading.y;
  }
  // The factors are arbitrary, and large so that a small difference reaches the whole part.
  const place = x * 7654321.1 + y * 9182737.3 + distance * 6291469.3;
  let { step } = envelope;
  for (let slot = first; slot < end; slot++) {
    const pace = speed[slot];
    table.x[slot] = distance === 0 ? x : x + distance * vx[slot];
    table.y[slot] = distance === 0 ? y : y + distance * vy[slot];
    vx[slot] *= pace;
    vy[slot] *= pace;
    table.stamp[slot] ^= place + direction[slot] * 5647383.7 + pace * 8372611.9;
    if (Math.abs(pace) > step) step = Math.abs(pace);
  }
  envelope.step = step;
}

/** Makes one object and returns its slot. The caller goes on to `startKind`. */
export function spawn(store: Store, kind: KindRules, launch: Launch, origin: number, flags: number): number {
  const table = store.tables[kind.group];
  const slot = addObjects(store, kind, 1, origin, flags);
  table.direction[slot] = launch.direction;
  table.speed[slot] = launch.speed;
  setOff(table, slot, slot + 1, launch);
  prepareForKind(store, table, slot, kind);
  noteEntering(store, table, slot, kind);
  return slot;
}

/** Gives a new object that lies beyond the margin time to fly in. Call it again once its size is changed. */
export function noteEntering(store: Store, table: Table, slot: number, { edge }: KindRules): void {
  if ((edge !== Edge.Remove && edge !== Edge.BySide) || !isBeyondMargin(store, table, slot)) return;
  table.flags[slot] |= Flag.Entering;
  wakeSoon(store, table, slot);
}

function spawnParts(store: Store, parents: Table, parent: number): void {
  const { parts } = store.kindOf(parents, parent);
  const mirrored = parents.flags[parent] & Flag.Mirrored;
  for (let i = 0; i < parts.length; i++) {
    const { kind, x, y, share, follow } = parts[i];
    const table = store.tables[kind.group];
    checkRoom(store, table, 1);
    store.spend(16);
    placed.x = parents.x[parent];
    placed.y = parents.y[parent];
    placed.direction = mirrored ? (360 - kind.direction) % 360 : kind.direction;
    placed.speed = 0;
    const slot = spawn(store, kind, placed, parents.origin[parent], mirrored);
    how.x = x;
    how.y = y;
    how.share = share;
    how.follow = follow;
    how.ofKind = true;
    mount(store, table, slot, parents, parent, how);
    if (!kind.shot) store.emit('spawn', table, slot);
    startKind(store, table, slot);
  }
}

/** Starts a new object's own pattern, and spawns its parts. A boss also begins its first phase. */
export function startKind(store: Store, table: Table, slot: number): void {
  const kind = store.kindOf(table, slot);
  if (kind.run !== undefined) startThread(store, table, slot, kind.run);
  if (WITH_BOSSES && kind.phases.length > 0) beginPhase(store, table, slot, store.plan.firstPhase(kind));
  if (WITH_PARTS && kind.parts.length > 0) spawnParts(store, table, slot);
}

function applyStyle(store: Store, table: Table, slot: number, { style, origin, kind }: Placement): void {
  // A stage's plain names are the game's own, and so were a hook's under the first rules.
  const takesPlain = origin === 0 && store.plan.rulesVersion >= RulesVersion.SpawnStyle;
  for (let i = 0; i < style.length; i++) {
    amount.value = style[i].value;
    if (takesPlain || !style[i].plain) setProperty(store, table, slot, style[i].property + Prop.Scale, amount);
  }
  noteEntering(store, table, slot, kind);
}

/** Makes an object as a stage or a hook describes it, there or at another place, starts its patterns, and returns its slot. */
export function place(store: Store, placement: Placement, at: Readonly<Point> = placement): number {
  const { kind, velocity, pattern, variables, life } = placement;
  const { heap } = store;
  const table = store.tables[kind.group];
  checkRoom(store, table, 1);
  placed.x = at.x;
  placed.y = at.y;
  placed.direction = placement.direction;
  placed.speed = placement.speed;
  const slot = spawn(store, kind, placed, placement.origin, placement.mirrored ? Flag.Mirrored : 0);
  table.tag[slot] = placement.tag;
  if (life !== undefined) table.life[slot] = life;
  if (velocity !== undefined) {
    table.vx[slot] = velocity[0];
    table.vy[slot] = velocity[1];
    noteVelocity(table, slot);
  }
  if (placement.style.length > 0) applyStyle(store, table, slot, placement);
  if (WITH_GROUND && placement.rides !== undefined) setRiding(store, table, slot, placement.rides);
  if (WITH_GROUND && placement.path >= 0) joinPath(store, table, slot, placement.path);
  let parameters = table.life[slot] * 6473829.1 + placement.tag * 611953 + (pattern?.index ?? -1) * 350377;
  for (let i = 0; i < variables.length; i++) {
    const block = ensureVariables(store, table, slot);
    heap.cells[block + variables[i][0]] = variables[i][1];
    parameters += variables[i][0] * variables[i][1] * 4758693.3;
  }
  table.stamp[slot] ^= parameters;
  if (!placement.fired || !kind.shot) store.emit('spawn', table, slot);
  startKind(store, table, slot);
  if (pattern !== undefined) {
    const thread = startThread(store, table, slot, pattern);
    heap.cells.set(placement.args, heap.ints[thread * 2 + ThreadInt.Frame] + Frame.Locals);
  }
  if (placement.run !== undefined) startThread(store, table, slot, placement.run);
  return slot;
}

export function attach(store: Store, table: Table, slot: number, parentTable: Table, parent: number): void {
  const rare = ensureRare(store, table, slot);
  const { cells } = store.heap;
  cells[rare + Rare.Parent] = parentTable.id[parent];
  cells[rare + Rare.ParentX] = parentTable.x[parent];
  cells[rare + Rare.ParentY] = parentTable.y[parent];
  table.flags[slot] |= Flag.EveryTick;
  wakeSoon(store, table, slot);
}

const isSamePart = (a: PartRules, b: PartRules): boolean =>
  a.kind === b.kind && a.x === b.x && a.y === b.y && a.share === b.share && a.follow === b.follow;

/** An object that has become another kind keeps its parts if that kind lists the same ones. */
function changeParts(store: Store, table: Table, slot: number, old: readonly PartRules[]): void {
  const { parts } = store.kindOf(table, slot);
  let same = parts.length === old.length;
  for (let i = 0; same && i < parts.length; i++) same = isSamePart(parts[i], old[i]);
  if (same) return;
  removeParts(store, table, slot, true);
  spawnParts(store, table, slot);
}

export function become(store: Store, table: Table, slot: number, kind: KindRules): void {
  const { heap } = store;
  const old = store.kindOf(table, slot);
  if (old === kind) return;
  if (old.side !== kind.side || old.phases.length + kind.phases.length > 0) {
    const why = old.side === kind.side ? 'a boss keeps its kind' : 'they are of different factions';
    throw new HanteiError(`${quote(old.name)} can't become ${quote(kind.name)}: ${why}`);
  }
  if (old.definition.state !== undefined || kind.definition.state !== undefined) ensureVariables(store, table, slot);
  if (WITH_LASERS && old.trailTicks !== 0) {
    const rare = store.rareOf(table, slot);
    heap.free(heap.cells[rare + Rare.Trail] | 0);
    heap.cells[rare + Rare.Trail] = 0;
  }
  table.kind[slot] = kind.index;
  widenEnvelope(table, kind);
  prepareForKind(store, table, slot, kind);
  if (table.flags[slot] & Flag.EveryTick) allowRotation(table, kind);
  // One that was only steered may be of a kind that can't be.
  if (isTracked(store, table, slot)) track(store, table, slot);
  table.changed.push(slot);
  table.restyle(slot);
  const style = rareCell(store, table, slot, Rare.Style);
  if (style !== 0) {
    heap.cells[style + Style.Reach] = -1;
    noteSize(store, table, slot, style);
  }
  if (WITH_PARTS) changeParts(store, table, slot, old.parts);
  if (!kind.everyTick && table !== store.ships && !old.turns && !kind.turns) return;
  // The new shapes appear as they lie, rather than swing round from the old ones' angle.
  track(store, table, slot);
  const extra = store.ensureExtra(table, slot);
  heap.cells[extra + Extra.StartAngle] = pose.pose(store, table, slot).angle;
}
