import type { Rect } from '../../geometry/rect.ts';
import type { RowList } from '../store/lists.ts';

/** A row that describes one object's motion through this tick. */
export const enum Mover {
  /** The box around all that it sweeps. */
  Left,
  Top,
  Right,
  Bottom,
  X0,
  Y0,
  X1,
  Y1,
  Slot,
  Kind,
  Id,
  /** 1 if it is one upright shape that moves in one straight line, when the cells after this one are not set. */
  Plain,
  Angle0,
  Angle1,
  /** Where its rows in the list of bends start and end. */
  FirstBend,
  LastBend,
  Size,
}

/** A point where a path bounced. */
export const enum Bend {
  Time,
  X,
  Y,
  Size,
}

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
