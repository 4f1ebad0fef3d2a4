import { shortestTurn } from '../../geometry/trig.ts';
import { HanteiError } from '../errors.ts';
import { LARGEST } from '../rules/place.ts';
import type { Sim } from '../sim.ts';
import { Extra, Frame, Thread } from '../store/layout.ts';
import { locate } from '../targets.ts';
import { mirrorProperty, readProperty } from './changes.ts';
import { Calc } from './code.ts';

/** Pushes a reading that concerns the target. */
function readTarget(sim: Sim, reading: Calc, top: number): void {
  const { table, slot, stack, side } = sim.cursor;
  const { sight, heading } = sim;
  locate(sim, table, slot);
  heading.x = side * (sight.targetX - sight.x);
  heading.y = sight.targetY - sight.y;
  if (reading === Calc.Aim) {
    heading.toDirection();
    stack[top] = heading.direction;
  } else if (reading === Calc.Distance) stack[top] = Math.sqrt(heading.x * heading.x + heading.y * heading.y);
  else if (reading === Calc.TargetX) stack[top] = side < 0 ? sim.rules.width - sight.targetX : sight.targetX;
  else stack[top] = sight.targetY;
}

/** Runs the expressions at `pc`, leaving their values at the bottom of the stack, and returns the pc after them. */
// prettier-ignore
export function evaluate(sim: Sim, start: number): number {
  const { words, constants } = sim.rules.code;
  const { table, slot, thread, frame, stack, side } = sim.cursor;
  const { heading } = sim;
  const cells = sim.heap.cells;
  let pc = start;
  let top = -1;
  for (;;) {
    const op: Calc = words[pc++];
    switch (op) {
      case Calc.End:
        for (let i = 0; i <= top; i++) if (!(Math.abs(stack[i]) <= LARGEST)) throw notFinite(stack[i]);
        sim.fuel -= pc - start;
        return pc;
      case Calc.Constant: stack[++top] = constants[words[pc++]]; break;
      case Calc.Local: stack[++top] = cells[frame + Frame.Locals + words[pc++]]; break;
      case Calc.Thread: stack[++top] = cells[thread + Thread.Variables - 1 + words[pc++]]; break;
      case Calc.Game: stack[++top] = sim.variables[words[pc++]]; break;
      case Calc.Self: {
        const variables = cells[table.extra[slot] + Extra.Variables] | 0;
        const index = words[pc++];
        stack[++top] = variables === 0 ? sim.kinds[table.kind[slot]].variables[index] : cells[variables + index];
        break;
      }
      case Calc.Jump: pc = words[pc]; break;
      case Calc.JumpUnless: pc = stack[top--] === 0 ? words[pc] : pc + 1; break;

      case Calc.X: stack[++top] = side < 0 ? sim.rules.width - table.x[slot] : table.x[slot]; break;
      case Calc.Y: stack[++top] = table.y[slot]; break;
      case Calc.Life: stack[++top] = table.life[slot]; break;
      case Calc.Age: stack[++top] = sim.run.tick - table.born[slot]; break;
      case Calc.Side: stack[++top] = side; break;
      case Calc.Aim: case Calc.Distance: case Calc.TargetX: case Calc.TargetY: readTarget(sim, op, ++top); break;
      case Calc.LastDirection: stack[++top] = cells[thread + Thread.LastDirection]; break;
      case Calc.LastSpeed: stack[++top] = cells[thread + Thread.LastSpeed]; break;
      case Calc.Random:
        if (sim.fixedRandom < 0) sim.random.draw();
        stack[++top] = sim.fixedRandom < 0 ? sim.random.drawn : sim.fixedRandom;
        break;
      case Calc.Rank: stack[++top] = sim.run.rank; break;
      case Calc.Difficulty: stack[++top] = sim.run.difficulty; break;
      case Calc.Tick: stack[++top] = sim.run.tick; break;
      case Calc.Power: stack[++top] = sim.player.power; break;
      case Calc.Focus: stack[++top] = sim.player.focused; break;
      case Calc.Enemies: stack[++top] = sim.run.enemies; break;

      case Calc.Add: top--; stack[top] += stack[top + 1]; break;
      case Calc.Subtract: top--; stack[top] -= stack[top + 1]; break;
      case Calc.Multiply: top--; stack[top] *= stack[top + 1]; break;
      case Calc.Divide: top--; stack[top] /= stack[top + 1]; break;
      case Calc.Modulo: top--; stack[top] -= stack[top + 1] * Math.floor(stack[top] / stack[top + 1]); break;
      case Calc.Less: top--; stack[top] = +(stack[top] < stack[top + 1]); break;
      case Calc.AtMost: top--; stack[top] = +(stack[top] <= stack[top + 1]); break;
      case Calc.Greater: top--; stack[top] = +(stack[top] > stack[top + 1]); break;
      case Calc.AtLeast: top--; stack[top] = +(stack[top] >= stack[top + 1]); break;
      case Calc.Equal: top--; stack[top] = +(stack[top] === stack[top + 1]); break;
      case Calc.Unequal: top--; stack[top] = +(stack[top] !== stack[top + 1]); break;
      case Calc.And: top--; stack[top] = +(stack[top] !== 0 && stack[top + 1] !== 0); break;
      case Calc.Or: top--; stack[top] = +(stack[top] !== 0 || stack[top + 1] !== 0); break;
      case Calc.Min: top--; stack[top] = Math.min(stack[top], stack[top + 1]); break;
      case Calc.Max: top--; stack[top] = Math.max(stack[top], stack[top + 1]); break;
      case Calc.Turn: top--; stack[top] = shortestTurn(stack[top + 1] - stack[top]); break;
      case Calc.Not: stack[top] = +(stack[top] === 0); break;
      case Calc.Negate: stack[top] = 0 - stack[top]; break;
      case Calc.Abs: stack[top] = Math.abs(stack[top]); break;
      case Calc.Floor: stack[top] = Math.floor(stack[top]); break;
      case Calc.Trunc: stack[top] = Math.trunc(stack[top]); break;
      case Calc.Round: stack[top] = Math.round(stack[top]); break;
      case Calc.Sqrt: stack[top] = Math.sqrt(stack[top]); break;
      case Calc.Sin: case Calc.Cos:
        heading.direction = stack[top];
        heading.toVector();
        stack[top] = op === Calc.Sin ? heading.x : 0 - heading.y;
        break;
      case Calc.DirectionOf:
        heading.y = stack[top--];
        heading.x = stack[top];
        heading.toDirection();
        stack[top] = heading.direction;
        break;
      case Calc.Wrap: {
        const angle = stack[top];
        if (angle > 360) stack[top] = angle - 360 * (Math.ceil(angle / 360) - 1);
        else if (angle < 0) stack[top] = angle - 360 * Math.floor(angle / 360);
        break;
      }
      default:
        readProperty(sim, table, slot, op - Calc.Direction);
        if (side < 0) mirrorProperty(sim, op - Calc.Direction);
        stack[++top] = sim.amount;
    }
  }
}

function notFinite(value: number): HanteiError {
  const hint = Number.isFinite(value) ? 'does it grow without end?' : 'is something divided by 0?';
  return new HanteiError(`a value is ${value}, which is not finite or is too large; ${hint}`);
}
