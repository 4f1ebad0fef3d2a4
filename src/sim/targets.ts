/** What an object aims at, and when it may not fire. */
import { Side, type KindRules } from './rules/kind.ts';
import type { Sim } from './sim.ts';
import { Flag } from './store/layout.ts';
import { isSpent, type Table } from './store/table.ts';

/** Sets the target in `sim.sight` to the ship's centre, or to where that last was. */
export function locateShip(sim: Sim): void {
  const { ships, sight, player } = sim;
  sight.found = player.alive !== 0;
  sight.targetX = sight.found ? ships.x[0] + sim.kinds[ships.kind[0]].outline.centreX : player.lastX;
  sight.targetY = sight.found ? ships.y[0] + sim.kinds[ships.kind[0]].outline.centreY : player.lastY;
}

/** Fills in `sim.sight`. Where the player's side finds no enemy on the field, its target lies straight ahead. */
export function locate(sim: Sim, table: Table, slot: number): void {
  const { ships, sight, heading, rules } = sim;
  const kind = sim.kinds[table.kind[slot]];
  const ownX = table.x[slot] + (table.flags[slot] & Flag.Mirrored ? -kind.outline.centreX : kind.outline.centreX);
  const ownY = table.y[slot] + kind.outline.centreY;
  sight.x = ownX;
  sight.y = ownY;
  if (!kind.friendly) {
    locateShip(sim);
    sight.found = true;
    return;
  }
  let least = Infinity;
  sim.spend(ships.slots);
  for (let other = 0; other < ships.slots; other++) {
    const { side, outline, hurtBy, indestructible } = sim.kinds[ships.kind[other]];
    const prey = side === Side.Enemy && outline.solid && !indestructible && hurtBy & (1 << Side.PlayerShot);
    if (!prey || isSpent(ships, other)) continue;
    const x = ships.x[other] + (ships.flags[other] & Flag.Mirrored ? -outline.centreX : outline.centreX);
    const y = ships.y[other] + outline.centreY;
    const distance = (x - ownX) * (x - ownX) + (y - ownY) * (y - ownY);
    if (distance >= least || x < 0 || x > rules.width || y < 0 || y > rules.height) continue;
    least = distance;
    sight.targetX = x;
    sight.targetY = y;
  }
  sight.found = least < Infinity;
  if (sight.found) return;
  heading.direction = table.direction[slot];
  heading.toVector();
  sight.targetX = ownX + heading.x * (rules.width + rules.height);
  sight.targetY = ownY + heading.y * (rules.width + rules.height);
}

/** Whether the game forbids an enemy to fire this kind from `sim.birth`'s place. */
export function holdsFire(sim: Sim, firer: KindRules, kind: KindRules): boolean {
  if (firer.side !== Side.Enemy || kind.side !== Side.EnemyShot) return false;
  const { rules, birth, sight } = sim;
  const outside = birth.x < 0 || birth.x > rules.width || birth.y < 0 || birth.y > rules.height;
  if (rules.holdFireOutside && outside) return true;
  // A laser that gives warning is fair at any range.
  if (rules.holdFireWithin === 0 || kind.warning > 0) return false;
  locateShip(sim);
  const dx = sight.targetX - birth.x;
  const dy = sight.targetY - birth.y;
  return sight.found && dx * dx + dy * dy < rules.holdFireWithin * rules.holdFireWithin;
}
