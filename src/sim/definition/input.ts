/** One tick's controls as a whole number: `Button` bits, or-ed with a `stick` position if there is one. */
export type Input = number;

/** The bits of an `Input`. */
export const Button = { left: 1, right: 2, up: 4, down: 8, fire: 16, focus: 32, bomb: 64 } as const;

/** The name of a button. */
export type ButtonName = keyof typeof Button;

export const STICK_STEPS = 127;

const quantise = (tilt: number): number => Math.round(Math.max(-1, Math.min(1, tilt)) * STICK_STEPS) & 0xff;

/** The input for a stick or a drag. Each axis runs from -1 to 1, which is the ship's full speed, in 127 steps a side. */
export function stick(x: number, y: number): Input {
  return (quantise(x) << 8) | (quantise(y) << 16);
}

/** From -127 to 127. */
export const stickX = (input: Input): number => (input << 16) >> 24;
export const stickY = (input: Input): number => (input << 8) >> 24;
