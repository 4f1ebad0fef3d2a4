/** What a game can read and set of a player: buttons, aim, speed, power, bombs, mercy, weapon and life. */
import { HanteiError } from '../base/errors.ts';
import { ButtonTest, PlayerValue } from '../compile/code.ts';
import type { Trigger } from '../compile/player.ts';
import type { PlayerState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { Amount } from './carriers.ts';
import { kill } from './remove.ts';
import { findThread, firstTask, stopThread } from './tasks.ts';

/** The most ticks of mercy, so that the tick at which it ends is a small whole number. */
const LONGEST_MERCY = 1 << 29;

export function testButton({ held, wasHeld }: PlayerState, test: ButtonTest, button: number): boolean {
  const bits = test === ButtonTest.Held ? held : test === ButtonTest.Pressed ? held & ~wasHeld : wasHeld & ~held;
  return (bits & button) !== 0;
}

/** The direction that the player last aimed in; until then the ship's own. */
export function aimingOf({ plan }: Store, player: PlayerState): number {
  return player.hasAimed ? player.aiming : (plan.ships[player.index]?.kind.direction ?? 0);
}

export function scoreOf({ hasTwo, run }: Store, player: PlayerState): number {
  return hasTwo ? player.score : run.score;
}

/** The index of the strongest of a button's weapons that the player has the power for, or -1. */
export function strongestWeapon({ weapons }: Trigger, player: PlayerState): number {
  let index = weapons.length - 1;
  while (index >= 0 && weapons[index].power > player.power) index--;
  return index;
}

/** The index of the weapon on `fire` that is in use, or -1. */
export function weaponIndex({ plan }: Store, player: PlayerState): number {
  const rules = plan.ships[player.index];
  return player.weapon !== 0 || rules === undefined ? player.weapon - 1 : strongestWeapon(rules.triggers[0], player);
}

export function stopWeapon(store: Store, { slot }: PlayerState, trigger: Trigger): void {
  const thread = findThread(store, store.ships, slot, trigger.thread);
  if (thread !== 0) stopThread(store, firstTask(store, store.ships, slot), thread);
}

// prettier-ignore
export function readPlayerValue(store: Store, player: PlayerState, which: PlayerValue, into: Amount): void {
  const { ships } = store;
  const { slot } = player;
  switch (which) {
    case PlayerValue.Speed: into.value = player.speed; break;
    case PlayerValue.FocusSpeed: into.value = player.focusSpeed; break;
    case PlayerValue.Power: into.value = player.power; break;
    case PlayerValue.Bombs: into.value = player.bombs; break;
    case PlayerValue.Mercy: into.value = Math.max(0, player.mercyUntil - store.run.tick); break;
    case PlayerValue.Weapon: into.value = Math.max(0, weaponIndex(store, player)); break;
    case PlayerValue.Life: into.value = slot < 0 ? 0 : ships.life[slot]; break;
    case PlayerValue.X: into.value = slot < 0 ? player.lastX : ships.x[slot]; break;
    case PlayerValue.Y: into.value = slot < 0 ? player.lastY : ships.y[slot]; break;
    case PlayerValue.Grazes: into.value = player.grazes; break;
    case PlayerValue.Hits: into.value = player.hits; break;
    case PlayerValue.Continues: into.value = player.continues; break;
    case PlayerValue.Index: into.value = player.index; break;
  }
}

/** Another weapon takes over at once, so the one that is firing stops. */
function chooseWeapon(store: Store, player: PlayerState, index: number): void {
  const trigger = store.plan.ships[player.index]?.triggers[0];
  const count = trigger?.weapons.length ?? 0;
  if (!Number.isInteger(index) || index < -1 || index >= count)
    throw new HanteiError(
      `there is no weapon ${index}: the ship has ${count} on fire, counted from 0, and -1 lets the power choose`,
    );
  const before = weaponIndex(store, player);
  player.weapon = (index + 1) | 0;
  if (trigger !== undefined && player.hasShip && weaponIndex(store, player) !== before)
    stopWeapon(store, player, trigger);
}

/** Values are kept within their bounds, so that taking one bomb from none is no error. */
export function setPlayerValue(store: Store, player: PlayerState, which: PlayerValue, to: Amount): void {
  const rules = store.plan.ships[player.index];
  const value = Math.max(0, to.value);
  store.dependedOnPlayer = true;
  if (which === PlayerValue.Speed) {
    player.speed = value;
    player.hasSetSpeed = 1;
    if (player.hasSetFocusSpeed === 0 && rules?.definition.focusSpeed === undefined) player.focusSpeed = value;
  } else if (which === PlayerValue.FocusSpeed) {
    player.focusSpeed = value;
    player.hasSetSpeed = player.hasSetFocusSpeed = 1;
  } else if (which === PlayerValue.Power) player.power = Math.min(value, rules?.maxPower ?? 0);
  else if (which === PlayerValue.Bombs) player.bombs = value;
  else if (which === PlayerValue.Mercy)
    player.mercyUntil = value === 0 ? 0 : store.run.tick + Math.min(Math.ceil(value), LONGEST_MERCY);
  else if (which === PlayerValue.Weapon) chooseWeapon(store, player, to.value);
  else if (player.hasShip && store.ships.life[player.slot] > 0) {
    store.ships.life[player.slot] = value;
    if (value === 0) kill(store, store.ships, player.slot);
  }
}
