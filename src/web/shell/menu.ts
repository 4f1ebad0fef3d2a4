import type { Cabinet } from '../cabinet.ts';
import type { Control } from '../input/bindings.ts';
import { button, el, fill, fitTitle, type Child } from '../screen/dom.ts';
import { SHELL_PHRASES } from './phrases.ts';

/** One line of a menu. */
export interface Row {
  readonly label: string;
  /** A smaller line under the label. */
  readonly note?: string;
  readonly value?: Child;
  /** By default a row that can be adjusted goes to its next value. */
  readonly choose?: () => void;
  readonly adjust?: (step: -1 | 1) => void;
}

/** One screen of a menu, as it is now. */
export interface Sheet {
  /** Its class in the styles. */
  readonly name: string;
  readonly heading: string;
  readonly body?: Child;
  readonly rows: readonly Row[];
  readonly foot?: string;
  /** The row that is selected at first. */
  readonly first?: number;
  /** What "back" does on the first page; later ones return to the page before. */
  readonly back?: () => void;
  /** Takes all presses, for a body that is more than rows. */
  readonly press?: (action: Control) => void;
}

/** It is called again after every change, so a page holds no copy of what it shows. */
export type Page = () => Sheet;

/** The item `step` places from `current` in a ring. */
export function cycle<Item>(items: readonly Item[], current: Item, step: number): Item {
  return items[(items.indexOf(current) + step + items.length) % items.length];
}

/** A stack of pages that keys, a gamepad, a mouse and a finger can each work alone. */
export class Menu {
  private readonly element = el('div', 'menu');
  private stack: { readonly page: Page; cursor?: number }[] = [];
  private sheet: Sheet | undefined;
  private rows: readonly Row[] = [];
  private lines: HTMLElement[] = [];

  constructor(private readonly cabinet: Cabinet) {
    // The "back" row of a long list is far from a finger.
    this.element.onclick = ({ target }) => {
      if (target === this.element && this.stack.length > 1 && !this.sheet?.press) this.press('bomb');
    };
  }

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  /** Shows the last of these pages, with the others behind it. */
  open(...pages: Page[]): void {
    this.stack = pages.map((page) => ({ page }));
    this.render();
  }

  push(page: Page): void {
    this.stack.push({ page });
    this.render();
  }

  pop(): void {
    this.cabinet.controls.capture = undefined;
    this.stack.pop();
    this.render();
  }

  press(action: Control): void {
    const { sheet, rows, cursor } = this;
    if (sheet?.press) sheet.press(action);
    else if (action === 'up' || action === 'down')
      this.select(cycle([...rows.keys()], cursor, action === 'up' ? -1 : 1));
    else if (action === 'left' || action === 'right') this.adjust(cursor, action === 'left' ? -1 : 1);
    else if (action === 'fire' || action === 'confirm') this.choose(cursor);
    else if (action === 'bomb' || action === 'pause') {
      const back = this.stack.length > 1 ? () => this.pop() : sheet?.back;
      if (back) this.cabinet.sound.blip('menu-back');
      back?.();
    }
  }

  render(): void {
    const { screen, words, hints, controls } = this.cabinet;
    const top = this.stack.at(-1);
    // Focus in a field that is about to go would be lost to the page.
    if (this.element.matches(':focus-within')) screen.root.focus({ preventScroll: true });
    const sheet = (this.sheet = top?.page());
    if (!top || !sheet) {
      controls.capture = undefined;
      return this.element.remove();
    }
    const back = { label: words.pick(SHELL_PHRASES.back), choose: () => this.pop() };
    this.rows = this.stack.length > 1 && !sheet.press ? [...sheet.rows, back] : sheet.rows;
    this.lines = this.rows.map((row, i) => this.line(row, i));
    top.cursor = Math.min(top.cursor ?? sheet.first ?? 0, this.rows.length - 1);
    const list = Object.assign(el('div', 'rows', ...this.lines), { role: 'menu' });
    const scrolled = this.element.className === `menu ${sheet.name}` ? this.element.firstElementChild?.scrollTop : 0;
    const card = el('div', 'card', el('h2', '', sheet.heading), sheet.body, list);
    fitTitle(card, sheet.heading);
    this.element.className = `menu ${sheet.name}`;
    fill(this.element, card, !!sheet.foot && el('p', 'foot', sheet.foot));
    if (!this.element.isConnected) screen.room.append(this.element);
    card.scrollTop = scrolled ?? 0;
    this.mark();
    hints.show([
      [words.pick(SHELL_PHRASES.select), 'up', 'down'],
      [words.pick(SHELL_PHRASES.confirm), 'fire'],
      [words.pick(SHELL_PHRASES.back), 'bomb'],
    ]);
  }

  private get cursor(): number {
    return this.stack.at(-1)?.cursor ?? 0;
  }

  private line({ label, note, value, adjust }: Row, index: number): HTMLElement {
    const onClick = (work: () => void) => (): void => this.cabinet.guard(work);
    const arrow = (step: -1 | 1): Child =>
      adjust &&
      button(
        step < 0 ? 'less' : 'more',
        onClick(() => this.adjust(index, step)),
        step < 0 ? '‹' : '›',
      );
    const main = button(
      'label',
      onClick(() => this.choose(index)),
      label,
      !!note && el('small', '', note),
    );
    const shown =
      value !== undefined &&
      button(
        'value',
        onClick(() => this.choose(index)),
        value,
      );
    const line = el('div', 'row', main, arrow(-1), shown, arrow(1));
    line.role = 'menuitem';
    line.onpointermove = ({ pointerType, movementX, movementY }) => {
      if (pointerType === 'mouse' && (movementX || movementY)) this.select(index);
    };
    return line;
  }

  private select(index: number): void {
    const top = this.stack.at(-1);
    if (!top || top.cursor === index) return;
    top.cursor = index;
    this.cabinet.sound.blip('menu-move');
    this.mark();
  }

  /** Not `scrollIntoView`, which would scroll the page around an embedded game too. */
  private mark(): void {
    this.lines.forEach((line, i) => (line.ariaCurrent = i === this.cursor ? 'true' : null));
    const line = this.lines.at(this.cursor);
    const card = this.element.firstElementChild;
    if (!line || !card) return;
    const { offsetTop, offsetHeight } = line;
    const least = offsetTop + 2 * offsetHeight - card.clientHeight;
    card.scrollTop = Math.max(least, Math.min(card.scrollTop, this.cursor === 0 ? 0 : offsetTop - offsetHeight));
  }

  private choose(index: number): void {
    const { choose } = this.rows[index];
    if (!choose) return this.adjust(index, 1);
    this.select(index);
    this.cabinet.controls.capture = undefined;
    this.cabinet.sound.blip('menu-select');
    choose();
  }

  private adjust(index: number, step: -1 | 1): void {
    const { adjust } = this.rows[index];
    if (!adjust) return;
    this.select(index);
    adjust(step);
    this.cabinet.sound.blip('menu-move');
    this.render();
  }
}
