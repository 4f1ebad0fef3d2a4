import { At, Cell, Column, Trait, Int } from '../src/sim/kernel/cells.ts';
import { cellPair, columnOf, getInt, pairAt, setInt, storePair, traitsOf } from './memory.ts';

/** Does what `wrap` would for the untracked objects in the list of those at the edge, and takes them off it. */
export function wrapAround(table: usize, tick: i32): void {
  const count = getInt(Int.AtEdge);
  const field = cellPair(Cell.Width);
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const slot = load<i32>(i * 4, At.AtEdge);
    if (traitsOf(table, slot, tick) & Trait.Wraps) {
      const x = columnOf(table, Column.X) + slot * 8;
      const y = columnOf(table, Column.Y) + slot * 8;
      const place = pairAt(x, y);
      storePair(x, y, f64x2.sub(place, f64x2.mul(field, f64x2.floor(f64x2.div(place, field)))));
    } else {
      store<i32>(kept++ * 4, slot, At.AtEdge);
    }
  }
  setInt(Int.AtEdge, kept);
}
