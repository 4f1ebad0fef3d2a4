/** The stage's clock and commands, and the passage from one stage to the next. */
import type { Block } from '../compile/code.ts';
import { Group } from '../compile/kind.ts';
import { WITH_DIALOGUE, WITH_FLOW, WITH_GROUND, WITH_HOOKS, WITH_REACTIONS } from '../base/features.ts';
import { hasReached, isTravelling, openGround, restoreGround, setScroll } from '../ground/camera.ts';
import { windCamera } from '../ground/lead-in.ts';
import { actBy, actFor, payBonus } from '../objects/actor.ts';
import { leavePaths } from '../objects/ground/riding.ts';
import { passCheckpoint } from '../objects/checkpoints.ts';
import { endLine, showLine } from '../objects/dialogue.ts';
import { remove } from '../objects/remove.ts';
import { runDirector, startDirector } from './directors.ts';
import type { CommandRules, StageRules } from '../compile/stages.ts';
import { place } from '../objects/spawn.ts';
import { located } from '../store/faults.ts';
import { Ending } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { Sim } from './sim.ts';

function placeAll(store: Store, { placed }: StageRules): void {
  actBy(store, 0);
  store.stage.placedAfter = store.run.lastId;
  for (const placement of placed) place(store, placement);
  store.stage.placedUpTo = store.run.lastId;
}

function startOwnRun(store: Store, { run }: StageRules): void {
  if (!WITH_REACTIONS || run === undefined) return;
  actBy(store, 0);
  startDirector(store, run);
  store.stage.director = store.run.lastId;
}

/** Makes a stage the present one. Its first tick is the next. */
export function openStage(store: Store, index: number): void {
  const { stage } = store;
  const rules = store.plan.stages.at(index);
  stage.index = index;
  stage.tick = stage.done = stage.announced = stage.cleared = stage.rested = stage.next = 0;
  stage.checkpoint = stage.checkpointDone = stage.checkpointTick = 0;
  if (rules === undefined) return;
  if (WITH_GROUND && store.ground !== undefined) {
    leavePaths(store);
    openGround(store, store.ground);
    if (rules.leadIn !== undefined) windCamera(store, store.ground, rules.leadIn);
  }
  placeAll(store, rules);
  startOwnRun(store, rules);
}

/** Whether a ship that comes back takes the stage back too. It does not while another ship flies on. */
export function canRestart({ stage, plan, hasShipOnField }: Store): boolean {
  if (hasShipOnField) return false;
  return stage.cleared === 0 && (stage.checkpoint !== 0 || plan.stages.at(stage.index)?.hasCheckpoints === true);
}

/**
 * Goes back to the last checkpoint, if the stage has any, or else to its start. All that is not on the players' side is
 * removed, except that after a checkpoint whatever the stage placed stays as it is.
 */
export function restartStage(store: Store): void {
  if (!canRestart(store)) return;
  const { stage, tables, run } = store;
  const rules = store.plan.stages[stage.index];
  for (let group = 0; group < tables.length; group++) {
    const table = tables[group];
    for (let slot = 0; slot < table.slots; slot++) {
      const id = table.id[slot];
      const isPlaced = stage.checkpoint !== 0 && id > stage.placedAfter && id <= stage.placedUpTo;
      const stays = group === Group.Directors ? id !== stage.director : isPlaced || store.kindOf(table, slot).friendly;
      if (!stays) remove(store, table, slot);
    }
  }
  endLine(store);
  if (WITH_GROUND && store.ground !== undefined) restoreGround(store, store.ground);
  stage.done = stage.checkpointDone;
  stage.tick = stage.checkpointTick;
  if (stage.checkpoint === 0) placeAll(store, rules);
  startOwnRun(store, rules);
  store.events.add(run.tick, 'restart').value = stage.checkpoint;
}

function announce({ events, run, plan, stage }: Store, type: 'stage' | 'stage-clear'): void {
  events.add(run.tick, type, plan.stages[stage.index].name).value = stage.index;
}

function runCommand(sim: Sim, command: CommandRules): void {
  const { name, written, source, placement, operand = 0 } = command;
  try {
    if (placement !== undefined) place(sim, placement);
    else if (WITH_HOOKS && command.hook !== undefined) sim.hooks.command(command);
    else if (WITH_GROUND && command.scroll !== undefined) setScroll(sim, command.scroll);
    else if (name === 'cue') sim.events.add(sim.run.tick, 'cue', String(written.params?.name)).value = operand;
    else if (name === 'next-stage') sim.stage.next = operand + 1;
    else if (WITH_DIALOGUE && name === 'say') showLine(sim, operand);
    else if (WITH_FLOW && name === 'checkpoint') passCheckpoint(sim, sim.stage.checkpoint + 1);
  } catch (error) {
    throw located(sim, error, source);
  }
}

/** Runs the commands that are due, and moves the stage's clock on unless one of them holds it. */
export function runStageCommands(sim: Sim): void {
  const { stage } = sim;
  if (stage.index >= sim.plan.stages.length) return;
  const { commands } = sim.plan.stages[stage.index];
  if (stage.announced === 0) announce(sim, 'stage');
  stage.announced = 1;
  while (sim.run.line === 0 && stage.done < commands.length && commands[stage.done].tick <= stage.tick) {
    const command = commands[stage.done];
    if (command.name === 'wait-clear' && sim.run.enemies > 0) return;
    if (WITH_GROUND && command.awaited !== undefined && !hasReached(sim, command.awaited)) return;
    stage.done++;
    runCommand(sim, command);
  }
  if (sim.run.line === 0) stage.tick++;
}

/** Whether an enemy, an enemy's shot or a hit that waits for a bomb is left. */
function isDangerLeft({ run, tables, players }: Store): boolean {
  for (let i = 0; i < players.length; i++) if (players[i].struckUntil !== 0) return true;
  return run.enemies + tables[Group.EnemyShots].count > 0;
}

/** The index of the stage that follows the present one, or -1 if the run ends with it. */
function nextStage({ stage, plan }: Store): number {
  const { next, last } = plan.stages[stage.index];
  if (plan.single) return -1;
  if (stage.next !== 0) return stage.next - 1;
  return last ? -1 : (next ?? (stage.index === plan.lastStage ? -1 : stage.index + 1));
}

/** Each player who has a ship has a tally. The second's is worked out first, and kept in a copy of the variables. */
function countTally(sim: Sim, program: Block): void {
  for (const player of [...sim.players].reverse()) {
    player.tallied = player.hasShip || !sim.hasTwo ? 1 : 0;
    if (player.tallied === 0) continue;
    actFor(sim, player);
    runDirector(sim, startDirector(sim, program));
    if (player.index !== 0) sim.variables.copyWithin(sim.rules.gameVariables.length, 0);
  }
}

/** Clears the stage if nothing is left of it, and says whether it did. */
export function clearStage(sim: Sim): boolean {
  const { stage, run, plan } = sim;
  if (stage.index >= plan.stages.length || run.ending !== Ending.None || stage.cleared !== 0) return false;
  const { commands, bonus } = plan.stages[stage.index];
  if (stage.done < commands.length || run.countdown + run.line + stage.director !== 0 || isDangerLeft(sim))
    return false;
  if (WITH_GROUND && sim.ground !== undefined && isTravelling(sim.ground)) return false;
  stage.cleared = 1;
  actBy(sim, 0);
  payBonus(sim, bonus);
  announce(sim, 'stage-clear');
  if (WITH_FLOW && sim.rules.tally !== undefined) countTally(sim, sim.rules.tally.run);
  return true;
}

/** Once the stage is cleared, clears the run or, after the rest, opens the next stage. */
export function leaveStage(store: Store): void {
  const { stage, run, plan } = store;
  if (stage.cleared === 0 || run.ending !== Ending.None || run.countdown + run.line !== 0) return;
  const next = nextStage(store);
  if (next < 0) {
    run.ending = Ending.Cleared;
    store.events.add(run.tick, 'cleared');
  } else if (stage.rested++ >= plan.stages[stage.index].rest) openStage(store, next);
}
