import { hypot } from '../../geometry/trig.ts';
import { stick, type Input } from '../../sim/input.ts';

/** Worn sticks rest up to about 0.2 from the centre. */
const DEAD_ZONE = 0.25;
/** Many sticks never report a full 1 on the diagonals. */
const FULL_TILT = 0.9;
/** How far the stick must lean to move through a menu. */
const MENU_TILT = 0.6;

export type Lean = 'left' | 'right' | 'up' | 'down';

/** The parts of a `Gamepad` that are read. */
export interface Pad {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

export const NO_PADS: readonly Pad[] = [];

export function connectedPads(): readonly (Pad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Missing on insecure pages, and forbidden in some frames.
    return NO_PADS;
  }
}

/** Reads all gamepads as one, and reports their buttons' changes. */
export class Gamepads {
  /** The left stick, past its dead zone. */
  tilt: Input = 0;
  lean: Lean | undefined;
  /** A bit for each of the first 32 buttons. */
  private pressed = 0;

  constructor(private readonly onButton: (code: string, down: boolean) => void) {}

  read(pads: readonly (Pad | null)[]): void {
    let pressed = 0;
    this.tilt = 0;
    this.lean = undefined;
    for (const pad of pads) {
      if (!pad) continue;
      for (let i = 0; i < pad.buttons.length && i < 32; i++) if (pad.buttons[i].pressed) pressed |= 1 << i;
      this.readStick(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
    }
    const changed = pressed ^ this.pressed;
    this.pressed = pressed;
    for (let i = 0; i < 32; i++) if (changed & (1 << i)) this.onButton(`Pad${i}`, (pressed & (1 << i)) !== 0);
  }

  private readStick(x: number, y: number): void {
    const length = hypot(x, y);
    if (!(length > DEAD_ZONE)) return;
    // Rescaled, so that the slowest speeds are not lost in the dead zone.
    const scale = Math.min(1, (length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / length;
    this.tilt = stick(x * scale, y * scale);
    if (length < MENU_TILT) return;
    if (Math.abs(x) > Math.abs(y)) this.lean = x < 0 ? 'left' : 'right';
    else this.lean = y < 0 ? 'up' : 'down';
  }
}
