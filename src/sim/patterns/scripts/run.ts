/** The interpreter of scripts. A thread passes between it and that of builders' steps at each Op.Script. */
import { Op } from '../../compile/code.ts';
import { Do, Fixed, List, Type, Word } from '../../compile/scripts/instructions.ts';
import { Time } from '../../definition/time.ts';
import { Frame, TaskByte, TaskType, Thread, ThreadInt } from '../../store/layout.ts';
import type { Cursor } from '../cursor.ts';
import { finishThread, leaveFrame, pause } from '../threads.ts';
import { calculate } from './arithmetic.ts';
import { birth, fireShot, isFit, kindNamed } from './births.ts';
import { call, result, run } from './calls.ts';
import { isHandle } from './handles.ts';
import { collect, makeList } from './lists.ts';
import { callMember, readMember, writeMember } from './members.ts';
import { carryOut, get, set } from './operations.ts';
import { checkNumbers, isSame, put, scriptsOf, typeAt, wrongType } from './values.ts';

/** What `runScript` returns when the thread has paused or ended. */
export const STOPPED = 0;

const address = (base: number, word: number): number => (word < 0 ? -word : base + word);

/** Every loop and every call passes through here, with all its values in registers. */
function tidy({ store, thread, pc }: Cursor): void {
  if (store.workLeft < 0) store.spend(0);
  if (store.heap.cells[Fixed.Allowance] >= 0) return;
  store.heap.ints[thread * 2 + ThreadInt.Pc] = pc + 1;
  collect(store);
}

/** `fire` with no options but a direction, a speed and a `run`. The words at `pc` are those three. */
function fire(cursor: Cursor, d: number, a: number, b: number, base: number, pc: number): void {
  const { store } = cursor;
  const { cells } = store.heap;
  const { words } = store.rules.code;
  const kind = kindNamed(store, b);
  if (!isHandle(cells[a + 1] | 0)) throw wrongType(cells, a, 'only an object of the world can fire');
  // The object's own method words the error for a kind.
  if (kind === undefined) return cursor.hooks.member('call', d, a, Word.Fire, b, 1);
  birth.direction = numberOption(cells, base, words[pc], 'direction');
  birth.speed = numberOption(cells, base, words[pc + 1], 'speed');
  birth.run = words[pc + 2] === 0 ? 0 : address(base, words[pc + 2]);
  birth.others = 0;
  fireShot(cursor, d, a, kind);
}

/** The address of an option, or 0 if it is not given. */
function numberOption(cells: Float64Array, base: number, word: number, name: string): number {
  const value = address(base, word);
  if (word === 0 || cells[value + 1] === Type.Undefined) return 0;
  if (!isFit(cells, value)) throw wrongType(cells, value, `${name} must be a finite number`);
  return value;
}

/** Hands the numbers at `pc` to builders' steps, and returns where those start. */
function beginSteps({ store, frame }: Cursor, index: number, count: number, base: number, pc: number): number {
  const { cells } = store.heap;
  const stub = scriptsOf(store).stubs[index];
  for (let i = 0; i < count; i++) {
    const value = address(base, store.rules.code.words[pc + i]);
    if (typeAt(cells, value) > Type.Flag) throw wrongType(cells, value, 'a builder needs a number here');
    if (cells[value] !== cells[value]) throw wrongType(cells, value, 'a builder needs a finite number');
    cells[frame + Frame.Locals + stub.first + i] = cells[value];
  }
  return stub.pc;
}

/** Whether the thread pauses. It waits as the step `wait` does, and for `undefined` one tick. */
function wait(cursor: Cursor, value: number, pc: number): boolean {
  const { store, thread } = cursor;
  const { cells } = store.heap;
  const isNumber = cells[value + 1] === Type.Number && cells[value] === cells[value];
  if (!isNumber && cells[value + 1] !== Type.Undefined)
    throw wrongType(cells, value, 'yield waits for a number of ticks');
  if (cells[value] <= 0) return false;
  const ticks = Math.min((isNumber ? cells[value] : 1) + cells[thread + Thread.Carry], Time.Never);
  cells[thread + Thread.Carry] = ticks - Math.floor(ticks);
  if (ticks >= 1) pause(cursor, pc, ticks | 0);
  return ticks >= 1;
}

/** Carries out an instruction after which the frame may be another. A pc below 0 is minus that of a step or an Op.Script. */
function transfer(cursor: Cursor, instruction: Do, a: number, b: number, pc: number): number {
  const { words } = cursor.store.rules.code;
  const { cells } = cursor.store.heap;
  if (instruction === Do.Return) {
    if (cells[cursor.frame + Frame.Caller] === 0) {
      finishThread(cursor);
      return STOPPED;
    }
    result[0] = cells[a];
    result[1] = cells[a + 1];
    return -leaveFrame(cursor);
  }
  tidy(cursor);
  if (instruction === Do.Call) return call(cursor, a, a + 2, words[pc - 1], pc, words[pc - 3]);
  if (instruction !== Do.Apply) return run(cursor, a, words[pc - 3], instruction === Do.Run);
  if (cells[b + 1] !== Type.Array) throw wrongType(cells, b, 'only an array can be spread');
  const list = cells[b] | 0;
  return call(cursor, a, cells[list + List.Items] | 0, cells[list + List.Length] | 0, pc, 0);
}

/**
 * Runs the cursor's thread from one of a script's instructions. Returns the pc of a builder's step, or STOPPED. The common
 * instructions are written out here, since V8 inlines few calls into a function of this size.
 */
// prettier-ignore
export function runScript(cursor: Cursor, start: number): number {
  const { store, thread } = cursor;
  const { heap } = store;
  const { words } = store.rules.code;
  let { cells } = heap;
  let base = cursor.frame + Frame.Locals - 2;
  let pc = start;
  for (;;) {
    const instruction: Do = words[pc];
    const first = words[pc + 2];
    const second = words[pc + 3];
    const d = (base + words[pc + 1]) | 0;
    const a = (first < 0 ? 0 - first : base + first) | 0;
    const b = (second < 0 ? 0 - second : base + second) | 0;
    cursor.pc = pc;
    store.workLeft--;
    pc += 4;
    if (instruction < Do.Same && cells[a + 1] + cells[b + 1] !== 0) checkNumbers(cells, a, b);

    switch (instruction) {
      case Do.Add: cells[d] = cells[a] + cells[b]; cells[d + 1] = Type.Number; continue;
      case Do.Subtract: cells[d] = cells[a] - cells[b]; cells[d + 1] = Type.Number; continue;
      case Do.Multiply: cells[d] = cells[a] * cells[b]; cells[d + 1] = Type.Number; continue;
      case Do.Divide: cells[d] = cells[a] / cells[b]; cells[d + 1] = Type.Number; continue;
      case Do.Same: put(cells, d, +isSame(cells, a, b), Type.Flag); continue;
      case Do.Different: put(cells, d, +!isSame(cells, a, b), Type.Flag); continue;
      case Do.Not: cells[d] = cells[a] ? 0 : 1; cells[d + 1] = Type.Flag; continue;
      case Do.Move: cells[d] = cells[a]; cells[d + 1] = cells[a + 1]; continue;
      case Do.Result: cells[d] = result[0]; cells[d + 1] = result[1]; continue;
      case Do.Read: cells[d] = cells[base + 2 + scriptsOf(store).stubs[first].first]; cells[d + 1] = Type.Number; continue;

      case Do.Jump: pc = words[pc - 3]; continue;
      case Do.Repeat:
        if (store.workLeft < 0 || cells[Fixed.Allowance] < 0) tidy(cursor);
        pc = words[pc - 3];
        continue;
      case Do.JumpIf: if (cells[a]) pc = words[pc - 3]; continue;
      case Do.JumpUnless: if (!cells[a]) pc = words[pc - 3]; continue;
      case Do.JumpUnlessLess:
      case Do.JumpUnlessAtMost:
        if (cells[a + 1] + cells[b + 1] !== 0) checkNumbers(cells, a, b);
        if (!(instruction === Do.JumpUnlessLess ? cells[a] < cells[b] : cells[a] <= cells[b])) pc = words[pc - 3];
        continue;
      case Do.Steps: return beginSteps(cursor, words[pc - 3], second, base, pc);
      case Do.WaitWhole: pause(cursor, pc, first); return STOPPED;
      case Do.Wait:
        if (wait(cursor, a, pc)) return STOPPED;
        pc += 2;
        continue;

      case Do.Get:
        if (cells[a + 1] === Type.Array) {
          const list = cells[a] | 0;
          const index = cells[b] | 0;
          const item = (cells[list + List.Items] | 0) + index * 2;
          const isLength = cells[b + 1] === Type.Text && index === Word.Length;
          if (isLength) { cells[d] = cells[list + List.Length]; cells[d + 1] = Type.Number; continue; }
          const isIndex = cells[b + 1] === Type.Number && index === cells[b] && index >= 0 && index < cells[list + List.Length];
          if (isIndex && cells[item + 1] !== Type.Gap) { cells[d] = cells[item]; cells[d + 1] = cells[item + 1]; continue; }
        } else if (cells[b + 1] === Type.Text && readMember(store, d, a, cells[b] | 0)) continue;
        get(cursor, d, a, b);
        break;
      case Do.Put: {
        const value = address(base, words[pc - 3]);
        if (cells[b + 1] !== Type.Text || !writeMember(store, a, cells[b] | 0, value)) set(cursor, a, b, value);
        break;
      }
      case Do.Fire: fire(cursor, d, a, b, base, pc); pc += 3; break;
      case Do.Method:
        if (!callMember(cursor, d, a, words[pc], second)) cursor.hooks.member('call', d, a, words[pc], a + 2, second);
        pc++;
        break;
      case Do.MakeFunction: {
        const list = makeList(store, a, second);
        put(heap.cells, d, list, Type.Function + (words[pc++] << Type.Bits));
        break;
      }
      case Do.Call: case Do.Apply: case Do.Run: case Do.Rerun: case Do.Return:
        pc = transfer(cursor, instruction, a, b, pc);
        if (pc < 0 && words[0 - pc] !== Op.Script) return 0 - pc;
        if (pc < 0) pc = words[1 - pc];
        base = cursor.frame + Frame.Locals - 2;
        break;
      default:
        if (instruction < Do.Same) { calculate(store, instruction, d, a, b); continue; }
        carryOut(cursor, instruction, d, a, b, second);
    }

    cells = heap.cells;
    // It has returned for the last time, or a change to the player has ended the weapon that it is.
    if (heap.bytes[thread * 8 + TaskByte.Type] === TaskType.Ended) return STOPPED;
  }
}
