/** What a route never met. A route with no hit says nothing about that, so it must not pass for one that did. */
import { quote } from '../sim/base/errors.ts';
import { warn } from '../sim/base/warnings.ts';
import type { KindRules } from '../sim/compile/kind.ts';
import { labelOfKind } from '../sim/compile/labels.ts';
import type { Definition } from '../sim/hooks.ts';
import { isSpent } from '../sim/store/table.ts';
import type { World } from '../sim/world.ts';
import { bossesOf, type Course } from './course.ts';

const LISTED_KINDS = 3;
const POINT = { left: 0, top: 0, right: 0, bottom: 0 };

/** How far a route got through the game. */
export interface Coverage {
  readonly cleared: boolean;
  readonly missedBosses: readonly string[];
  readonly enemiesLeft: readonly string[];
}

function listed(game: Definition, kinds: readonly string[]): string {
  const more = kinds.length > LISTED_KINDS ? ` and ${kinds.length - LISTED_KINDS} more` : '';
  return (
    kinds
      .slice(0, LISTED_KINDS)
      .map((kind) => quote(labelOfKind(game, kind)))
      .join(', ') + more
  );
}

/** What keeps a route with no hit from being a pass, in a few words, if anything does. */
export function caveatOf({ cleared, missedBosses = [] }: Partial<Coverage>): string | undefined {
  if (!cleared) return 'not cleared';
  return missedBosses.length > 0 ? 'boss not met' : undefined;
}

/** The same in sentences. */
export function caveatSentences(
  game: Definition,
  { cleared, missedBosses = [], enemiesLeft = [] }: Partial<Coverage>,
): string[] {
  const sentences: string[] = [];
  const left = enemiesLeft.length > 0 ? `; still alive: ${listed(game, enemiesLeft)}` : '';
  if (!cleared) sentences.push(`The game has not ended by then, so the stage was not cleared${left}.`);
  if (missedBosses.length > 0)
    sentences.push(
      `The boss${missedBosses.length > 1 ? 'es' : ''} ${listed(game, missedBosses)} never came onto the field.`,
    );
  return sentences;
}

/** Follows one run, to tell its coverage. */
export class CoverageWatch {
  private readonly course: Course;
  private readonly world: World;
  /** The bosses that have been spawned, and whether each has been on the field. */
  private readonly bosses = new Map<KindRules, boolean>();

  constructor(course: Course, world: World) {
    this.course = course;
    this.world = world;
  }

  /** Call it after each tick. */
  observe(): void {
    const { ships, kinds, rules } = this.world.sim;
    for (let slot = 0; rules.hasBosses && slot < ships.slots; slot++) {
      const kind = kinds[ships.kind[slot]];
      if (kind.phases.length === 0 || isSpent(ships, slot) || this.bosses.get(kind)) continue;
      const [x, y] = [ships.x[slot], ships.y[slot]];
      // A boss that holds its fire outside the field does so by its position, however much of it shows.
      const { left, top, right, bottom } = rules.holdFireOutside ? POINT : kind.outline.sprite;
      this.bosses.set(kind, x + right >= 0 && y + bottom >= 0 && x + left <= rules.width && y + top <= rules.height);
    }
  }

  /** At the run's end. It also warns of what the author would not expect. */
  finish(): Coverage {
    const { world, bosses, course } = this;
    const { plan } = world.sim;
    const due = plan.stages.slice(plan.firstStage, plan.lastStage + 1).flatMap(bossesOf);
    const missed = [...new Set([...due, ...bosses.keys()])].filter((kind) => !bosses.get(kind));
    const enemiesLeft = [...new Set(world.objects('enemy').map(({ kind }) => kind))];
    for (const kind of missed) {
      // With a fixed number of ticks, a boss that is alive may still be on its way in.
      const settled = course.untilCleared || !enemiesLeft.includes(kind.name);
      if (settled && (bosses.has(kind) || world.outcome === 'cleared')) this.warnOfBoss(kind);
    }
    if (course.untilCleared && world.outcome !== 'cleared') this.warnIfHeldUp(enemiesLeft);
    return { cleared: world.outcome === 'cleared', missedBosses: missed.map(({ name }) => name), enemiesLeft };
  }

  private warnOfBoss({ name, phases, at }: KindRules): void {
    const phase = phases.find(({ definition }) => definition.name === this.course.options.phase)?.definition;
    const outside = `the boss ${listed(this.course.game, [name])} stays outside the field`;
    if (phase === undefined) return warn(`${outside}, so its fight is not checked; move it in`, at.source);
    warn(
      `${outside} when the phase ${quote(phase.name)} is played alone, so that is not checked; begin the phase with a move to its place`,
      phase.source ?? at.source,
    );
  }

  private warnIfHeldUp(enemiesLeft: readonly string[]): void {
    const { plan, stage } = this.world.sim;
    const next = plan.stages.at(stage.index)?.commands.at(stage.done);
    const cause =
      enemiesLeft.length > 0 ? `, since ${listed(this.course.game, enemiesLeft)} is neither destroyed nor gone` : '';
    const source = next?.source ?? this.course.game.source;
    if (next?.name === 'wait-clear')
      warn(`the route never gets past this wait-clear${cause}; the rest is not checked`, source);
    else if (stage.index < plan.lastStage)
      warn(`the route never clears stage ${stage.index + 1}${cause}; the later stages are not checked`, source);
  }
}
