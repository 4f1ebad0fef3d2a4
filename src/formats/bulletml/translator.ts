/** Translates BulletML's commands to the engine's own steps, keeping libBulletML's timing and defaults. */
import type { Pattern, Program, Step } from '../../sim/definition/program.ts';
import { folded } from '../expression.ts';
import { bulletOf, childOf, childrenOf, rootsOf, type ThreadNeeds, type ElementIndex } from './element-index.ts';
import { launch } from './launch.ts';
import { accel, changeDirection, changeSpeed } from './ramps.ts';
import { CLOCK, DeferredError, required, Thread, valueOf, type Params } from './thread.ts';
import type { Element, ElementName } from './xml.ts';

const NO_PARAMS: Params = new Map();
const MAY_WAIT: readonly ElementName[] = ['wait', 'action', 'actionRef', 'repeat', 'fire', 'fireRef'];

/** A labelled element that becomes a named pattern. It gets one for each set of needs among its callers. */
interface Callee {
  readonly name: string;
  readonly element: Element;
  readonly needs: ThreadNeeds;
}

const namesOf = (elements: readonly Element[]): string[] =>
  [...new Set(elements.flatMap(({ reads }) => [...reads]))].sort();

export class Translator {
  private readonly index: ElementIndex;
  private readonly horizontal: boolean;
  private readonly kindOf: (bullet: Element) => string;
  private readonly callees: Callee[] = [];
  private readonly variants = new Map<Element, Map<string, string>>();

  constructor(index: ElementIndex, horizontal: boolean, kindOf: (bullet: Element) => string) {
    this.index = index;
    this.horizontal = horizontal;
    this.kindOf = kindOf;
  }

  /** The top actions, which run in parallel. */
  top(source: string): Program {
    const branches = this.index.tops.map((action) => {
      const thread = new Thread(this.index.needsOf([action], true), this.horizontal, 'no');
      return thread.block(() => this.command(thread, action, NO_PARAMS));
    });
    return branches.length > 1 ? [{ op: 'parallel', branches, source }] : branches.flat();
  }

  /** The patterns that have been called so far, and those that they call. */
  patterns(): Record<string, Pattern> {
    const patterns = new Map<string, Pattern>();
    for (const { name, element, needs } of this.callees) {
      const isBullet = element.name === 'bullet';
      const names = namesOf(isBullet ? rootsOf(element) : [element]);
      const params: Params = new Map(names.map((param) => [param, ['local', param]]));
      const thread = new Thread(needs, this.horizontal, isBullet ? 'no' : 'maybe');
      const run = isBullet
        ? this.roots(thread, element, params)
        : thread.block(() => this.command(thread, element, params));
      const defaults = names.length > 0 && { params: Object.fromEntries(names.map((param) => [param, 1])) };
      patterns.set(name, { ...defaults, run, source: element.source });
    }
    return Object.fromEntries(patterns);
  }

  private command(thread: Thread, element: Element, params: Params): void {
    this.index.visit(element);
    thread.beginCommand();
    try {
      this.perform(thread, element, params);
    } catch (error) {
      if (!(error instanceof DeferredError)) throw error;
      thread.steps.push({ op: 'fail', message: error.message, source: error.source });
    }
  }

  private perform(thread: Thread, element: Element, params: Params): void {
    switch (element.name) {
      case 'action':
        return this.sequence(thread, element.children, params);
      case 'actionRef':
      case 'fireRef':
        thread.steps.push(this.call(this.target(element), thread.needs, this.args(element, params), element));
        return thread.markUncertain();
      case 'repeat':
        return this.repeat(thread, element, params);
      case 'wait':
        return this.wait(thread, element, params);
      case 'fire':
        return this.fire(thread, element, params);
      case 'bullet':
      case 'bulletRef':
        return this.shoot(thread, element, params);
      case 'changeDirection':
        return changeDirection(thread, element, params);
      case 'changeSpeed':
        return changeSpeed(thread, element, params);
      case 'accel':
        return accel(thread, element, params);
      case 'vanish':
        thread.steps.push({ op: 'vanish', linger: true, source: element.source });
    }
  }

  /**
   * Translates elements in order. On a thread with a clock, `<wait>` only advances the clock, and the pause comes
   * before the next element. A root action can then end in the tick in which its last wait starts.
   */
  private sequence(thread: Thread, elements: readonly Element[], params: Params, afterWait = false): void {
    for (const element of elements) {
      if (thread.needs.clock && afterWait)
        thread.steps.push({ op: 'wait', ticks: ['-', CLOCK, 'tick'], source: element.source });
      this.command(thread, element, params);
      afterWait = MAY_WAIT.includes(element.name);
    }
  }

  private wait(thread: Thread, element: Element, params: Params): void {
    const ticks = folded('trunc', valueOf(element, params));
    if (typeof ticks === 'number' && ticks <= 0) return;
    if (thread.needs.clock)
      thread.set(CLOCK, ['+', CLOCK, folded('max', 0, thread.truncated(element, params))], element);
    else thread.steps.push({ op: 'wait', ticks, source: element.source });
  }

  private repeat(thread: Thread, element: Element, params: Params): void {
    const times = folded('max', 1, thread.truncated(required(element, 'times'), params));
    const first = childOf(element, 'action') ?? childOf(element, 'actionRef') ?? required(element, 'action');
    const body = element.children.slice(element.children.indexOf(first)).filter(({ name }) => name !== 'times');
    if (times === 1) return this.sequence(thread, body, params);
    thread.markUncertain();
    const run = thread.block(() => this.sequence(thread, body, params, true));
    thread.steps.push({ op: 'repeat', times, run, source: element.source });
  }

  private fire(thread: Thread, fire: Element, params: Params): void {
    const bullet = bulletOf(fire) ?? required(fire, 'bullet');
    this.shoot(thread, bullet, params, fire);
    const rest = fire.children.slice(fire.children.indexOf(bullet) + 1);
    this.sequence(
      thread,
      rest.filter(({ name }) => name !== 'direction' && name !== 'speed'),
      params,
    );
  }

  /** Fires a `<bullet>` or `<bulletRef>`, which may stand outside any `<fire>`. */
  private shoot(thread: Thread, written: Element, outer: Params, fire?: Element): void {
    const at = fire ?? written;
    const bullet = written.name === 'bullet' ? written : this.target(written);
    this.index.visit(bullet);
    const given = bullet === written ? [] : [...this.args(written, outer)].filter(([name]) => bullet.reads.has(name));
    const params =
      bullet === written ? outer : new Map(given.map(([name, value]) => [name, thread.evaluateOnce(value, at)]));
    const run = this.script(bullet, params, written);
    const { direction, speed } = launch(thread, { element: bullet, params }, fire && { element: fire, params: outer });
    const kind = this.kindOf(bullet);
    thread.steps.push({ op: 'fire', kind, direction, speed, ...(run.length > 0 && { run }), source: at.source });
    thread.markKnown('fired', at);
  }

  private script(bullet: Element, params: Params, written: Element): Program {
    const roots = rootsOf(bullet);
    if (roots.length === 0) return [];
    const needs = this.index.needsOf(roots, false);
    return bullet === written
      ? this.roots(new Thread(needs, this.horizontal, 'no'), bullet, params)
      : [this.call(bullet, needs, params, written)];
  }

  /** A bullet's root actions run in turn. Each starts at least a tick after the previous one ended. */
  private roots(thread: Thread, bullet: Element, params: Params): Step[] {
    return thread.block(() => {
      if (thread.needs.clock) thread.set(CLOCK, 'tick', bullet);
      rootsOf(bullet).forEach((root, i) => {
        if (i > 0) thread.steps.push({ op: 'wait', ticks: ['max', 1, ['-', CLOCK, 'tick']], source: root.source });
        this.command(thread, root, params);
      });
    });
  }

  private target(reference: Element): Element {
    const target = this.index.target(reference);
    if (target === undefined) throw new DeferredError(this.index.missing(reference), reference);
    return target;
  }

  private args(reference: Element, params: Params): Params {
    const given = childrenOf(reference, 'param').slice(0, 9);
    return new Map(given.map((param, i) => [`$${i + 1}`, valueOf(param, params)]));
  }

  private call(element: Element, needs: ThreadNeeds, given: Params, { source }: Element): Step {
    const variants = this.variants.get(element) ?? new Map<string, string>();
    this.variants.set(element, variants);
    const key = JSON.stringify(needs);
    let name = variants.get(key);
    if (name === undefined) {
      name = `${element.name}${variants.size > 0 ? variants.size + 1 : ''}:${element.label}`;
      variants.set(key, name);
      this.callees.push({ name, element, needs });
    }
    const read = namesOf(element.name === 'bullet' ? rootsOf(element) : [element]);
    const args = [...given].filter(([param]) => read.includes(param));
    return { op: 'call', pattern: name, ...(args.length > 0 && { args: Object.fromEntries(args) }), source };
  }
}
