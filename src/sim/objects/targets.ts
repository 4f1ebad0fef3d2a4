/** What an object aims at, and when it may not fire. */
import { Heading } from '../../geometry/trig.ts';
import { Side, type KindRules } from '../compile/kind.ts';
import { At, Int } from '../kernel/cells.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { Flag } from '../store/layout.ts';
import type { PlayerState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { Sighting, type Point } from './carriers.ts';
import { listPrey, sightEnemy } from './prey.ts';

const heading = /* @__PURE__ */ new Heading();
const muzzle = /* @__PURE__ */ new Sighting();

/** Sets the target to the centre of a player's ship. */
export function sightPlayer(store: Store, { slot }: PlayerState, sighting: Sighting): void {
  const { outline } = store.kindOf(store.ships, slot);
  sighting.targetX = store.ships.x[slot] + outline.centreX;
  sighting.targetY = store.ships.y[slot] + outline.centreY;
}

function isSought({ players, hasTwo }: Store, i: number): boolean {
  return players[i].slot >= 0 && !(hasTwo && !players[i].present && players[1 - i].present);
}

/**
 * Sets the target to the centre of the ship that is nearest to the sighting's own place, the first on a tie, and returns
 * its player. One that waits to respawn counts only if no other is there. With no ship left, the target is where the
 * first player's last was.
 */
export function sightShip(store: Store, sighting: Sighting): PlayerState | undefined {
  const { ships, players } = store;
  store.dependedOnPlayer = true;
  sighting.targetX = players[0].lastX;
  sighting.targetY = players[0].lastY;
  let nearest: PlayerState | undefined;
  let least = 0;
  for (let i = 0; i < players.length; i++) {
    if (!isSought(store, i)) continue;
    const { slot } = players[i];
    const { outline } = store.kindOf(ships, slot);
    const x = ships.x[slot] + outline.centreX;
    const y = ships.y[slot] + outline.centreY;
    const distance = (x - sighting.x) * (x - sighting.x) + (y - sighting.y) * (y - sighting.y);
    if (nearest !== undefined && distance >= least) continue;
    nearest = players[i];
    least = distance;
    sighting.targetX = x;
    sighting.targetY = y;
  }
  return nearest;
}

/** Whether the ship neither takes nor deals damage for now. */
export function isProtected({ run }: Store, player: PlayerState): boolean {
  return player.invincible + player.awayUntil + player.struckUntil !== 0 || run.tick < player.mercyUntil;
}

/**
 * Fills in an object's centre and its target's: a ship, or for the players' side the nearest enemy. Returns false where
 * that side finds no enemy, and then the target lies straight ahead.
 */
export function sightTarget(store: Store, table: Table, slot: number, sighting: Sighting): boolean {
  const { outline } = store.kindOf(table, slot);
  sighting.x = table.x[slot] + (table.flags[slot] & Flag.Mirrored ? -outline.centreX : outline.centreX);
  sighting.y = table.y[slot] + outline.centreY;
  return sightFrom(store, table, slot, sighting);
}

/** Like `sightTarget`, but from the place that the sighting holds already. */
export function sightFrom(store: Store, table: Table, slot: number, sighting: Sighting): boolean {
  if (!store.kindOf(table, slot).friendly) {
    sightShip(store, sighting);
    return true;
  }
  store.dependedOnPlayer = true;
  if (sightEnemy(store, sighting)) return true;
  const far = store.rules.width + store.rules.height;
  heading.direction = table.direction[slot];
  heading.toVector();
  sighting.targetX = sighting.x + heading.x * far;
  sighting.targetY = sighting.y + heading.y * far;
  return false;
}

/** Tells the kernel the places of which `sightTarget` would pick the nearest for this object. They hold until any code runs. */
export function listTargets(store: Store, table: Table, slot: number, { cells, ints }: Kernel): void {
  const { players } = store;
  const start = At.Targets / 8;
  const { friendly } = store.kindOf(table, slot);
  ints[Int.AimWork] = friendly ? store.ships.slots : 0;
  if (friendly) {
    ints[Int.Targets] = listPrey(store, cells, start);
    return;
  }
  cells[start] = players[0].lastX;
  cells[start + 1] = players[0].lastY;
  let count = 0;
  for (let i = 0; i < players.length; i++) {
    if (!isSought(store, i)) continue;
    sightPlayer(store, players[i], muzzle);
    cells[start + count * 2] = muzzle.targetX;
    cells[start + count++ * 2 + 1] = muzzle.targetY;
  }
  ints[Int.Targets] = Math.max(1, count);
}

/** Whether the game forbids an enemy to fire this kind from that place. */
export function holdsFire(store: Store, firer: KindRules, kind: KindRules, from: Point): boolean {
  if (firer.side !== Side.Enemy || kind.side !== Side.EnemyShot) return false;
  const { rules } = store;
  const outside = from.x < 0 || from.x > rules.width || from.y < 0 || from.y > rules.height;
  if (rules.holdFireOutside && outside) return true;
  // A laser that gives warning is fair at any range.
  if (rules.holdFireWithin === 0 || kind.warning > 0) return false;
  muzzle.x = from.x;
  muzzle.y = from.y;
  if (sightShip(store, muzzle) === undefined) return false;
  const dx = muzzle.targetX - from.x;
  const dy = muzzle.targetY - from.y;
  return dx * dx + dy * dy < rules.holdFireWithin * rules.holdFireWithin;
}
