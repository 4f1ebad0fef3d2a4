/** The life of an object: spawning, changing kind, and removal. */
import { HanteiError, quote } from './errors.ts';
import { isShip, measureHitBox } from './hit-shapes.ts';
import { noteVelocity, rouse, track } from './motion.ts';
import { countFaults } from './parts/bonus.ts';
import { endAllTasks, startThread } from './patterns/tasks.ts';
import { Edge, Side, type KindRules } from './rules/kind.ts';
import type { Sim } from './sim.ts';
import { Extra, Flag, Part, Time } from './store/layout.ts';
import { isSpent, type Table } from './store/table.ts';
import { locateShip } from './targets.ts';

export function checkRoom(sim: Sim, table: Table, more: number): void {
  const { bullets } = sim.rules.limits;
  if (table.count + more <= bullets) return;
  throw new HanteiError(`more than the limit of ${bullets} bullets would be alive (limits.bullets)`);
}

/** The object's Part block, made now if it has none. */
export function ensureParts(sim: Sim, table: Table, slot: number): number {
  const extra = sim.extraOf(table, slot);
  if (sim.heap.cells[extra + Extra.Parts] === 0) {
    const parts = sim.heap.allocate(Part.Size);
    sim.heap.cells[extra + Extra.Parts] = parts;
  }
  return sim.heap.cells[extra + Extra.Parts] | 0;
}

/** The block of the object's variables, made now from its kind's if it has none. */
export function variablesOf(sim: Sim, table: Table, slot: number): number {
  const extra = sim.extraOf(table, slot);
  if (sim.heap.cells[extra + Extra.Variables] === 0) {
    const first = sim.kinds[table.kind[slot]].variables;
    const variables = sim.heap.allocate(first.length);
    for (let i = 0; i < first.length; i++) sim.heap.cells[variables + i] = first[i];
    sim.heap.cells[extra + Extra.Variables] = variables;
  }
  return sim.heap.cells[extra + Extra.Variables] | 0;
}

export function isOnField({ rules }: Sim, table: Table, slot: number): boolean {
  return table.x[slot] >= 0 && table.x[slot] <= rules.width && table.y[slot] >= 0 && table.y[slot] <= rules.height;
}

/** Whether `sim.bounds` lies wholly beyond the field's margin. */
export function isBeyondMargin({ bounds, rules }: Sim): boolean {
  const { margin } = rules;
  return (
    bounds.right < -margin ||
    bounds.left > rules.width + margin ||
    bounds.bottom < -margin ||
    bounds.top > rules.height + margin
  );
}

/** Makes the table and the object ready for what its kind needs. */
function suit(sim: Sim, table: Table, slot: number, kind: KindRules): void {
  const { envelope } = table;
  if (kind.reach > envelope.reach) envelope.reach = kind.reach;
  if (kind.slackX < envelope.slackX) envelope.slackX = kind.slackX;
  if (kind.slackY < envelope.slackY) envelope.slackY = kind.slackY;
  if (!kind.restless) return;
  sim.extraOf(table, slot);
  rouse(sim, table, slot);
  if (kind.trailTicks === 0) return;
  const parts = ensureParts(sim, table, slot);
  const trail = sim.heap.allocate(1 + kind.trailTicks * 2);
  sim.heap.cells[parts + Part.Trail] = trail;
}

/** Makes an object from `sim.birth`, and returns its slot. The caller goes on to `startKind`. */
export function spawn(sim: Sim, kind: KindRules, origin: number, flags: number): number {
  const table = sim.tables[kind.group];
  const { birth, heading, run } = sim;
  if (table.slots === table.id.length) table.reserve(table.slots + 1);
  const slot = table.slots++;
  table.count++;
  heading.direction = birth.direction;
  heading.toVector();
  table.x[slot] = birth.x;
  table.y[slot] = birth.y;
  table.vx[slot] = birth.speed * heading.x;
  table.vy[slot] = birth.speed * heading.y;
  table.direction[slot] = birth.direction;
  table.speed[slot] = birth.speed;
  table.id[slot] = ++run.lastId;
  table.life[slot] = kind.life;
  table.born[slot] = sim.birthTick;
  table.wake[slot] = Time.Never;
  table.extra[slot] = 0;
  table.origin[slot] = origin;
  table.kind[slot] = kind.index;
  table.tag[slot] = 0;
  table.flags[slot] = flags;
  noteVelocity(table, slot);
  if (kind.shot) run.fired++;
  else if (kind.side === Side.Enemy) run.enemies++;
  if (flags & Flag.Mirrored) sim.extraOf(table, slot);
  suit(sim, table, slot, kind);

  if (kind.edge === Edge.Remove && !(kind.holdsItsPosition && isOnField(sim, table, slot))) {
    measureHitBox(sim, table, slot);
    if (isBeyondMargin(sim)) {
      table.flags[slot] |= Flag.Entering;
      rouse(sim, table, slot);
    }
  }
  return slot;
}

/** Starts a new object's own pattern. A boss also begins its first phase. */
export function startKind(sim: Sim, table: Table, slot: number): void {
  const kind = sim.kinds[table.kind[slot]];
  if (kind.run !== undefined) startThread(sim, table, slot, kind.run, 0, 0);
  if (kind.phases.length > 0) beginPhase(sim, table, slot, sim.plan.firstPhase(kind));
}

export function beginPhase(sim: Sim, table: Table, slot: number, index: number): void {
  const { definition, run } = sim.kinds[table.kind[slot]].phases[index];
  const parts = ensureParts(sim, table, slot);
  sim.heap.cells[parts + Part.Phase] = index + 1;
  sim.heap.cells[parts + Part.PhaseStart] = sim.birthTick;
  sim.heap.cells[parts + Part.PhaseFaults] = countFaults(sim);
  table.life[slot] = definition.life;
  startThread(sim, table, slot, run, 0, 0);
  sim.emit('phase', table, slot, definition.name).value = index;
}

export function attach(sim: Sim, table: Table, slot: number, parentTable: Table, parent: number): void {
  const parts = ensureParts(sim, table, slot);
  sim.heap.cells[parts + Part.Parent] = parentTable.id[parent];
  sim.heap.cells[parts + Part.ParentX] = parentTable.x[parent];
  sim.heap.cells[parts + Part.ParentY] = parentTable.y[parent];
  table.flags[slot] |= Flag.Restless;
  rouse(sim, table, slot);
}

/** The table of the live object with this id, whose slot is left in `sim.foundSlot`. */
export function findObject(sim: Sim, id: number): Table | undefined {
  for (let group = 0; group < sim.tables.length; group++) {
    const table = sim.tables[group];
    sim.foundSlot = table.find(id);
    if (sim.foundSlot >= 0) return table.flags[sim.foundSlot] & Flag.Gone ? undefined : table;
  }
  return undefined;
}

export function parentOf(sim: Sim, parts: number): Table | undefined {
  return findObject(sim, sim.heap.cells[parts + Part.Parent]);
}

export function become(sim: Sim, table: Table, slot: number, kind: KindRules): void {
  const old = sim.kinds[table.kind[slot]];
  if (old === kind) return;
  if (old.side !== kind.side || old.phases.length + kind.phases.length > 0) {
    const why = old.side === kind.side ? 'a boss keeps its kind' : 'they are of different factions';
    throw new HanteiError(`${quote(old.name)} can't become ${quote(kind.name)}: ${why}`);
  }
  if (old.definition.state !== undefined || kind.definition.state !== undefined) variablesOf(sim, table, slot);
  if (old.trailTicks !== 0) {
    const parts = sim.partsOf(table, slot);
    sim.heap.free(sim.heap.cells[parts + Part.Trail] | 0);
    sim.heap.cells[parts + Part.Trail] = 0;
  }
  table.kind[slot] = kind.index;
  suit(sim, table, slot, kind);
  if (!kind.restless && table !== sim.ships && !old.turns && !kind.turns) return;
  // The new shapes appear as they lie, rather than swing round from the old ones' angle.
  track(sim, table, slot);
  const extra = sim.extraOf(table, slot);
  const facing = kind.turns ? table.direction[slot] : 0;
  sim.heap.cells[extra + Extra.StartAngle] = facing + sim.heap.cells[extra + Extra.Rotation];
}

/** Takes all the object's life. It is destroyed with this tick's other deaths. */
export function kill(sim: Sim, table: Table, slot: number): void {
  if (isSpent(table, slot)) return;
  table.life[slot] = Math.min(0, table.life[slot]);
  table.flags[slot] |= Flag.Dying;
  sim.dying.push(table.index);
  sim.dying.push(slot);
}

/** Removes the object. Its slot can still be read until `emptyRetired`. */
export function retire(sim: Sim, table: Table, slot: number): void {
  if (table.flags[slot] & Flag.Gone) return;
  if (isShip(sim, table, slot)) {
    locateShip(sim);
    sim.player.lastX = sim.sight.targetX;
    sim.player.lastY = sim.sight.targetY;
    sim.player.alive = sim.player.awayUntil = sim.player.struckUntil = 0;
  }
  if (table === sim.ships && sim.kinds[table.kind[slot]].side === Side.Enemy) sim.run.enemies--;
  table.flags[slot] |= Flag.Gone;
  table.count--;
  table.retired.push(slot);
}

function freeExtra(sim: Sim, table: Table, slot: number): void {
  const { heap } = sim;
  const cells = heap.cells;
  const extra = table.extra[slot];
  const parts = cells[extra + Extra.Parts] | 0;
  endAllTasks(sim, table, slot);
  heap.freeChain(cells[extra + Extra.Tasks] | 0);
  if (cells[extra + Extra.Variables] !== 0) heap.free(cells[extra + Extra.Variables] | 0);
  if (parts !== 0) {
    if (cells[parts + Part.Trail] !== 0) heap.free(cells[parts + Part.Trail] | 0);
    heap.freeChain(cells[parts + Part.Pierced] | 0);
    heap.free(parts);
  }
  heap.free(extra);
  table.extra[slot] = 0;
}

/** Frees the Extra block of an object that has gone back to plain coasting. */
export function releaseIfBlank(sim: Sim, table: Table, slot: number): void {
  const extra = table.extra[slot];
  const cells = sim.heap.cells;
  if (extra === 0 || table.flags[slot] & Flag.Mirrored || cells[extra + Extra.Tracked] === sim.run.tick + 1) return;
  for (let cell = Extra.Tasks; cell <= Extra.Parts; cell++) if (cells[extra + cell] !== 0) return;
  for (let cell = Extra.Rotation; cell < Extra.Size; cell++) if (cells[extra + cell] !== 0) return;
  freeExtra(sim, table, slot);
}

export function emptyRetired(sim: Sim, table: Table): void {
  const { retired } = table;
  for (let i = 0; i < retired.length; i++) {
    const slot = retired.items[i];
    if (table.extra[slot] !== 0) freeExtra(sim, table, slot);
    table.clear(slot);
  }
  retired.length = 0;
}
