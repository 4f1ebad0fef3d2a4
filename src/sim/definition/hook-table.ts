/** A game's hooks as the layers below `World` see them: functions that have names. Only a `HookCaller` calls one. */
import type { GameData } from './game.ts';

export type HookFunction = (...args: never[]) => unknown;

export type HookTable = {
  readonly [Group in 'actions' | 'hitTests' | 'commands']?: Readonly<Record<string, HookFunction>>;
};

/** What the compiler is given. A `Definition` is one. */
export interface GameWithHooks extends GameData {
  readonly hooks?: HookTable;
}
