import { HanteiError } from '../base/errors.ts';
import {
  WITH_CHANGES,
  WITH_DIALOGUE,
  WITH_FLOW,
  WITH_GROUND,
  WITH_MOVES,
  WITH_QUERIES,
  WITH_REACTIONS,
  WITH_SCRIPTS,
  WITH_SUBPATTERNS,
} from '../base/features.ts';
import { Op } from '../compile/code.ts';
import { Time } from '../definition/time.ts';
import { ensureVariables } from '../objects/blocks.ts';
import { Cancel, cancelShots } from '../objects/cancel.ts';
import { Amount } from '../objects/carriers.ts';
import { passCheckpoint } from '../objects/checkpoints.ts';
import { showLine } from '../objects/dialogue.ts';
import { isOnPath } from '../objects/ground/riding.ts';
import { setPlayerValue } from '../objects/player-values.ts';
import { ignoreContact, Rebound, reflectShot, takeShot } from '../objects/responses.ts';
import { kill, remove } from '../objects/remove.ts';
import { become } from '../objects/spawn.ts';
import { Flag, Frame, TaskByte, TaskType, Thread, ThreadInt } from '../store/layout.ts';
import { beginChange, beginHoming } from './changes.ts';
import type { Cursor } from './cursor.ts';
import { evaluate } from './evaluate.ts';
import { fire } from './fire.ts';
import { digAround, followPath, hasCameraReached, scroll } from './ground.ts';
import { elementOf, playerFor } from './lookups.ts';
import { find, tell, tellNear } from './queries.ts';
import { advanceMove, beginMove } from './move.ts';
import { runScript, STOPPED } from './scripts/run.ts';
import { callPattern, finishThread, forkThread, leaveFrame, pause, startBranches, stopNamed } from './threads.ts';

const cancel = /* @__PURE__ */ new Cancel();
const amount = /* @__PURE__ */ new Amount();
const rebound = /* @__PURE__ */ new Rebound();

/** The words at `pc` are those of Op.Reflect. */
function reflect({ store, table, slot, stack, side }: Cursor, pc: number): void {
  const { words, siteAt } = store.rules.code;
  rebound.direction = words[pc + 1] === 0 ? NaN : side < 0 ? 360 - stack[0] : stack[0];
  rebound.speed = words[pc + 2] === 0 ? NaN : stack[1];
  reflectShot(store, table, slot, store.kinds[words[pc]], rebound, siteAt[pc]);
}

/** Runs a thread of the cursor's object until it pauses or ends. */
export function runThread(cursor: Cursor, thread: number): void {
  const { store, table, slot, stack } = cursor;
  const { heap } = store;
  const code = store.rules.code;
  const { words } = code;
  let pc = heap.ints[thread * 2 + ThreadInt.Pc];
  cursor.thread = thread;
  cursor.frame = heap.ints[thread * 2 + ThreadInt.Frame];

  for (;;) {
    cursor.pc = pc;
    if (--store.workLeft < 0) store.spend(0);
    const op: Op = words[pc++];
    const cells = heap.cells;
    const locals = cursor.frame + Frame.Locals;
    switch (op) {
      case Op.Evaluate:
        pc = evaluate(cursor, pc);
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
        return pause(cursor, pc, Math.min(ticks, Time.Never) | 0);
      }
      case Op.WaitWhole:
        return pause(cursor, pc + 1, words[pc]);
      case Op.Pause:
        return pause(cursor, pc, 1);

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
      case Op.SetSelf:
      case Op.SetSelfElement: {
        const variables = ensureVariables(store, table, slot);
        heap.cells[variables + (op === Op.SetSelf ? words[pc++] : elementOf(cursor, words[pc++], 1))] = stack[0];
        continue;
      }
      case Op.SetGame:
        store.variables[words[pc++]] = stack[0];
        continue;
      case Op.SetGameElement:
        store.variables[elementOf(cursor, words[pc++], 1)] = stack[0];
        continue;

      case Op.Call:
      case Op.TailCall:
        if (WITH_SUBPATTERNS) callPattern(cursor, code.blocks[words[pc]], op === Op.Call ? pc + 1 : 0);
        pc = code.blocks[words[pc]].entry;
        continue;
      case Op.Return:
        if (cells[cursor.frame + Frame.Caller] === 0) return finishThread(cursor);
        pc = leaveFrame(cursor);
        continue;
      case Op.Parallel:
        heap.ints[thread * 2 + ThreadInt.Awaited] = words[pc + 2];
        if (WITH_SUBPATTERNS) startBranches(cursor, words[pc], words[pc + 1]);
        return pause(cursor, pc + 3, Time.Never);
      case Op.Start: {
        if (!WITH_SUBPATTERNS) continue;
        const started = forkThread(cursor, code.blocks[words[pc++]], 0);
        heap.ints[started * 2 + ThreadInt.Name] = words[pc++];
        continue;
      }

      case Op.Fire:
        fire(cursor, code.volleys[words[pc++]]);
        continue;
      case Op.Change:
        if (WITH_CHANGES) beginChange(cursor, words[pc++], words[pc++], words[pc++] !== 0);
        continue;
      case Op.Home:
        if (WITH_CHANGES) beginHoming(cursor);
        continue;
      case Op.MoveStart:
        if (WITH_MOVES)
          pc = beginMove(cursor, locals + words[pc], words[pc + 1], words[pc + 2] !== 0) ? pc + 4 : words[pc + 3];
        continue;
      case Op.MoveStep:
        return pause(
          cursor,
          WITH_MOVES && advanceMove(cursor, locals + words[pc], words[pc + 1], words[pc + 2]) ? pc - 1 : pc + 3,
          1,
        );
      case Op.Become:
        become(store, table, slot, store.kinds[words[pc++]]);
        continue;
      case Op.Score:
        store.addScore(stack[0]);
        continue;
      case Op.Rank:
        store.run.rank = Math.max(0, Math.min(1, stack[0]));
        continue;
      case Op.Cue:
        store.spend(32);
        store.emit('cue', table, slot, code.texts[words[pc++]]);
        if (words[pc++] !== 0) store.events.value = stack[0];
        continue;
      case Op.Say:
        pc = WITH_DIALOGUE && showLine(store, words[pc]) ? words[pc + 1] : pc + 2;
        continue;
      case Op.AwaitLine:
        pc = store.run.line === words[pc] + 1 ? pc + 2 : words[pc + 1];
        continue;
      case Op.Checkpoint:
        if (WITH_FLOW) passCheckpoint(store, stack[0]);
        continue;
      case Op.NextStage:
        store.stage.next = words[pc++] + 1;
        continue;
      case Op.Find:
        if (WITH_QUERIES) find(cursor, code.groups[words[pc++]], words[pc++] !== 0);
        continue;
      case Op.TellNear:
        if (WITH_QUERIES) tellNear(cursor, code.blocks[words[pc++]], code.groups[words[pc++]], words[pc++] !== 0);
        continue;
      case Op.Ignore:
        if (WITH_REACTIONS) ignoreContact(store, table, slot);
        continue;
      case Op.Scroll:
        if (WITH_GROUND) scroll(cursor, words[pc++]);
        continue;
      case Op.AwaitCamera:
        if (WITH_GROUND && !hasCameraReached(cursor, locals + words[pc], words[pc + 1]))
          return pause(cursor, pc - 1, 1);
        pc += 2;
        continue;
      case Op.FollowPath:
        if (WITH_GROUND) followPath(cursor, code.texts[words[pc]]);
        return pause(cursor, pc + 1, 1);
      case Op.AwaitPath:
        if (WITH_GROUND && isOnPath(store, table, slot)) return pause(cursor, pc - 1, 1);
        continue;
      case Op.Dig:
        if (WITH_GROUND) digAround(cursor);
        continue;
      case Op.Fail:
        throw new HanteiError(code.texts[words[pc]]);

      // The rest may end this thread or its object.
      case Op.SetPlayer:
        amount.value = stack[0];
        setPlayerValue(store, playerFor(cursor), words[pc++], amount);
        break;
      case Op.Absorb:
        if (WITH_REACTIONS) takeShot(store, table, slot, 'absorb');
        break;
      case Op.Reflect:
        if (WITH_REACTIONS) reflect(cursor, pc);
        pc += 3;
        break;
      case Op.Stop:
        if (WITH_SUBPATTERNS) stopNamed(cursor, words[pc++]);
        break;
      case Op.Tell:
        if (WITH_QUERIES) tell(cursor, code.blocks[words[pc++]], words[pc++], words[pc++], words[pc++] !== 0);
        break;
      case Op.Vanish:
        if (words[pc++] !== 0) table.flags[slot] |= Flag.Lingering;
        else remove(store, table, slot);
        break;
      case Op.Destroy:
        kill(store, table, slot);
        break;
      case Op.Cancel:
        cancel.x = table.x[slot];
        cancel.y = table.y[slot];
        cancel.radius = stack[0];
        cancel.score = stack[1];
        cancelShots(store, cancel);
        break;
      case Op.Script:
        if (!WITH_SCRIPTS || (pc = runScript(cursor, words[pc])) === STOPPED) return;
        break;
      case Op.Hook:
        store.spend(32);
        cursor.hooks.step(words[pc++], cursor.pc, table, slot, stack.subarray(0, words[pc++]));
        break;
    }
    if (heap.bytes[thread * 8 + TaskByte.Type] === TaskType.Ended) return;
    if (cursor.stopped) return pause(cursor, pc, 1);
  }
}
