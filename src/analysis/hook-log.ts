/** Watches what a game's hooks do, so that two runs can be compared call by call. */
import { Hasher } from '../sim/base/hasher.ts';
import type { Entity } from '../sim/entity.ts';
import type { Definition } from '../sim/hooks.ts';
import type { World } from '../sim/world.ts';

export interface HookCall {
  readonly hook: string;
  readonly kind: string | undefined;
  /** A hash of the call's result and of the state after it. */
  readonly hash: number;
}

/** The whole world is hashed after a hook's first calls in a tick. Later calls hash only their object, for speed. */
const FULLY_HASHED_CALLS = 16;

function wrapEach<Hook>(
  hooks: Readonly<Record<string, Hook>> = {},
  wrap: (hook: Hook, name: string) => Hook,
): Record<string, Hook> {
  return Object.fromEntries(
    Object.entries(hooks).map(([name, hook]) => [name, typeof hook === 'function' ? wrap(hook, name) : hook]),
  );
}

export class HookLog {
  private calls: HookCall[] = [];
  private readonly counts = new Map<string, number>();

  /** Returns a copy of the game whose hooks record their calls here. */
  instrument(game: Definition): Definition {
    const hooks: Definition['hooks'] = {
      actions: wrapEach(game.hooks?.actions, (hook, name) => (self, world, ...args) => {
        const { kind } = self;
        hook(self, world, ...args);
        this.record(name, kind, world, self);
      }),
      hitTests: wrapEach(game.hooks?.hitTests, (hook, name) => (self, other, world) => {
        const answer = hook(self, other, world);
        this.record(name, self.kind, world, self, answer);
        return answer;
      }),
      commands: wrapEach(game.hooks?.commands, (hook, name) => (world, command) => {
        hook(world, command);
        this.record(name, command.kind, world);
      }),
    };
    return { ...game, hooks };
  }

  /** The calls that are made while `step` runs. */
  callsDuring(step: () => void): HookCall[] {
    this.calls = [];
    this.counts.clear();
    step();
    return this.calls;
  }

  private record(hook: string, kind: string | undefined, world: World, self?: Entity, answer?: boolean): void {
    const count = this.counts.get(hook) ?? 0;
    this.counts.set(hook, count + 1);
    const hasher = new Hasher().text(String(answer)).number(world.score).number(world.fired);
    if (count < FULLY_HASHED_CALLS) hasher.text(world.hash());
    if (self?.alive)
      for (const value of [self.x, self.y, self.vx, self.vy, self.rotation, self.life]) hasher.number(value);
    this.calls.push({ hook, kind, hash: hasher.key() });
  }
}
