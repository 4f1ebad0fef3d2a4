import { Box } from '../kernel/kernel.ts';
import { Side } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag } from '../store/layout.ts';
import type { RowList } from '../store/lists.ts';
import type { Table } from '../store/table.ts';
import { measure, Mover } from './movers.ts';

/** What `sift` adds to a slot that it keeps, after shifting it left by two. */
export const enum Why {
  Near = 1,
  AtEdge = 2,
}

const FAR = 1e300;

/**
 * Decides cheaply which of a table's untracked objects could touch a ship in this tick. The kernel gets one box around
 * all such places; within it, a map of 32 by 32 bits tells where ships really are.
 */
export class Sieve {
  private readonly drawn = new Int32Array(32);
  private readonly full = new Int32Array(32).fill(-1);
  private rows = this.drawn;
  private left = 0;
  private top = 0;
  private cellsAcross = 0;
  private cellsDown = 0;
  /** Where the ship could graze or collect an object: a centre and half extents. */
  private zoneX = 0;
  private zoneY = 0;
  private zoneWidth = 0;
  private zoneHeight = 0;
  /** 1 where shots can hit shots, so that any of them may touch something. */
  private all = 0;
  /** How far a position at the end of the tick can be from a box that its object touched. */
  private pad = 0;

  /** Call it once the ships have moved. It also sets the kernel's near box. */
  prepare(sim: Sim, table: Table): void {
    const side: Side = table.index + 1;
    const { movers } = sim.contacts;
    const { boxes } = table.kernel;
    const rivals = side === Side.Item ? 0 : sim.rules.rivals[side];
    const pad = (this.pad = table.envelope.reach + table.envelope.step + 1e-3);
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
    this.left = left;
    this.top = top;
    this.cellsAcross = left < right ? 31.9 / (right - left) : 0;
    this.cellsDown = top < bottom ? 31.9 / (bottom - top) : 0;
    // A single box fills the map, as the ship's mostly does.
    this.rows = ships === Mover.Size ? this.full : this.drawn;
    if (this.rows === this.drawn) {
      for (let row = 0; row < 32; row++) this.rows[row] = 0;
      for (let other = Side.Player; other <= Side.Enemy; other++) if ((rivals >> other) & 1) this.stamp(movers[other]);
    }

    this.setZone(sim, side);
    if (this.zoneWidth >= 0) {
      left = Math.min(left, this.zoneX - this.zoneWidth);
      top = Math.min(top, this.zoneY - this.zoneHeight);
      right = Math.max(right, this.zoneX + this.zoneWidth);
      bottom = Math.max(bottom, this.zoneY + this.zoneHeight);
    }
    this.all = rivals >> Side.PlayerShot === 0 && sim.observer === undefined ? 0 : 1;
    boxes[Box.NearLeft] = this.all ? -FAR : left;
    boxes[Box.NearTop] = this.all ? -FAR : top;
    boxes[Box.NearRight] = this.all ? FAR : right;
    boxes[Box.NearBottom] = this.all ? FAR : bottom;
  }

  private stamp({ cells, end }: RowList): void {
    const { rows, left, top, cellsAcross, cellsDown, pad } = this;
    for (let row = 0; row < end; row += Mover.Size) {
      const first = ((cells[row + Mover.Left] - pad - left) * cellsAcross) | 0;
      const last = ((cells[row + Mover.Right] + pad - left) * cellsAcross) | 0;
      const bits = (-1 << first) & (-1 >>> (31 - last));
      const lowest = ((cells[row + Mover.Bottom] + pad - top) * cellsDown) | 0;
      for (let y = ((cells[row + Mover.Top] - pad - top) * cellsDown) | 0; y <= lowest; y++) rows[y] |= bits;
    }
  }

  private setZone(sim: Sim, side: Side): void {
    const grazes = side === Side.EnemyShot && sim.rules.grazeRadius > 0;
    this.zoneWidth = this.zoneHeight = -1;
    if (!sim.contacts.shipPresent || !(grazes || side === Side.Item)) return;
    const ship = sim.contacts.movers[Side.Player].cells;
    const { sprite, centreX, centreY } = sim.kinds[ship[Mover.Kind] | 0].outline;
    const across = grazes ? sim.rules.grazeRadius : (sprite.right - sprite.left) / 2;
    const down = grazes ? sim.rules.grazeRadius : (sprite.bottom - sprite.top) / 2;
    this.zoneX = (ship[Mover.X0] + ship[Mover.X1]) / 2 + centreX;
    this.zoneY = (ship[Mover.Y0] + ship[Mover.Y1]) / 2 + centreY;
    this.zoneWidth = Math.abs(ship[Mover.X1] - ship[Mover.X0]) / 2 + across + this.pad;
    this.zoneHeight = Math.abs(ship[Mover.Y1] - ship[Mover.Y0]) / 2 + down + this.pad;
  }

  /**
   * Thins out the kernel's list in place, marking each slot that stays with Why, and returns how many stay.
   * Nothing here branches, since none of these tests can be predicted.
   */
  sift(table: Table, count: number): number {
    const { found, boxes } = table.kernel;
    const { x: xs, y: ys, flags } = table;
    const { rows, left, top, cellsAcross, cellsDown, zoneX, zoneY, zoneWidth, zoneHeight, all } = this;
    const safeLeft = boxes[Box.SafeLeft];
    const safeTop = boxes[Box.SafeTop];
    const safeRight = boxes[Box.SafeRight];
    const safeBottom = boxes[Box.SafeBottom];
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const slot = found[i];
      const x = xs[slot];
      const y = ys[slot];
      const column = ((x - left) * cellsAcross) | 0;
      const row = ((y - top) * cellsDown) | 0;
      const onMap = (rows[row & 31] >> column) & +((column | row) >>> 5 === 0);
      const inZone = +(Math.abs(x - zoneX) <= zoneWidth) & +(Math.abs(y - zoneY) <= zoneHeight);
      const near = all | onMap | (inZone & +((flags[slot] & Flag.Grazed) === 0));
      const atEdge = +(x <= safeLeft) | +(x >= safeRight) | +(y <= safeTop) | +(y >= safeBottom);
      found[kept] = (slot << 2) | (atEdge << 1) | near;
      kept += near | atEdge;
    }
    return kept;
  }
}
