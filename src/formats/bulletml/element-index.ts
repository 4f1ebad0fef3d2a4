/** Indexes a BulletML file's labels and bullets, and works out what state each thread needs. */
import { HanteiError, quote, unknownName } from '../../sim/base/errors.ts';
import type { Element, ElementName } from './xml.ts';

/** Limits the work: nested labels are visited once for each label around them, which could take very long. */
const MAX_VISITS = 1_000_000;

/** Limits the labels compared when suggesting a near name for a missing one. */
const MAX_SUGGESTIONS = 5000;

type Labelled = 'action' | 'bullet' | 'fire';

/** The features that a thread may use. Threads that don't use one get no steps for it. */
export interface ThreadNeeds {
  /** It is one of the top actions, which all move the same emitter. */
  readonly top: boolean;
  /** It has several root actions, so it keeps its own clock, which can lag behind the real tick. */
  readonly clock: boolean;
  /** It asks whether it has fired yet. */
  readonly fired: boolean;
  /** It reads the remembered speed. */
  readonly speed: boolean;
}

export const childOf = (element: Element, name: ElementName): Element | undefined =>
  element.children.find((child) => child.name === name);

export const childrenOf = (element: Element, name: ElementName): Element[] =>
  element.children.filter((child) => child.name === name);

/** The bullet that a fire makes. */
export const bulletOf = (fire: Element): Element | undefined => childOf(fire, 'bullet') ?? childOf(fire, 'bulletRef');

/** A bullet's root actions in the order in which they run: all inline ones first. */
export const rootsOf = (bullet: Element): Element[] => [
  ...childrenOf(bullet, 'action'),
  ...childrenOf(bullet, 'actionRef'),
];

export class ElementIndex {
  readonly tops: Element[] = [];
  readonly bullets: Element[] = [];
  private readonly labels = {
    action: new Map<string, Element>(),
    bullet: new Map<string, Element>(),
    fire: new Map<string, Element>(),
  };
  private visits = 0;
  private suggestions = 0;

  constructor(root: Element) {
    this.gather(root);
  }

  /** Counts work towards the limit. */
  visit(element: Element): void {
    this.visits += element.children.reduce((sum, child) => sum + 1 + child.operations, 1 + element.operations);
    if (this.visits <= MAX_VISITS) return;
    throw new HanteiError(
      `the file comes to more than ${MAX_VISITS} steps once its labels are followed`,
      element.source,
    );
  }

  /** The element that a reference names. */
  target(reference: Element): Element | undefined {
    return reference.label === undefined
      ? undefined
      : this.labels[reference.name.slice(0, -3) as Labelled].get(reference.label);
  }

  /** The last element of this name and label. */
  labelled(name: ElementName, label: string): Element | undefined {
    return Object.hasOwn(this.labels, name) ? this.labels[name as Labelled].get(label) : undefined;
  }

  /** The error message for a reference that has no target. */
  missing({ name, label }: Element): string {
    const what = name.slice(0, -3) as Labelled;
    if (label === undefined) return `<${name}> needs a label`;
    const known = this.labels[what];
    this.suggestions += 1 + known.size;
    if (this.suggestions > MAX_SUGGESTIONS) return `unknown ${what} label ${quote(label)}`;
    return unknownName(`${what} label`, label, known.keys());
  }

  needsOf(roots: readonly Element[], top: boolean): ThreadNeeds {
    const needs = { top, clock: roots.length > 1, fired: false, speed: false };
    const reached = new Set(roots);
    for (const element of reached) {
      this.visit(element);
      if (element.name === 'fire' || element.name === 'bullet') {
        needs.fired ||= childOf(element, 'direction')?.type === 'sequence';
        needs.speed ||= childOf(element, 'speed')?.type === 'sequence';
      }
      if (element.name === 'bullet') continue;
      const own = element.name === 'fire' ? bulletOf(element) : undefined;
      for (const child of element.children) {
        needs.fired ||= child !== own && (child.name === 'bullet' || child.name === 'bulletRef');
        reached.add(child);
      }
      const target = element.name.endsWith('Ref') ? this.target(element) : undefined;
      if (target !== undefined) reached.add(target);
    }
    return needs;
  }

  private gather(element: Element): void {
    const { name, label } = element;
    if (name === 'bullet') this.bullets.push(element);
    if (name === 'action' && label?.startsWith('top')) this.tops.push(element);
    if (label !== undefined && Object.hasOwn(this.labels, name)) this.labels[name as Labelled].set(label, element);
    for (const child of element.children) this.gather(child);
  }
}
