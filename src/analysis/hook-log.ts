/** Watches what a game's hooks do, so that two runs can be compared call by call. */
import { Hasher } from '../sim/base/hasher.ts';
import type { Entity } from '../sim/entity.ts';
import type { Definition } from '../sim/hooks.ts';
import type { World } from '../sim/world.ts';

export interface HookCall {
  readonly hook: string;
  readonly kind: string | undefined;
  /** Stands for what the call returned and left behind. */
  readonly mark: number;
}

/** The whole world is hashed after this many calls of a hook in a tick; after later ones, only their own object. */
const THOROUGH_CALLS = 16;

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

  /** The same game, with hooks that report here. */
  watch(game: Definition): Definition {
    const hooks: Definition['hooks'] = {
      actions: wrapEach(game.hooks?.actions, (hook, name) => (self, world, ...args) => {
        const { kind } = self;
        hook(self, world, ...args);
        this.note(name, kind, world, self);
      }),
      hitTests: wrapEach(game.hooks?.hitTests, (hook, name) => (self, other, world) => {
        const answer = hook(self, other, world);
        this.note(name, self.kind, world, self, answer);
        return answer;
      }),
      commands: wrapEach(game.hooks?.commands, (hook, name) => (world, command) => {
        hook(world, command);
        this.note(name, command.kind, world);
      }),
    };
    return { ...game, hooks };
  }

  /** The calls that are made while `step` runs. */
  during(step: () => void): HookCall[] {
    this.calls = [];
    this.counts.clear();
    step();
    return this.calls;
  }

  private note(hook: string, kind: string | undefined, world: World, self?: Entity, answer?: boolean): void {
    const count = this.counts.get(hook) ?? 0;
    this.counts.set(hook, count + 1);
    const hasher = new Hasher().text(String(answer)).number(world.score).number(world.fired);
    if (count < THOROUGH_CALLS) hasher.text(world.hash());
    if (self?.alive)
      for (const value of [self.x, self.y, self.vx, self.vy, self.rotation, self.life]) hasher.number(value);
    this.calls.push({ hook, kind, mark: hasher.key() });
  }
}
