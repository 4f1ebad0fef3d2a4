/** A picture for the terminal. */
import type { Course } from '../../analysis/course.ts';
import { mapMoment } from '../../analysis/danger-map.ts';
import { Lookout, type Hazard } from '../../analysis/hazards/lookout.ts';
import type { Judgement } from '../../analysis/verdict.ts';
import type { Pair } from '../../sim/definition/game.ts';

/** The most cells across and down. A character is one cell wide and two high. */
const SKETCH = [64, 48];

/** The hazards of one tick and the ship, in characters. */
function sketch(course: Course, hazards: readonly Hazard[], ship: Pair): string {
  const cell = Math.max(...course.game.field.map((side, axis) => side / SKETCH[axis]));
  const { columns, rows, values } = mapMoment(course, hazards, cell);
  const shipColumn = Math.min(columns - 1, Math.floor(ship[0] / cell));
  const shipLine = Math.min(rows - 1, Math.floor(ship[1] / cell)) >> 1;
  const lines = Array.from({ length: Math.ceil(rows / 2) }, (_, line) => {
    const cells = Array.from({ length: columns }, (_, column) => {
      if (line === shipLine && column === shipColumn) return 'A';
      return ' ▀▄█'[values[line * 2 * columns + column] + 2 * (values[(line * 2 + 1) * columns + column] ?? 0)];
    });
    return `│${cells.join('')}│`;
  });
  return [`┌${'─'.repeat(columns)}┐`, ...lines, `└${'─'.repeat(columns)}┘`].join('\n');
}

/** The last tick that the inputs survive, or the first if they survive none; nothing if it gets too late. */
export function sketchEnd(course: Course, { inputs, place }: Judgement, isLate: () => boolean): string | undefined {
  const world = course.start();
  while (world.tick < inputs.length - 1) {
    if (isLate()) return undefined;
    world.step(inputs[world.tick]);
  }
  return sketch(course, new Lookout(world).step(inputs.at(-1) ?? 0), place);
}
