/** Finds the parts of a game that a route never reached. A route with no hit proves nothing about those. */
import { quote } from '../sim/base/errors.ts';
import { warn } from '../sim/base/warnings.ts';
import type { KindRules } from '../sim/compile/kind.ts';
import { labelOfKind } from '../sim/compile/labels.ts';
import type { Definition } from '../sim/hooks.ts';
import { isSpent } from '../sim/store/table.ts';
import type { World } from '../sim/world.ts';
import { bossesOf, type Scenario } from './scenario.ts';

const LISTED_KINDS = 3;
const POINT = { left: 0, top: 0, right: 0, bottom: 0 };

/** How far a route got through the game. */
export interface Coverage {
  readonly cleared: boolean;
  readonly missedBosses: readonly string[];
  readonly enemiesLeft: readonly string[];
}

function kindList(game: Definition, kinds: readonly string[]): string {
  const more = kinds.length > LISTED_KINDS ? ` and ${kinds.length - LISTED_KINDS} more` : '';
  return (
    kinds
      .slice(0, LISTED_KINDS)
      .map((kind) => quote(labelOfKind(game, kind)))
      .join(', ') + more
  );
}

/** In a few words, why a route with no hit still does not count as a pass; undefined if it does. */
export function caveatOf({ cleared, missedBosses = [] }: Partial<Coverage>): string | undefined {
  if (!cleared) return 'not cleared';
  return missedBosses.length > 0 ? 'boss not met' : undefined;
}

/** Like `caveatOf`, in full sentences. */
export function caveatSentences(
  game: Definition,
  { cleared, missedBosses = [], enemiesLeft = [] }: Partial<Coverage>,
): string[] {
  const sentences: string[] = [];
  const left = enemiesLeft.length > 0 ? `; still alive: ${kindList(game, enemiesLeft)}` : '';
  if (!cleared) sentences.push(`The game has not ended by then, so the stage was not cleared${left}.`);
  if (missedBosses.length > 0)
    sentences.push(
      `The boss${missedBosses.length > 1 ? 'es' : ''} ${kindList(game, missedBosses)} never came onto the field.`,
    );
  return sentences;
}

/** Observes one run and works out its coverage. */
export class CoverageTracker {
  private readonly scenario: Scenario;
  private readonly world: World;
  /** The bosses that have been spawned, and whether each has been on the field. */
  private readonly bosses = new Map<KindRules, boolean>();

  constructor(scenario: Scenario, world: World) {
    this.scenario = scenario;
    this.world = world;
  }

  /** Call it after each tick. */
  observe(): void {
    const { ships, kinds, rules } = this.world.sim;
    for (let slot = 0; rules.hasBosses && slot < ships.slots; slot++) {
      const kind = kinds[ships.kind[slot]];
      if (kind.phases.length === 0 || isSpent(ships, slot) || this.bosses.get(kind)) continue;
      const [x, y] = [ships.x[slot], ships.y[slot]];
      // With `holdFireOutside`, a boss fires only once its position is inside the field, even if its sprite shows.
      const { left, top, right, bottom } = rules.holdFireOutside ? POINT : kind.outline.sprite;
      this.bosses.set(kind, x + right >= 0 && y + bottom >= 0 && x + left <= rules.width && y + top <= rules.height);
    }
  }

  /** Call it at the run's end. It also warns of bosses and stages that the run never reached. */
  finish(): Coverage {
    const { world, bosses, scenario } = this;
    const { plan } = world.sim;
    const due = plan.stages.slice(plan.firstStage, plan.lastStage + 1).flatMap(bossesOf);
    const missed = [...new Set([...due, ...bosses.keys()])].filter((kind) => !bosses.get(kind));
    const enemiesLeft = [...new Set(world.objects('enemy').map(({ kind }) => kind))];
    for (const kind of missed) {
      // With a fixed number of ticks, a boss that is alive may still be on its way in.
      const settled = scenario.untilCleared || !enemiesLeft.includes(kind.name);
      if (settled && (bosses.has(kind) || world.outcome === 'cleared')) this.warnOfBoss(kind);
    }
    if (scenario.untilCleared && world.outcome !== 'cleared') this.warnIfBlocked(enemiesLeft);
    return { cleared: world.outcome === 'cleared', missedBosses: missed.map(({ name }) => name), enemiesLeft };
  }

  private warnOfBoss({ name, phases, at }: KindRules): void {
    const phase = phases.find(({ definition }) => definition.name === this.scenario.options.phase)?.definition;
    const outside = `the boss ${kindList(this.scenario.game, [name])} stays outside the field`;
    if (phase === undefined) return warn(`${outside}, so its fight is not checked; move it in`, at.source);
    warn(
      `${outside} when the phase ${quote(phase.name)} is played alone, so that is not checked; begin the phase with a move to its place`,
      phase.source ?? at.source,
    );
  }

  private warnIfBlocked(enemiesLeft: readonly string[]): void {
    const { plan, stage } = this.world.sim;
    const next = plan.stages.at(stage.index)?.commands.at(stage.done);
    const cause =
      enemiesLeft.length > 0
        ? `, since ${kindList(this.scenario.game, enemiesLeft)} is neither destroyed nor gone`
        : '';
    const source = next?.source ?? this.scenario.game.source;
    if (next?.name === 'wait-clear')
      warn(`the route never gets past this wait-clear${cause}; the rest is not checked`, source);
    else if (stage.index < plan.lastStage)
      warn(`the route never clears stage ${stage.index + 1}${cause}; the later stages are not checked`, source);
  }
}
