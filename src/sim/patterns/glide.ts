import { Prop } from '../motion.ts';
import type { Sim } from '../sim.ts';
import { Change, Extra, Flag, Task, TaskType } from '../store/layout.ts';
import { Block, type Table } from '../store/table.ts';

const enum Needs {
  FullTurn = Flag.Gone | Flag.Dying | Flag.Restless | Flag.Entering,
}

/**
 * The short way through the commonest turn, in which nothing is due but linear changes of velocity that go on after this
 * tick. It does what `advanceChange` and `updateVelocity` would, in one loop with no calls, which halves the time.
 *
 * Goes through a block's slots from `start` up to `end`, keeping its waking time true, and returns the first that needs
 * a full turn, or `end`. It may have set some of that one's values, which the full turn sets again.
 */
export function glide(sim: Sim, table: Table, start: number, end: number): number {
  const { wake, flags, extra: extras, kind, direction: directions, speed: speeds, vx, vy } = table;
  const { heading, kinds } = sim;
  const { cells } = sim.heap;
  const { tick } = sim.run;
  let earliest = table.blockWake[start >> Block.Shift];
  let { step } = table.envelope;
  const awkward = table.envelope.awkward !== 0;
  let changes = 0;
  let slot = start;
  slots: for (; slot < end; slot++) {
    if (wake[slot] > tick) {
      if (wake[slot] < earliest) earliest = wake[slot];
      continue;
    }
    const extra = extras[slot];
    if (flags[slot] & Needs.FullTurn || extra === 0 || (awkward && !kinds[kind[slot]].glides)) break;
    const before = changes;
    let speed = speeds[slot];
    let direction = directions[slot];
    for (let task = cells[extra + Extra.Tasks] | 0; task !== 0; task = cells[task + Task.Next] | 0) {
      const type = cells[task + Task.Type] | 0;
      if (type !== TaskType.Change) {
        if (type === TaskType.Thread && cells[task + Task.Wake] > tick) continue;
        break slots;
      }
      const elapsed = tick - cells[task + Change.Start];
      if (elapsed < 0 || elapsed >= cells[task + Change.Over] || cells[task + Change.Ease] !== 0) break slots;
      const value = cells[task + Change.From] + cells[task + Change.Slope] * elapsed;
      const property: Prop = cells[task + Change.Property] | 0;
      if (property === Prop.Speed) speeds[slot] = speed = value;
      else if (property === Prop.Direction) directions[slot] = direction = value;
      else if (property === Prop.DriftX || property === Prop.DriftY) cells[extra + Prop.ToExtra + property] = value;
      else break slots;
      changes++;
    }
    if (changes === before) break;

    if (cells[extra + Extra.Heading] !== direction || direction === 0) {
      cells[extra + Extra.Heading] = heading.direction = direction;
      heading.toVector();
      cells[extra + Extra.HeadingX] = heading.x;
      cells[extra + Extra.HeadingY] = heading.y;
    }
    const across = Math.abs((vx[slot] = speed * cells[extra + Extra.HeadingX] + cells[extra + Extra.DriftX]));
    const down = Math.abs((vy[slot] = speed * cells[extra + Extra.HeadingY] + cells[extra + Extra.DriftY]));
    if (across > step) step = across;
    if (down > step) step = down;
    earliest = tick;
  }
  table.blockWake[start >> Block.Shift] = earliest;
  table.envelope.step = step;
  sim.fuel -= changes * 2;
  return slot;
}
