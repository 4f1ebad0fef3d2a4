/** The field's dimensions. */
export const WIDTH = 384;
export const HEIGHT = 512;
export const MIDDLE = WIDTH / 2;

/** Just out of sight, for things that fly in. */
export const ABOVE = -24;
export const LEFT = -24;

export const DOWN = 180;
