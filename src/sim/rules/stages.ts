import { stageCommands } from '../commands.ts';
import type { Definition, Hooks, Stage, StageCommand } from '../definition.ts';
import type { Compiler } from '../patterns/compiler.ts';
import { hookNamed } from './kind.ts';
import { COUNT, type Place } from './place.ts';
import { Placement } from './placement.ts';

const BUILT_IN = ['spawn', 'wait-clear', 'cue'];

export interface CommandRules {
  readonly tick: number;
  readonly name: string;
  readonly written: StageCommand;
  readonly source: string | undefined;
  readonly placement: Placement | undefined;
  readonly hook: NonNullable<Hooks['commands']>[string] | undefined;
}

export interface StageRules {
  readonly name: string;
  readonly commands: readonly CommandRules[];
  readonly placed: readonly Placement[];
  readonly bonus: number;
  readonly rest: number;
}

function compileSpawn(command: Omit<StageCommand, 'tick'>, name: string, compiler: Compiler, at: Place): Placement {
  const kind = at.lookup('kind', command.kind, compiler.kinds);
  const params = at.object('params', command.params ?? {});
  if (params.tag !== undefined) compiler.tagsGiven.add(compiler.tags.add(String(params.tag)));
  const placement = new Placement(kind, command.x ?? 0, command.y ?? 0, params, compiler, at);
  placement.origin = compiler.addSite(name, at, params);
  placement.run = compiler.optionalRoot(name, command.run, at);
  return placement;
}

export function compileStage(
  stage: Stage,
  index: number,
  game: Definition,
  compiler: Compiler,
  top: Place,
): StageRules {
  const at = top.enter(`stage ${index + 1}`, stage);
  const hooks = game.hooks?.commands;
  const commands = stageCommands(stage.commands, game.codes, at).map((written, order): CommandRules => {
    const here = at.enter(written.source === undefined ? `${at.path}, tick ${written.tick}` : '', written);
    const name = written.command ?? 'spawn';
    here.choice('command', name, [...BUILT_IN, ...Object.keys(hooks ?? {})]);
    if (name === 'cue') here.text("the cue's name", written.params?.name);
    const site = `${at.path} command ${order + 1}`;
    return {
      tick: written.tick,
      name,
      written,
      source: here.source,
      placement: name === 'spawn' ? compileSpawn(written, site, compiler, here) : undefined,
      hook: BUILT_IN.includes(name) ? undefined : hookNamed(here, 'command', hooks, name),
    };
  });
  return {
    name: at.text('name', stage.name ?? ''),
    commands,
    placed: at.list('placed', stage.placed ?? []).map((written, order) => {
      const site = `${at.path} placed ${order + 1}`;
      return compileSpawn(written, site, compiler, at.enter(site, written));
    }),
    bonus: at.number('bonus', stage.bonus ?? 0),
    rest: at.number('rest', stage.rest ?? 180, COUNT),
  };
}
