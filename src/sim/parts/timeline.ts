/** The stage's clock and commands, and the passage from one stage to the next. */
import { hookFailed, located } from '../faults.ts';
import { hookObserver } from '../hook-observer.ts';
import { noteVelocity } from '../motion.ts';
import { checkRoom, spawn, startKind, variablesOf } from '../objects.ts';
import { startThread } from '../patterns/tasks.ts';
import { Group } from '../rules/kind.ts';
import type { Placement } from '../rules/placement.ts';
import type { CommandRules } from '../rules/stages.ts';
import type { Sim } from '../sim.ts';
import { Ending } from '../state.ts';
import { Flag, Frame, Thread } from '../store/layout.ts';

/** Spawns an object as a stage or a hook describes it, and returns its slot. */
export function place(sim: Sim, placement: Placement): number {
  const { kind, velocity, pattern, variables } = placement;
  const table = sim.tables[kind.group];
  checkRoom(sim, table, 1);
  sim.birth.x = placement.x;
  sim.birth.y = placement.y;
  sim.birth.direction = placement.direction;
  sim.birth.speed = placement.speed;
  const slot = spawn(sim, kind, placement.origin, placement.mirrored ? Flag.Mirrored : 0);
  table.tag[slot] = placement.tag;
  if (placement.life !== undefined) table.life[slot] = placement.life;
  if (velocity !== undefined) {
    table.vx[slot] = velocity[0];
    table.vy[slot] = velocity[1];
    noteVelocity(table, slot);
  }
  for (let i = 0; i < variables.length; i++) {
    const block = variablesOf(sim, table, slot);
    sim.heap.cells[block + variables[i][0]] = variables[i][1];
  }
  if (!placement.fired || !kind.shot) sim.emit('spawn', table, slot);
  startKind(sim, table, slot);
  if (pattern !== undefined) {
    const thread = startThread(sim, table, slot, pattern, 0, 0);
    sim.heap.cells.set(placement.args, sim.heap.cells[thread + Thread.Frame] + Frame.Locals);
  }
  if (placement.run !== undefined) startThread(sim, table, slot, placement.run, 0, 0);
  return slot;
}

/** Makes a stage the present one. Its first tick is the next. */
export function openStage(sim: Sim, index: number): void {
  const { stage } = sim;
  stage.index = index;
  stage.tick = stage.done = stage.announced = stage.cleared = stage.rested = 0;
  for (const placement of sim.plan.stages[index]?.placed ?? []) place(sim, placement);
}

function announce(sim: Sim, type: 'stage' | 'stage-clear'): void {
  sim.events.add(sim.run.tick, type, sim.plan.stages[sim.stage.index].name).value = sim.stage.index;
}

function runCommand(sim: Sim, { name, written, source, placement, hook }: CommandRules): void {
  if (hook !== undefined) hookObserver?.enter(name, source);
  try {
    if (placement !== undefined) place(sim, placement);
    else if (hook !== undefined) hook(sim.world, written);
    else if (name === 'cue') sim.events.add(sim.run.tick, 'cue', String(written.params?.name));
  } catch (error) {
    throw hook === undefined ? located(sim, error, source) : hookFailed(sim, error, name, source, written.kind);
  } finally {
    if (hook !== undefined) hookObserver?.leave();
  }
}

/** Runs the commands that are due, and moves the stage's clock on unless one of them holds it. */
export function runDue(sim: Sim): void {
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

/** Sees whether the stage is cleared, and whether it is time for the next. */
export function advanceStage(sim: Sim): void {
  const { stage, run, plan } = sim;
  if (stage.index >= plan.stages.length || run.ending !== Ending.None) return;
  const { commands, bonus, rest } = plan.stages[stage.index];
  if (stage.cleared === 0) {
    const hostile = run.enemies + sim.tables[Group.EnemyShots].count + sim.player.struckUntil;
    if (stage.done < commands.length || hostile > 0) return;
    stage.cleared = 1;
    run.score += bonus;
    announce(sim, 'stage-clear');
    if (stage.index === plan.lastStage) {
      run.ending = Ending.Cleared;
      sim.events.add(run.tick, 'cleared');
      return;
    }
  }
  if (stage.rested++ >= rest) openStage(sim, stage.index + 1);
}
