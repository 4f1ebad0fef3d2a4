import type { Rect } from '../../geometry/rect.ts';
import type { RowList } from '../store/lists.ts';
import { Mover } from './rows.ts';

/** Sets a rectangle to the box around all the rows of a list of movers. */
export function measure({ cells, end }: RowList, box: Rect): Rect {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let row = 0; row < end; row += Mover.Size) {
    if (cells[row + Mover.Left] < left) left = cells[row + Mover.Left];
    if (cells[row + Mover.Top] < top) top = cells[row + Mover.Top];
    if (cells[row + Mover.Right] > right) right = cells[row + Mover.Right];
    if (cells[row + Mover.Bottom] > bottom) bottom = cells[row + Mover.Bottom];
  }
  box.left = left;
  box.top = top;
  box.right = right;
  box.bottom = bottom;
  return box;
}
