import { quote } from '../base/errors.ts';
import { WITH_GROUND, WITH_HOOKS, WITH_WARNINGS } from '../base/features.ts';
import type { Stage, StageCommand } from '../definition/game.ts';
import type { HookFunction } from '../definition/hook-table.ts';
import type { TileMap } from '../definition/map.ts';
import { BUILT_IN_COMMANDS, COMMAND, PARTS, RESERVED_COMMANDS } from '../definition/parts.ts';
import type { Block, Code } from './code.ts';
import { stageCommands } from './commands.ts';
import type { Compiler } from './compiler.ts';
import { compileFlowCommand, isFlowCommand } from './flow-commands.ts';
import { FieldReader } from './field-reader.ts';
import { readGroundParams } from './ground-params.ts';
import {
  compileCameraCommand,
  compileGround,
  isCameraCommand,
  type CameraCommand,
  type GroundRules,
} from './ground.ts';
import type { SpawnCompiler } from './map-spawns.ts';
import { MapRules } from './map.ts';
import { nameIn, Placement } from './placement.ts';
import { ProgramKey } from './program-keys.ts';
import { Validator } from './validator.ts';
import { hookNamed } from './warnings/hook-checks.ts';
import { ParamChecker } from './warnings/params.ts';

/** Later spawns don't keep their placement. It is far more than a game that is written by hand has. */
const KEPT_PLACEMENTS = 20_000;

export interface CommandRules extends CameraCommand {
  readonly tick: number;
  readonly name: string;
  readonly written: StageCommand;
  readonly source: string | undefined;
  readonly placement: Placement | undefined;
  readonly hook: HookFunction | undefined;
  /** The index of a `say`'s line or a `next-stage`'s stage, or a `cue`'s value. */
  readonly operand?: number;
}

export interface StageRules {
  readonly name: string;
  readonly commands: readonly CommandRules[];
  readonly placed: readonly Placement[];
  readonly bonus: number;
  readonly rest: number;
  readonly run?: Block;
  /** The index of the stage that it names to follow it. */
  readonly next?: number;
  readonly last?: boolean;
  /** One of its commands is a checkpoint. */
  readonly hasCheckpoints?: boolean;
  readonly ground?: GroundRules;
  /** Of a boss that is played alone over its map: the stage's own commands up to its spawn, which place the camera. */
  readonly leadIn?: readonly CommandRules[];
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
    const placement = placementOf(this.written, this.code, new Validator('', this.source));
    placement.origin = this.origin;
    placement.run = this.run;
    return placement;
  }
}

const usesGround = ({ rides, path }: Placement): boolean => rides !== undefined || path >= 0;

function placementOf({ kind, x, y, params }: Omit<StageCommand, 'tick'>, code: Code, at: Validator): Placement {
  return new Placement(
    at.lookup('kind', kind, code.kinds),
    x ?? COMMAND.x.default,
    y ?? COMMAND.y.default,
    params ?? {},
    code,
    at,
  );
}

function compileSpawn(
  command: Omit<StageCommand, 'tick'>,
  map: MapRules | undefined,
  compiler: Compiler,
  at: Validator,
): Placement {
  const params = at.object('params', command.params ?? {});
  if (params.tag !== undefined) compiler.tagsGiven.add(compiler.tags.add(nameIn('tag', params.tag, at)));
  const placement = placementOf(command, compiler, at);
  if (WITH_GROUND && compiler.hasGround) readGroundParams(placement, params, map, compiler, at);
  compiler.countCopies(placement.args.length, at);
  placement.origin = compiler.addSite(at, params);
  return placement;
}

/** Stages that share a map share its rules. `maps` holds those of the earlier ones. */
function compileMap(written: TileMap, maps: Map<TileMap, MapRules>, compiler: Compiler, stage: Validator): MapRules {
  if (typeof written === 'string')
    stage.fail(`in a module, "map" is what importing the file gives: import map from ${quote(`./${String(written)}`)}`);
  const known = maps.get(written);
  if (known !== undefined) return known;
  const at = stage.enter(`${stage.path} map`, written);
  const map = new MapRules(
    written,
    [...maps.values()].reduce((sum, { cellCount }) => sum + cellCount, 0),
    at,
  );
  const checker = WITH_WARNINGS ? new ParamChecker(compiler, compiler.game.hooks) : undefined;
  const compileObject: SpawnCompiler = (spawn, here) => {
    const placement = compileSpawn(spawn, map, compiler, here);
    checker?.command('spawn', spawn, here);
    return placement;
  };
  map.addSpawns(compiler, compileObject, at);
  maps.set(written, map);
  return map;
}

export function compileStage(
  stage: Stage,
  index: number,
  maps: Map<TileMap, MapRules>,
  compiler: Compiler,
  top: Validator,
): StageRules {
  const { game } = compiler;
  const at = top.enter(`stage ${index + 1}`, stage);
  const map = WITH_GROUND && stage.map !== undefined ? compileMap(stage.map, maps, compiler, at) : undefined;
  const hooks = game.hooks?.commands;
  const known = [...BUILT_IN_COMMANDS, ...Object.keys(hooks ?? {})];
  const checker = WITH_WARNINGS ? new ParamChecker(compiler, game.hooks) : undefined;
  const commands = stageCommands(stage.commands, game.codes, at).map((written, order): CommandRules => {
    const here = at.enter(written.source === undefined ? `${at.path}, tick ${written.tick}` : '', written);
    const name = written.command ?? COMMAND.command.default;
    const isOwn = !RESERVED_COMMANDS.includes(name) && Object.hasOwn(hooks ?? {}, name);
    const plainName = name.toLowerCase();
    if (!isOwn && (isFlowCommand(plainName) || isCameraCommand(plainName))) {
      const { tick } = written;
      const plain = { tick, name: plainName, written, source: here.source, placement: undefined, hook: undefined };
      if (isFlowCommand(plainName))
        return { ...plain, operand: compileFlowCommand(plainName, written, compiler, here) };
      if (WITH_GROUND && compiler.hasGround) return { ...plain, ...compileCameraCommand(plainName, written, here) };
      here.fail(`${quote(name)} needs a stage with a "map" or a "scroll"`);
    }
    here.choice('command', name, known);
    if (name === 'cue') here.text("the cue's name", written.params?.name);
    const placement = name === 'spawn' ? compileSpawn(written, map, compiler, here) : undefined;
    if (placement !== undefined && written.run !== undefined)
      placement.run = compiler.root(
        ProgramKey.command(index, order),
        `${at.path} command ${order + 1}`,
        written.run,
        here,
      );
    checker?.command(name, written, here);
    if (placement !== undefined && compiler.sites.length > KEPT_PLACEMENTS && !usesGround(placement))
      return new LateSpawn(written, placement, compiler);
    const hook = WITH_HOOKS && isOwn ? hookNamed(here, 'command', hooks, name) : undefined;
    const value = name === 'cue' ? written.params?.value : undefined;
    const operand = typeof value === 'number' ? here.number('value', value) : 0;
    return { tick: written.tick, name, written, source: here.source, placement, hook, operand };
  });
  const fields = new FieldReader(PARTS.stage, stage, at);
  return {
    name: fields.text('name', ''),
    commands,
    placed: at.list('placed', stage.placed ?? []).map((written, order) => {
      compiler.countPlaced(at);
      const site = `${at.path} placed ${order + 1}`;
      const here = at.enter(site, written);
      const placement = compileSpawn(written, map, compiler, here);
      placement.run = compiler.optionalRoot(ProgramKey.placed(index, order), site, written.run, here);
      checker?.placed(written, here);
      return placement;
    }),
    bonus: fields.number('bonus'),
    rest: fields.number('rest'),
    run: compiler.optionalRoot(ProgramKey.stage(index), at.path, stage.run, at),
    next: stage.next === undefined ? undefined : at.lookup('stage', stage.next, compiler.stageIndexes),
    last: fields.flag('last'),
    hasCheckpoints: commands.some(({ name, hook }) => name === 'checkpoint' && hook === undefined),
    ground: WITH_GROUND && compiler.hasGround ? compileGround(stage, map, game.field, at) : undefined,
  };
}
