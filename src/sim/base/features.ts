/**
 * Parts of the engine that many games never use. All are on, unless `hantei build` defines a flag as false because the
 * game has no use for that part. The bundler then drops the code that the flag guards.
 */
import { HanteiError } from './errors.ts';

declare const HANTEI_ARRAYS: boolean | undefined;
declare const HANTEI_BOMBS: boolean | undefined;
declare const HANTEI_BOSSES: boolean | undefined;
declare const HANTEI_CHANGES: boolean | undefined;
declare const HANTEI_CONTROLS: boolean | undefined;
declare const HANTEI_CROWDS: boolean | undefined;
declare const HANTEI_DIALOGUE: boolean | undefined;
declare const HANTEI_EDGES: boolean | undefined;
declare const HANTEI_FLOW: boolean | undefined;
declare const HANTEI_GRAZING: boolean | undefined;
declare const HANTEI_GROUND: boolean | undefined;
declare const HANTEI_HOOKS: boolean | undefined;
declare const HANTEI_ITEMS: boolean | undefined;
declare const HANTEI_LASERS: boolean | undefined;
declare const HANTEI_MOVES: boolean | undefined;
declare const HANTEI_PARTS: boolean | undefined;
declare const HANTEI_PIERCING: boolean | undefined;
declare const HANTEI_POLYGONS: boolean | undefined;
declare const HANTEI_QUERIES: boolean | undefined;
declare const HANTEI_REACTIONS: boolean | undefined;
declare const HANTEI_SCRIPTS: boolean | undefined;
declare const HANTEI_SEEKING: boolean | undefined;
declare const HANTEI_SHIPS: boolean | undefined;
declare const HANTEI_STYLES: boolean | undefined;
declare const HANTEI_SUBPATTERNS: boolean | undefined;
declare const HANTEI_WARNINGS: boolean | undefined;

/** Arrays in a `state`. */
export const WITH_ARRAYS = typeof HANTEI_ARRAYS === 'undefined' || HANTEI_ARRAYS;
/** A ship's `bomb`. */
export const WITH_BOMBS = typeof HANTEI_BOMBS === 'undefined' || HANTEI_BOMBS;
/** A kind's `phases`. */
export const WITH_BOSSES = typeof HANTEI_BOSSES === 'undefined' || HANTEI_BOSSES;
/** `change` and `home`. */
export const WITH_CHANGES = typeof HANTEI_CHANGES === 'undefined' || HANTEI_CHANGES;
/** A game's own buttons, and its aim. */
export const WITH_CONTROLS = typeof HANTEI_CONTROLS === 'undefined' || HANTEI_CONTROLS;
/** The quick way to draw thousands of objects. Without it the picture is the same, so no game is refused for it. */
export const WITH_CROWDS = typeof HANTEI_CROWDS === 'undefined' || HANTEI_CROWDS;
/** `say`. */
export const WITH_DIALOGUE = typeof HANTEI_DIALOGUE === 'undefined' || HANTEI_DIALOGUE;
/** Bouncing and wrapping at the field's edge. */
export const WITH_EDGES = typeof HANTEI_EDGES === 'undefined' || HANTEI_EDGES;
/** Continues and their countdown, checkpoints, and the tally. */
export const WITH_FLOW = typeof HANTEI_FLOW === 'undefined' || HANTEI_FLOW;
/** A ship's `graze`. */
export const WITH_GRAZING = typeof HANTEI_GRAZING === 'undefined' || HANTEI_GRAZING;
/** The camera, maps and terrain. */
export const WITH_GROUND = typeof HANTEI_GROUND === 'undefined' || HANTEI_GROUND;
/** Calls of the game's `hooks`. */
export const WITH_HOOKS = typeof HANTEI_HOOKS === 'undefined' || HANTEI_HOOKS;
/** Items, and a ship's `attract`. */
export const WITH_ITEMS = typeof HANTEI_ITEMS === 'undefined' || HANTEI_ITEMS;
/** A kind's `laser` or `trail`. */
export const WITH_LASERS = typeof HANTEI_LASERS === 'undefined' || HANTEI_LASERS;
/** `moveTo` and `moveBy`. */
export const WITH_MOVES = typeof HANTEI_MOVES === 'undefined' || HANTEI_MOVES;
/** A kind's `parts`, and what is fired with `follow`. */
export const WITH_PARTS = typeof HANTEI_PARTS === 'undefined' || HANTEI_PARTS;
/** Shots that are `piercing`. */
export const WITH_PIERCING = typeof HANTEI_PIERCING === 'undefined' || HANTEI_PIERCING;
/** Polygons as hit shapes. */
export const WITH_POLYGONS = typeof HANTEI_POLYGONS === 'undefined' || HANTEI_POLYGONS;
/** `find`, `count`, `tell`, lasers that stop, and the queries of `World`. */
export const WITH_QUERIES = typeof HANTEI_QUERIES === 'undefined' || HANTEI_QUERIES;
/** `other`, `onContact`, the game's `on`, a stage's `run`, and the directors that run those two. */
export const WITH_REACTIONS = typeof HANTEI_REACTIONS === 'undefined' || HANTEI_REACTIONS;
/** The steps and expressions that only compiled scripts use. */
export const WITH_SCRIPTS = typeof HANTEI_SCRIPTS === 'undefined' || HANTEI_SCRIPTS;
/** The index of enemies, for many on the players' side that aim or home. */
export const WITH_SEEKING = typeof HANTEI_SEEKING === 'undefined' || HANTEI_SEEKING;
/** A game's `ships`. */
export const WITH_SHIPS = typeof HANTEI_SHIPS === 'undefined' || HANTEI_SHIPS;
/** An object's own scale, tint, opacity and frame. */
export const WITH_STYLES = typeof HANTEI_STYLES === 'undefined' || HANTEI_STYLES;
/** `call`, `parallel`, `start` and `stop`. */
export const WITH_SUBPATTERNS = typeof HANTEI_SUBPATTERNS === 'undefined' || HANTEI_SUBPATTERNS;
/** Warnings of an author's likely mistakes, and "did you mean". No build has them: `hantei build` has printed them. */
export const WITH_WARNINGS = typeof HANTEI_WARNINGS === 'undefined' || HANTEI_WARNINGS;

/** What to throw when a part that is off is asked for all the same. */
export const leftOut = (part: string): HanteiError =>
  new HanteiError(`this needs ${part}, which this build leaves out because its own game uses none`);
