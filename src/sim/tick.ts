/** The start of a run, and the order of a tick. */
import { WITH_BOSSES, WITH_DIALOGUE, WITH_FLOW, WITH_GROUND, WITH_ITEMS, WITH_REACTIONS } from './base/features.ts';
import { moveCamera } from './ground/camera.ts';
import { compact } from './kernel/compaction.ts';
import { spawnFromMap } from './play/map-spawns.ts';
import { actBy } from './objects/actor.ts';
import { advanceDialogue } from './objects/dialogue.ts';
import { readButtons } from './play/buttons.ts';
import { countDown, takeContinues, withdrawLeavers } from './play/continues.ts';
import { dismissDirectors, runReactions } from './play/directors.ts';
import type { WorldOptions } from './definition/game.ts';
import { moveAll } from './objects/movement.ts';
import { emptyRemoved, removeLeavers } from './objects/remove.ts';
import { runTurns } from './patterns/runner.ts';
import { resolveContacts } from './play/collisions.ts';
import { resolveDeaths, timeOutPhases } from './play/deaths.ts';
import { attractItems } from './play/items.ts';
import { awardExtraLives, findShips, launchShip, steerShips } from './play/players.ts';
import type { Sim } from './play/sim.ts';
import { clearStage, leaveStage, openStage, runStageCommands } from './play/stages.ts';
import { takeOwnPlace } from './play/start-places.ts';

export function begin(sim: Sim, options: WorldOptions): void {
  const { rules, plan } = sim;
  sim.run.rank = plan.rank;
  sim.run.difficulty = plan.difficulty;
  for (const player of sim.players) {
    player.invincible = options.invincible ? 1 : 0;
    const ship = plan.ships[player.index];
    if (ship !== undefined) launchShip(sim, ship, player, plan.power);
    else [player.lastX, player.lastY] = options.target ?? [rules.width / 2, (rules.height * 7) / 8];
  }
  openStage(sim, plan.firstStage);
  for (const player of sim.players) if (sim.hasTwo && player.hasShip) takeOwnPlace(sim, player, false);
  sim.stopActing();
  if (rules.reactions !== undefined) settleBetweenTicks(sim);
  sim.events.clear();
}

function prepareTables(sim: Sim): void {
  for (let group = 0; group < sim.tables.length; group++) {
    const table = sim.tables[group];
    if (table.slots !== table.count) compact(table, sim.kernel);
    table.moving = table.slots;
    table.tracked.length = table.leaving.length = 0;
  }
  findShips(sim);
  sim.kernel.prepare(sim);
}

function removeFinished(sim: Sim): void {
  for (let group = 0; group < sim.tables.length; group++) {
    const table = sim.tables[group];
    if (table.leaving.length > 0) removeLeavers(sim, table);
    if (table.removed.length > 0) emptyRemoved(sim, table);
  }
}

/** Destroys what has no life left, runs the game's reactions to all that has happened, and takes away what is gone. */
function settle(sim: Sim): void {
  do resolveDeaths(sim);
  while (WITH_REACTIONS && sim.rules.reactions !== undefined && runReactions(sim));
  if (WITH_REACTIONS && sim.rules.director !== undefined) dismissDirectors(sim);
  removeFinished(sim);
}

/** Only what directors run can leave anything to settle after the deaths of a tick. */
function settleDirectors(sim: Sim): void {
  if (sim.rules.director !== undefined) settle(sim);
}

/** One tick, in the order of the rules. */
function play(sim: Sim): void {
  prepareTables(sim);
  sim.beforeMove = true;
  if (WITH_DIALOGUE) advanceDialogue(sim);
  steerShips(sim);
  actBy(sim, 0);
  runStageCommands(sim);
  runTurns(sim.cursor, sim.kernel);
  actBy(sim, 0);
  if (WITH_ITEMS) attractItems(sim);
  if (WITH_GROUND && sim.ground !== undefined) {
    moveCamera(sim, sim.ground);
    spawnFromMap(sim, sim.ground);
  }
  moveAll(sim, sim.kernel, sim.observer !== undefined);
  sim.observer?.();
  resolveContacts(sim);
  actBy(sim, 0);
  if (WITH_BOSSES) timeOutPhases(sim);
  settle(sim);
  // The reactions to its clearing may choose the next stage.
  if (clearStage(sim)) settleDirectors(sim);
  actBy(sim, 0);
  leaveStage(sim);
  awardExtraLives(sim);
}

/** Each player's `input` is set already. */
export function tick(sim: Sim): void {
  const { run } = sim;
  sim.events.clear();
  sim.workLeft = sim.rules.limits.work;
  if (sim.hasTwo) withdrawLeavers(sim);
  readButtons(sim);
  if (sim.hasTwo || run.countdown > 0) {
    if (WITH_FLOW) takeContinues(sim);
    // What was taken away must be emptied before the tables are closed up.
    removeFinished(sim);
  }
  sim.birthTick = run.tick;
  if (WITH_FLOW && run.countdown > 0) countDown(sim);
  else play(sim);
  settleDirectors(sim);
  sim.stopActing();
  sim.skipsDialogue = false;
  sim.events.trim();

  if (sim.workLeft < 0) sim.failOnWork('are there a great many busy objects?');
  sim.workDone += sim.rules.limits.work - sim.workLeft;
  sim.workLeft = sim.rules.limits.work;
  run.tick++;
}

/** Finishes what a change between ticks has caused, so that a snapshot never holds half of it. */
export function settleBetweenTicks(sim: Sim): void {
  if (sim.busy) return;
  sim.busy = true;
  try {
    settle(sim);
  } finally {
    sim.stopActing();
    sim.busy = false;
    sim.workLeft = sim.rules.limits.work;
  }
}
