/** Tells the kernel where a table's untracked objects could touch a ship or an edge in this tick. */
import { Cell, Whole } from '../kernel/cells.ts';
import { Side } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import type { Table } from '../store/table.ts';
import { measure } from './measure.ts';
import { Mover } from './rows.ts';

/** An enum, so that the build inlines it: a number that starts as a module's constant stays boxed in Chromium. */
const enum Bound {
  Far = 1e300,
}

/** Call it once the ships have moved. */
export function prepareSieve(sim: Sim, table: Table): void {
  const side: Side = table.index + 1;
  const { rules, contacts } = sim;
  const { envelope } = table;
  const { cells, numbers } = sim.kernel;
  const rivals = side === Side.Item ? 0 : rules.rivals[side];
  // Where shots can hit shots, any of them may touch something.
  const all = rivals >> Side.PlayerShot !== 0 || contacts.crowded || sim.observer !== undefined;
  const grazes = side === Side.EnemyShot && rules.grazeRadius > 0;
  const pad = (cells[Cell.Pad] = envelope.reach + envelope.step + 1e-3);
  numbers[Whole.Rivals] = all || rivals === 3 ? -1 : rivals - 1;
  numbers[Whole.Indexed] = 0;

  cells[Cell.Hit] = cells[Cell.Hit + 1] = all ? -Bound.Far : Bound.Far;
  cells[Cell.Hit + 2] = cells[Cell.Hit + 3] = -cells[Cell.Hit];
  for (let other = Side.Player; other <= Side.Enemy; other++) {
    if (((rivals >> other) & 1) === 0) continue;
    const box = measure(contacts.movers[other], sim.bounds);
    cells[Cell.Hit] = Math.min(cells[Cell.Hit], box.left - pad);
    cells[Cell.Hit + 1] = Math.min(cells[Cell.Hit + 1], box.top - pad);
    cells[Cell.Hit + 2] = Math.max(cells[Cell.Hit + 2], box.right + pad);
    cells[Cell.Hit + 3] = Math.max(cells[Cell.Hit + 3], box.bottom + pad);
  }

  for (let axis = 0; axis < 2; axis++) {
    let zoneLow: number = Bound.Far;
    let zoneHigh = -Bound.Far;
    if (contacts.shipPresent && (grazes || side === Side.Item)) {
      const ship = contacts.movers[Side.Player].cells;
      const { sprite, centreX, centreY } = sim.kinds[ship[Mover.Kind] | 0].outline;
      const centre = axis === 0 ? centreX : centreY;
      const reach = grazes ? rules.grazeRadius : (axis === 0 ? sprite.width : sprite.height) / 2;
      zoneLow = Math.min(ship[Mover.X0 + axis], ship[Mover.X1 + axis]) + centre - reach;
      zoneHigh = Math.max(ship[Mover.X0 + axis], ship[Mover.X1 + axis]) + centre + reach;
    }
    cells[Cell.Zone + axis] = zoneLow - pad;
    cells[Cell.Zone + 2 + axis] = zoneHigh + pad;
    cells[Cell.Near + axis] = Math.min(cells[Cell.Hit + axis], zoneLow - pad);
    cells[Cell.Near + 2 + axis] = Math.max(cells[Cell.Hit + 2 + axis], zoneHigh + pad);
  }

  // A hair smaller than the truth, for rounding.
  cells[Cell.Safe] = 1e-3 - envelope.slackX;
  cells[Cell.Safe + 1] = 1e-3 - envelope.slackY;
  cells[Cell.Safe + 2] = rules.width - 1e-3 + envelope.slackX;
  cells[Cell.Safe + 3] = rules.height - 1e-3 + envelope.slackY;
}
