/**
 * The boxes by which the kernel passes over most of a table. An untracked object that ends the tick outside the near box
 * has touched no ship, and one inside the safe box has met no edge.
 */
import { Rect } from '../../geometry/rect.ts';
import { Edge, Side } from '../compile/kind.ts';
import { Cell, Int } from '../kernel/cells.ts';
import { isInside, type Kernel } from '../kernel/kernel.ts';
import { Extra, Flag } from '../store/layout.ts';
import { measureMovers } from '../store/movers.ts';
import { Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';

/** An enum, so that the build inlines it: a number that starts as a module's constant stays boxed in Chromium. */
const enum Bound {
  Far = 1e300,
}

const rivalsBox = /* @__PURE__ */ new Rect();

/** Where a shot may have met a ship that it can hurt or be hurt by. */
function setHitBox({ movers }: Store, cells: Float64Array, rivals: number, everywhere: boolean): void {
  const pad = cells[Cell.Pad];
  cells[Cell.Hit] = cells[Cell.Hit + 1] = everywhere ? -Bound.Far : Bound.Far;
  cells[Cell.Hit + 2] = cells[Cell.Hit + 3] = -cells[Cell.Hit];
  for (let side = Side.Player; side <= Side.Enemy; side++) {
    if (((rivals >> side) & 1) === 0) continue;
    const box = measureMovers(movers.bySide[side], rivalsBox);
    cells[Cell.Hit] = Math.min(cells[Cell.Hit], box.left - pad);
    cells[Cell.Hit + 1] = Math.min(cells[Cell.Hit + 1], box.top - pad);
    cells[Cell.Hit + 2] = Math.max(cells[Cell.Hit + 2], box.right + pad);
    cells[Cell.Hit + 3] = Math.max(cells[Cell.Hit + 3], box.bottom + pad);
  }
}

/** Where a ship may have grazed a shot or collected an item. */
function setZoneBox({ movers, kinds, plan }: Store, cells: Float64Array, side: Side): void {
  const pad = cells[Cell.Pad];
  const grazes = side === Side.EnemyShot && plan.grazeRadius > 0;
  const ships = movers.bySide[Side.Player].cells;
  cells[Cell.Zone] = cells[Cell.Zone + 1] = Bound.Far;
  cells[Cell.Zone + 2] = cells[Cell.Zone + 3] = -Bound.Far;
  for (let i = 0; (grazes || side === Side.Item) && i < movers.shipRows.length; i++) {
    const row = movers.shipRows[i];
    if (row < 0) continue;
    const { sprite, centreX, centreY } = kinds[ships[row + Mover.Kind] | 0].outline;
    for (let axis = 0; axis < 2; axis++) {
      const centre = axis === 0 ? centreX : centreY;
      const reach = (grazes ? plan.grazeRadius : (axis === 0 ? sprite.width : sprite.height) / 2) + pad;
      const start = ships[row + Mover.X0 + axis] + centre;
      const end = ships[row + Mover.X1 + axis] + centre;
      cells[Cell.Zone + axis] = Math.min(cells[Cell.Zone + axis], start - reach, end - reach);
      cells[Cell.Zone + 2 + axis] = Math.max(cells[Cell.Zone + 2 + axis], start + reach, end + reach);
    }
  }
}

/** Call it once the ships have moved. */
export function setNearBoxes(store: Store, { cells, ints }: Kernel, table: Table): void {
  const side: Side = table.index + 1;
  const { rules } = store;
  const { envelope } = table;
  const rivals = side === Side.Item ? 0 : rules.rivals[side];
  // Where shots can hit shots, any of them may touch something.
  const everywhere = rivals >> Side.PlayerShot !== 0 || store.movers.complete;
  const bothSides = rivals === (1 << Side.Player) + (1 << Side.Enemy);
  // The kernel need not index the ships for a table of lasers, whose contacts it leaves alone.
  ints[Int.Rivals] = everywhere || bothSides || table.tracked.length >= table.count ? -1 : rivals - 1;
  ints[Int.Indexed] = 0;
  cells[Cell.Pad] = envelope.reach + envelope.step + 1e-3;

  setHitBox(store, cells, rivals, everywhere);
  setZoneBox(store, cells, side);
  for (let axis = 0; axis < 2; axis++) {
    cells[Cell.Near + axis] = Math.min(cells[Cell.Hit + axis], cells[Cell.Zone + axis]);
    cells[Cell.Near + 2 + axis] = Math.max(cells[Cell.Hit + 2 + axis], cells[Cell.Zone + 2 + axis]);
  }

  // A little smaller than the truth, for rounding.
  cells[Cell.Safe] = 1e-3 - envelope.slackX;
  cells[Cell.Safe + 1] = 1e-3 - envelope.slackY;
  cells[Cell.Safe + 2] = rules.width - 1e-3 + envelope.slackX;
  cells[Cell.Safe + 3] = rules.height - 1e-3 + envelope.slackY;
}

/**
 * Whether a tracked shot or item that has moved can be left out of the contact search. The near box serves for one that
 * only curves or spins, too, if no turn takes its shapes beyond its kind's reach.
 */
export function passOver(store: Store, kernel: Kernel, table: Table, slot: number): boolean {
  const { everyTick, edge, shapesTurn, outline } = store.kindOf(table, slot);
  const { cells } = store.heap;
  const extra = table.extra[slot];
  const flags = table.flags[slot];
  if (everyTick || edge >= Edge.Bounce || flags & Flag.Resized || cells[extra + Extra.Rare] !== 0) return false;
  const isTurned = shapesTurn && table.direction[slot] + cells[extra + Extra.Rotation] !== 0;
  if (!isTurned && !(outline.round && outline.simple && !(flags & Flag.Mirrored))) return false;
  const across = Math.abs(table.x[slot] - cells[extra + Extra.StartX]);
  const down = Math.abs(table.y[slot] - cells[extra + Extra.StartY]);
  if (Math.max(across, down) > table.envelope.step + 1e-4 || isInside(kernel.cells, Cell.Near, table, slot))
    return false;
  // What `detailMover` would count, since the box differs between the kernels and the count of work must not.
  if (isTurned && outline.solid) store.workLeft -= outline.shapes.length * 4;
  return true;
}
