/** Inputs that take the ship somewhere, and where an input takes it. */
import { directionOf, hypot } from '../../geometry/trig.ts';
import { aimValue, Button, stick, type Input } from '../../sim/definition/input.ts';
import { Point as Carrier } from '../../sim/objects/carriers.ts';
import { isPrey } from '../../sim/objects/prey.ts';
import { flightOf, type Speeds } from '../../sim/play/players.ts';
import type { Sim } from '../../sim/play/sim.ts';
import { isSpent } from '../../sim/store/table.ts';
import type { Point } from '../point.ts';
import type { Scenario } from '../scenario.ts';

/** The furthest that an input takes the ship in a tick. */
export const topSpeed = ({ speed, focusSpeed }: Speeds): number => Math.max(speed, focusSpeed);

const { left, right, up, down } = Button;
export const STRAIGHT: readonly Input[] = [left, right, up, down];
export const DIRECTIONS: readonly Input[] = [...STRAIGHT, left | up, right | up, left | down, right | down];

const STICK_BITS = 0xffff00;

/** The part of an input that moves the ship: the directions, focus and the stick. */
export const steeringOf = (input: Input): Input => input & (left | right | up | down | Button.focus | STICK_BITS);

const flight = /* @__PURE__ */ new Carrier();

/** The ship's position after one tick of this input, if nothing else moves it. */
export function positionAfter({ area }: Scenario, speeds: Speeds, { x, y }: Point, input: Input): Point {
  flightOf(speeds, input, flight);
  return {
    x: Math.max(area.left, Math.min(area.right, x + flight.x)),
    y: Math.max(area.top, Math.min(area.bottom, y + flight.y)),
  };
}

/** The stick position that moves the ship by this much, or as far that way as it can go. */
export function stickToward(speeds: Speeds, dx: number, dy: number): Input {
  const scale = Math.max(topSpeed(speeds), Math.abs(dx), Math.abs(dy));
  return scale === 0 ? 0 : stick(dx / scale, dy / scale) | (speeds.focusSpeed > speeds.speed ? Button.focus : 0);
}

/** The direction buttons that move the ship toward this offset, until it is within `near` pixels. */
export function buttonsToward(dx: number, dy: number, near: number): Input {
  return (dx > near ? right : dx < -near ? left : 0) | (dy > near ? down : dy < -near ? up : 0);
}

/** Where the ship is. Once it is gone, where it last was. */
export function shipPosition({ ships, players: [player], plan }: Sim): Point {
  if (player.hasShip) return { x: ships.x[player.slot], y: ships.y[player.slot] };
  const outline = plan.player?.kind.outline;
  return { x: player.lastX - (outline?.centreX ?? 0), y: player.lastY - (outline?.centreY ?? 0) };
}

/** Which enemy to shoot at: the one that is nearest to the line of fire, has least life, or came first. */
export const TARGETINGS = ['nearest', 'weakest', 'oldest'] as const;
export type Targeting = (typeof TARGETINGS)[number];

/** The least distance, in pixels, that the ship keeps behind its target. */
const FIRING_DISTANCE = 60;

/** An enemy on the field: where the ship's position would be if their centres met, and its velocity. */
interface Target extends Point {
  readonly vx: number;
  readonly vy: number;
}

/** `offsetOf` says how far a place is from being shot at. */
function chooseTarget(sim: Sim, targeting: Targeting, offsetOf: (x: number, y: number) => number): Target | undefined {
  const { ships, rules, plan } = sim;
  const own = plan.player?.kind.outline;
  let best: Target | undefined;
  let least = Infinity;
  for (let slot = 0; slot < ships.slots; slot++) {
    const kind = sim.kindOf(ships, slot);
    if (!isPrey(kind)) continue;
    const x = ships.x[slot] + kind.outline.shapeX - (own?.centreX ?? 0);
    const y = ships.y[slot] + kind.outline.shapeY - (own?.centreY ?? 0);
    if (isSpent(ships, slot) || x < 0 || x > rules.width || y < 0 || y > rules.height) continue;
    const offset = offsetOf(x, y);
    const cost = targeting === 'nearest' ? offset : targeting === 'weakest' ? ships.life[slot] + offset / 1e6 : slot;
    if (cost >= least) continue;
    least = cost;
    best = { x, y, vx: ships.vx[slot], vy: ships.vy[slot] };
  }
  return best;
}

/** Where the ship should be to shoot an enemy, if there is one. `lag` is the shots' travel time in ticks a pixel. */
export function firingPosition(
  { player, facing }: Scenario,
  sim: Sim,
  targeting: Targeting,
  lag: number,
): Point | undefined {
  const sideways = facing.x !== 0;
  const ship = shipPosition(sim);
  const target = chooseTarget(sim, targeting, (x, y) => Math.abs(sideways ? y - ship.y : x - ship.x));
  if (target === undefined) return undefined;
  const { x, y, vx, vy } = target;
  const lead = lag * Math.abs(sideways ? x - ship.x : y - ship.y);
  const [along, home] = sideways ? [x, player.x] : [y, player.y];
  const back =
    facing.x + facing.y < 0 ? Math.max(home, along + FIRING_DISTANCE) : Math.min(home, along - FIRING_DISTANCE);
  return sideways ? { x: back, y: y + vy * lead } : { x: x + vx * lead, y: back };
}

/** The input that aims at an enemy, or 0 if there is none. `lag` is as above. */
export function aimAtEnemy(sim: Sim, targeting: Targeting, lag: number): Input {
  const ship = shipPosition(sim);
  const target = chooseTarget(sim, targeting, (x, y) => hypot(x - ship.x, y - ship.y));
  if (target === undefined) return 0;
  const [dx, dy] = [target.x - ship.x, target.y - ship.y];
  const lead = lag * hypot(dx, dy);
  return aimValue(directionOf(dx + target.vx * lead, dy + target.vy * lead));
}
