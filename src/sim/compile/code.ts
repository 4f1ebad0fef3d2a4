/** The compiled form of a game's patterns. None of its numbering reaches a hash, so it is free to change. */
import type { Params } from '../definition/game.ts';
import type { HookFunction } from '../definition/hook-table.ts';
import type { Dialogue } from '../definition/status.ts';
import type { KindRules } from './kind.ts';
import type { ScriptCode, ScriptFrame } from './scripts/instructions.ts';
import { Names } from './names.ts';
import { Variables, type ArrayVariable } from './variables.ts';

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
  SetSelfElement, // array; value, index
  SetGameElement,
  SetPlayer, // PlayerValue; value
  Call, // block; arguments
  TailCall,
  Return,
  Parallel, // first block, count, how many to wait for
  Start, // block, name
  Stop, // name
  Tell, // block, tag, kind or -1, replace
  TellNear, // block, group, replace; radius
  Find, // group, whether it is a ray; radius, direction
  Absorb,
  Reflect, // kind, whether the direction is given, whether the speed is; direction, speed
  Ignore,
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
  Cue, // text, whether it has a value; value
  Say, // line, pc once it is shown
  AwaitLine, // line, pc once it is gone
  Checkpoint, // ; number
  NextStage, // stage
  Scroll, // a bit for each value that is given; vx, vy, over, loop
  AwaitCamera, // the local of x, which that of y follows, and a bit for each that is given
  FollowPath, // text
  AwaitPath,
  Dig, // ; radius
  Fail, // text
  Hook, // action, count; arguments
  Script, // the pc of one of a script's own instructions
}

/** Instructions of expressions. The readings and operators are in the order of their tables in definition/readings.ts. */
// prettier-ignore
export const enum Calc {
  End, Constant, Local, Thread, Self, Game, Jump, JumpUnless,
  OfPlayer, // the reading follows
  SelfElement, GameElement, // array; index
  Button, // ButtonTest, its bit
  Player, // PlayerValue
  Other, Parent, // one of the code's partyReadings
  Count, // group; radius
  Direction, Speed, Rotation, DriftX, DriftY, Acceleration, TurnRate, Spin, GravityX, GravityY,
  Scale, Opacity, Tint, Frame, Length,
  X, Y, Life, Age, Side, Aim, Distance, TargetX, TargetY, LastDirection, LastSpeed,
  Random, Rank, Difficulty, Tick, Power, Focus, Enemies, Aiming, Parts, Bounces, Stage, Checkpoint,
  CameraX, CameraY, Surface,
  Add, Subtract, Multiply, Divide, Modulo, Less, AtMost, Greater, AtLeast, Equal, Unequal, And, Or, Not, If,
  Negate, Abs, Floor, Trunc, Round, Sqrt, Min, Max, Sin, Cos, DirectionOf, Wrap, Turn, AimFrom,
  SolidAt, TerrainDistance,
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
  /** Within a script, whose values are the frame's first locals. */
  readonly script?: ScriptFrame;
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
  readonly follow: number;
  /** The cells of scale, opacity, tint, frame and length. It is empty if the step gives none of them. */
  readonly style: readonly number[];
  readonly absolute: boolean;
  readonly attached: boolean;
  readonly tag: number;
  readonly run: Block | undefined;
  /** The last local that `run` is given is the way's index. */
  readonly indexed: boolean;
}

/** What a query looks for: objects with this tag, of this kind or on this side. 0, -1 and -1 stand for none. */
export interface GroupCode {
  tag: number;
  readonly kind: number;
  side: number;
}

/** A line of dialogue. */
export interface Line extends Omit<Dialogue, 'age'> {
  /** What stands for it in a hash. */
  readonly key: number;
}

/** The cells that describe an object as a contact's other party. The first are in the order of PARTY_READINGS. */
export const enum Party {
  Id,
  Kind,
  X,
  Y,
  Life,
  Age,
  Side,
  Damage,
  Score,
  /** Its centre, from which `aim` and `distance` are worked out. */
  CentreX,
  CentreY,
  /** How many threads and lists hold the block. */
  Holders,
  /** Then come its properties, and then its variables. */
  Properties,
}

export interface PartyReading {
  readonly name: string;
  readonly cell: Party;
  /** The cell of a variable of the same name, which is read instead if the party's kind has it in its `state`; or 0. */
  readonly hiddenBy: number;
}

/** In the order of PLAYER_VALUES. */
// prettier-ignore
export const enum PlayerValue {
  Speed, FocusSpeed, Power, Bombs, Mercy, Weapon, Life, X, Y, Grazes, Hits, Continues, Index,
}

/** In the order of LOOKUPS. */
export const enum ButtonTest {
  Held,
  Pressed,
  Released,
}

export class Code {
  /** Only in a game that has scripts. */
  scripts: ScriptCode | undefined = undefined;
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
  readonly groups: GroupCode[] = [];
  readonly lines: Line[] = [];
  readonly arrays: ArrayVariable[] = [];
  /** Each reading of `other` or `parent`. Its cells are known once all variables are. */
  readonly partyReadings: PartyReading[] = [];
  /** Something can ask for the other party to a contact, so that is noted. */
  keepsOther = false;
  /** A stage has a map or a camera. */
  hasGround = false;
  /** The buttons by name, each with its bit in a player's `held`. */
  readonly buttons = new Map<string, number>();
  /** The place of each stage that has a name; of two with one name, the first's. */
  readonly stageIndexes = new Map<string, number>();
  readonly actions: { readonly name: string; readonly action: HookFunction }[] = [];
  readonly kinds = new Map<string, KindRules>();
  readonly patterns = new Map<string, PatternCode>();
  readonly tags = new Names();
  readonly threads = new Names();
  readonly threadVariables = new Names();
  readonly selfVariables = new Variables();
  readonly gameVariables = new Variables();
}
