/** The world's state as renderers and tools read it. Nothing here may be written to. */
import type { Rect } from '../geometry/rect.ts';
import type { Faction, Kind, Phase } from './definition.ts';

export type { PlacedShape } from '../geometry/sweep.ts';

/** A kind with its defaults filled in. */
export interface KindInfo {
  readonly name: string;
  /** Its place in `world.kinds`, which is what a layer's `kind` column holds. */
  readonly index: number;
  readonly faction: Faction | 'item';
  /** The sprite's rectangle around the object's position, before mirroring and turning. */
  readonly sprite: Readonly<Rect>;
  /** Whether the sprite points along the object's direction. */
  readonly turns: boolean;
  readonly definition: Kind;
}

/** Where and how an object is drawn. */
export interface Pose {
  x: number;
  y: number;
  /** Degrees clockwise, about the sprite's centre. */
  angle: number;
  /** Flipped left to right about its position, before it is turned. */
  mirrored: boolean;
  /** A laser that is still a warning, or a ship that is away. */
  harmless: boolean;
}

/**
 * One group of objects as columns, in spawn order. A slot whose `x` is NaN is empty. Slots and arrays are good until
 * the next step, spawn or restore.
 */
export interface Layer {
  /** Slots in use, empty ones among them. */
  readonly slots: number;
  /** Live objects. */
  readonly count: number;
  readonly id: Readonly<Float64Array>;
  readonly kind: Readonly<Uint16Array>;
  readonly x: Readonly<Float64Array>;
  readonly y: Readonly<Float64Array>;
  readonly vx: Readonly<Float64Array>;
  readonly vy: Readonly<Float64Array>;
  readonly direction: Readonly<Float64Array>;
  readonly life: Readonly<Float64Array>;
  /** The tick it was spawned in. It first moved in the next. */
  readonly born: Readonly<Int32Array>;
  /** 0 where the object only coasts, unmirrored and unrotated, so that the columns say all that `pose` would. */
  readonly extra: Readonly<Int32Array>;
  /** Fills in the pose at a moment of the last tick: 0 is its start and 1 is now. */
  pose(slot: number, moment: number, out: Pose): Pose;
  /** Writes a curved laser's points as x, y pairs from head to tail, and returns how many points it has. */
  trail(slot: number, out: Float32Array | Float64Array): number;
}

/** The groups, in the order in which their patterns run. */
export interface Layers {
  /** The `player` and `enemy` factions. */
  readonly ships: Layer;
  readonly playerShots: Layer;
  readonly enemyShots: Layer;
  readonly items: Layer;
}

/** How the player is doing. The object is live: it changes as the world does. */
export interface PlayerStatus {
  readonly power: number;
  /** Index of the weapon in use. */
  readonly weapon: number;
  readonly bombs: number;
  readonly grazes: number;
  /** Hits taken so far. */
  readonly hits: number;
  readonly focused: boolean;
  /** Ticks to come in which the ship trades nothing. */
  readonly mercy: number;
  /** It was hit, and a bomb can still undo that. */
  readonly struck: boolean;
  /** It is waiting to respawn. */
  readonly away: boolean;
}

/** Where the run is among its stages. The object is live. */
export interface StageStatus {
  readonly index: number;
  /** The stage's own clock, which stands still during `wait-clear`. */
  readonly tick: number;
  readonly cleared: boolean;
}

/** The oldest live boss. The object is reused from tick to tick. */
export interface BossStatus {
  readonly id: number;
  readonly kind: KindInfo;
  readonly phase: Phase;
  readonly phaseIndex: number;
  /** Ticks since the phase began. */
  readonly phaseTick: number;
  readonly life: number;
  /** The phase's bonus can still be won. */
  readonly bonus: boolean;
}

/** `over` once the ship's life has run out, `cleared` once the last stage is; whichever came first stays. */
export type Outcome = 'playing' | 'cleared' | 'over';
