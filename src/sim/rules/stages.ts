import { stageCommands } from '../commands.ts';
import type { Definition, Hooks, Stage, StageCommand } from '../definition.ts';
import type { Block, Code } from '../patterns/code.ts';
import type { Compiler } from '../patterns/compiler.ts';
import { hookNamed } from './kind.ts';
import { ParamChecker } from './params.ts';
import { COUNT, Place } from './place.ts';
import { Placement } from './placement.ts';

const BUILT_IN = ['spawn', 'wait-clear', 'cue'];
/** Far more spawns than a game that is written by hand has. */
const KEPT_PLACEMENTS = 20_000;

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

/** A spawn far down a huge table. Its placement takes most of a row's memory, so it is made again when it is wanted. */
class LateSpawn implements CommandRules {
  readonly written: StageCommand;
  private readonly code: Code;
  private readonly origin: number;
  private readonly run: Block | undefined;

  constructor(written: StageCommand, { origin, run }: Placement, code: Code) {
    this.written = written;
    this.code = code;
    this.origin = origin;
    this.run = run;
  }

  get tick(): number {
    return this.written.tick;
  }

  get name(): string {
    return 'spawn';
  }

  get source(): string | undefined {
    return this.code.sites[this.origin].source;
  }

  get hook(): undefined {
    return undefined;
  }

  get placement(): Placement {
    const placement = placementOf(this.written, this.code, new Place('', this.source));
    placement.origin = this.origin;
    placement.run = this.run;
    return placement;
  }
}

function placementOf({ kind, x, y, params }: Omit<StageCommand, 'tick'>, code: Code, at: Place): Placement {
  return new Placement(at.lookup('kind', kind, code.kinds), x ?? 0, y ?? 0, params ?? {}, code, at);
}

/** `name` is that of its `run`, which reaches hashes. */
function compileSpawn(command: Omit<StageCommand, 'tick'>, name: string, compiler: Compiler, at: Place): Placement {
  const params = at.object('params', command.params ?? {});
  if (params.tag !== undefined) compiler.tagsGiven.add(compiler.tags.add(String(params.tag)));
  const placement = placementOf(command, compiler, at);
  compiler.countCopies(placement.args.length, at);
  placement.origin = compiler.addSite('spawn', at, params);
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
  const known = [...BUILT_IN, ...Object.keys(hooks ?? {})];
  const checker = new ParamChecker(compiler, game.hooks);
  const commands = stageCommands(stage.commands, game.codes, at).map((written, order): CommandRules => {
    const here = at.enter(written.source === undefined ? `${at.path}, tick ${written.tick}` : '', written);
    const name = written.command ?? 'spawn';
    here.choice('command', name, known);
    if (name === 'cue') here.text("the cue's name", written.params?.name);
    const site = `${at.path} command ${order + 1}`;
    const placement = name === 'spawn' ? compileSpawn(written, site, compiler, here) : undefined;
    checker.command(name, written, here);
    if (placement !== undefined && compiler.sites.length > KEPT_PLACEMENTS)
      return new LateSpawn(written, placement, compiler);
    const hook = BUILT_IN.includes(name) ? undefined : hookNamed(here, 'command', hooks, name);
    return { tick: written.tick, name, written, source: here.source, placement, hook };
  });
  return {
    name: at.text('name', stage.name ?? ''),
    commands,
    placed: at.list('placed', stage.placed ?? []).map((written, order) => {
      const site = `${at.path} placed ${order + 1}`;
      const here = at.enter(site, written);
      const placement = compileSpawn(written, site, compiler, here);
      checker.command('spawn', written, here);
      return placement;
    }),
    bonus: at.number('bonus', stage.bonus ?? 0),
    rest: at.number('rest', stage.rest ?? 180, COUNT),
  };
}
