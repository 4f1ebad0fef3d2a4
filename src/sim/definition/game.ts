/** A game's rules as plain data. Lengths are pixels, times are ticks, and angles are degrees clockwise from up. */
import type { Anchor } from '../../geometry/rect.ts';
import type { Pattern, Program, Sourced } from './program.ts';

/** The four sides that can hurt one another. */
export type Faction = 'player' | 'player-shot' | 'enemy' | 'enemy-shot';

/** An x and a y, or a width and a height. */
export type Pair = readonly [number, number];

/** A hit shape, as it lies when the object points up. `offset` runs from the sprite's centre to the shape's. */
export type Shape =
  | {
      readonly shape: 'box';
      /** Width and height. */
      readonly size: Pair;
      /** From the sprite's centre to the shape's. */
      readonly offset?: Pair;
      /** Degrees clockwise. */
      readonly angle?: number;
    }
  | {
      readonly shape: 'circle';
      /** Half its width. */
      readonly radius: number;
      /** From the sprite's centre to the shape's. */
      readonly offset?: Pair;
    }
  | {
      readonly shape: 'capsule';
      /** Between the centres of the two round ends. */
      readonly length: number;
      /** Half its width. */
      readonly radius: number;
      /** From the sprite's centre to the shape's. */
      readonly offset?: Pair;
      /** Degrees clockwise. */
      readonly angle?: number;
    };

/** A beam from the object's position along its direction. */
export interface Laser {
  /** From the object's position to the beam's end. */
  readonly length: number;
  /** From side to side. */
  readonly width: number;
  /** Ticks for which it is only a harmless warning line; 0 by default. */
  readonly warning?: number;
  /** Ticks for which it burns, after the warning, before it vanishes. Left out, it burns for ever. */
  readonly duration?: number;
}

/** A curved laser: the path that the object took lately. */
export interface Trail {
  /** How many ticks of the path it covers. */
  readonly ticks: number;
  /** From side to side. */
  readonly width: number;
}

/** What the player gains by collecting an item, besides its kind's `score`. */
export interface Item {
  /** Power, up to the player's `maxPower`. */
  readonly power?: number;
  /** Lives. */
  readonly life?: number;
  /** Bombs in stock. */
  readonly bombs?: number;
}

/** One attack of a boss. When it ends, the boss's threads and motion stop and enemies' shots are cancelled. */
export interface Phase extends Sourced {
  /** What events, `WorldOptions.phase` and the game's look call it. */
  readonly name: string;
  /** The damage that ends it. */
  readonly life: number;
  /** Ticks until it ends by itself. Left out, it has no time limit. */
  readonly timeout?: number;
  /** Score for ending it before its timeout, without being hit or using a bomb. */
  readonly bonus?: number;
  /** Ticks at its start in which the boss loses no life. */
  readonly shield?: number;
  /** Score for each shot cancelled at its end. */
  readonly cancelScore?: number;
  /** What the boss does. */
  readonly run: Program;
  /** Run when it ends, up to its first pause: the place to drop items. */
  readonly onEnd?: Program;
}

/** What all objects of one sort share. It has a `faction` or is an `item`, and needs a `size`, `hit`, `laser` or `trail`. */
export interface Kind extends Sourced {
  /** The side that it is on. */
  readonly faction?: Faction;
  /** Makes it something for the player to collect. */
  readonly item?: Item;
  /** The sprite's width and height; by default those of the hit shapes. */
  readonly size?: Pair;
  /** The sprite's point that stands at the object's position; `center` by default. */
  readonly anchor?: Anchor;
  /** The shapes that touch other objects; by default the sprite's rectangle. An empty list touches nothing. */
  readonly hit?: Shape | readonly Shape[];
  /** Makes it a straight beam. */
  readonly laser?: Laser;
  /** Makes it a curved beam. */
  readonly trail?: Trail;
  /** The sprite and hit shapes point along the object's direction. */
  readonly turns?: boolean;
  /** The damage that destroys it; 1 by default. */
  readonly life?: number;
  /** The life that it takes from what it hurts; 1 by default. */
  readonly damage?: number;
  /** Given when its life runs out, or when an item is collected; 0 by default. */
  readonly score?: number;
  /** The factions that can hurt it. By default the other side's ships can, and if it is a ship, their shots too. */
  readonly hurtBy?: readonly Faction[];
  /** It loses no life. By default that holds for lasers, trails, and piercing kinds that give no `life`. */
  readonly indestructible?: boolean;
  /** It hits each target only once, and flies on. Give it a `life` to limit the number of targets. */
  readonly piercing?: boolean;
  /** What happens at the field's edge; `remove` by default. */
  readonly edge?: 'remove' | 'keep' | 'wrap' | 'bounce';
  /** Degrees clockwise from up, unless the spawn gives a direction; by default 0 for the player's side and 180 for all else. */
  readonly direction?: number;
  /** Pixels a tick, unless the spawn gives a speed. A shot that is fired with no speed from either flies at 2. */
  readonly speed?: number;
  /** Each object's own variables, with their first values. */
  readonly state?: Readonly<Record<string, number>>;
  /** The pattern that each object starts with. */
  readonly run?: Program;
  /** Started each time the object is hurt. */
  readonly onHit?: Program;
  /** Run when its life runs out, or an item is collected, up to its first pause. */
  readonly onDestroy?: Program;
  /** Names one of `hooks.actions`, called every tick before the object moves by its velocity. */
  readonly behaviour?: string;
  /** Names one of `hooks.hitTests`. */
  readonly hitTest?: string;
  /** Makes it a boss, which goes through these in order and is destroyed when the last one ends. */
  readonly phases?: readonly Phase[];
}

/** What the ship fires from a certain power on. While fire is held, the program starts again whenever it has ended. */
export interface Weapon {
  /** The least power at which it is used; 0 by default. */
  readonly power?: number;
  /** What the ship does while fire is held. */
  readonly run: Program;
  /** Used instead while focus is held. */
  readonly focused?: Program;
}

/** The ship and its optional parts. Its kind's `life` is the number of lives. */
export interface Player extends Sourced {
  /** The name of the ship's kind. */
  readonly kind: string;
  /** Where it starts, across the field. */
  readonly x: number;
  /** Where it starts, down the field. */
  readonly y: number;
  /** Pixels a tick, in any direction; 4 by default. */
  readonly speed?: number;
  /** Its speed while focus is held; by default the same as `speed`. */
  readonly focusSpeed?: number;
  /** Ticks after a hit, or after a respawn, in which the ship neither takes nor deals damage; 0 by default. */
  readonly mercy?: number;
  /** One for each level of power. */
  readonly weapons?: readonly Weapon[];
  /** The most power that it can gather; by default what the strongest weapon needs. */
  readonly maxPower?: number;
  /** Rewards the player for enemies' shots that pass close by. Each shot counts once. */
  readonly graze?: {
    /** How near to the ship's centre a shot must come. */
    readonly radius: number;
    /** Score for each shot. */
    readonly score?: number;
    /** Started for each shot. */
    readonly run?: Program;
  };
  /** The ship's bombs, and what each does. */
  readonly bomb?: {
    /** Bombs in stock at the start. A respawn fills the stock up to this again. */
    readonly count: number;
    /** Ticks after a hit in which a bomb still undoes it. */
    readonly grace?: number;
    /** Ticks after a bomb in which the ship neither takes nor deals damage, and can't bomb again. */
    readonly mercy?: number;
    /** What the ship does when it bombs. */
    readonly run: Program;
  };
  /** After a hit that leaves it life, the ship goes away for a while and returns where it started. */
  readonly respawn?: {
    /** Ticks for which it is away. */
    readonly delay: number;
    /** The power that it loses. */
    readonly powerLoss?: number;
  };
  /** Scores at which the ship gains a life, in rising order. */
  readonly extraLives?: readonly number[];
  /** Makes items fly to the ship. */
  readonly attract?: {
    /** How near an item must be. */
    readonly radius: number;
    /** Pixels a tick at which it then flies; 10 by default. */
    readonly speed?: number;
    /** While the ship is ahead of this line, all items fly to it. It is a y, or an x if the ship faces sideways. */
    readonly line?: number;
  };
}

/** The parameters that every spawn reads. */
export interface SpawnParams {
  /** Pixels a tick to the right. With `vy`, it takes the place of `direction` and `speed`. */
  readonly vx?: number;
  /** Pixels a tick downward. */
  readonly vy?: number;
  /** Degrees clockwise from up; by default the kind's. */
  readonly direction?: number;
  /** Pixels a tick; by default the kind's. */
  readonly speed?: number;
  /** The damage that destroys it; by default the kind's. */
  readonly life?: number;
  /** Flips the object, and all that its patterns do, left to right. 1 and 0 serve as well. */
  readonly mirror?: boolean;
  /** A name by which `tell` reaches it. */
  readonly tag?: string;
  /** One of the game's patterns, which it runs beside its kind's own `run`. */
  readonly pattern?: string;
}

/**
 * The other columns of a stage command. A spawn reads `vx`, `vy`, `direction`, `speed`, `life`, `tag`, `pattern`, that
 * pattern's parameters, its kind's `state`, and `mirror`, which flips the object and all that its patterns do.
 */
export type Params = Readonly<Record<string, number | string | boolean>>;

/** Something that a stage does at a tick of its own clock. */
export interface StageCommand extends Sourced {
  /** When it is due, from 0. */
  readonly tick: number;
  /**
   * What to do; `spawn` by default. `wait-clear` holds the stage's clock until no enemy is left, `cue` emits the cue named by
   * `params.name`, and any other name is one of `hooks.commands`.
   */
  readonly command?: string;
  /** The name of the kind to spawn. */
  readonly kind?: string;
  /** Where, across the field. */
  readonly x?: number;
  /** Where, down the field. */
  readonly y?: number;
  /** Its parameters, which in a stage table are the other columns. */
  readonly params?: Params;
  /** Run by the spawned object, beside its kind's own `run`. */
  readonly run?: Program;
}

/** The numeric form of a stage command. The upper and lower 16 bits of `arg` are x and y. */
export type NumericCommand = readonly [count: number, code: number, arg: number];

/** A stage is cleared when its commands have run and no enemy or enemy's shot is left. */
export interface Stage {
  /** What its events call it. */
  readonly name?: string;
  /** What happens. Commands run in tick order, and in written order within a tick. */
  readonly commands: readonly (StageCommand | NumericCommand)[];
  /** Spawns with no `tick` or `command`. They come before the stage's first tick, so that they already run and move in it. */
  readonly placed?: readonly Omit<StageCommand, 'tick' | 'command'>[];
  /** Score for clearing it. */
  readonly bonus?: number;
  /** Ticks between its clearing and the next stage; 180 by default. */
  readonly rest?: number;
}

/** A level of difficulty. Patterns read its place in the list as `difficulty`. */
export interface Difficulty {
  /** What `WorldOptions.difficulty` calls it. */
  readonly name: string;
  /** The rank that a run starts with, from 0 to 1; 0.5 by default. */
  readonly rank?: number;
}

/** Bounds past which a run stops with an error. */
export interface Limits {
  /** Live objects in each group (ships, the player's shots, enemies' shots, items); 2,000,000 by default. */
  readonly bullets?: number;
  /** Pattern instructions and contact tests in one tick; 30,000,000 by default. */
  readonly work?: number;
  /** Calls that one thread may be inside of; 10,000 by default. */
  readonly depth?: number;
  /** Megabytes for running patterns; 256 by default. */
  readonly memory?: number;
}

/** The part of a definition that is data. */
export interface GameData extends Sourced {
  /** The playing field's width and height. */
  readonly field: Pair;
  /** Whether shapes that only touch are in contact (`touch`) or must overlap (`overlap`); `touch` by default. */
  readonly edges?: 'touch' | 'overlap';
  /** Ticks a second; 60 by default. */
  readonly tickRate?: number;
  /** How far beyond the field a hit box must be before its object is removed; 32 by default. */
  readonly margin?: number;
  /** Ticks that an object spawned beyond the margin has to come inside it; 600 by default. */
  readonly flyIn?: number;
  /** Where enemies fire no shots from. */
  readonly holdFire?: {
    /** None from outside the field. */
    readonly outside?: boolean;
    /** None from within this distance of the player. */
    readonly within?: number;
  };
  /** The ship. A game needs none. */
  readonly player?: Player;
  /** Every sort of object, by name. */
  readonly kinds: Readonly<Record<string, Kind>>;
  /** Programs that steps and stage commands can name. */
  readonly patterns?: Readonly<Record<string, Pattern>>;
  /** The stages, in the order in which they are played. */
  readonly stages?: readonly Stage[];
  /** What the codes of numeric commands mean. Code 1 spawns `enemy1` unless it is listed. */
  readonly codes?: Readonly<
    Record<
      string,
      {
        /** The command that the code stands for; `spawn` by default. */
        readonly command?: string;
        /** The name of the kind to spawn. */
        readonly kind?: string;
      }
    >
  >;
  /** The levels of difficulty, from easiest to hardest. The default is the one named `normal`, or else the first. */
  readonly difficulties?: readonly Difficulty[];
  /** The game's own variables, with their first values. */
  readonly state?: Readonly<Record<string, number>>;
  /** Bounds other than the defaults. */
  readonly limits?: Limits;
}

/** How one run starts. All of it survives JSON; all but `kernel` decides the run. */
export interface WorldOptions {
  /** The 32-bit number that decides the run's random numbers; 1 by default. */
  readonly seed?: number;
  /** The name of one of the game's difficulties. */
  readonly difficulty?: string;
  /** The rank to start with, from 0 to 1; by default the difficulty's, or 0.5. */
  readonly rank?: number;
  /** Index of the stage to start at. */
  readonly stage?: number;
  /** The run is cleared when its first stage is. */
  readonly singleStage?: boolean;
  /** The name of a boss phase to play alone. */
  readonly phase?: string;
  /** The power to start with. */
  readonly power?: number;
  /** The ship neither takes nor deals damage. */
  readonly invincible?: boolean;
  /** Where enemies aim in a game that has no player; by default near the bottom, in the middle. */
  readonly target?: Pair;
  /** Every random draw gives this value. */
  readonly fixedRandom?: number;
  /** The version of the rules to play by; the latest by default. A replay plays by the one that it names. */
  readonly rules?: number;
  /**
   * Which code moves the objects; `simd` by default. Where WebAssembly is missing or forbidden, `js` is used. Both give
   * the same results.
   */
  readonly kernel?: 'simd' | 'js';
}
