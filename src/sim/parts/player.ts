/** The ship: steering, weapons, bombs, being hit, and coming back. */
import { Button, STICK_STEPS, stickX, stickY, type Input } from '../input.ts';
import { teleport, track } from '../motion.ts';
import { kill, spawn, startKind } from '../objects.ts';
import { stopThread, findThread, firstTask, startThread } from '../patterns/tasks.ts';
import type { KindRules } from '../rules/kind.ts';
import type { PlayerRules } from '../rules/player.ts';
import type { Sim } from '../sim.ts';
import { Thread } from '../store/layout.ts';
import { isSpent } from '../store/table.ts';
import { forfeitForSavingBomb } from './bonus.ts';

/** Keeps the ship's sprite and hit box on the field. */
export function keepInField(sim: Sim): void {
  const { ships, rules } = sim;
  const { left, top, right, bottom } = sim.kinds[ships.kind[0]].outline.whole;
  if (ships.x[0] > rules.width - right) ships.x[0] = rules.width - right;
  if (ships.y[0] > rules.height - bottom) ships.y[0] = rules.height - bottom;
  if (ships.x[0] < 0 - left) ships.x[0] = 0 - left;
  if (ships.y[0] < 0 - top) ships.y[0] = 0 - top;
}

export function launchShip(sim: Sim, rules: PlayerRules, power: number): void {
  Object.assign(sim.birth, { x: rules.x, y: rules.y, direction: rules.kind.direction, speed: 0 });
  spawn(sim, rules.kind, rules.origin, 0);
  sim.player.alive = 1;
  sim.player.power = Math.min(power, rules.maxPower);
  sim.player.bombs = rules.bombs;
  keepInField(sim);
  startKind(sim, sim.ships, 0);
}

/** The index of the strongest weapon that the ship has the power for, or -1. */
export function weaponIndex(sim: Sim): number {
  const weapons = sim.rules.player?.weapons;
  let index = (weapons?.length ?? 0) - 1;
  while (weapons !== undefined && index >= 0 && weapons[index].power > sim.player.power) index--;
  return index;
}

/** Whether the ship trades nothing for now. */
export function isProtected({ player, run }: Sim): boolean {
  return player.invincible + player.awayUntil + player.struckUntil !== 0 || run.tick < player.mercyUntil;
}

function grantMercy(sim: Sim, ticks: number): void {
  if (ticks > 0) sim.player.mercyUntil = Math.max(sim.player.mercyUntil, sim.run.tick + ticks + 1);
}

/** The ship loses `sim.amount` of its life. */
function landHit(sim: Sim, rules: PlayerRules, attacker: string): void {
  const { ships, player } = sim;
  const { onHit } = sim.kinds[ships.kind[0]];
  sim.emit('hit', ships, 0, attacker).value = sim.amount;
  player.hits++;
  ships.life[0] -= sim.amount;
  if (ships.life[0] <= 0) return kill(sim, ships, 0);
  grantMercy(sim, rules.mercy);
  if (onHit !== undefined) startThread(sim, ships, 0, onHit, 0, 0);
  if (rules.respawnDelay < 0) return;
  player.awayUntil = sim.run.tick + rules.respawnDelay + 1;
  player.power = Math.max(0, player.power - rules.powerLoss);
  const weapon = findThread(sim, ships, 0, rules.weaponThread);
  if (weapon !== 0) stopThread(sim, firstTask(sim, ships, 0), weapon);
}

/** The ship is hit for `sim.amount`. If a bomb could still undo that, the hit waits. */
export function strikeShip(sim: Sim, rules: PlayerRules, attacker: KindRules): void {
  const { player } = sim;
  if (rules.bombGrace === 0 || player.bombs < 1) return landHit(sim, rules, attacker.name);
  player.struckUntil = sim.run.tick + rules.bombGrace;
  player.struckDamage = sim.amount;
  player.struckBy = attacker.key;
  sim.emit('struck', sim.ships, 0, attacker.name);
}

function landPendingHit(sim: Sim, rules: PlayerRules): void {
  const { player } = sim;
  let attacker = 0;
  while (sim.kinds[attacker].key !== player.struckBy) attacker++;
  sim.amount = player.struckDamage;
  player.struckUntil = player.struckDamage = player.struckBy = 0;
  landHit(sim, rules, sim.kinds[attacker].name);
}

function respawn(sim: Sim, rules: PlayerRules): void {
  sim.player.awayUntil = 0;
  sim.player.bombs = Math.max(sim.player.bombs, rules.bombs);
  sim.birth.x = rules.x;
  sim.birth.y = rules.y;
  teleport(sim, sim.ships, 0);
  grantMercy(sim, rules.mercy);
  sim.emit('respawn', sim.ships, 0);
}

function bomb(sim: Sim, rules: PlayerRules, input: Input): void {
  const { player, run } = sim;
  if (rules.bombRun === undefined) return;
  const pressed = (input & Button.bomb) !== 0 && player.bombHeld === 0;
  player.bombHeld = input & Button.bomb ? 1 : 0;
  if (!pressed || player.bombs < 1 || player.awayUntil !== 0 || run.tick < player.bombingUntil) return;
  if (player.struckUntil !== 0) forfeitForSavingBomb(sim);
  player.bombs--;
  player.bombsUsed++;
  player.struckUntil = player.struckDamage = player.struckBy = 0;
  player.bombingUntil = run.tick + rules.bombMercy + 1;
  grantMercy(sim, rules.bombMercy);
  startThread(sim, sim.ships, 0, rules.bombRun, 0, 0);
  sim.emit('bomb', sim.ships, 0);
}

function fly(sim: Sim, rules: PlayerRules, input: Input): void {
  const dx = (input & Button.right ? 1 : 0) - (input & Button.left ? 1 : 0) + stickX(input) / STICK_STEPS;
  const dy = (input & Button.down ? 1 : 0) - (input & Button.up ? 1 : 0) + stickY(input) / STICK_STEPS;
  if (dx === 0 && dy === 0) return;
  const speed = (sim.player.focused ? rules.focusSpeed : rules.speed) / Math.max(1, Math.sqrt(dx * dx + dy * dy));
  sim.ships.x[0] += dx * speed;
  sim.ships.y[0] += dy * speed;
  keepInField(sim);
}

function shoot(sim: Sim, rules: PlayerRules): void {
  const index = weaponIndex(sim);
  if (index < 0 || findThread(sim, sim.ships, 0, rules.weaponThread) !== 0) return;
  const { run, focused } = rules.weapons[index];
  const thread = startThread(sim, sim.ships, 0, sim.player.focused ? focused : run, 0, 0);
  sim.heap.cells[thread + Thread.Name] = rules.weaponThread;
}

export function steer(sim: Sim, input: Input): void {
  const { player, run, ships } = sim;
  const rules = sim.rules.player;
  if (rules === undefined || player.alive === 0) return;
  track(sim, ships, 0);
  if (player.awayUntil !== 0 && run.tick >= player.awayUntil) respawn(sim, rules);
  bomb(sim, rules, input);
  if (player.struckUntil !== 0 && run.tick >= player.struckUntil) landPendingHit(sim, rules);
  player.focused = input & Button.focus ? 1 : 0;
  if (player.awayUntil !== 0 || isSpent(ships, 0)) return;
  fly(sim, rules, input);
  if (input & Button.fire) shoot(sim, rules);
}

export function awardExtraLives(sim: Sim): void {
  const { player } = sim;
  const scores = sim.rules.player?.extraLives;
  if (scores === undefined || player.alive === 0) return;
  while (player.extraLives < scores.length && sim.run.score >= scores[player.extraLives]) {
    player.extraLives++;
    sim.ships.life[0]++;
    sim.emit('extra-life', sim.ships, 0);
  }
}
