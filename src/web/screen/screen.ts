import type { Theme } from '../../look/look.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import type { Turn } from '../input/turn.ts';
import { button, el, fill, type Child } from './dom.ts';
import { BAR_HEIGHT_FOR_TWO, fit, fitWithButtons, type Fit } from './fit.ts';
import { SCREEN_STYLES } from './styles.ts';

const TOAST_MS = 7000;
const MOST_TOASTS = 3;
/** A phone held upright, and one on its side. */
const NARROW_PIXELS = 560;
const SHORT_PIXELS = 460;

const DEFAULT_THEME: Required<Theme> = {
  background: '#080a14',
  panel: '#12162a',
  text: '#eef2ff',
  muted: '#949cbb',
  accent: '#5ee0ff',
  danger: '#ff6f87',
  font: 'system-ui,"Hiragino Sans","Noto Sans CJK JP",sans-serif',
};

/** A message over the field. */
export interface Notice {
  readonly title: string;
  readonly body?: Child;
  readonly error?: boolean;
  readonly choices?: readonly { readonly label: Child; readonly run: () => void }[];
}

/** The game's part of a page: a field that fits its element, room for a HUD and a footer, and messages. */
export class Screen {
  readonly field = el('div', 'field');
  /** Holds the field and the HUD. */
  readonly room = el('div', 'room', this.field);
  readonly hints = el('div', 'hints');
  /** The field shrinks to make room for whatever is put here. */
  readonly footer = el('div', 'footer', this.hints);
  private readonly toasts = el('div', 'toasts');
  /** The element that takes the keyboard's focus. */
  readonly root = el('div', 'hantei', this.room, this.footer, this.toasts);
  fit: Fit = { layout: 'side', width: 1, height: 1, unit: 14 };
  /** The whole screen's size, in CSS pixels. */
  whole: Pair = [1, 1];
  onFit: (() => void) | undefined;
  /** How many buttons the game has on a touch screen. */
  touchButtons = 1;

  private readonly host = el('div', '');
  private readonly scope: DocumentOrShadowRoot;
  private readonly styleSheets = new Map<string, CSSStyleSheet>();
  private readonly observer = new ResizeObserver(() => this.refit());
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();
  private size: Pair = [1, 1];
  private pixelRatio = 1;
  /** How many touch buttons the fit has room for. */
  private fittedButtons = 0;
  private barHeight: number | undefined;
  private shownNotice: HTMLElement | undefined;

  /** `isolated` keeps the page's styles and the game's apart, in a shadow root. */
  constructor(element: Element, isolated: boolean) {
    const shadow = isolated ? this.host.attachShadow({ mode: 'open' }) : undefined;
    this.scope = shadow ?? document;
    (shadow ?? this.host).append(this.root);
    this.addStyles(SCREEN_STYLES);
    this.root.tabIndex = 0;
    this.root.role = 'application';
    this.toasts.role = 'status';
    element.append(this.host);
    // The border box, because fitting changes the padding, which must not set off another fit.
    this.observer.observe(this.room, { box: 'border-box' });
  }

  /** Adds a style sheet for as long as the screen lives; the same text is added only once. */
  addStyles(css: string): void {
    if (this.styleSheets.has(css)) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.styleSheets.set(css, sheet);
    this.scope.adoptedStyleSheets = [...this.scope.adoptedStyleSheets, sheet];
  }

  setField(size: Pair, theme: Theme = {}): void {
    this.size = size;
    for (const [name, value] of Object.entries(DEFAULT_THEME)) {
      this.root.style.setProperty(`--${name}`, theme[name as keyof Theme] ?? value);
    }
    // The ratio decides only in an element that has no height of its own.
    const box = `all:initial;display:block;position:relative;width:100%;height:100%;container-type:size;aspect-ratio:${size[0]}/${size[1] * 1.15};`;
    this.host.style.cssText = box.replaceAll(';', '!important;');
    this.refit();
  }

  /** Two need a higher bar for their HUD. */
  setPlayers(count: number): void {
    const barHeight = count > 1 ? BAR_HEIGHT_FOR_TWO : undefined;
    if (barHeight === this.barHeight) return;
    this.barHeight = barHeight;
    this.refit();
  }

  /** Turns all that is on the screen. Inside, width and height are those of the turned picture. */
  setTurn(turn: Turn): void {
    if (turn === 0) delete this.root.dataset.turn;
    else this.root.dataset.turn = String(turn);
    this.refit();
  }

  /** Once a frame: a move to another display, or a switch to touch, changes the fit with no resize event. */
  watchPixelRatio(): void {
    if (devicePixelRatio !== this.pixelRatio || this.fittedButtons !== this.neededButtons) this.refit();
  }

  /** Shows a notice in place of the last one, or none. */
  notice(notice?: Notice): void {
    this.shownNotice?.remove();
    this.shownNotice = undefined;
    if (!notice) return;
    const choices = el('div', 'choices', ...(notice.choices ?? []).map(({ label, run }) => button('', run, label)));
    const body = typeof notice.body === 'string' ? el('p', '', notice.body) : notice.body;
    this.shownNotice = el('div', 'notice', el('h2', '', notice.title), body, choices);
    this.shownNotice.role = notice.error ? 'alert' : 'status';
    this.field.append(this.shownNotice);
  }

  /** Says something for a few seconds, without stopping the game. */
  toast(text: string): void {
    const line = el('p', '', text);
    const others = [...this.toasts.children].filter((other) => other.textContent !== text);
    fill(this.toasts, ...others.slice(1 - MOST_TOASTS), line);
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      line.remove();
    }, TOAST_MS);
    this.timers.add(timer);
  }

  dispose(): void {
    this.observer.disconnect();
    this.timers.forEach(clearTimeout);
    const mine = [...this.styleSheets.values()];
    this.scope.adoptedStyleSheets = this.scope.adoptedStyleSheets.filter((sheet) => !mine.includes(sheet));
    this.host.remove();
  }

  /** A bar in the footer, such as the replay viewer's, takes the place of the touch buttons. */
  private get neededButtons(): number {
    return this.root.dataset.device === 'touch' && this.footer.childElementCount === 1 ? this.touchButtons : 0;
  }

  private refit(): void {
    this.pixelRatio = devicePixelRatio;
    this.fittedButtons = this.neededButtons;
    const room: Pair = [this.room.clientWidth, this.room.clientHeight];
    const { size: field, pixelRatio, fittedButtons, barHeight } = this;
    this.fit =
      fittedButtons > 0
        ? fitWithButtons(field, room, pixelRatio, fittedButtons, barHeight)
        : fit(field, room, pixelRatio, barHeight);
    const { style, dataset } = this.root;
    dataset.layout = this.fit.layout;
    style.setProperty('--w', `${this.fit.width}px`);
    style.setProperty('--h', `${this.fit.height}px`);
    style.setProperty('--u', `${this.fit.unit}px`);
    const { clientWidth, clientHeight } = this.root;
    const { edge = '', size = 0, padding = 0 } = this.fit.buttons ?? {};
    dataset.buttons = edge;
    style.setProperty('--button', `${size}px`);
    style.setProperty('--button-padding', `${padding}px`);
    style.setProperty('--footer', `${clientHeight - room[1]}px`);
    this.root.toggleAttribute('data-narrow', clientWidth < NARROW_PIXELS);
    this.root.toggleAttribute('data-short', clientHeight < SHORT_PIXELS);
    this.whole = [clientWidth, clientHeight];
    style.setProperty('--whole-w', `${clientWidth}px`);
    style.setProperty('--whole-h', `${clientHeight}px`);
    this.onFit?.();
  }
}
