/**
 * How much memory to set aside for the tables of shots and items, and for the heap.
 *
 * To outgrow its room is to be copied, at over half a millisecond for each megabyte. So a world that is on its way to being
 * large moves once, while that is still quick, to *plenty*: room for all that its limits allow. Pages that are never
 * touched take only addresses. A small world has no need of that, nor has one that was filled at one go and stays so.
 */
import { Group } from '../compile/kind.ts';
import type { Store } from './store.ts';
import type { Table } from './table.ts';

/** In cells, of 8 bytes. */
const enum Size {
  /** About what a slot takes. */
  Slot = 12,
  /** 2 MB. */
  Large = 1 << 18,
  /** Together with the tables, this fits the 2 GB that the kernel can address. */
  PlentyHeap = 1 << 27,
}
const PLENTY_SLOTS = 3_000_000;
/** What has just been made takes this many ticks to start its patterns, and so to reach its size. */
const SETTLING = 5;

export class Room {
  isPlenty = false;
  /** The most slots so far. */
  private peak = 0;
  /** The size past which the world gets plenty, or -1 once it has asked for that. */
  private limit: number = Size.Large;
  /** Ticks left in which its growth counts as part of one go. */
  private settling = SETTLING;

  /**
   * Call it as each tick begins, and say whether the world `moves` anyway. It returns true once, when the world is to move
   * to plenty.
   */
  watch({ tables, heap }: Store, moves = false): boolean {
    if (this.limit < 0) return false;
    const slots = tables[Group.PlayerShots].slots + tables[Group.EnemyShots].slots + tables[Group.Items].slots;
    const size = heap.top + slots * Size.Slot;
    if (slots > this.peak * 4) this.settling = SETTLING;
    else if (slots > this.peak + (this.peak >> 4)) this.settling = 0;
    if (slots > this.peak) this.peak = slots;
    if (this.settling > 0) {
      this.settling--;
      this.limit = Math.max(this.limit, size + (size >> 3));
      return false;
    }
    if (size <= (moves ? Size.Large : this.limit)) return false;
    this.limit = -1;
    return (this.isPlenty = true);
  }

  slotsFor({ kinds, rules }: Store, { id, index }: Table): number {
    const grows = this.isPlenty && index !== Group.Ships && kinds.some(({ group }) => group === index);
    return Math.max(id.length, grows ? Math.min(rules.limits.bullets * 1.5, PLENTY_SLOTS) | 0 : 0);
  }

  /** A large heap that was filled at one go keeps only an eighth to spare. */
  cellsFor({ heap: { cells, top, most } }: Store): number {
    if (this.isPlenty) return Math.max(cells.length, Math.min(most, Size.PlentyHeap));
    return top > Size.Large && this.settling > 0 ? Math.min(cells.length, top + (top >> 3)) : cells.length;
  }
}
