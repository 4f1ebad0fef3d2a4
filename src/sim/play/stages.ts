/** The stage's clock and commands, and the passage from one stage to the next. */
import { Group } from '../compile/kind.ts';
import type { CommandRules } from '../compile/stages.ts';
import { place } from '../objects/spawn.ts';
import { located } from '../store/faults.ts';
import { Ending } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { Sim } from './sim.ts';

/** Makes a stage the present one. Its first tick is the next. */
export function openStage(store: Store, index: number): void {
  const { stage } = store;
  stage.index = index;
  stage.tick = stage.done = stage.announced = stage.cleared = stage.rested = 0;
  for (const placement of store.plan.stages[index]?.placed ?? []) place(store, placement);
}

function announce({ events, run, plan, stage }: Store, type: 'stage' | 'stage-clear'): void {
  events.add(run.tick, type, plan.stages[stage.index].name).value = stage.index;
}

function runCommand(sim: Sim, command: CommandRules): void {
  const { name, written, source, placement } = command;
  try {
    if (placement !== undefined) place(sim, placement);
    else if (command.hook !== undefined) sim.hooks.command(command);
    else if (name === 'cue') sim.events.add(sim.run.tick, 'cue', String(written.params?.name));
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
  while (stage.done < commands.length && commands[stage.done].tick <= stage.tick) {
    const command = commands[stage.done];
    if (command.name === 'wait-clear' && sim.run.enemies > 0) return;
    stage.done++;
    runCommand(sim, command);
  }
  stage.tick++;
}

/** Whether an enemy, an enemy's shot or a hit that waits for a bomb is left. */
function isDangerLeft({ run, tables, players }: Store): boolean {
  for (let i = 0; i < players.length; i++) if (players[i].struckUntil !== 0) return true;
  return run.enemies + tables[Group.EnemyShots].count > 0;
}

/** Sees whether the stage is cleared, and whether it is time for the next. */
export function advanceStage(store: Store): void {
  const { stage, run, plan } = store;
  if (stage.index >= plan.stages.length || run.ending !== Ending.None) return;
  const { commands, bonus, rest } = plan.stages[stage.index];
  if (stage.cleared === 0) {
    if (stage.done < commands.length || isDangerLeft(store)) return;
    stage.cleared = 1;
    run.score += bonus;
    announce(store, 'stage-clear');
    if (stage.index === plan.lastStage) {
      run.ending = Ending.Cleared;
      store.events.add(run.tick, 'cleared');
      return;
    }
  }
  if (stage.rested++ >= rest) openStage(store, stage.index + 1);
}
