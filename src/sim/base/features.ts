/**
 * Parts of the engine that many games never use. All are on, unless `hantei build` defines a flag as false because the
 * game has no use for that part. The bundler then drops the code that the flag guards.
 */
import { HanteiError } from './errors.ts';

declare const HANTEI_ARRAYS: boolean | undefined;
declare const HANTEI_CONTROLS: boolean | undefined;
declare const HANTEI_DIALOGUE: boolean | undefined;
declare const HANTEI_FLOW: boolean | undefined;
declare const HANTEI_GROUND: boolean | undefined;
declare const HANTEI_LASERS: boolean | undefined;
declare const HANTEI_PARTS: boolean | undefined;
declare const HANTEI_POLYGONS: boolean | undefined;
declare const HANTEI_QUERIES: boolean | undefined;
declare const HANTEI_REACTIONS: boolean | undefined;
declare const HANTEI_SCRIPTS: boolean | undefined;
declare const HANTEI_SHIPS: boolean | undefined;
declare const HANTEI_STYLES: boolean | undefined;
declare const HANTEI_WARNINGS: boolean | undefined;

/** Arrays in a `state`. */
export const WITH_ARRAYS = typeof HANTEI_ARRAYS === 'undefined' || HANTEI_ARRAYS;
/** A game's own buttons, and its aim. */
export const WITH_CONTROLS = typeof HANTEI_CONTROLS === 'undefined' || HANTEI_CONTROLS;
/** `say`. */
export const WITH_DIALOGUE = typeof HANTEI_DIALOGUE === 'undefined' || HANTEI_DIALOGUE;
/** Continues and their countdown, checkpoints, and the tally. */
export const WITH_FLOW = typeof HANTEI_FLOW === 'undefined' || HANTEI_FLOW;
/** The camera, maps and terrain. */
export const WITH_GROUND = typeof HANTEI_GROUND === 'undefined' || HANTEI_GROUND;
/** A kind's `laser` or `trail`. */
export const WITH_LASERS = typeof HANTEI_LASERS === 'undefined' || HANTEI_LASERS;
/** A kind's `parts`, and what is fired with `follow`. */
export const WITH_PARTS = typeof HANTEI_PARTS === 'undefined' || HANTEI_PARTS;
/** Polygons as hit shapes. */
export const WITH_POLYGONS = typeof HANTEI_POLYGONS === 'undefined' || HANTEI_POLYGONS;
/** `find`, `count`, `tell` within a radius, lasers that stop, and the queries of `World`. */
export const WITH_QUERIES = typeof HANTEI_QUERIES === 'undefined' || HANTEI_QUERIES;
/** `other`, `onContact`, the game's `on`, a stage's `run`, and the directors that run those two. */
export const WITH_REACTIONS = typeof HANTEI_REACTIONS === 'undefined' || HANTEI_REACTIONS;
/** The steps and expressions that only compiled scripts use. */
export const WITH_SCRIPTS = typeof HANTEI_SCRIPTS === 'undefined' || HANTEI_SCRIPTS;
/** A game's `ships`. */
export const WITH_SHIPS = typeof HANTEI_SHIPS === 'undefined' || HANTEI_SHIPS;
/** An object's own scale, tint, opacity and frame. */
export const WITH_STYLES = typeof HANTEI_STYLES === 'undefined' || HANTEI_STYLES;
/** Warnings of an author's likely mistakes, and "did you mean". No build has them: `hantei build` has printed them. */
export const WITH_WARNINGS = typeof HANTEI_WARNINGS === 'undefined' || HANTEI_WARNINGS;

/** What to throw when a part that is off is asked for all the same. */
export const leftOut = (part: string): HanteiError =>
  new HanteiError(`this needs ${part}, which this build leaves out because its own game uses none`);
