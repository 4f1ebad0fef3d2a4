/** Calls a game's hooks, with the public face of the world and of its objects. */
import { WITH_HOOKS, WITH_SCRIPTS } from './base/features.ts';
import type { KindRules } from './compile/kind.ts';
import type { CommandRules } from './compile/stages.ts';
import type { Member } from './definition/script-members.ts';
import { Entity } from './entity.ts';
import type { Hooks } from './hooks.ts';
import type { HookCaller } from './patterns/hook-caller.ts';
import { useMember } from './script-members.ts';
import { hookFailed } from './store/faults.ts';
import type { Table } from './store/table.ts';
import type { World } from './world.ts';

/** Lets a host see which hook is running, so that it can name one that never returns. */
export interface HookObserver {
  /** Hooks can nest: one may ask `hits`, which calls another. */
  enter(name: string, source: string | undefined): void;
  leave(): void;
}

/** For all worlds of this thread. */
let hookObserver: HookObserver | undefined;

export function observeHooks(observer: HookObserver): void {
  hookObserver = observer;
}

type Hook<Group extends keyof Hooks> = NonNullable<Hooks[Group]>[string];

export class WorldHooks implements HookCaller {
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  step(index: number, pc: number, table: Table, slot: number, values: Float64Array): void {
    if (!WITH_HOOKS) return;
    const { world } = this;
    const { actions, sites, siteAt } = world.sim.rules.code;
    const { name, action } = actions[index];
    const { source } = sites[siteAt[pc]];
    hookObserver?.enter(name, source);
    world.sim.cursor.inHook = true;
    try {
      (action as Hook<'actions'>)(new Entity(world.sim, table, slot), world, ...values);
    } catch (error) {
      throw hookFailed(world.sim, error, name, source, world.sim.kindOf(table, slot).name);
    } finally {
      world.sim.cursor.inHook = false;
      hookObserver?.leave();
    }
  }

  behaviour(kind: KindRules, table: Table, slot: number): void {
    if (!WITH_HOOKS) return;
    const { world } = this;
    const name = kind.definition.behaviour ?? '';
    hookObserver?.enter(name, kind.at.source);
    try {
      (kind.behaviour as Hook<'actions'>)(new Entity(world.sim, table, slot), world);
    } catch (error) {
      throw hookFailed(world.sim, error, name, kind.at.source, kind.name);
    } finally {
      hookObserver?.leave();
    }
  }

  hitTest(table: Table, slot: number, otherTable: Table, other: number): boolean {
    const { world } = this;
    const { sim } = world;
    const kind = sim.kindOf(table, slot);
    if (!WITH_HOOKS || kind.hitTest === undefined) return true;
    const name = kind.definition.hitTest ?? '';
    sim.inHitTest = true;
    hookObserver?.enter(name, kind.at.source);
    try {
      return (kind.hitTest as Hook<'hitTests'>)(
        new Entity(sim, table, slot),
        new Entity(sim, otherTable, other),
        world,
      );
    } catch (error) {
      throw hookFailed(sim, error, name, kind.at.source, kind.name);
    } finally {
      sim.inHitTest = false;
      hookObserver?.leave();
    }
  }

  member(use: Member['use'], to: number, owner: number, text: number, args: number, count: number): void {
    if (WITH_SCRIPTS) useMember(this.world, use, to, owner, text, args, count);
  }

  command({ name, hook, written, source }: CommandRules): void {
    if (!WITH_HOOKS) return;
    hookObserver?.enter(name, source);
    try {
      (hook as Hook<'commands'>)(this.world, written);
    } catch (error) {
      throw hookFailed(this.world.sim, error, name, source, written.kind);
    } finally {
      hookObserver?.leave();
    }
  }
}
