import { Hints } from '../hud/hints.ts';
import { DEFAULT_BINDINGS, withBindings, type Control } from '../input/bindings.ts';
import { Controls, type Device } from '../input/controls.ts';
import { connectedPads, NO_PADS } from '../input/gamepad.ts';
import { listenToPage, type PageListener } from '../input/page-events.ts';
import { TouchPad } from '../input/touch.ts';
import type { MountOptions } from '../options.ts';
import { onChange } from '../screen/dom.ts';
import type { Screen } from '../screen/screen.ts';
import { ownsKeyboard } from './outer-page.ts';

interface Listener extends PageListener {
  onPress(action: Control): void;
}

/** Connects the browser's keyboard, gamepads and touch screen to one game, until `signal` aborts. */
export class Devices {
  readonly controls: Controls;
  readonly touch: TouchPad;
  readonly hints: Hints;
  /** Where keys and dropped files arrive. */
  readonly surface: HTMLElement | Window;

  private readonly root: HTMLElement;
  /** A frame that has been touched is being played, even if the browser gives it no focus for that. */
  private touched = false;
  private readonly showDevice = onChange((device: Device) => {
    this.root.dataset.device = device;
    this.hints.show();
  });

  constructor(
    screen: Pick<Screen, 'root' | 'hints'>,
    private readonly options: Pick<MountOptions, 'bindings' | 'fullPage'>,
    listener: Listener,
    signal: AbortSignal,
  ) {
    const root = (this.root = screen.root);
    const controls = (this.controls = new Controls((action) => listener.onPress(action)));
    controls.bindings = withBindings(DEFAULT_BINDINGS, options.bindings);
    if (matchMedia('(pointer: coarse)').matches) controls.device = 'touch';
    this.hints = new Hints(screen.hints, controls);
    this.touch = new TouchPad(root, controls, signal);
    root.append(this.touch.element);
    this.surface = options.fullPage ? window : root;
    listenToPage(this.surface, controls, listener, signal);
    window.addEventListener('pagehide', () => listener.onAway(), { signal });
    if (options.fullPage) window.addEventListener('pointerdown', () => this.takeFocus(), { signal });
  }

  /** Whether the player's keys and gamepad are meant for this game, of the several that a page may have. */
  get hasFocus(): boolean {
    if (document.hidden) return false;
    return this.options.fullPage ? this.touched || ownsKeyboard() : this.root.matches(':focus-within');
  }

  /** Once a frame. Returns whether the gamepad that was being played with has just gone. */
  poll(time: number): boolean {
    const padLost = this.controls.poll(time, this.hasFocus ? connectedPads() : NO_PADS);
    this.showDevice(this.controls.device);
    return padLost;
  }

  /** A press on one of the game's buttons moves no focus into its frame by itself. */
  private takeFocus(): void {
    this.touched = true;
    if (!ownsKeyboard()) this.root.focus({ preventScroll: true });
  }
}
