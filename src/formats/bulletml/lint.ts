/** Warns of elements in a BulletML file that have no effect. */
import { HanteiError, quote } from '../../sim/base/errors.ts';
import { warn } from '../../sim/base/warnings.ts';
import { bulletOf, childOf, type ElementIndex } from './element-index.ts';
import type { Element, ElementName } from './xml.ts';

const COMMANDS: readonly ElementName[] = [
  ...(['action', 'actionRef', 'repeat', 'wait', 'vanish', 'fire', 'fireRef', 'bullet', 'bulletRef'] as const),
  ...(['changeDirection', 'changeSpeed', 'accel'] as const),
];

/** The children of which an element reads only the first. */
const SINGLE: Partial<Record<ElementName, readonly ElementName[]>> = {
  fire: ['direction', 'speed'],
  bullet: ['direction', 'speed'],
  repeat: ['times'],
  changeDirection: ['direction', 'term'],
  changeSpeed: ['speed', 'term'],
  accel: ['horizontal', 'vertical', 'term'],
};

const HINTS: Partial<Record<ElementName, string>> = {
  direction: 'put it in a <fire>, a <bullet> or a <changeDirection>',
  speed: 'put it in a <fire>, a <bullet> or a <changeSpeed>',
  param: 'put it in a reference, such as <actionRef>',
};

/** The first child that a `<repeat>` or a `<fire>` runs. It also runs all that follow. */
function firstRun(parent: Element): Element | undefined {
  if (parent.name === 'fire') return bulletOf(parent);
  return parent.name === 'repeat' ? (childOf(parent, 'action') ?? childOf(parent, 'actionRef')) : undefined;
}

function isRead(parent: Element, { name, label }: Element, running: boolean): boolean {
  if (label !== undefined && (name === 'action' || name === 'bullet' || name === 'fire')) return true;
  if (parent.name === 'action' || running) return COMMANDS.includes(name);
  if (parent.name === 'bullet') return name === 'action' || name === 'actionRef';
  return parent.name.endsWith('Ref') && name === 'param';
}

function checkChildren(parent: Element): void {
  const first = firstRun(parent);
  const seen = new Set<ElementName>();
  let running = false;
  for (const child of parent.children) {
    const { name, source } = child;
    running ||= child === first;
    if (SINGLE[parent.name]?.includes(name)) {
      if (seen.has(name)) warn(`a second <${name}> has no effect in <${parent.name}>; keep one`, source);
      seen.add(name);
    } else if (!isRead(parent, child, running)) {
      const place = parent.name === 'bulletml' ? 'in an action whose label starts with "top"' : 'in an <action>';
      const hint = HINTS[name] ?? (COMMANDS.includes(name) ? `put it ${place}` : 'move it or take it out');
      warn(`<${name}> has no effect here in <${parent.name}>; ${hint}`, source);
    }
    checkChildren(child);
  }
}

function descendants(element: Element, found: Element[] = []): Element[] {
  for (const child of element.children) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

/** Checks only the root's children, since a labelled element further in also runs in place. */
function checkLabels(root: Element, elements: readonly Element[], index: ElementIndex): void {
  const called = new Set(elements.filter(({ name }) => name.endsWith('Ref')).map((ref) => index.target(ref)));
  const tops = new Set(index.tops);
  for (const element of root.children) {
    const { name, label, source } = element;
    if (label === undefined || tops.has(element) || called.has(element)) continue;
    const winner = index.labelled(name, label);
    if (winner !== element && winner !== undefined && called.has(winner))
      warn(`the label ${quote(label)} is used again further down, and references reach only the last`, source);
    else if (name === 'action' && (/^\s*top/i.test(label) || /^(tpo|otp|t0p|tp)\d*$/i.test(label)))
      warn(`the action ${quote(label)} is never run; did you mean a label that starts with "top"?`, source);
  }
}

/** Refuses a file that has firing actions but no top action, and warns of anything else that has no effect. */
export function lint(root: Element, index: ElementIndex): void {
  const elements = descendants(root);
  if (index.tops.length === 0) {
    const fires = ({ name, children }: Element): boolean => name.startsWith('fire') || children.some(fires);
    const idle = elements.find((element) => element.name === 'action' && fires(element));
    const reason = 'no action has a label that starts with "top", so nothing is run';
    if (idle !== undefined) throw new HanteiError(`${reason}; give the main one label="top"`, idle.source);
    warn(reason, root.source);
  }
  checkChildren(root);
  checkLabels(root, elements, index);
}
