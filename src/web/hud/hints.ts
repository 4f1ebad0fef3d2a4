import { BACK, isPadButton, type Control } from '../input/bindings.ts';
import type { Controls } from '../input/controls.ts';
import { keyboardLayout, keyName, type KeyboardLayout } from '../input/key-names.ts';
import { el, fill } from '../screen/dom.ts';

/** A label and the actions whose keys go beside it. A hint with no actions is shown only on a touch screen. */
export type Hint = readonly [label: string, ...actions: Control[]];

/** The line that says which keys do what, on the device in use. */
export class Hints {
  private hints: readonly Hint[] = [];
  private layout: KeyboardLayout | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly controls: Controls,
  ) {
    void keyboardLayout().then((layout) => {
      this.layout = layout;
      this.show();
    });
  }

  /** Without an argument it shows the same hints again, for when the device or the key names have changed. */
  show(hints = this.hints): void {
    this.hints = hints;
    const touch = this.controls.device === 'touch';
    const lines = hints.map(([label, ...actions]) => {
      if (actions.length === 0) return touch && el('span', '', label);
      const keys = this.keys(...actions);
      return keys && el('span', '', keys, ` ${label}`);
    });
    fill(this.element, ...lines);
  }

  nameOf(code: string): string {
    return keyName(code, this.layout, this.controls.padIsStandard);
  }

  /** An action's keys, or those of its buttons that work on the gamepad in use. */
  codesOf(action: Control, onPad: boolean): string[] {
    const { bindings, padIsStandard } = this.controls;
    const works = (code: string): boolean => padIsStandard || action !== 'retry' || code !== BACK;
    return bindings[action].filter((code) => isPadButton(code) === onPad && works(code));
  }

  /** The first key or button of each action, if the device in use has any. */
  keys(...actions: Control[]): HTMLElement | undefined {
    const { device } = this.controls;
    if (device === 'touch') return undefined;
    const codes = actions.flatMap((action) => this.codesOf(action, device === 'gamepad').slice(0, 1));
    return codes.length > 0 ? el('kbd', '', codes.map((code) => this.nameOf(code)).join(' ')) : undefined;
  }
}
