import { WITH_BOSSES, WITH_GROUND } from '../base/features.ts';
import type { WorldOptions } from '../definition/game.ts';
import { PARTS } from '../definition/parts.ts';
import { between } from '../definition/ranges.ts';
import { RulesVersion } from '../definition/versions.ts';
import { FieldReader } from './field-reader.ts';
import type { KindRules } from './kind.ts';
import { Placement } from './placement.ts';
import type { PlayerRules } from './player.ts';
import type { Rules } from './rules.ts';
import type { StageRules } from './stages.ts';
import { Validator } from './validator.ts';
import { checkWorldOptions } from './warnings/lint.ts';

/** What a run's options make of the game: where it starts, and which stages and phases it plays. */
export class Plan {
  readonly stages: readonly StageRules[];
  readonly firstStage: number = 0;
  readonly lastStage: number;
  /** Clearing the first stage clears the run, whatever stage it names to follow. */
  readonly single: boolean;
  /** The first value of each of the game's variables, with those that were kept. A second player's tally is in a copy after them. */
  readonly variables: Float64Array;
  readonly seed: number;
  /** The power that a player starts with. */
  readonly power: number;
  readonly difficulty: number;
  readonly rank: number;
  readonly rulesVersion: RulesVersion;
  /** For each player, the ship that is flown. */
  readonly ships: readonly (PlayerRules | undefined)[];
  /** The first player's. */
  readonly player: PlayerRules | undefined;
  /** The widest of any ship, or 0 if none grazes. */
  readonly grazeRadius: number = 0;
  private readonly practice: { readonly kind: KindRules; readonly phase: number } | undefined = undefined;

  constructor(rules: Rules, options: WorldOptions) {
    const at = new Validator('options');
    checkWorldOptions(at.object('they', options));
    const fields = new FieldReader(PARTS.options, options, at);
    this.seed = fields.number('seed');
    this.power = fields.number('power');
    fields.number('fixedRandom', 0);
    if (options.target !== undefined && options.target !== null) fields.pair('target');
    fields.flag('invincible');
    fields.choice('kernel');
    this.rulesVersion = fields.number('rules', RulesVersion.Latest);
    const levels = rules.difficulties.map(({ name }) => name);
    this.difficulty =
      options.difficulty === undefined
        ? Math.max(0, levels.indexOf('normal'))
        : at.choice('difficulty', options.difficulty, levels);
    this.rank = fields.number('rank', rules.difficulties[this.difficulty]?.rank ?? PARTS.difficulty.rank.default);

    this.ships = chooseShips(rules, fields.number('players'), options.ship, at);
    this.player = this.ships[0];
    this.variables = new Float64Array(rules.gameVariables.length * this.ships.length);
    this.variables.set(rules.gameVariables);
    for (const [name, value] of at.entries('kept', options.kept))
      this.variables[at.lookup('kept variable', name, rules.kept)] = at.number(`kept.${name}`, value);
    this.grazeRadius = Math.max(...this.ships.map((ship) => ship?.grazeRadius ?? 0));

    this.stages = rules.stages;
    const stages = between(0, Math.max(0, rules.stages.length - 1));
    this.firstStage = at.number('stage', options.stage ?? PARTS.options.stage.default, stages);
    if (options.phase !== undefined) {
      const phases = rules.kinds.flatMap((kind) => kind.phases.map((_, phase) => ({ kind, phase })));
      const names = phases.map(({ kind, phase }) => kind.phases[phase].definition.name);
      this.practice = phases[at.choice('phase', options.phase, names)];
      if (WITH_BOSSES) [this.firstStage, this.stages] = bossAlone(rules, this.practice.kind, this.firstStage, at);
    }
    this.single = fields.flag('singleStage') || this.practice !== undefined;
    this.lastStage = this.single ? this.firstStage : this.stages.length - 1;
  }

  firstPhase(kind: KindRules): number {
    return kind === this.practice?.kind ? this.practice.phase : 0;
  }

  lastPhase(kind: KindRules): number {
    return kind === this.practice?.kind ? this.practice.phase : kind.phases.length - 1;
  }
}

function chooseShips(rules: Rules, players: number, chosen: WorldOptions['ship'], at: Validator): Plan['ships'] {
  const given = chosen === undefined ? [] : [chosen].flat();
  if (given.length > players) at.fail(`${given.length} ships are named, but players is ${players}`);
  const names = rules.ships.map(({ name }) => name);
  return Array.from({ length: players }, (_, i) =>
    given[i] === undefined ? (rules.ships[0] ?? rules.player) : rules.ships[at.choice('ship', given[i], names)],
  );
}

/** Replaces the boss's stage by one that only spawns it, as that stage would have. Returns its index and the stages. */
function bossAlone(rules: Rules, kind: KindRules, fallback: number, at: Validator): [number, StageRules[]] {
  const spawns = rules.stages.map(({ placed, commands }) =>
    [...placed, ...commands.map(({ placement }) => placement)].find((placement) => placement?.kind === kind),
  );
  const found = spawns.findIndex(Boolean);
  const index = found < 0 ? fallback : found;
  const placement = spawns[found] ?? new Placement(kind, rules.width / 2, rules.height / 4, {}, rules.code, at);
  const spawn = { tick: 0, name: 'spawn', written: { tick: 0 }, source: kind.at.source, placement, hook: undefined };
  const stages = [...rules.stages];
  const own = stages.at(index);
  stages[index] = { name: own?.name ?? '', commands: [spawn], placed: [], bonus: 0, rest: 0 };
  if (WITH_GROUND && found >= 0 && own?.ground?.map !== undefined) {
    const count = own.placed.includes(placement)
      ? 0
      : own.commands.findIndex((one) => one.placement?.kind === kind) + 1;
    stages[index] = { ...stages[index], ground: own.ground, leadIn: own.commands.slice(0, count) };
  }
  return [index, stages];
}
