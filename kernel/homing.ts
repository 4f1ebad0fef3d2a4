// Turns a shot towards its target, as `turnTowards` does.
import { At, Column, Constant, Int, KindCell } from '../src/sim/kernel/cells.ts';
import { Change, Flag } from '../src/sim/store/layout.ts';
import { cellOf, columnOf, doubleAt, getInt, kindOf, pairAt } from './memory.ts';

/** As `Heading.toDirection` does. */
function directionOf(x: f64, y: f64): f64 {
  const across = Math.abs(x);
  const along = Math.abs(y);
  const steep = across > along;
  let ratio = steep ? along / across : across / along;
  if (across === along) ratio = across === 0 ? 0 : 1;
  const eighths = Math.floor(ratio * 8 + 0.5);
  const u = (ratio - eighths * 0.125) / (1 + ratio * eighths * 0.125);
  const q = u * u;
  const tail = -1.0 / 7 + q * (1.0 / 9 + q * (-1.0 / 11 + q * (1.0 / 13)));
  const rest = u + u * q * (-1.0 / 3 + q * (1.0 / 5 + q * tail));
  const octant = doubleAt(At.Trig, Constant.Arctangents + <i32>eighths) + rest * 57.29577951308232;
  const quadrant = steep ? 90 - octant : octant;
  const half = y < 0 ? quadrant : 180 - quadrant;
  const whole = x < 0 ? 360 - half : half;
  return whole === 360 ? 0 : whole;
}

/** From a place to the nearest of the targets, the first on a tie. There is at least one. */
function wayToTarget(place: v128): v128 {
  let way = f64x2.sub(v128.load(At.Targets), place);
  let least = Infinity;
  for (let i = 0, count = getInt(Int.Targets); i < count; i++) {
    const other = f64x2.sub(v128.load(i * 16, At.Targets), place);
    const squares = f64x2.mul(other, other);
    const distance = f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
    if (distance >= least) continue;
    least = distance;
    way = other;
  }
  return way;
}

export function home(table: usize, slot: i32, flags: i32, task: usize): void {
  const kind = kindOf(table, slot);
  let centre = v128.load(cellOf(kind, KindCell.CentreX));
  if (flags & Flag.Mirrored) centre = f64x2.replace_lane(centre, 0, -doubleAt(kind, KindCell.CentreX));
  const place = pairAt(columnOf(table, Column.X) + slot * 8, columnOf(table, Column.Y) + slot * 8);
  const way = wayToTarget(f64x2.add(place, centre));
  const at = columnOf(table, Column.Direction) + slot * 8;
  const gap = directionOf(f64x2.extract_lane(way, 0), f64x2.extract_lane(way, 1)) - load<f64>(at);
  const turn = gap - 360 * Math.floor(gap / 360 + 0.5);
  const most = doubleAt(task, Change.To);
  store<f64>(at, load<f64>(at) + (turn > most ? most : turn < -most ? -most : turn));
}
