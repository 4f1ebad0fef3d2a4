/** The compiled form of a game's patterns. None of its numbering reaches a hash, so it is free to change. */
import { keyOf } from '../base/hasher.ts';
import type { Params } from '../definition/game.ts';
import type { HookFunction } from '../definition/hook-table.ts';
import type { KindRules } from './kind.ts';

/** Instructions. Each comment gives the words that follow it, and after a semicolon the values it takes from the stack. */
export const enum Op {
  Begin, // never run: it gives a thread that has not started a site
  Evaluate, // Calc instructions up to Calc.End, which fill the stack from its bottom
  Jump, // pc
  JumpUnless, // pc; test
  Wait, // ; ticks
  WaitWhole, // ticks
  Pause,
  LoopStart, // local, pc after the loop; times
  LoopNext, // local, pc of the body
  Count, // local, pc of the body
  SetLocal, // index; value
  SetThread,
  SetSelf,
  SetGame,
  Call, // block; arguments
  TailCall,
  Return,
  Parallel, // first block, count, how many to wait for
  Start, // block, name
  Stop, // name
  Tell, // block, tag, kind or -1, replace
  Fire, // volley; its values
  Change, // property, ease, shared; to, over, elapsed
  Home, // ; turn, over
  MoveStart, // local, control points, relative, pc after the move; over, x, y, control points
  MoveStep, // local, control points, ease
  Become, // kind
  Vanish, // linger
  Destroy,
  Cancel, // ; radius, score
  Score, // ; points
  Rank, // ; value
  Cue, // text
  Fail, // text
  Hook, // action, count; arguments
}

/** Instructions of expressions. The readings and operators are in the order of their tables in definition/readings.ts. */
// prettier-ignore
export const enum Calc {
  End, Constant, Local, Thread, Self, Game, Jump, JumpUnless,
  OfPlayer, // the reading follows
  Direction, Speed, Rotation, DriftX, DriftY, Acceleration, TurnRate, Spin, GravityX, GravityY,
  X, Y, Life, Age, Side, Aim, Distance, TargetX, TargetY, LastDirection, LastSpeed,
  Random, Rank, Difficulty, Tick, Power, Focus, Enemies,
  Add, Subtract, Multiply, Divide, Modulo, Less, AtMost, Greater, AtLeast, Equal, Unequal, And, Or, Not, If,
  Negate, Abs, Floor, Trunc, Round, Sqrt, Min, Max, Sin, Cos, DirectionOf, Wrap, Turn,
}

/** The locals of a `move` step. */
export const enum Path {
  FromX,
  FromY,
  Elapsed,
  Over,
  ToX,
  ToY,
  /** Then two cells for each control point. */
  Via,
}

/** A step or stage command as it was written. */
export interface Site {
  /**
   * The key of the program that it is part of, and its number there, counted block by block. Hashes use these instead
   * of a pc.
   */
  readonly rootKey: number;
  readonly order: number;
  readonly source: string | undefined;
  /** Locals in use while a thread is paused here. */
  locals: number;
  readonly params: Params | undefined;
}

/** Code that a thread or a call starts at. */
export interface Block {
  readonly index: number;
  entry: number;
  /** Locals that it needs room for, and how many of them it starts with. */
  locals: number;
  readonly given: number;
}

export interface PatternCode {
  readonly block: Block;
  readonly params: readonly (readonly [name: string, fallback: number])[];
}

/** A `fire` step. Each value is the stack cell that holds it, or -1 if the step leaves it out. */
export interface Volley {
  readonly kind: KindRules;
  readonly site: number;
  readonly direction: number;
  readonly speed: number;
  readonly ways: number;
  readonly arc: number;
  readonly stack: number;
  readonly speedStep: number;
  readonly x: number;
  readonly y: number;
  readonly distance: number;
  readonly absolute: boolean;
  readonly attached: boolean;
  readonly tag: number;
  readonly run: Block | undefined;
  /** The last local that `run` is given is the way's index. */
  readonly indexed: boolean;
}

/** Numbers names from 1 in the order that they are met. 0 is none. */
export class Names {
  readonly names = [''];
  readonly keys = [0];
  private readonly indexes = new Map<string, number>();

  add(name: string): number {
    if (!this.indexes.has(name)) {
      this.indexes.set(name, this.names.length);
      this.names.push(name);
      this.keys.push(keyOf(name));
    }
    return this.indexOf(name);
  }

  indexOf(name: string): number {
    return this.indexes.get(name) ?? 0;
  }
}

export class Code {
  words = new Int32Array(0);
  /** For each word, the index of its site. */
  siteAt = new Int32Array(0);
  constants = new Float64Array(0);
  /** The most values that are ever on the stack. */
  stackSize = 1;
  /** Site 0 is for what hooks make. */
  readonly sites: Site[] = [{ rootKey: 0, order: 0, source: undefined, locals: 0, params: undefined }];
  readonly blocks: Block[] = [];
  readonly volleys: Volley[] = [];
  readonly texts: string[] = [];
  readonly actions: { readonly name: string; readonly action: HookFunction }[] = [];
  readonly kinds = new Map<string, KindRules>();
  readonly patterns = new Map<string, PatternCode>();
  readonly tags = new Names();
  readonly threads = new Names();
  readonly threadVariables = new Names();
  readonly selfVariables = new Names();
  readonly gameVariables = new Names();
}
