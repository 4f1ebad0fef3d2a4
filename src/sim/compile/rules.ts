import { hasGround, refuseLeftOut } from '../base/feature-marks.ts';
import { WITH_BOSSES, WITH_FLOW, WITH_GROUND, WITH_PARTS, WITH_REACTIONS, WITH_SHIPS } from '../base/features.ts';
import type { EventType } from '../definition/events.ts';
import { keepWarnings, warn, type Warning } from '../base/warnings.ts';
import type { Difficulty, Limits } from '../definition/game.ts';
import type { GameWithHooks } from '../definition/hook-table.ts';
import type { TileMap } from '../definition/map.ts';
import { PARTS } from '../definition/parts.ts';
import type { Code } from './code.ts';
import { Compiler } from './compiler.ts';
import { FieldReader, innerFields } from './field-reader.ts';
import { KindRules, Side, type PhaseRules } from './kind.ts';
import type { MapRules } from './map.ts';
import { linkParts } from './parts.ts';
import { compileReactions, compileTally, directorKind, type Reaction, type TallyRules } from './reactions.ts';
import { firstValues } from './variables.ts';
import { compileShips, PlayerRules } from './player.ts';
import { ProgramKey } from './program-keys.ts';
import { compileStage, type StageRules } from './stages.ts';
import { Validator } from './validator.ts';
import { lintGame } from './warnings/lint.ts';

const MOST_KINDS = 65535;

function limitsOf(limits: Limits, at: Validator): Required<Limits> {
  const fields = innerFields('limits', PARTS.limits, limits, at);
  const names = Object.keys(PARTS.limits) as (keyof Limits)[];
  return Object.fromEntries(names.map((name) => [name, fields.number(name)])) as Required<Limits>;
}

export const DEFAULT_LIMITS = /* @__PURE__ */ limitsOf({}, /* @__PURE__ */ new Validator(''));

function compileKindPrograms(kind: KindRules, compiler: Compiler): void {
  const { name, definition, at } = kind;
  kind.run = compiler.optionalRoot(ProgramKey.run(name), at.path, definition.run, at);
  kind.onHit = compiler.optionalRoot(ProgramKey.onHit(name), `${at.path} onHit`, definition.onHit, at);
  kind.onDestroy = compiler.optionalRoot(ProgramKey.onDestroy(name), `${at.path} onDestroy`, definition.onDestroy, at);
  kind.onContact = compiler.optionalRoot(ProgramKey.onContact(name), `${at.path} onContact`, definition.onContact, at);
  if (!WITH_BOSSES) return;
  kind.phases = at.list('phases', definition.phases ?? []).map((phase, i): PhaseRules => {
    const here = at.enter(`${at.path} phase ${i + 1}`, phase);
    if (kind.side !== Side.Enemy) here.fail('only an enemy can have phases');
    new FieldReader(PARTS.phase, phase, here).checkAll();
    const run = compiler.root(ProgramKey.phase(name, i), here.path, phase.run, here);
    return {
      definition: phase,
      run,
      onEnd: compiler.optionalRoot(ProgramKey.onEnd(name, i), `${here.path} onEnd`, phase.onEnd, here),
    };
  });
}

function setFirstValues(kinds: readonly KindRules[], compiler: Compiler): void {
  const { selfVariables } = compiler;
  const zeros = new Float64Array(selfVariables.names.length);
  for (const kind of kinds) {
    const state = firstValues(kind.definition.state, kind.at);
    if (state.length > 0) compiler.countCopies(zeros.length, kind.at);
    kind.variables = state.length === 0 ? zeros : zeros.slice();
    for (const [name, value] of state) kind.variables[selfVariables.indexOf(name)] = value;
  }
}

/** The game variables that `keep` names, with an entry for each element of an array. */
function keptVariables({ keep }: GameWithHooks, { gameVariables }: Code, at: Validator): Map<string, number> {
  const indexes = at.list('keep', keep ?? []).flatMap((name) => {
    const array = gameVariables.arrays.get(name);
    if (array === undefined) return gameVariables.find('game variable', name, undefined, at);
    return Array.from({ length: array.length }, (_, i) => array.first + i);
  });
  return new Map(indexes.map((index) => [gameVariables.names[index], index]));
}

/** A whole definition, checked and compiled. It never changes, so all worlds of one game share it. */
export class Rules {
  readonly definition: GameWithHooks;
  readonly width: number = 0;
  readonly height: number = 0;
  readonly touching: boolean;
  readonly margin: number = 0;
  readonly flyIn: number;
  readonly holdFireOutside: boolean;
  readonly holdFireWithin: number = 0;
  readonly limits: Required<Limits>;
  readonly kinds: readonly KindRules[];
  /** For each side, a bit for each side that it can hurt or be hurt by. */
  readonly rivals = [0, 0, 0, 0, 0];
  readonly code: Code;
  readonly hasBosses: boolean;
  /** The kind of the directors, if the game needs any. Its index follows those of `kinds`. */
  readonly director: KindRules | undefined = undefined;
  readonly reactions: ReadonlyMap<EventType, readonly Reaction[]> | undefined = undefined;
  readonly tally: TallyRules | undefined = undefined;
  /** The game's `player` itself. A run flies `plan.player`. */
  readonly player: PlayerRules | undefined = undefined;
  readonly ships: readonly PlayerRules[];
  /** How many buttons of its own the game has. */
  readonly ownButtons: number;
  readonly aims: boolean;
  readonly tickRate: number;
  readonly stages: readonly StageRules[];
  readonly difficulties: readonly Difficulty[];
  /** The first value of each of the game's variables, by its index. */
  readonly gameVariables: Float64Array;
  /** The index of each of those that are kept between runs. */
  readonly kept: ReadonlyMap<string, number>;

  constructor(game: GameWithHooks) {
    const at = new Validator('').enter('', game);
    refuseLeftOut(game);
    lintGame(game);
    this.definition = game;
    const fields = new FieldReader(PARTS.game, game, at);
    [this.width, this.height] = fields.pair('field');
    this.touching = PARTS.game.edges.choices[fields.choice('edges')] === 'touch';
    this.tickRate = fields.number('tickRate');
    this.margin = fields.number('margin');
    this.flyIn = fields.number('flyIn');
    const holdFire = innerFields('holdFire', PARTS.holdFire, game.holdFire ?? {}, at);
    this.holdFireOutside = holdFire.flag('outside');
    this.holdFireWithin = holdFire.number('within');
    this.limits = limitsOf(game.limits ?? {}, at);
    this.difficulties = at.list('difficulties', game.difficulties ?? []);
    for (const level of this.difficulties)
      new FieldReader(PARTS.difficulty, at.object('a difficulty', level), at).checkAll();
    at.object('codes', game.codes ?? {});

    const ground = WITH_GROUND && hasGround(game);
    const kinds = at.entries('kinds', at.object('kinds', game.kinds));
    if (kinds.length > MOST_KINDS) at.fail(`the game has more than ${MOST_KINDS} kinds`);
    this.kinds = kinds.map(
      ([name, kind], i) => new KindRules(name, i, game, this.margin, at.enterNamed('kind', name, kind), ground),
    );
    if (WITH_PARTS) linkParts(this.kinds);
    for (const { side, hurtBy } of this.kinds) {
      if (side === Side.Item) continue;
      this.rivals[side] |= hurtBy;
      for (let other = 0; other < Side.Item; other++) this.rivals[other] |= ((hurtBy >> other) & 1) << side;
    }

    const compiler = new Compiler(game, this.kinds, at);
    compiler.hasGround = ground;
    this.ownButtons = game.controls?.buttons?.length ?? 0;
    this.aims = game.controls?.aim === true;
    for (const kind of this.kinds) compileKindPrograms(kind, compiler);
    if (game.player !== undefined)
      this.player = new PlayerRules(game.player, compiler, at.enter('player', game.player));
    this.ships = WITH_SHIPS ? compileShips(game, this.player, compiler, at) : [];
    if (WITH_REACTIONS) this.director = directorKind(game, this.kinds.length, at);
    if (WITH_REACTIONS && game.on !== undefined) this.reactions = compileReactions(compiler, at);
    if (WITH_FLOW) this.tally = compileTally(compiler, at);
    const maps = new Map<TileMap, MapRules>();
    this.stages = at.list('stages', game.stages ?? []).map((stage, i) => compileStage(stage, i, maps, compiler, at));
    this.code = compiler.finish();
    setFirstValues(this.director === undefined ? this.kinds : [...this.kinds, this.director], compiler);
    this.gameVariables = new Float64Array(compiler.gameVariables.names.length);
    for (const [name, value] of firstValues(game.state, at))
      this.gameVariables[compiler.gameVariables.indexOf(name)] = value;
    this.kept = keptVariables(game, compiler, at);
    // Only the full treatment of a contact notes who destroyed an object.
    for (const kind of this.kinds) if (compiler.keepsOther && kind.onDestroy !== undefined) kind.ordinary = false;
    this.hasBosses = this.kinds.some(({ phases }) => phases.length > 0);
  }
}

const compiled = /* @__PURE__ */ new WeakMap<GameWithHooks, { result: Rules; warnings: Warning[] }>();

/** Compiles a definition once. Its warnings are given again each time, since a listener may have come in between. */
export function rulesOf(definition: GameWithHooks): Rules {
  const known = compiled.get(definition);
  for (const { reason, source } of known?.warnings ?? []) warn(reason, source);
  const rules = known ?? keepWarnings(() => new Rules(definition));
  compiled.set(definition, rules);
  return rules.result;
}
