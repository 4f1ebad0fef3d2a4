/** A game's own code, and the definition that holds it. Hooks see the public face, so their types stand beside it. */
import type { GameData, StageCommand } from './definition/game.ts';
import type { Entity } from './entity.ts';
import type { World } from './world.ts';

/** The game's TypeScript, which its data refers to by name. Keep all state in `state` variables, never in a closure. */
export interface Hooks {
  /** For a kind's `behaviour` and for `hook` steps. */
  readonly actions?: Readonly<Record<string, (self: Entity, world: World, ...args: number[]) => void>>;
  /** Asked when the shapes have met; false vetoes the contact. */
  readonly hitTests?: Readonly<Record<string, (self: Entity, other: Entity, world: World) => boolean>>;
  /** Stage commands of the game's own. */
  readonly commands?: Readonly<Record<string, (world: World, command: StageCommand) => void>>;
}

/** Everything that decides how a game plays. All but `hooks` survives JSON. Don't change it once a world uses it. */
export interface Definition extends GameData {
  /** The code that the data names. */
  readonly hooks?: Hooks;
}
