import { button, el } from '../screen/dom.ts';
import type { Control } from './bindings.ts';
import type { Controls } from './controls.ts';

/** A finger anywhere on the screen fires and drags the ship by as much as it moves; buttons do the rest. */
export class TouchPad {
  readonly element = el('div', 'touch');
  /** Pixels of the field to a CSS pixel. */
  scale = 1;
  /** Where each finger that is not on a button is, by pointer. The one that has been down longest steers. */
  private readonly fingers = new Map<number, { x: number; y: number }>();

  constructor(
    surface: HTMLElement,
    private readonly controls: Controls,
    signal: AbortSignal,
  ) {
    surface.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    surface.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    for (const type of ['pointerup', 'pointercancel'] as const) {
      // On the window, since what the finger first touched may have left the page.
      window.addEventListener(type, (event) => this.onUp(event), { signal, capture: true });
    }
    surface.addEventListener('contextmenu', (event) => controls.device === 'touch' && event.preventDefault(), {
      signal,
    });
  }

  /** The buttons to show, each with its label. With none, a finger does not steer either. */
  setButtons(buttons: readonly (readonly [Control, string])[]): void {
    this.element.replaceChildren(...buttons.map(([action, label]) => this.makeButton(action, label)));
  }

  private makeButton(action: Control, label: string): HTMLElement {
    // No clicks: a browser sends none while another finger is down.
    const element = button(action, undefined, action === 'pause' ? '❙❙' : label);
    element.ariaLabel = label;
    element.onpointerdown = ({ pointerId }) => {
      element.classList.add('held');
      this.controls.hold(`Touch${pointerId}`, action);
    };
    element.onlostpointercapture = element.onpointerup = () => element.classList.remove('held');
    // Pausing opens a menu under the finger, which must not then be clicked.
    element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    return element;
  }

  private onDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    this.controls.device = 'touch';
    if (!this.element.firstChild || (event.target as Element).closest('button, .notice')) return;
    this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.controls.hold(`Touch${event.pointerId}`, 'fire');
  }

  private onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    const { controls, scale } = this;
    if (this.steers(pointerId)) controls.drag.add((clientX - finger.x) * scale, (clientY - finger.y) * scale);
    finger.x = clientX;
    finger.y = clientY;
  }

  private onUp({ pointerId }: PointerEvent): void {
    this.controls.release(`Touch${pointerId}`);
    if (this.steers(pointerId)) this.controls.drag.clear();
    this.fingers.delete(pointerId);
  }

  private steers(pointerId: number): boolean {
    return this.fingers.keys().next().value === pointerId;
  }
}
