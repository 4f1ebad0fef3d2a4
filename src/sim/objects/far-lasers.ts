/** Keeps out of the contact search the lasers that are clear of every ship, as most are. */
import { Fan, Zone } from '../../geometry/gap.ts';
import { Rect } from '../../geometry/rect.ts';
import { shortestTurn } from '../../geometry/trig.ts';
import { Edge, Side, Terrain, type KindRules } from '../compile/kind.ts';
import { Extra, Flag } from '../store/layout.ts';
import { measureMovers } from '../store/movers.ts';
import { Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { Point } from './carriers.ts';
import { ShapeList, Slack } from './hit-shapes.ts';
import { coverTrail, Stretch, trailOf } from './trails.ts';

/** What remains to be done for a laser that is tracked and has moved. */
export const enum Left {
  Nothing,
  /** It has touched no ship, but may meet the ground or the field's edge, or has yet to find where it stops. */
  Surroundings,
  All,
}

/** Around all the ships that the table's shots can touch, and around the circles in which they graze too. */
const hitZone = /* @__PURE__ */ new Zone();
const grazeZone = /* @__PURE__ */ new Zone();
const fan = /* @__PURE__ */ new Fan();
const centre = /* @__PURE__ */ new Point();
const stretch = /* @__PURE__ */ new Stretch();
const sized = /* @__PURE__ */ new ShapeList();
const box = /* @__PURE__ */ new Rect();

/** Sets a zone to a box. If that is inside out, all misses the zone. */
function setZone(zone: Zone, { left, top, right, bottom }: Rect): void {
  const isEmpty = left > right;
  zone.x = isEmpty ? 0 : (left + right) / 2;
  zone.y = isEmpty ? 0 : (top + bottom) / 2;
  zone.halfWidth = (right - left) / 2;
  zone.halfHeight = (bottom - top) / 2;
  zone.radius = 0;
}

/**
 * Call it once the ships have moved. It says whether the tests below can serve for the table. Unlike the kernel's boxes these
 * are the same on both kernels, and so is the count of work.
 */
export function setLaserZones({ movers, rules, plan, kinds }: Store, table: Table): boolean {
  const side: Side = table.index + 1;
  const rivals = rules.rivals[side];
  if (side === Side.Item || movers.complete || rivals >> Side.PlayerShot !== 0) return false;
  const hitsPlayers = ((rivals >> Side.Player) & 1) === 1;
  if (hitsPlayers && (rivals >> Side.Enemy) & 1) return false;
  setZone(hitZone, measureMovers(movers.bySide[hitsPlayers ? Side.Player : Side.Enemy], box));
  const { cells } = movers.bySide[Side.Player];
  for (let i = 0; side === Side.EnemyShot && plan.grazeRadius > 0 && i < movers.shipRows.length; i++) {
    const row = movers.shipRows[i];
    if (row < 0) continue;
    if (cells[row + Mover.Plain] !== 1 && cells[row + Mover.LastBend] > cells[row + Mover.FirstBend]) return false;
    const { centreX, centreY } = kinds[cells[row + Mover.Kind] | 0].outline;
    const { grazeRadius } = plan;
    box.left = Math.min(box.left, Math.min(cells[row + Mover.X0], cells[row + Mover.X1]) + centreX - grazeRadius);
    box.top = Math.min(box.top, Math.min(cells[row + Mover.Y0], cells[row + Mover.Y1]) + centreY - grazeRadius);
    box.right = Math.max(box.right, Math.max(cells[row + Mover.X0], cells[row + Mover.X1]) + centreX + grazeRadius);
    box.bottom = Math.max(box.bottom, Math.max(cells[row + Mover.Y0], cells[row + Mover.Y1]) + centreY + grazeRadius);
  }
  setZone(grazeZone, box);
  return true;
}

/** Sets `fan` to the path of the sprite's centre, with the laser's thickness and length. */
function coverPath(store: Store, table: Table, slot: number, { outline, laserLength }: KindRules): void {
  const { cells } = store.heap;
  const extra = table.extra[slot];
  const flags = table.flags[slot];
  const x = table.x[slot];
  const y = table.y[slot];
  const halfX = (cells[extra + Extra.StartX] - x) * 0.5;
  const halfY = (cells[extra + Extra.StartY] - y) * 0.5;
  fan.x = x + halfX + (flags & Flag.Mirrored ? 0 - outline.centreX : outline.centreX);
  fan.y = y + halfY + outline.centreY;
  fan.halfWidth = Math.abs(halfX) + Slack.Least + (Math.abs(x) + Math.abs(halfX)) * Slack.Share;
  fan.halfHeight = Math.abs(halfY) + Slack.Least + (Math.abs(y) + Math.abs(halfY)) * Slack.Share;
  fan.radius = outline.cornerRadius;
  fan.length = laserLength;
  if (!(flags & Flag.Resized)) return;
  fan.radius *= sized.size(store, table, slot).scale;
  fan.length = sized.uncut;
}

/** Whether a laser that touches no ship and doesn't bounce needs nothing more, as one that starts on the field mostly does. */
function isSettled({ rules }: Store, table: Table, slot: number, kind: KindRules): boolean {
  const x = table.x[slot];
  const y = table.y[slot];
  if (!kind.holdsItsPosition || table.flags[slot] & Flag.Entering) return false;
  return kind.edge === Edge.Keep || (x >= 0 && x < rules.width && y >= 0 && y < rules.height);
}

/** Tests a straight laser. */
export function siftBeam(store: Store, table: Table, slot: number, kind: KindRules): Left {
  const { cells } = store.heap;
  const extra = table.extra[slot];
  const flags = table.flags[slot];
  const zone = flags & Flag.Grazed ? hitZone : grazeZone;
  const x = table.x[slot];
  const y = table.y[slot];
  const moved = Math.abs(x - cells[extra + Extra.StartX]) + Math.abs(y - cells[extra + Extra.StartY]);
  const reach = (kind.outline.radius + moved + 1) * 1.001;
  const isAcross = +(Math.abs(x - zone.x) - zone.halfWidth > reach);
  const isOutOfReach = (isAcross | +(Math.abs(y - zone.y) - zone.halfHeight > reach)) !== 0;
  if (
    !(isOutOfReach && kind.holdsItsPosition && !(flags & Flag.Resized)) &&
    !sweepsPast(store, table, slot, kind, zone)
  )
    return Left.All;
  const isPlain = kind.edge < Edge.Bounce && !kind.stops && !kind.endsAtTerrain;
  return isPlain && isSettled(store, table, slot, kind) ? Left.Nothing : Left.Surroundings;
}

function sweepsPast(store: Store, table: Table, slot: number, kind: KindRules, zone: Zone): boolean {
  if (store.birthTick - table.born[slot] < kind.warning) return true;
  const { cells } = store.heap;
  const extra = table.extra[slot];
  const angle = table.direction[slot] + cells[extra + Extra.Rotation];
  const turn = angle - cells[extra + Extra.StartAngle];
  coverPath(store, table, slot, kind);
  fan.angle = angle;
  fan.turn = Math.abs(turn) < 90 ? turn : shortestTurn(turn);
  fan.radius += fan.length * (1 + Math.abs(angle)) * Slack.Share;
  return fan.misses(zone);
}

/** Tests a curved laser. */
export function siftTrail(store: Store, table: Table, slot: number, kind: KindRules): Left {
  const { cells } = store.heap;
  const { rules } = store;
  const trail = trailOf(store, table, slot);
  const zone = table.flags[slot] & Flag.Grazed ? hitZone : grazeZone;
  const bounces = kind.edge >= Edge.Bounce;
  coverPath(store, table, slot, kind);
  // A bounce may take it as far the other way.
  if (bounces) fan.halfWidth *= 3;
  if (bounces) fan.halfHeight *= 3;
  fan.radius += Slack.Least + (Math.abs(fan.x) + Math.abs(fan.y) + fan.radius) * Slack.Share;
  centre.x = table.flags[slot] & Flag.Mirrored ? 0 - kind.outline.centreX : kind.outline.centreX;
  centre.y = kind.outline.centreY;
  coverTrail(cells, trail, fan, centre, box);
  const isBeside = box.left > zone.x + zone.halfWidth || box.right < zone.x - zone.halfWidth;
  const isApart = isBeside || box.top > zone.y + zone.halfHeight || box.bottom < zone.y - zone.halfHeight;
  if (!isApart && stretch.takeNear(cells, trail, fan, centre, zone)) return Left.All;
  if (bounces && !(box.left >= 0 && box.top >= 0 && box.right <= rules.width && box.bottom <= rules.height))
    return Left.Surroundings;
  return kind.terrain === Terrain.Pass && isSettled(store, table, slot, kind) ? Left.Nothing : Left.Surroundings;
}
