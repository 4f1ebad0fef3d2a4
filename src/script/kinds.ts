/** Builders for kinds, their hit shapes, and boss phases. */
import type { Appearance } from '../look/art.ts';
import type { Faction, Item, Kind, Pair, Phase, Shape } from '../sim/definition.ts';
import type { Script } from './action.ts';
import type { HookCall } from './calls.ts';
import { caller } from './source.ts';

/** One attack of a boss, written with builders. */
export interface PhaseSpec extends Omit<Phase, 'name' | 'run' | 'onEnd'> {
  /** By default the boss's name and the phase's number, as in `moth-2`. */
  readonly name?: string;
  /** What the boss does. */
  readonly run: Script;
  /** Run when it ends, up to its first pause: the place to drop items. */
  readonly onEnd?: Script;
}

/** A kind, written with builders. `defineGame` finds it wherever it is mentioned. */
export interface KindSpec extends Omit<Kind, 'run' | 'onHit' | 'onDestroy' | 'behaviour' | 'phases'> {
  /** What events, stage tables and the game's `look` call it. By default its key in `kinds`, or else a numbered name. */
  readonly name?: string;
  /** How it is drawn. */
  readonly look?: Appearance;
  /** What each object starts doing. */
  readonly run?: Script;
  /** Started each time the object is hurt. */
  readonly onHit?: Script;
  /** Run when its life runs out, up to its first pause. */
  readonly onDestroy?: Script;
  /** A hook, or the name of one of `hooks.actions`, called every tick before the object moves by its velocity. */
  readonly behaviour?: string | HookCall;
  /** Makes it a boss, which goes through these in order and is destroyed when the last one ends. */
  readonly phases?: readonly PhaseSpec[];
}

/** A kind, or its name. */
export type KindRef = KindSpec | string;

type Sideless = Omit<KindSpec, 'faction' | 'item'>;

const ofFaction = (faction: Faction, spec: Sideless, source?: string): KindSpec => ({ ...spec, faction, source });

/** A kind of enemy's shot. With `laser` or `trail` it is a beam. */
export function bullet(spec: Sideless): KindSpec {
  return ofFaction('enemy-shot', spec, caller());
}

/** A kind of enemy. With `phases` it is a boss. */
export function enemy(spec: Sideless): KindSpec {
  return ofFaction('enemy', spec, caller());
}

/** The kind of the player's ship. Its `life` is the number of lives. */
export function ship(spec: Sideless): KindSpec {
  return ofFaction('player', spec, caller());
}

/** A kind of player's shot. */
export function shot(spec: Sideless): KindSpec {
  return ofFaction('player-shot', spec, caller());
}

/** A kind of item, with what it `gives` the player besides its `score`. */
export function item({ gives = {}, ...spec }: Sideless & { readonly gives?: Item }): KindSpec {
  return { ...spec, item: gives, source: caller() };
}

/** One attack of a boss, for its kind's `phases`. */
export function phase(spec: PhaseSpec): PhaseSpec {
  return { ...spec, source: caller() };
}

/** Where a hit shape lies in its sprite. */
export interface ShapeOptions {
  /** From the sprite's centre to the shape's. */
  readonly offset?: Pair;
  /** Degrees clockwise. */
  readonly angle?: number;
}

/** A round hit shape. */
export function circle(radius: number, placement: Pick<ShapeOptions, 'offset'> = {}): Shape {
  return { shape: 'circle', radius, ...placement };
}

/** A rectangular hit shape. */
export function box(width: number, height: number, placement: ShapeOptions = {}): Shape {
  return { shape: 'box', size: [width, height], ...placement };
}

/** An upright hit shape with round ends, whose centres are `length` apart. */
export function capsule(length: number, radius: number, placement: ShapeOptions = {}): Shape {
  return { shape: 'capsule', length, radius, ...placement };
}
