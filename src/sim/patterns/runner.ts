/** Gives objects their turns. One that only coasts or waits is passed over, a block of slots at a time. */
import { hookFailed, located } from '../faults.ts';
import { hookObserver } from '../hook-observer.ts';
import { applyRates, track } from '../motion.ts';
import { parentOf, releaseIfBlank, retire } from '../objects.ts';
import { trailOf } from '../hit-shapes.ts';
import type { Action, KindRules } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag, Part, Task, TaskType, Time, Work } from '../store/layout.ts';
import { isSpent, type Table } from '../store/table.ts';
import { advanceChange } from './changes.ts';
import type { Block } from './code.ts';
import { isStopped, runThread } from './interpreter.ts';
import { endAllTasks, firstTask, pruneTasks, startThread } from './tasks.ts';

/** Runs the object's tasks that are due, and returns the tick at which the next is. */
function runTasks(sim: Sim, table: Table, slot: number, dying: boolean): number {
  const { cursor, heap } = sim;
  const tick = sim.run.tick;
  const extra = table.extra[slot];
  cursor.table = table;
  cursor.slot = slot;
  cursor.side = table.flags[slot] & Flag.Mirrored ? -1 : 1;
  cursor.dying = dying;
  try {
    for (let task = firstTask(sim, table, slot); task !== 0;) {
      const type = heap.cells[task + Task.Type];
      cursor.rewound = false;
      sim.fuel--;
      if (type !== TaskType.Ended && heap.cells[task + Task.Wake] <= tick) {
        if (type === TaskType.Thread) runThread(sim, task);
        else advanceChange(sim, table, slot, task);
        if (isStopped(sim)) break;
      }
      if (cursor.rewound) pruneTasks(sim, extra);
      task = cursor.rewound ? firstTask(sim, table, slot) : heap.cells[task + Task.Next] | 0;
    }
  } catch (error) {
    const { sites, siteAt } = sim.rules.code;
    throw located(sim, error, sites[siteAt[cursor.pc]].source, sim.kinds[table.kind[slot]].name);
  }
  return pruneTasks(sim, extra);
}

/** Ends all that the object was doing, and runs one last program up to its first pause. */
export function runLast(sim: Sim, table: Table, slot: number, program: Block | undefined): void {
  endAllTasks(sim, table, slot);
  if (program === undefined) return;
  const thread = startThread(sim, table, slot, program, 0, 0);
  sim.heap.cells[thread + Task.Wake] = sim.run.tick;
  runTasks(sim, table, slot, true);
  endAllTasks(sim, table, slot);
}

function extendTrail(sim: Sim, table: Table, slot: number, ticks: number): void {
  const trail = trailOf(sim, table, slot);
  const cells = sim.heap.cells;
  cells[trail] = Math.min(ticks, cells[trail] + 1);
  cells.copyWithin(trail + 3, trail + 1, trail + ticks * 2 - 1);
  cells[trail + 1] = table.x[slot];
  cells[trail + 2] = table.y[slot];
  sim.fuel -= ticks;
}

function behave(sim: Sim, table: Table, slot: number, kind: KindRules, behaviour: Action): void {
  hookObserver?.enter(kind.definition.behaviour ?? '', kind.at.source);
  try {
    behaviour(sim.entityAt(table, slot), sim.world);
  } catch (error) {
    throw hookFailed(sim, error, kind.definition.behaviour ?? '', kind.at.source, kind.name);
  } finally {
    hookObserver?.leave();
  }
}

function isOrphan(sim: Sim, table: Table, slot: number): boolean {
  const parts = sim.partsOf(table, slot);
  return parts !== 0 && sim.heap.cells[parts + Part.Parent] !== 0 && parentOf(sim, parts) === undefined;
}

function takeTurn(sim: Sim, table: Table, slot: number): void {
  const tick = sim.run.tick;
  const kind = sim.kinds[table.kind[slot]];
  if (kind.restless || table.flags[slot] & (Flag.Restless | Flag.Entering)) {
    if (tick - table.born[slot] >= kind.expiry || isOrphan(sim, table, slot)) return retire(sim, table, slot);
    track(sim, table, slot);
    if (kind.trailTicks !== 0) extendTrail(sim, table, slot, kind.trailTicks);
    if (table.flags[slot] & Flag.Restless && !applyRates(sim, table, slot)) table.flags[slot] &= ~Flag.Restless;
  }
  sim.fuel -= Work.Turn;
  table.wake[slot] = Time.Never;
  const wake = firstTask(sim, table, slot) === 0 ? Time.Never : runTasks(sim, table, slot, false);
  if (table.flags[slot] & Flag.Lingering) return retire(sim, table, slot);
  table.wake[slot] = Math.max(wake, tick + 1);
  if (kind.behaviour !== undefined && !isSpent(table, slot)) behave(sim, table, slot, kind, kind.behaviour);
  if (sim.kinds[table.kind[slot]].restless || table.flags[slot] & (Flag.Restless | Flag.Entering)) {
    table.wake[slot] = tick + 1;
  } else if (wake === Time.Never) {
    releaseIfBlank(sim, table, slot);
  }
}

/** Runs the patterns and behaviours of a table's objects, oldest first. */
export function runBehaviours(sim: Sim, table: Table): void {
  const { kernel } = sim;
  table.envelope.wake = Time.Never;
  for (let slot = 0; (slot = kernel.nextTurn(sim, table, slot)) < table.slots; slot++) {
    if (isSpent(table, slot)) continue;
    takeTurn(sim, table, slot);
    table.rouse(slot, table.wake[slot]);
  }
}
