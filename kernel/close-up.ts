// Closes up a table, as `Kernel.closeUp` does.
import { At, Batch, Column } from '../src/sim/kernel/cells.ts';
import { Flag } from '../src/sim/store/layout.ts';
import { columnOf } from './memory.ts';

/** Copies the listed slots of a column whose elements take 2 to the power `shift` bytes. */
function gather(column: usize, shift: i32, listEnd: usize, to: usize): void {
  let at: usize = At.Near;
  if (shift === 3) for (; at < listEnd; at += 4, to += 8) store<u64>(to, load<u64>(column + load<u32>(at) * 8));
  else if (shift === 2) for (; at < listEnd; at += 4, to += 4) store<u32>(to, load<u32>(column + load<u32>(at) * 4));
  else for (; at < listEnd; at += 4, to += 2) store<u16>(to, load<u16>(column + load<u32>(at) * 2));
}

export function closeUp(table: usize, slot: i32, to: i32, kept: i32): i32 {
  const flags = columnOf(table, Column.Flags);
  while (slot < to) {
    let listEnd: usize = At.Near;
    for (const end = min(to, slot + Batch.Gathered); slot < end; slot++) {
      store<i32>(listEnd, slot);
      listEnd += (~(<u32>load<u16>(flags + slot * 2)) & Flag.Gone) * 4;
    }
    const found = (<i32>(listEnd - At.Near)) >> 2;
    const first = load<i32>(At.Near);
    const asOne = load<i32>(listEnd - 4) - first === found - 1;
    for (let i = 0; found > 0 && i < Column.BlockWake; i++) {
      const column = columnOf(table, i);
      const shift = 1 + <i32>(i < Column.Kind) + <i32>(i < Column.Born);
      if (asOne) memory.copy(column + (kept << shift), column + (first << shift), found << shift);
      else gather(column, shift, listEnd, column + (kept << shift));
    }
    kept += found;
  }
  return kept;
}
