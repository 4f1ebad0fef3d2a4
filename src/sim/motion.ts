/** Changing where an object is and how it moves. */
import { trailOf } from './hit-shapes.ts';
import { Extra, Flag, Part, Prop } from './store/layout.ts';
import type { Sim } from './sim.ts';
import type { Table } from './store/table.ts';

/** Notes where the object begins this tick, before anything moves or turns it in a way that the kernel can't see. */
export function track(sim: Sim, table: Table, slot: number): void {
  if (!sim.behaving || slot >= table.moving) return;
  const extra = sim.extraOf(table, slot);
  const cells = sim.heap.cells;
  if (cells[extra + Extra.Tracked] === sim.run.tick + 1) return;
  cells[extra + Extra.Tracked] = sim.run.tick + 1;
  cells[extra + Extra.StartX] = table.x[slot];
  cells[extra + Extra.StartY] = table.y[slot];
  const facing = sim.kinds[table.kind[slot]].turns ? table.direction[slot] : 0;
  cells[extra + Extra.StartAngle] = facing + cells[extra + Extra.Rotation];
  table.tracked.push(slot);
}

export function isTracked(sim: Sim, table: Table, slot: number): boolean {
  const extra = table.extra[slot];
  return extra !== 0 && sim.heap.cells[extra + Extra.Tracked] === sim.run.tick + 1;
}

/** Gives the object a turn as soon as it can have one. */
export function rouse(sim: Sim, table: Table, slot: number): void {
  table.rouse(slot, Math.max(sim.run.tick, table.born[slot] + 1));
}

/** Keeps the table's envelope true after the object's velocity was written. */
export function noteVelocity(table: Table, slot: number): void {
  const { envelope } = table;
  if (Math.abs(table.vx[slot]) > envelope.step) envelope.step = Math.abs(table.vx[slot]);
  if (Math.abs(table.vy[slot]) > envelope.step) envelope.step = Math.abs(table.vy[slot]);
}

/** Works out the velocity from direction, speed and drift. */
function updateVelocity(sim: Sim, table: Table, slot: number): void {
  const { heading } = sim;
  const extra = sim.extraOf(table, slot);
  const cells = sim.heap.cells;
  const direction = table.direction[slot];
  // A new block's zeros are right for direction 0 in all but HeadingY.
  if (cells[extra + Extra.Heading] !== direction || direction === 0) {
    cells[extra + Extra.Heading] = heading.direction = direction;
    heading.toVector();
    cells[extra + Extra.HeadingX] = heading.x;
    cells[extra + Extra.HeadingY] = heading.y;
  }
  table.vx[slot] = table.speed[slot] * cells[extra + Extra.HeadingX] + cells[extra + Extra.DriftX];
  table.vy[slot] = table.speed[slot] * cells[extra + Extra.HeadingY] + cells[extra + Extra.DriftY];
  noteVelocity(table, slot);
}

/** Turns the object to face along `sim.heading`'s vector, unless that is zero. Its velocity is left alone. */
export function faceAlong(sim: Sim, table: Table, slot: number): void {
  if (sim.heading.x === 0 && sim.heading.y === 0) return;
  if (sim.kinds[table.kind[slot]].swings) track(sim, table, slot);
  sim.heading.toDirection();
  table.direction[slot] = sim.heading.direction;
}

/** Sets the velocity to exactly `sim.heading`'s vector, with the direction and speed to match and no drift. */
export function setVelocity(sim: Sim, table: Table, slot: number): void {
  const { x, y } = sim.heading;
  const extra = table.extra[slot];
  if (extra !== 0) sim.heap.cells[extra + Extra.DriftX] = sim.heap.cells[extra + Extra.DriftY] = 0;
  faceAlong(sim, table, slot);
  table.speed[slot] = Math.sqrt(x * x + y * y);
  table.vx[slot] = x;
  table.vy[slot] = y;
  noteVelocity(table, slot);
}

/** Sets a property to `sim.amount`. */
export function setProperty(sim: Sim, table: Table, slot: number, property: Prop): void {
  if (property === Prop.Direction) {
    if (sim.kinds[table.kind[slot]].swings) track(sim, table, slot);
    table.direction[slot] = sim.amount;
  } else if (property === Prop.Speed) {
    table.speed[slot] = sim.amount;
  } else {
    const drift = property === Prop.DriftX || property === Prop.DriftY;
    if (!drift) {
      track(sim, table, slot);
      table.flags[slot] |= Flag.Restless;
      rouse(sim, table, slot);
    }
    const extra = sim.extraOf(table, slot);
    sim.heap.cells[extra + Prop.ToExtra + property] = sim.amount;
    if (!drift) return;
  }
  updateVelocity(sim, table, slot);
}

/** Applies the rates of change, and says whether the object still has a rate, a rotation or a parent. */
export function applyRates(sim: Sim, table: Table, slot: number): boolean {
  const extra = table.extra[slot];
  const cells = sim.heap.cells;
  const acceleration = cells[extra + Extra.Acceleration];
  const turnRate = cells[extra + Extra.TurnRate];
  const gravityX = cells[extra + Extra.GravityX];
  const gravityY = cells[extra + Extra.GravityY];
  cells[extra + Extra.Rotation] += cells[extra + Extra.Spin];
  if (acceleration !== 0 || turnRate !== 0 || gravityX !== 0 || gravityY !== 0) {
    table.speed[slot] += acceleration;
    table.direction[slot] += turnRate;
    cells[extra + Extra.DriftX] += gravityX;
    cells[extra + Extra.DriftY] += gravityY;
    updateVelocity(sim, table, slot);
    return true;
  }
  const parts = cells[extra + Extra.Parts] | 0;
  const attached = parts !== 0 && cells[parts + Part.Parent] !== 0;
  return attached || cells[extra + Extra.Rotation] !== 0 || cells[extra + Extra.Spin] !== 0;
}

/** Stops all of the object's own motion but its spin. */
export function halt(sim: Sim, table: Table, slot: number): void {
  const extra = table.extra[slot];
  table.speed[slot] = table.vx[slot] = table.vy[slot] = 0;
  if (extra === 0) return;
  for (let cell = Extra.DriftX; cell < Extra.Size; cell++) if (cell !== Extra.Spin) sim.heap.cells[extra + cell] = 0;
}

/** Forgets the path that the object took to where it stands. */
export function breakTrail(sim: Sim, table: Table, slot: number): void {
  const trail = trailOf(sim, table, slot);
  if (trail !== 0) sim.heap.cells[trail] = 0;
}

/** Puts the object at `sim.birth`'s place without sweeping the way there. */
export function teleport(sim: Sim, table: Table, slot: number): void {
  table.x[slot] = sim.birth.x;
  table.y[slot] = sim.birth.y;
  breakTrail(sim, table, slot);
  const extra = table.extra[slot];
  if (extra === 0) return;
  sim.heap.cells[extra + Extra.StartX] = sim.birth.x;
  sim.heap.cells[extra + Extra.StartY] = sim.birth.y;
}
