import { hypot } from '../../geometry/trig.ts';
import { STICK_STEPS, stick, stickX, stickY, type Input } from '../../sim/definition/input.ts';

/**
 * Turns a finger's movement into stick input. The ship can't outrun its own speed, so what it could not cover in one
 * tick, and what quantising left over, waits for the next: the ship ends up moved by just what the finger was.
 */
export class Drag {
  /** Pixels of the field that the ship has yet to move. */
  private x = 0;
  private y = 0;

  add(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  clear(): void {
    this.x = this.y = 0;
  }

  /** The input for one tick of a ship that moves `speed` pixels at full tilt. */
  take(speed: number): Input {
    if (!(speed > 0) || (this.x === 0 && this.y === 0)) return 0;
    const reach = Math.max(speed, hypot(this.x, this.y));
    const input = stick(this.x / reach, this.y / reach);
    this.add((-stickX(input) * speed) / STICK_STEPS, (-stickY(input) * speed) / STICK_STEPS);
    return input;
  }
}
