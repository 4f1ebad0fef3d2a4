/** The state of a BulletML thread while its commands are translated: parameters, remembered values, and the clock. */
import type { Expression, Operator, Step } from '../../sim/definition/program.ts';
import { folded } from '../expression.ts';
import { childOf, type ThreadNeeds } from './element-index.ts';
import type { Element, ElementName } from './xml.ts';

/** The values of `$1` to `$9`. A missing one is 1. */
export type Params = ReadonlyMap<string, Expression>;

/** Whether a thread has stored a value yet, as far as is known at translation time. */
export type Known = 'no' | 'yes' | 'maybe';

/** An error that is reported only if execution reaches it. */
export class DeferredError extends Error {
  readonly source: string;

  constructor(reason: string, { source }: Element) {
    super(reason);
    this.source = source;
  }
}

export const CLOCK = ['thread', 'bulletml.clock'] as const;
const SPEED = ['thread', 'bulletml.speed'] as const;
const FLAGS = { fired: ['thread', 'bulletml.fired'], speed: ['thread', 'bulletml.hasSpeed'] } as const;

function bind(expression: Expression, params: Params): Expression {
  if (typeof expression !== 'object') return expression;
  const [head, ...operands] = expression;
  if (head === 'local') return params.get(operands[0] as string) ?? 1;
  return folded(head as Operator, ...operands.map((operand) => bind(operand as Expression, params)));
}

export const valueOf = (element: Element, params: Params): Expression => bind(element.value, params);

export function required(element: Element, name: ElementName): Element {
  const child = childOf(element, name);
  if (child === undefined) throw new DeferredError(`<${element.name}> needs a <${name}>`, element);
  return child;
}

export const plus = (a: Expression, b: Expression): Expression => (b === 0 ? a : folded('+', a, b));

/** Brings a direction within 0 to 360, unless it is sure to be there. */
function wrapped(direction: Expression): Expression {
  if (direction === 'aim') return direction;
  if (typeof direction !== 'number' || Math.abs(direction) > 360) return ['wrap', direction];
  return direction < 0 ? direction + 360 : direction;
}

export class Thread {
  readonly needs: ThreadNeeds;
  readonly horizontal: boolean;
  /** The list that steps are being added to. */
  steps: Step[] = [];
  private readonly known: Record<keyof typeof FLAGS, Known>;
  /** How many temporaries are declared in scope, and how many the current command uses. Commands reuse them. */
  private declared = 0;
  private used = 0;

  constructor(needs: ThreadNeeds, horizontal: boolean, known: Known) {
    this.needs = needs;
    this.horizontal = horizontal;
    this.known = { fired: known, speed: known };
  }

  beginCommand(): void {
    this.used = 0;
  }

  /** Returns the steps that `addSteps` adds, as a separate list. */
  block(addSteps: () => void): Step[] {
    const outer = { steps: this.steps, declared: this.declared };
    const steps = (this.steps = []);
    addSteps();
    ({ steps: this.steps, declared: this.declared } = outer);
    return steps;
  }

  set([scope, name]: readonly ['thread' | 'self', string], value: Expression, { source }: Element): void {
    this.steps.push({ op: 'set', scope, name, value, source });
  }

  /** Stores a value in a temporary, so that it is evaluated once however often it is read. */
  evaluateOnce(value: Expression, { source }: Element): Expression {
    if (typeof value === 'number' || (typeof value === 'object' && value[0] === 'local')) return value;
    const name = `#${++this.used}`;
    if (this.used > this.declared) this.steps.push({ op: 'let', name, value, source });
    else this.steps.push({ op: 'set', scope: 'local', name, value, source });
    this.declared = Math.max(this.declared, this.used);
    return ['local', name];
  }

  /** An element's value as an integer. Storing it makes the interpreter refuse -Infinity, which `max` would hide. */
  truncated(element: Element, params: Params): Expression {
    return this.evaluateOnce(folded('trunc', valueOf(element, params)), element);
  }

  /** One value if the thread has fired, or has remembered a speed, and another if not. */
  ifKnown(what: keyof typeof FLAGS, then: Expression, otherwise: Expression): Expression {
    const known = this.known[what];
    return known === 'maybe' ? ['if', FLAGS[what], then, otherwise] : known === 'yes' ? then : otherwise;
  }

  markKnown(what: keyof typeof FLAGS, element: Element): void {
    if (this.needs[what] && this.known[what] !== 'yes') this.set(FLAGS[what], 1, element);
    this.known[what] = 'yes';
  }

  /** Call it after a call and before a loop's body, where other commands may have run first. */
  markUncertain(): void {
    for (const what of ['fired', 'speed'] as const) if (this.known[what] === 'no') this.known[what] = 'maybe';
  }

  /** Stores a resolved speed if anything will read it, and gives the expression to use from here on. */
  rememberSpeed(speed: Expression, element: Element): Expression {
    if (!this.needs.speed) return speed;
    this.set(SPEED, speed, element);
    this.markKnown('speed', element);
    return typeof speed === 'number' ? speed : SPEED;
  }

  /** Resolves a `<direction>`. A `sequence` builds on `earlier`, or else on the last shot. */
  direction(element: Element, params: Params, earlier?: Expression): Expression {
    const value = valueOf(element, params);
    if (element.type === 'absolute') return wrapped(this.horizontal ? folded('-', value, 90) : value);
    if (element.type === 'relative') return wrapped(plus('direction', value));
    if (element.type !== 'sequence') return wrapped(plus('aim', value));
    if (earlier !== undefined) return wrapped(plus(earlier, value));
    return this.ifKnown('fired', value === 0 ? 'lastDirection' : wrapped(plus('lastDirection', value)), 'aim');
  }

  /** Resolves a `<speed>`. A `sequence` builds on `earlier`, or else on the remembered speed. */
  speed(element: Element, params: Params, earlier?: Expression): Expression {
    const value = valueOf(element, params);
    if (element.type === 'relative') return plus('speed', value);
    if (element.type !== 'sequence') return value;
    return earlier === undefined ? this.ifKnown('speed', plus(SPEED, value), 1) : plus(earlier, value);
  }
}
