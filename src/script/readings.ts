/** Values that a pattern reads from the running game. */
import type { Reading } from '../sim/program.ts';
import { between, choose } from './formulas.ts';
import { Value, type Amount } from './value.ts';

const read = (reading: Reading): Value => new Value(() => reading);

const offsetBy = (value: Value, offset: Amount): Value => (offset === 0 ? value : value.plus(offset));

function scaled(fraction: Reading, low: Amount, high: Amount): Value {
  return new Value((lowering) => between(fraction, lowering.drawnOnce(low), lowering.amount(high)));
}

/** The object that runs the pattern. */
export const my = {
  /** Its position across the field. */
  x: read('x'),
  /** Its position down the field. */
  y: read('y'),
  /** Degrees clockwise from up. */
  direction: read('direction'),
  /** Pixels a tick. */
  speed: read('speed'),
  /** Degrees that its sprite is turned by. */
  rotation: read('rotation'),
  /** The life that it has left. */
  life: read('life'),
  /** Ticks since it was spawned. */
  age: read('age'),
  /** -1 if it is mirrored, otherwise 1. */
  side: read('side'),
} as const;

/** What the object aims at: the player, or for the player's side the nearest enemy. */
export const target = {
  /** Its position across the field. */
  x: read('targetX'),
  /** Its position down the field. */
  y: read('targetY'),
  /** Pixels from the object to it. */
  distance: read('distance'),
} as const;

/** This thread's last volley, for running directions and speeds: `last.direction.plus(13)`. At first, the object's own. */
export const last = {
  /** Degrees clockwise from up. */
  direction: read('lastDirection'),
  /** Pixels a tick. */
  speed: read('lastSpeed'),
} as const;

/** The run as a whole. */
export const now = {
  /** Ticks since the run began. */
  tick: read('tick'),
  /** From 0 to 1. */
  rank: read('rank'),
  /** The index of the difficulty in the game's list. */
  difficulty: read('difficulty'),
  /** The player's power. */
  power: read('power'),
  /** 1 while the player holds focus. */
  focus: read('focus'),
  /** How many enemies are alive. */
  enemies: read('enemies'),
} as const;

/** The direction to the target, turned clockwise by `offset`. */
export function aim(offset: Amount = 0): Value {
  return offsetBy(read('aim'), offset);
}

/** The object's own direction, turned clockwise by `offset`. */
export function ahead(offset: Amount = 0): Value {
  return offsetBy(my.direction, offset);
}

/** The direction from the object to a place on the field. */
export function toward(x: Amount, y: Amount): Value {
  return new Value((lowering) => ['directionOf', ['-', lowering.amount(x), 'x'], ['-', lowering.amount(y), 'y']]);
}

/** A fresh draw from `low` up to `high`, each time the pattern reaches it. To use one draw twice, `remember` it. */
export function random(low: Amount = 0, high: Amount = 1): Value {
  return scaled('random', low, high);
}

/** `low` at rank 0, `high` at rank 1, and in proportion between. */
export function byRank(low: Amount, high: Amount): Value {
  return scaled('rank', low, high);
}

/** One amount for each of the game's difficulties, from the easiest. The last also serves for any harder ones. */
export function byDifficulty(...amounts: [Amount, ...Amount[]]): Value {
  return new Value((lowering) =>
    choose(
      'difficulty',
      amounts.map((amount) => lowering.amount(amount)),
    ),
  );
}

/** That many seconds as a whole number of ticks. */
export function seconds(count: number, tickRate = 60): number {
  return Math.round(count * tickRate);
}
