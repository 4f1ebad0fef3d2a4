/** `<changeDirection>`, `<changeSpeed>` and `<accel>`. */
import type { Expression, Property } from '../../sim/definition/program.ts';
import { folded } from '../expression.ts';
import { childOf } from './element-index.ts';
import { CLOCK, plus, required, valueOf, type Params, type Thread } from './thread.ts';
import type { Element } from './xml.ts';

/** The tick by which all gradual changes (ramps) begun by the top actions are over. */
export const RAMPS_END = ['self', 'bulletml.rampsEnd'] as const;

function ramp(thread: Thread, command: Element, property: Property, to: Expression, term: Expression): void {
  const { top, clock } = thread.needs;
  // A term of 1 or less still takes effect only in the next tick.
  const over = folded('max', 1, term);
  thread.steps.push({
    op: 'change',
    property,
    to,
    over,
    ...(clock && { elapsed: ['-', 'tick', CLOCK] }),
    ...(top && { shared: true }),
    source: command.source,
  });
  if (top) thread.set(RAMPS_END, ['max', RAMPS_END, ['+', 'tick', over]], command);
}

export function changeDirection(thread: Thread, command: Element, params: Params): void {
  const term = thread.truncated(required(command, 'term'), params);
  const direction = required(command, 'direction');
  if (direction.type === 'sequence') {
    return ramp(thread, command, 'direction', plus('direction', folded('*', valueOf(direction, params), term)), term);
  }
  const gap = thread.evaluateOnce(['-', thread.direction(direction, params), 'direction'], direction);
  // As in libBulletML: at most 360 degrees are taken off, and an exact half turn goes the other way round.
  const turn: Expression = ['if', ['<', ['abs', gap], 180], gap, ['-', gap, ['if', ['>', gap, 0], 360, -360]]];
  ramp(thread, command, 'direction', ['+', 'direction', turn], term);
}

export function changeSpeed(thread: Thread, command: Element, params: Params): void {
  const term = thread.truncated(required(command, 'term'), params);
  const speed = required(command, 'speed');
  const to =
    speed.type === 'sequence'
      ? plus('speed', folded('*', valueOf(speed, params), term))
      : thread.rememberSpeed(thread.speed(speed, params), speed);
  ramp(thread, command, 'speed', to, term);
}

export function accel(thread: Thread, command: Element, params: Params): void {
  const term = thread.truncated(required(command, 'term'), params);
  const axes = thread.horizontal
    ? ({ driftX: 'vertical', driftY: 'horizontal' } as const)
    : ({ driftX: 'horizontal', driftY: 'vertical' } as const);
  for (const property of ['driftX', 'driftY'] as const) {
    const axis = childOf(command, axes[property]);
    if (axis === undefined) continue;
    const written = valueOf(axis, params);
    const value = thread.horizontal && property === 'driftY' ? folded('neg', written) : written;
    const gain = axis.type === 'sequence' ? folded('*', value, term) : value;
    ramp(
      thread,
      command,
      property,
      axis.type === 'sequence' || axis.type === 'relative' ? plus(property, gain) : value,
      term,
    );
  }
}
