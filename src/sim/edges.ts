/** What happens at the edge of the field: bouncing, wrapping and removal. */
import { Bend } from './contacts/rows.ts';
import { isShip, measureHitBox } from './hit-shapes.ts';
import { breakTrail } from './motion.ts';
import { isBeyondMargin, isOnField, retire } from './objects.ts';
import type { Sim } from './sim.ts';
import { Extra, Flag } from './store/layout.ts';
import { isSpent, type Table } from './store/table.ts';

/** An object that would bounce more often than this in one tick stops for the rest of it. */
const MOST_BOUNCES = 16;

/** Reflects the object's path from `sim.from` wherever its hit box meets a side of the field, and notes the bends. */
export function bounce(sim: Sim, table: Table, slot: number): void {
  const { bends } = sim.contacts;
  const box = measureHitBox(sim, table, slot);
  const { width, height } = sim.rules;
  if (box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height) return;
  const left = table.x[slot] - box.left;
  const right = table.x[slot] - box.right + width;
  const top = table.y[slot] - box.top;
  const bottom = table.y[slot] - box.bottom + height;
  const extra = table.extra[slot];
  let { x, y } = sim.from;
  let dx = table.x[slot] - x;
  let dy = table.y[slot] - y;
  let time = 0;
  for (let count = 0; count < MOST_BOUNCES; count++) {
    const untilX = dx === 0 || left > right ? 1 : Math.max(0, ((dx < 0 ? left : right) - x) / dx);
    const untilY = dy === 0 || top > bottom ? 1 : Math.max(0, ((dy < 0 ? top : bottom) - y) / dy);
    const until = Math.min(untilX, untilY);
    if (time + until >= 1) {
      if (count === 0) return;
      x += dx * (1 - time);
      y += dy * (1 - time);
      break;
    }
    time += until;
    x += dx * until;
    y += dy * until;
    const row = bends.add(Bend.Size);
    bends.cells[row + Bend.Time] = time;
    bends.cells[row + Bend.X] = x;
    bends.cells[row + Bend.Y] = y;
    if (untilX <= untilY) {
      dx = -dx;
      table.vx[slot] = 0 - table.vx[slot];
      table.direction[slot] = 360 - table.direction[slot];
      if (extra !== 0) sim.heap.cells[extra + Extra.DriftX] *= -1;
    } else {
      dy = -dy;
      table.vy[slot] = 0 - table.vy[slot];
      table.direction[slot] = (table.direction[slot] > 180 ? 540 : 180) - table.direction[slot];
      if (extra !== 0) sim.heap.cells[extra + Extra.DriftY] *= -1;
    }
  }
  table.x[slot] = x;
  table.y[slot] = y;
}

/** Brings a position that has left the field in at the other side. It is a jump, and comes after the sweep. */
export function wrap(sim: Sim, table: Table, slot: number): void {
  const { width, height } = sim.rules;
  const x = table.x[slot];
  const y = table.y[slot];
  if (x >= 0 && x < width && y >= 0 && y < height) return;
  const acrossBy = width * Math.floor(x / width);
  const downBy = height * Math.floor(y / height);
  table.x[slot] = x - acrossBy;
  table.y[slot] = y - downBy;
  const extra = table.tracked.length === 0 ? 0 : table.extra[slot];
  if (extra === 0) return;
  // So that it is not drawn crossing the field.
  sim.heap.cells[extra + Extra.StartX] -= acrossBy;
  sim.heap.cells[extra + Extra.StartY] -= downBy;
  breakTrail(sim, table, slot);
}

/** Removes the listed objects that are beyond the margin, unless they still have time to fly in. */
export function removeLeavers(sim: Sim, table: Table): void {
  const { leaving } = table;
  for (let i = 0; i < leaving.length; i++) {
    const slot = leaving.items[i];
    if (isSpent(table, slot) || isShip(sim, table, slot)) continue;
    if (sim.kinds[table.kind[slot]].holdsItsPosition && isOnField(sim, table, slot)) {
      table.flags[slot] &= ~Flag.Entering;
      continue;
    }
    measureHitBox(sim, table, slot);
    const entering = table.flags[slot] & Flag.Entering && sim.run.tick - table.born[slot] < sim.rules.flyIn;
    if (!isBeyondMargin(sim)) table.flags[slot] &= ~Flag.Entering;
    else if (!entering) retire(sim, table, slot);
  }
  leaving.length = 0;
}
