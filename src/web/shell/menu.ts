import type { Cabinet } from '../cabinet.ts';
import { actionOf, type Control } from '../input/bindings.ts';
import { button, el, fill, fitTitle, onChange, type Child } from '../screen/dom.ts';
import type { Fit } from '../screen/fit.ts';
import { SHELL_PHRASES } from './phrases.ts';
import { markOverflow, reveal, scrollStep } from './scroll.ts';
import type { Page, Row, Sheet } from './sheet.ts';

export type { Page, Row };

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
  /** The two parts of a page that scroll, each on its own. */
  private body: HTMLElement = el('div', '');
  private list: HTMLElement = el('div', '');
  private readonly refit = onChange<Fit>(() => this.mark());

  constructor(private readonly cabinet: Cabinet) {
    // The "back" row of a long list is far from a finger.
    this.element.onclick = ({ target }) => {
      if (target === this.element && this.stack.length > 1 && !this.sheet?.press) this.press('bomb');
    };
    const onKey = (event: Event): void => cabinet.guard(() => this.type(event as KeyboardEvent));
    cabinet.surface.addEventListener('keydown', onKey, { capture: true, signal: cabinet.signal });
  }

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  /** Shows the last of these pages, with the others behind it. */
  open(...pages: Page[]): void {
    this.stack = pages.map((page) => ({ page }));
    this.render();
  }

  /** Returns a function that shows the present pages again, each with its cursor. */
  bookmark(): () => void {
    const stack = [...this.stack];
    return () => {
      this.stack = [...stack];
      this.render();
    };
  }

  /** Once a frame: a phone that is turned must not lose sight of the selected row. */
  watchSize(): void {
    this.refit(this.cabinet.screen.fit);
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
    else if (action === 'up' || action === 'down') {
      const way = action === 'up' ? -1 : 1;
      // The body stands above the rows, so it is read to its end before the cursor leaves the first.
      if (cursor !== 0 || !scrollStep(this.body, way)) this.select(cycle([...rows.keys()], cursor, way));
    } else if (action === 'left' || action === 'right') this.adjust(cursor, action === 'left' ? -1 : 1);
    else if (action === 'fire' || action === 'confirm') this.choose(cursor);
    else if (action === 'bomb' || action === 'pause') {
      const back = this.stack.length > 1 ? () => this.pop() : sheet?.back;
      if (back) this.cabinet.sound.blip('menu-back');
      back?.();
    } else sheet?.shortcuts?.[action]?.();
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
    this.rows = this.stack.length > 1 && !sheet.press && !sheet.ownBack ? [...sheet.rows, back] : sheet.rows;
    this.lines = this.rows.map((row, i) => this.line(row, i));
    top.cursor = Math.min(top.cursor ?? sheet.first ?? 0, this.rows.length - 1);
    const scrolled = this.element.className === `menu ${sheet.name}` ? this.list.scrollTop : 0;
    this.body = el('div', 'body', sheet.body);
    this.list = Object.assign(el('div', 'rows', ...this.lines), { role: 'menu' });
    for (const box of [this.body, this.list]) box.onscroll = () => markOverflow(box);
    const card = el('div', 'card', el('div', 'about', el('h2', '', sheet.heading), this.body), this.list);
    fitTitle(card, sheet.heading);
    this.element.className = `menu ${sheet.name}`;
    fill(this.element, card, !!sheet.foot && el('p', 'foot', sheet.foot));
    if (!this.element.isConnected) screen.room.append(this.element);
    hints.show(
      sheet.hints ?? [
        [words.pick(SHELL_PHRASES.select), 'up', 'down'],
        [words.pick(SHELL_PHRASES.confirm), 'fire'],
        [words.pick(SHELL_PHRASES.back), 'bomb'],
      ],
    );
    this.list.scrollTop = scrolled;
    this.mark();
    sheet.onShow?.();
  }

  private type(event: KeyboardEvent): void {
    const { key, code, shiftKey: shifted, repeat } = event;
    const inField = (event.composedPath()[0] as Partial<Element>).matches?.('input, textarea, [contenteditable]');
    if (inField || event.ctrlKey || event.metaKey || event.altKey || [...key].length !== 1) return;
    const action = actionOf(this.cabinet.controls.bindings, code);
    if (this.sheet?.type?.({ action, shifted, repeat, cursor: this.cursor })) event.stopImmediatePropagation();
  }

  private get cursor(): number {
    return this.stack.at(-1)?.cursor ?? 0;
  }

  private line({ label, note, value, adjust }: Row, index: number): HTMLElement {
    const onClick = (work: () => void) => (): void => {
      if (!this.sheet?.ignoresClick?.()) this.cabinet.guard(work);
    };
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

  private mark(): void {
    this.lines.forEach((line, i) => (line.ariaCurrent = i === this.cursor ? 'true' : null));
    const line = this.lines.at(this.cursor);
    if (line) reveal(this.list, line);
    markOverflow(this.body);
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
