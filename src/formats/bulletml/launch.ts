/** The direction and speed that a bullet starts with. */
import type { Expression } from '../../sim/definition/program.ts';
import { childOf } from './element-index.ts';
import type { Params, Thread } from './thread.ts';
import type { Element } from './xml.ts';

const DEFAULT_SPEED = 1;

/** An element with the parameters that it sees. */
interface Bound {
  readonly element: Element;
  readonly params: Params;
}

function resolve(
  thread: Thread,
  what: 'direction' | 'speed',
  by?: Bound,
  earlier?: Expression,
): Expression | undefined {
  const child = by && childOf(by.element, what);
  return child === undefined || by === undefined ? earlier : thread[what](child, by.params, earlier);
}

/** A `<bullet>` outside any `<fire>` keeps the previous bullet's speed. Only the first sets the remembered speed. */
function speedOutsideFire(thread: Thread, bullet: Element): Expression {
  const then = thread.block(() => thread.rememberSpeed(DEFAULT_SPEED, bullet));
  if (then.length > 0)
    thread.steps.push({ op: 'if', test: thread.ifKnown('fired', 0, 1), then, source: bullet.source });
  return thread.ifKnown('fired', 'lastSpeed', DEFAULT_SPEED);
}

/** A bullet's own direction and speed override its fire's, or add to them if their type is `sequence`. */
export function launch(thread: Thread, bullet: Bound, fire?: Bound): { direction: Expression; speed: Expression } {
  const direction = resolve(thread, 'direction', bullet, resolve(thread, 'direction', fire));
  const speed = resolve(thread, 'speed', bullet, resolve(thread, 'speed', fire));
  return {
    direction: direction ?? (fire ? 'aim' : thread.ifKnown('fired', 'lastDirection', 'aim')),
    speed:
      speed === undefined && fire === undefined
        ? speedOutsideFire(thread, bullet.element)
        : thread.rememberSpeed(speed ?? DEFAULT_SPEED, bullet.element),
  };
}
