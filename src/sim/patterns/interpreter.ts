import { HanteiError } from '../errors.ts';
import { hookFailed } from '../faults.ts';
import { hookObserver } from '../hook-observer.ts';
import { become, kill, retire, variablesOf } from '../objects.ts';
import { cancelShots } from '../parts/cancel.ts';
import type { Sim } from '../sim.ts';
import { Flag, Frame, Task, TaskType, Thread, Time } from '../store/layout.ts';
import { isSpent } from '../store/table.ts';
import { advanceMove, beginChange, beginHoming, beginMove } from './changes.ts';
import { Op, type Block } from './code.ts';
import { evaluate } from './evaluate.ts';
import { fire } from './fire.ts';
import { endAllTasks, endBranches, stopThread, findThread, firstTask, forkThread, startThread } from './tasks.ts';

/** Enters a pattern with the arguments on the stack. With `returnPc` 0 it takes the place of the running one. */
function call(sim: Sim, block: Block, returnPc: number): void {
  const { cursor, heap } = sim;
  const { thread, frame, stack } = cursor;
  const callee = heap.allocate(Frame.Locals + block.locals);
  const cells = heap.cells;
  for (let i = 0; i < block.given; i++) cells[callee + Frame.Locals + i] = stack[i];
  cells[callee + Frame.Caller] = returnPc === 0 ? cells[frame + Frame.Caller] : frame;
  cells[callee + Frame.ReturnPc] = returnPc === 0 ? cells[frame + Frame.ReturnPc] : returnPc;
  cells[thread + Thread.Frame] = cursor.frame = callee;
  sim.fuel -= block.locals;
  if (returnPc === 0) heap.free(frame);
  else if (++cells[thread + Thread.Depth] > sim.rules.limits.depth) {
    throw new HanteiError(
      `calls are nested more than the limit of ${sim.rules.limits.depth} deep (limits.depth); does a recursion never end?`,
    );
  }
}

/** Ends the running thread, and wakes the one that was waiting for it. */
function finish(sim: Sim): void {
  const { cursor } = sim;
  const cells = sim.heap.cells;
  const first = firstTask(sim, cursor.table, cursor.slot);
  const parent = cells[cursor.thread + Thread.Parent] | 0;
  stopThread(sim, first, cursor.thread);
  if (parent === 0 || --cells[parent + Thread.Awaited] > 0) return;
  endBranches(sim, first, parent);
  cells[parent + Task.Wake] = sim.run.tick;
  cursor.rewound = true;
}

function branch(sim: Sim, firstBlock: number, count: number): void {
  for (let i = 0, after = sim.cursor.thread; i < count; i++) {
    after = forkThread(sim, sim.rules.code.blocks[firstBlock + i], after);
    sim.heap.cells[after + Thread.Parent] = sim.cursor.thread;
  }
}

function stop(sim: Sim, name: number): void {
  const { table, slot } = sim.cursor;
  for (let found = findThread(sim, table, slot, name); found !== 0; found = findThread(sim, table, slot, name)) {
    stopThread(sim, firstTask(sim, table, slot), found);
  }
}

function tell(sim: Sim, block: Block, tag: number, kind: number, replace: boolean): void {
  const { cursor, tables } = sim;
  let self = false;
  for (let group = 0; group < tables.length; group++) {
    const table = tables[group];
    sim.spend(table.slots >> 2);
    for (let slot = 0; slot < table.slots; slot++) {
      if ((table.tag[slot] !== tag && table.kind[slot] !== kind) || isSpent(table, slot)) continue;
      if (replace && table === cursor.table && slot === cursor.slot) {
        self = true;
        continue;
      }
      if (replace) endAllTasks(sim, table, slot);
      startThread(sim, table, slot, block, cursor.frame, 0);
      sim.spend(8 + block.given);
    }
  }
  if (!self) return;
  // Last, since it frees the frame that the others copy from. The new thread is hidden while the rest are ended.
  const heir = startThread(sim, cursor.table, cursor.slot, block, cursor.frame, 0);
  sim.heap.cells[heir + Task.Type] = TaskType.Ended;
  endAllTasks(sim, cursor.table, cursor.slot);
  sim.heap.cells[heir + Task.Type] = TaskType.Thread;
}

function callHook(sim: Sim, index: number, count: number): void {
  const { table, slot, stack, pc } = sim.cursor;
  const { actions, sites, siteAt } = sim.rules.code;
  const { source } = sites[siteAt[pc]];
  hookObserver?.enter(actions[index].name, source);
  try {
    actions[index].action(sim.entityAt(table, slot), sim.world, ...stack.subarray(0, count));
  } catch (error) {
    throw hookFailed(sim, error, actions[index].name, source, sim.kinds[table.kind[slot]].name);
  } finally {
    hookObserver?.leave();
  }
}

/** Whether the running object's patterns must stop, because it is gone or its life has run out. */
export function isStopped(sim: Sim): boolean {
  const { table, slot, dying } = sim.cursor;
  return dying ? (table.flags[slot] & Flag.Gone) !== 0 : isSpent(table, slot);
}

function pause(sim: Sim, pc: number, ticks: number): void {
  const { thread } = sim.cursor;
  sim.heap.cells[thread + Thread.Pc] = pc;
  sim.heap.cells[thread + Task.Wake] = ticks < Time.Never - sim.run.tick ? sim.run.tick + ticks : Time.Never;
}

/** Runs a thread of the cursor's object until it pauses or ends. */
export function runThread(sim: Sim, thread: number): void {
  const { cursor, heap } = sim;
  const { table, slot, stack } = cursor;
  const code = sim.rules.code;
  const { words } = code;
  let pc = heap.cells[thread + Thread.Pc] | 0;
  cursor.thread = thread;
  cursor.frame = heap.cells[thread + Thread.Frame] | 0;

  for (;;) {
    cursor.pc = pc;
    if (--sim.fuel < 0) sim.spend(0);
    const op: Op = words[pc++];
    const cells = heap.cells;
    const locals = cursor.frame + Frame.Locals;
    switch (op) {
      case Op.Evaluate:
        pc = evaluate(sim, pc);
        continue;
      case Op.Jump:
        pc = words[pc];
        continue;
      case Op.JumpUnless:
        pc = stack[0] === 0 ? words[pc] : pc + 1;
        continue;

      case Op.Wait: {
        if (stack[0] <= 0) continue;
        const ticks = stack[0] + cells[thread + Thread.Carry];
        cells[thread + Thread.Carry] = ticks - Math.floor(ticks);
        if (ticks < 1) continue;
        return pause(sim, pc, Math.min(ticks, Time.Never) | 0);
      }
      case Op.WaitWhole:
        return pause(sim, pc + 1, words[pc]);
      case Op.Pause:
        return pause(sim, pc, 1);

      case Op.LoopStart:
        cells[locals + words[pc]] = 0;
        cells[locals + words[pc] + 1] = Math.trunc(stack[0]);
        pc = stack[0] >= 1 ? pc + 2 : words[pc + 1];
        continue;
      case Op.LoopNext:
        pc = ++cells[locals + words[pc]] < cells[locals + words[pc] + 1] ? words[pc + 1] : pc + 2;
        continue;
      case Op.Count:
        cells[locals + words[pc]]++;
        pc = words[pc + 1];
        continue;

      case Op.SetLocal:
        cells[locals + words[pc++]] = stack[0];
        continue;
      case Op.SetThread:
        cells[thread + Thread.Variables - 1 + words[pc++]] = stack[0];
        continue;
      case Op.SetSelf: {
        const variables = variablesOf(sim, table, slot);
        heap.cells[variables + words[pc++]] = stack[0];
        continue;
      }
      case Op.SetGame:
        sim.variables[words[pc++]] = stack[0];
        continue;

      case Op.Call:
      case Op.TailCall:
        call(sim, code.blocks[words[pc]], op === Op.Call ? pc + 1 : 0);
        pc = code.blocks[words[pc]].entry;
        continue;
      case Op.Return: {
        const { frame } = cursor;
        if (cells[frame + Frame.Caller] === 0) return finish(sim);
        pc = cells[frame + Frame.ReturnPc] | 0;
        cells[thread + Thread.Frame] = cursor.frame = cells[frame + Frame.Caller] | 0;
        cells[thread + Thread.Depth]--;
        heap.free(frame);
        continue;
      }
      case Op.Parallel:
        cells[thread + Thread.Awaited] = words[pc + 2];
        branch(sim, words[pc], words[pc + 1]);
        return pause(sim, pc + 3, Time.Never);
      case Op.Start: {
        const started = forkThread(sim, code.blocks[words[pc++]], 0);
        heap.cells[started + Thread.Name] = words[pc++];
        continue;
      }

      case Op.Fire:
        fire(sim, code.volleys[words[pc++]]);
        continue;
      case Op.Change:
        beginChange(sim, words[pc++], words[pc++], words[pc++] !== 0);
        continue;
      case Op.Home:
        beginHoming(sim);
        continue;
      case Op.MoveStart:
        pc = beginMove(sim, locals + words[pc], words[pc + 1], words[pc + 2] !== 0) ? pc + 4 : words[pc + 3];
        continue;
      case Op.MoveStep:
        return pause(sim, advanceMove(sim, locals + words[pc], words[pc + 1], words[pc + 2]) ? pc - 1 : pc + 3, 1);
      case Op.Become:
        become(sim, table, slot, sim.kinds[words[pc++]]);
        continue;
      case Op.Score:
        sim.run.score += stack[0];
        continue;
      case Op.Rank:
        sim.run.rank = Math.max(0, Math.min(1, stack[0]));
        continue;
      case Op.Cue:
        sim.spend(32);
        sim.emit('cue', table, slot, code.texts[words[pc++]]);
        continue;
      case Op.Fail:
        throw new HanteiError(code.texts[words[pc]]);

      // The rest may end this thread or its object.
      case Op.Stop:
        stop(sim, words[pc++]);
        break;
      case Op.Tell:
        tell(sim, code.blocks[words[pc++]], words[pc++], words[pc++], words[pc++] !== 0);
        break;
      case Op.Vanish:
        if (words[pc++] !== 0) table.flags[slot] |= Flag.Lingering;
        else retire(sim, table, slot);
        break;
      case Op.Destroy:
        kill(sim, table, slot);
        break;
      case Op.Cancel:
        sim.birth.x = table.x[slot];
        sim.birth.y = table.y[slot];
        sim.amount = stack[0];
        sim.points = stack[1];
        cancelShots(sim);
        break;
      case Op.Hook:
        sim.spend(32);
        callHook(sim, words[pc++], words[pc++]);
        break;
    }
    if (heap.cells[thread + Task.Type] === TaskType.Ended) return;
    if (isStopped(sim)) return pause(sim, pc, 1);
  }
}
