/** The players' ships: steering, weapons, bombs, being hit, and coming back. */
import { WITH_BOMBS, WITH_BOSSES, WITH_FLOW } from '../base/features.ts';
import type { KindRules } from '../compile/kind.ts';
import type { PlayerRules } from '../compile/player.ts';
import { Button, STICK_STEPS, stickX, stickY, type Input } from '../definition/input.ts';
import { actFor } from '../objects/actor.ts';
import { Launch, Point } from '../objects/carriers.ts';
import { keepInField } from '../objects/field.ts';
import { teleport } from '../objects/motion.ts';
import { holdParty, releaseParty } from '../objects/parties.ts';
import { forfeitForSavingBomb } from '../objects/phases.ts';
import { scoreOf, stopWeapon, strongestWeapon, weaponIndex } from '../objects/player-values.ts';
import { spawn, startKind } from '../objects/spawn.ts';
import { findThread, startReaction, startThread } from '../objects/tasks.ts';
import { track } from '../objects/tracking.ts';
import { ThreadInt } from '../store/layout.ts';
import type { PlayerState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import { isSpent } from '../store/table.ts';
import { killBy } from './kills.ts';
import { canRestart, restartStage } from './stages.ts';
import { takeOwnPlace } from './start-places.ts';

/** What hurts an object: a kind, or the ground. */
export type Attacker = Pick<KindRules, 'name' | 'key'>;

/** Its key is no whole number, so no kind has it. */
export const TERRAIN: Attacker = { name: 'terrain', key: 0.5 };

const launch = /* @__PURE__ */ new Launch();
const point = /* @__PURE__ */ new Point();

function spawnShip(store: Store, rules: PlayerRules, player: PlayerState, x: number, y: number): void {
  actFor(store, player);
  Object.assign(launch, { x, y, direction: rules.kind.direction, speed: 0 });
  player.slot = spawn(store, rules.kind, launch, rules.origin, 0);
  player.shipId = store.ships.id[player.slot];
  player.bombs = Math.max(player.bombs, rules.bombs);
  keepInField(store, player.slot);
  startKind(store, store.ships, player.slot);
}

export function launchShip(store: Store, rules: PlayerRules, player: PlayerState, power: number): void {
  player.power = Math.min(power, rules.maxPower);
  player.speed = rules.speed;
  player.focusSpeed = rules.focusSpeed;
  player.weapon = rules.firstWeapon + 1;
  spawnShip(store, rules, player, rules.x, rules.y);
}

/**
 * After a continue. The ship comes back as it does after any hit: where it started if it respawns, or else where it
 * was, unless another has flown on.
 */
export function relaunchShip(store: Store, rules: PlayerRules, player: PlayerState): void {
  const { centreX, centreY } = rules.kind.outline;
  const startsAnew = rules.respawnDelay >= 0 || canRestart(store) || store.hasShipOnField;
  if (startsAnew) spawnShip(store, rules, player, rules.x, rules.y);
  else spawnShip(store, rules, player, player.lastX - centreX, player.lastY - centreY);
  if (startsAnew && store.hasTwo) takeOwnPlace(store, player, true);
  player.bombingUntil = player.mercyUntil = 0;
  grantMercy(store, player, rules.mercy);
}

/** Call it after the table of ships has been closed up. */
export function findShips({ players, ships }: Store): void {
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.hasShip && (player.slot >= ships.slots || ships.id[player.slot] !== player.shipId))
      player.slot = ships.find(player.shipId);
  }
}

function grantMercy({ run }: Store, player: PlayerState, ticks: number): void {
  if (ticks > 0) player.mercyUntil = Math.max(player.mercyUntil, run.tick + ticks + 1);
}

function landHit(
  store: Store,
  rules: PlayerRules,
  player: PlayerState,
  attacker: string,
  damage: number,
  other: number,
): void {
  const { ships } = store;
  const { slot } = player;
  const { onHit } = store.kindOf(ships, slot);
  store.emit('hit', ships, slot, attacker).value = damage;
  player.hits++;
  ships.life[slot] -= damage;
  if (ships.life[slot] <= 0) return killBy(store, ships, slot, other);
  grantMercy(store, player, rules.mercy);
  if (onHit !== undefined) startReaction(store, ships, slot, onHit, other);
  if (rules.respawnDelay < 0) return;
  player.awayUntil = store.run.tick + rules.respawnDelay + 1;
  player.power = Math.max(0, player.power - rules.powerLoss);
  for (const trigger of rules.triggers) stopWeapon(store, player, trigger);
}

/** The ship is hit. If a bomb could still undo that, the hit waits. */
export function strikeShip(
  store: Store,
  rules: PlayerRules,
  player: PlayerState,
  attacker: Attacker,
  damage: number,
  other: number,
): void {
  if (!WITH_BOMBS || rules.bombGrace === 0 || player.bombs < 1)
    return landHit(store, rules, player, attacker.name, damage, other);
  player.struckUntil = store.run.tick + rules.bombGrace;
  player.struckDamage = damage;
  player.struckBy = attacker.key;
  releaseParty(store, player.struckOther);
  player.struckOther = holdParty(store, other);
  store.emit('struck', store.ships, player.slot, attacker.name);
}

function landWaitingHit(store: Store, rules: PlayerRules, player: PlayerState): void {
  const damage = player.struckDamage;
  let attacker = 0;
  while (attacker < store.kinds.length && store.kinds[attacker].key !== player.struckBy) attacker++;
  player.struckUntil = player.struckDamage = player.struckBy = 0;
  landHit(store, rules, player, (store.kinds.at(attacker) ?? TERRAIN).name, damage, player.struckOther);
}

function respawn(store: Store, rules: PlayerRules, player: PlayerState): void {
  if (WITH_FLOW) restartStage(store);
  actFor(store, player);
  player.awayUntil = 0;
  player.bombs = Math.max(player.bombs, rules.bombs);
  point.x = rules.x;
  point.y = rules.y;
  teleport(store, store.ships, player.slot, point);
  if (store.hasTwo) takeOwnPlace(store, player, true);
  grantMercy(store, player, rules.mercy);
  store.emit('respawn', store.ships, player.slot);
}

function bomb(store: Store, rules: PlayerRules, player: PlayerState): void {
  const { run, ships } = store;
  if (rules.bombRun === undefined) return;
  const held = player.input & Button.bomb ? 1 : 0;
  const pressed = held > player.bombHeld;
  player.bombHeld = held;
  if (!pressed || player.bombs < 1 || player.awayUntil !== 0 || run.tick < player.bombingUntil) return;
  if (WITH_BOSSES && player.struckUntil !== 0) forfeitForSavingBomb(store);
  player.bombs--;
  player.bombsUsed++;
  player.struckUntil = player.struckDamage = player.struckBy = 0;
  player.bombingUntil = run.tick + rules.bombMercy + 1;
  grantMercy(store, player, rules.bombMercy);
  startThread(store, ships, player.slot, rules.bombRun);
  store.emit('bomb', ships, player.slot);
}

/** A player's state has the present ones, and its rules those that it starts with. */
export type Speeds = Pick<PlayerRules, 'speed' | 'focusSpeed'>;

/** Works out how far an input takes a ship in a tick. Returns false if it does not steer. */
export function flightOf(speeds: Speeds, input: Input, into: Point): boolean {
  const dx = (input & Button.right ? 1 : 0) - (input & Button.left ? 1 : 0) + stickX(input) / STICK_STEPS;
  const dy = (input & Button.down ? 1 : 0) - (input & Button.up ? 1 : 0) + stickY(input) / STICK_STEPS;
  const speed = (input & Button.focus ? speeds.focusSpeed : speeds.speed) / Math.max(1, Math.sqrt(dx * dx + dy * dy));
  into.x = dx * speed;
  into.y = dy * speed;
  return dx !== 0 || dy !== 0;
}

function fly(store: Store, player: PlayerState): void {
  const { input, slot } = player;
  if (!flightOf(player, input, point)) return;
  store.ships.x[slot] += point.x;
  store.ships.y[slot] += point.y;
  keepInField(store, slot);
}

/** Starts the weapon of each button that is held, unless it is still running. */
function shoot(store: Store, { triggers }: PlayerRules, player: PlayerState): void {
  for (let i = 0; i < triggers.length; i++) {
    const trigger = triggers[i];
    if ((player.held & trigger.button) === 0) continue;
    const index = i === 0 ? weaponIndex(store, player) : strongestWeapon(trigger, player);
    if (index < 0 || findThread(store, store.ships, player.slot, trigger.thread) !== 0) continue;
    const { run, focused } = trigger.weapons[index];
    const thread = startThread(store, store.ships, player.slot, player.focused ? focused : run);
    store.heap.ints[thread * 2 + ThreadInt.Name] = trigger.thread;
  }
}

function steer(store: Store, rules: PlayerRules, player: PlayerState): void {
  const { run, ships } = store;
  actFor(store, player);
  track(store, ships, player.slot);
  if (player.awayUntil !== 0 && run.tick >= player.awayUntil) respawn(store, rules, player);
  if (WITH_BOMBS) bomb(store, rules, player);
  if (WITH_BOMBS && player.struckUntil !== 0 && run.tick >= player.struckUntil) landWaitingHit(store, rules, player);
  player.focused = player.input & Button.focus ? 1 : 0;
  if (player.awayUntil !== 0 || isSpent(ships, player.slot)) return;
  if (player.input !== 0) fly(store, player);
  if (player.held !== 0) shoot(store, rules, player);
}

/** Carries out each player's input. */
export function steerShips(store: Store): void {
  const { players, plan } = store;
  for (let i = 0; i < players.length; i++) {
    const rules = plan.ships[i];
    if (rules !== undefined && players[i].hasShip) steer(store, rules, players[i]);
  }
}

export function awardExtraLives(store: Store): void {
  const { players, ships, plan } = store;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    const scores = plan.ships[i]?.extraLives;
    if (scores === undefined || !player.hasShip) continue;
    while (player.extraLives < scores.length && scoreOf(store, player) >= scores[player.extraLives]) {
      actFor(store, player);
      player.extraLives++;
      ships.life[player.slot]++;
      store.emit('extra-life', ships, player.slot);
    }
  }
}
