/**
 * Tells the kernel which of a table's untracked objects could touch a ship or an edge in this tick. It gets one box
 * around all places near ships; within that, a map of bits tells where ships really are.
 */
import { Cell } from '../kernel/cells.ts';
import { Side } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import type { RowList } from '../store/lists.ts';
import type { Table } from '../store/table.ts';
import { measure, Mover } from './movers.ts';

const FAR = 1e300;

/** Sets the map's bits under a list of movers, each grown by `sim.amount`. */
function stamp(sim: Sim, { cells: rows, end }: RowList): void {
  const { cells, map } = sim.kernel;
  const pad = sim.amount;
  const left = cells[Cell.MapLeft];
  const top = cells[Cell.MapTop];
  const across = cells[Cell.MapAcross];
  const down = cells[Cell.MapDown];
  for (let row = 0; row < end; row += Mover.Size) {
    const first = ((rows[row + Mover.Left] - pad - left) * across + 1.001) | 0;
    const last = ((rows[row + Mover.Right] + pad - left) * across + 1.001) | 0;
    const bits = (-1 << first) & (-1 >>> (31 - last));
    const lowest = ((rows[row + Mover.Bottom] + pad - top) * down + 1.001) | 0;
    for (let y = ((rows[row + Mover.Top] - pad - top) * down + 1.001) | 0; y <= lowest; y++) map[y] |= bits;
  }
}

/** Sets the zone in which the ship could graze or collect, grown by `sim.amount`, and widens the near box to hold it. */
function setZone(sim: Sim, side: Side): void {
  const { cells } = sim.kernel;
  const grazes = side === Side.EnemyShot && sim.rules.grazeRadius > 0;
  cells[Cell.ZoneWidth] = -1;
  if (!sim.contacts.shipPresent || !(grazes || side === Side.Item)) return;
  const ship = sim.contacts.movers[Side.Player].cells;
  const { sprite, centreX, centreY } = sim.kinds[ship[Mover.Kind] | 0].outline;
  for (let axis = 0; axis < 2; axis++) {
    const from = ship[Mover.X0 + axis];
    const to = ship[Mover.X1 + axis];
    const reach = grazes ? sim.rules.grazeRadius : (axis === 0 ? sprite.width : sprite.height) / 2;
    const middle = (cells[Cell.ZoneX + axis] = (from + to) / 2 + (axis === 0 ? centreX : centreY));
    const half = (cells[Cell.ZoneWidth + axis] = Math.abs(to - from) / 2 + reach + sim.amount);
    cells[Cell.NearLeft + axis] = Math.min(cells[Cell.NearLeft + axis], middle - half);
    cells[Cell.NearRight + axis] = Math.max(cells[Cell.NearRight + axis], middle + half);
  }
}

/** Call it once the ships have moved. */
export function prepareSieve(sim: Sim, table: Table): void {
  const side: Side = table.index + 1;
  const { envelope } = table;
  const { movers } = sim.contacts;
  const { kernel } = sim;
  const { cells, map } = kernel;
  const rivals = side === Side.Item ? 0 : sim.rules.rivals[side];
  // How far a position at the end of the tick can be from a box that its object touched.
  const pad = (sim.amount = envelope.reach + envelope.step + 1e-3);
  let ships = 0;
  let left = FAR;
  let top = FAR;
  let right = -FAR;
  let bottom = -FAR;
  for (let other = Side.Player; other <= Side.Enemy; other++) {
    const list = movers[other];
    if (((rivals >> other) & 1) === 0 || list.end === 0) continue;
    ships += list.end;
    const box = measure(list, sim.bounds);
    left = Math.min(left, box.left - pad);
    top = Math.min(top, box.top - pad);
    right = Math.max(right, box.right + pad);
    bottom = Math.max(bottom, box.bottom + pad);
  }
  // Where shots can hit shots, any of them may touch something.
  const all = rivals >> Side.PlayerShot !== 0 || sim.observer !== undefined;
  cells[Cell.NearLeft] = cells[Cell.MapLeft] = all ? -FAR : left;
  cells[Cell.NearTop] = cells[Cell.MapTop] = all ? -FAR : top;
  cells[Cell.NearRight] = all ? FAR : right;
  cells[Cell.NearBottom] = all ? FAR : bottom;
  // The box starts a hair inside the second square, and so keeps clear of the outermost. One ship fills a single square.
  const squares = all || ships <= Mover.Size ? 1 : 30;
  cells[Cell.MapAcross] = !all && left < right ? (squares - 0.002) / (right - left) : 0;
  cells[Cell.MapDown] = !all && top < bottom ? (squares - 0.002) / (bottom - top) : 0;
  for (let row = 2; row <= kernel.mapRows; row++) map[row] = 0;
  kernel.mapRows = squares;
  map[1] = all || ships === Mover.Size ? 2 : 0;
  for (let other = Side.Player; squares > 1 && other <= Side.Enemy; other++) {
    if ((rivals >> other) & 1) stamp(sim, movers[other]);
  }
  setZone(sim, side);

  // A hair smaller than the truth, for rounding.
  cells[Cell.SafeLeft] = 1e-3 - envelope.slackX;
  cells[Cell.SafeTop] = 1e-3 - envelope.slackY;
  cells[Cell.SafeRight] = sim.rules.width - cells[Cell.SafeLeft];
  cells[Cell.SafeBottom] = sim.rules.height - cells[Cell.SafeTop];
}
