import type { WorldOptions } from '../definition/game.ts';
import { between, FRACTION, NOT_NEGATIVE } from '../definition/ranges.ts';
import { RulesVersion } from '../definition/versions.ts';
import type { KindRules } from './kind.ts';
import { Placement } from './placement.ts';
import type { Rules } from './rules.ts';
import type { StageRules } from './stages.ts';
import { Validator } from './validator.ts';
import { checkWorldOptions } from './warnings/lint.ts';

/** What a run's options make of the game: where it starts, and which stages and phases it plays. */
export class Plan {
  readonly stages: readonly StageRules[];
  readonly firstStage: number = 0;
  readonly lastStage: number;
  readonly difficulty: number;
  readonly rank: number;
  readonly rulesVersion: RulesVersion;
  private readonly practice: { readonly kind: KindRules; readonly phase: number } | undefined;

  constructor(rules: Rules, options: WorldOptions) {
    const at = new Validator('options');
    checkWorldOptions(at.object('they', options));
    at.number('seed', options.seed ?? 1, between(0, 0xffffffff));
    at.number('power', options.power ?? 0, NOT_NEGATIVE);
    at.number('fixedRandom', options.fixedRandom ?? 0, FRACTION);
    at.pair('target', options.target ?? [0, 0]);
    at.flag('invincible', options.invincible);
    at.choice('kernel', options.kernel ?? 'simd', ['simd', 'js']);
    this.rulesVersion = at.number(
      'rules',
      options.rules ?? RulesVersion.Latest,
      between(RulesVersion.First, RulesVersion.Latest),
    );
    const levels = rules.difficulties.map(({ name }) => name);
    this.difficulty =
      options.difficulty === undefined
        ? Math.max(0, levels.indexOf('normal'))
        : at.choice('difficulty', options.difficulty, levels);
    this.rank = at.number('rank', options.rank ?? rules.difficulties[this.difficulty]?.rank ?? 0.5, FRACTION);

    this.stages = rules.stages;
    this.firstStage = at.number('stage', options.stage ?? 0, between(0, Math.max(0, rules.stages.length - 1)));
    if (options.phase !== undefined) {
      const phases = rules.kinds.flatMap((kind) => kind.phases.map((_, phase) => ({ kind, phase })));
      const names = phases.map(({ kind, phase }) => kind.phases[phase].definition.name);
      this.practice = phases[at.choice('phase', options.phase, names)];
      [this.firstStage, this.stages] = bossAlone(rules, this.practice.kind, this.firstStage, at);
    }
    const single = at.flag('singleStage', options.singleStage) || this.practice !== undefined;
    this.lastStage = single ? this.firstStage : this.stages.length - 1;
  }

  firstPhase(kind: KindRules): number {
    return kind === this.practice?.kind ? this.practice.phase : 0;
  }

  lastPhase(kind: KindRules): number {
    return kind === this.practice?.kind ? this.practice.phase : kind.phases.length - 1;
  }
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
  stages[index] = { name: stages[index]?.name ?? '', commands: [spawn], placed: [], bonus: 0, rest: 0 };
  return [index, stages];
}
