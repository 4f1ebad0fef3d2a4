/** Keeps out of the contact search the lasers that are clear of every ship, as most are. */
import { Fan, Zone } from '../../geometry/gap.ts';
import { Rect } from '../../geometry/rect.ts';
import { shortestTurn } from '../../geometry/trig.ts';
import { Edge, Side, type KindRules } from '../compile/kind.ts';
import { Extra, Flag } from '../store/layout.ts';
import { measureMovers } from '../store/movers.ts';
import { Mover } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { isHarmless, ShapeList } from './hit-shapes.ts';
import { coverTrail, trailOf } from './trails.ts';

/** Around all the ships that the table's shots can touch, and around the circles in which they graze too. */
const hitZone = /* @__PURE__ */ new Zone();
const grazeZone = /* @__PURE__ */ new Zone();
const fan = /* @__PURE__ */ new Fan();
const pose = /* @__PURE__ */ new ShapeList();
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
 * Call it once the ships have moved. It says whether `isFarLaser` can serve for the table. Unlike the kernel's boxes these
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

/** Whether a tracked laser that has moved can have touched no ship, and has no edge to bounce at. */
export function isFarLaser(store: Store, table: Table, slot: number, kind: KindRules): boolean {
  const { cells } = store.heap;
  const { outline } = kind;
  const extra = table.extra[slot];
  const flags = table.flags[slot];
  const zone = flags & Flag.Grazed ? hitZone : grazeZone;
  const { x, y, angle, scale, uncut } = pose.pose(store, table, slot).size(store, table, slot);
  const startX = cells[extra + Extra.StartX];
  const startY = cells[extra + Extra.StartY];
  const centreX = flags & Flag.Mirrored ? -outline.centreX : outline.centreX;
  const radius = outline.cornerRadius * scale + pose.slack() + 1e-13 * (Math.abs(startX) + Math.abs(startY));
  if (kind.trailTicks === 0) {
    fan.x = (x + startX) / 2 + centreX;
    fan.y = (y + startY) / 2 + outline.centreY;
    fan.halfWidth = Math.abs(x - startX) / 2;
    fan.halfHeight = Math.abs(y - startY) / 2;
    fan.radius = radius;
    fan.length = uncut;
    fan.angle = angle;
    fan.turn = shortestTurn(angle - cells[extra + Extra.StartAngle]);
    return kind.edge < Edge.Bounce && (isHarmless(store, table, slot) || fan.misses(zone));
  }
  box.left = x < startX ? x : startX;
  box.top = y < startY ? y : startY;
  box.right = x < startX ? startX : x;
  box.bottom = y < startY ? startY : y;
  coverTrail(cells, trailOf(store, table, slot), kind.trailTicks, box);
  const left = box.left + centreX - radius;
  const top = box.top + outline.centreY - radius;
  const right = box.right + centreX + radius;
  const bottom = box.bottom + outline.centreY + radius;
  const { width, height } = store.rules;
  if (kind.edge >= Edge.Bounce && !(left >= 0 && top >= 0 && right <= width && bottom <= height)) return false;
  const isBeside = left > zone.x + zone.halfWidth || right < zone.x - zone.halfWidth;
  return isBeside || top > zone.y + zone.halfHeight || bottom < zone.y - zone.halfHeight;
}
