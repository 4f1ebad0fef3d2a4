import type { Hooks, Player, Stage, Weapon } from '../sim/definition.ts';
import { HanteiError } from '../sim/errors.ts';
import { defined, hasMark, PATTERN, type Script } from './action.ts';
import type { PatternCall, PatternSpec } from './calls.ts';
import { Catalogue } from './catalogue.ts';
import type { Game } from './game.ts';
import type { KindRef, KindSpec } from './kinds.ts';
import { caller } from './source.ts';
import type { StageSpec } from './stages.ts';
import { lowerSpawn, Timeline } from './timeline.ts';

/** What the ship fires from a certain power on, written with builders. */
export interface WeaponSpec extends Omit<Weapon, 'run' | 'focused'> {
  /** While fire is held, it starts again whenever it has ended. */
  readonly run: Script;
  /** Used instead while focus is held. */
  readonly focused?: Script;
}

/** The ship and its optional parts, written with builders. */
export interface PlayerSpec extends Omit<Player, 'kind' | 'weapons' | 'graze' | 'bomb'> {
  /** The ship's kind. */
  readonly kind: KindRef;
  /** One for each level of power. */
  readonly weapons?: readonly WeaponSpec[];
  /** Enemies' shots that come within `radius` of the ship's centre count once each. `run` is started for each. */
  readonly graze?: Omit<NonNullable<Player['graze']>, 'run'> & { readonly run?: Script };
  /** The ship's bombs, and what each does. */
  readonly bomb?: Omit<NonNullable<Player['bomb']>, 'run'> & { readonly run: Script };
}

/** A game, written with builders, with plain data, or with both. */
export interface GameSpec extends Omit<Game, 'player' | 'kinds' | 'patterns' | 'stages'> {
  /** The ship. */
  readonly player?: PlayerSpec;
  /** Names kinds by their keys. Only those that nothing else mentions as a value must be listed. */
  readonly kinds?: Readonly<Record<string, KindSpec>>;
  /** Names patterns by their keys. Only those that nothing else mentions as a value must be listed. */
  readonly patterns?: Readonly<Record<string, PatternSpec | Pick<PatternCall, typeof PATTERN>>>;
  /** In the order in which they are played. */
  readonly stages?: readonly StageSpec[];
}

function lowerPlayer({ kind, weapons, graze, bomb, ...rest }: PlayerSpec, catalogue: Catalogue, at?: string): Player {
  const source = rest.source ?? at;
  return defined({
    ...rest,
    kind: catalogue.kindName(kind, source),
    weapons: weapons?.map((weapon) =>
      defined({
        ...weapon,
        run: catalogue.program(weapon.run, source),
        focused: catalogue.optionalProgram(weapon.focused, source),
      }),
    ),
    graze: graze && defined({ ...graze, run: catalogue.optionalProgram(graze.run, source) }),
    bomb: bomb && { ...bomb, run: catalogue.program(bomb.run, source) },
  });
}

function lowerStage(spec: StageSpec, catalogue: Catalogue, width: number, source?: string): Stage {
  const placed = spec.placed?.map((spawn) => lowerSpawn(spawn, catalogue));
  const timeline = new Timeline(catalogue, width, source);
  timeline.play(spec.commands);
  return defined({ ...spec, commands: timeline.commands, placed });
}

function gatheredHooks(hooks: Hooks | undefined, catalogue: Catalogue, source?: string): Hooks | undefined {
  if (catalogue.hooks.size === 0) return hooks;
  for (const [name, run] of Object.entries(hooks?.actions ?? {})) catalogue.hookName({ name, run, source });
  return { ...hooks, actions: Object.fromEntries(catalogue.hooks) };
}

export function lowerGame(spec: GameSpec, at: string | undefined): Game {
  const source = spec.source ?? at;
  if (!Array.isArray(spec.field)) throw new HanteiError('a game needs a `field`: [width, height]', source);
  const catalogue = new Catalogue();
  for (const [name, kind] of Object.entries(spec.kinds ?? {})) catalogue.kinds.add(name, kind);
  for (const [name, pattern] of Object.entries(spec.patterns ?? {})) {
    catalogue.patterns.add(name, hasMark(pattern, PATTERN) ? (pattern as PatternCall)[PATTERN] : pattern);
  }
  const player = spec.player && lowerPlayer(spec.player, catalogue, source);
  const stages = spec.stages?.map((stage) => lowerStage(stage, catalogue, spec.field[0], source));
  const { kinds, patterns } = catalogue.finish();
  const { gameVariables, looks } = catalogue;
  return defined({
    ...spec,
    player,
    kinds,
    patterns: Object.keys(patterns).length > 0 ? patterns : undefined,
    stages,
    state: gameVariables.size > 0 ? { ...Object.fromEntries(gameVariables), ...spec.state } : spec.state,
    hooks: gatheredHooks(spec.hooks, catalogue, source),
    look: looks.size > 0 ? { ...spec.look, kinds: { ...Object.fromEntries(looks), ...spec.look?.kinds } } : spec.look,
    source,
  });
}

/**
 * Gathers the kinds, patterns, hooks and variables that a game mentions, and gives it as plain data. The same source
 * always gives the same data. `new World` checks it.
 */
export function defineGame(spec: GameSpec): Game {
  return lowerGame(spec, caller());
}
