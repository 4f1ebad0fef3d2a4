/** Every key that a definition can have. A field that is added to a type and not here fails to compile. */
import type * as Data from './game.ts';
import type { HookTable } from './hook-table.ts';
import type { Pattern, Step } from './program.ts';

/** A sort of object in a definition. */
export type Part =
  | 'game'
  | 'holdFire'
  | 'player'
  | 'weapon'
  | 'graze'
  | 'bomb'
  | 'respawn'
  | 'attract'
  | 'kind'
  | 'item'
  | 'laser'
  | 'trail'
  | 'phase'
  | 'pattern'
  | 'stage'
  | 'code'
  | 'difficulty'
  | 'limits'
  | 'hooks'
  | 'shell'
  | 'caption'
  | 'options';

/** What a key holds: a value that has no keys of ours; one part or a list of them; or parts under the author's names. */
export type Holds = null | Part | 'shape' | 'step' | 'command' | { readonly named: Part };

export type Keys<Type = Record<string, unknown>> = Readonly<Record<Exclude<keyof Type, 'source' | 'op'>, Holds>>;

/** Keys that hold plain values. */
function plain<Key extends string>(...keys: Key[]): Record<Key, null> {
  return Object.fromEntries(keys.map((key) => [key, null])) as Record<Key, null>;
}

type PlayerPart<Name extends keyof Data.Player> = Keys<NonNullable<Data.Player[Name]>>;

/** The types of `game`, `shell` and `caption` lie in a later layer, and script/game.ts ties them to this. */
export const KEYS = {
  game: {
    ...plain('field', 'edges', 'tickRate', 'margin', 'flyIn', 'state', 'id', 'version', 'title', 'look'),
    holdFire: 'holdFire',
    player: 'player',
    kinds: { named: 'kind' },
    patterns: { named: 'pattern' },
    stages: 'stage',
    codes: { named: 'code' },
    difficulties: 'difficulty',
    limits: 'limits',
    hooks: 'hooks',
    shell: 'shell',
  },
  holdFire: plain('outside', 'within') satisfies Keys<NonNullable<Data.GameData['holdFire']>>,
  player: {
    ...plain('kind', 'x', 'y', 'speed', 'focusSpeed', 'mercy', 'maxPower', 'extraLives'),
    weapons: 'weapon',
    graze: 'graze',
    bomb: 'bomb',
    respawn: 'respawn',
    attract: 'attract',
  } satisfies Keys<Data.Player>,
  weapon: { power: null, run: 'step', focused: 'step' } satisfies Keys<Data.Weapon>,
  graze: { ...plain('radius', 'score'), run: 'step' } satisfies PlayerPart<'graze'>,
  bomb: { ...plain('count', 'grace', 'mercy'), run: 'step' } satisfies PlayerPart<'bomb'>,
  respawn: plain('delay', 'powerLoss') satisfies PlayerPart<'respawn'>,
  attract: plain('radius', 'speed', 'line') satisfies PlayerPart<'attract'>,
  kind: {
    ...plain('faction', 'size', 'anchor', 'turns', 'life', 'damage', 'score', 'hurtBy', 'indestructible'),
    ...plain('piercing', 'edge', 'direction', 'speed', 'state', 'behaviour', 'hitTest'),
    item: 'item',
    hit: 'shape',
    laser: 'laser',
    trail: 'trail',
    run: 'step',
    onHit: 'step',
    onDestroy: 'step',
    phases: 'phase',
  } satisfies Keys<Data.Kind>,
  item: plain('power', 'life', 'bombs') satisfies Keys<Data.Item>,
  laser: plain('length', 'width', 'warning', 'duration') satisfies Keys<Data.Laser>,
  trail: plain('ticks', 'width') satisfies Keys<Data.Trail>,
  phase: {
    ...plain('name', 'life', 'timeout', 'bonus', 'shield', 'cancelScore'),
    run: 'step',
    onEnd: 'step',
  } satisfies Keys<Data.Phase>,
  pattern: { params: null, run: 'step' } satisfies Keys<Pattern>,
  stage: { ...plain('name', 'bonus', 'rest'), commands: 'command', placed: 'command' } satisfies Keys<Data.Stage>,
  code: plain('command', 'kind') satisfies Keys<NonNullable<Data.GameData['codes']>[string]>,
  difficulty: plain('name', 'rank') satisfies Keys<Data.Difficulty>,
  limits: plain('bullets', 'work', 'depth', 'memory') satisfies Keys<Data.Limits>,
  hooks: plain('actions', 'hitTests', 'commands') satisfies Keys<HookTable>,
  shell: { credit: null, demo: 'options', difficulties: { named: 'caption' } },
  caption: plain('name', 'caption'),
  options: {
    ...plain('seed', 'difficulty', 'rank', 'stage', 'singleStage', 'phase', 'power', 'invincible', 'target'),
    ...plain('fixedRandom', 'rules', 'kernel'),
  } satisfies Keys<Data.WorldOptions>,
} as const satisfies Record<Part, Keys>;

export const SHAPE_KEYS: { readonly [Shape in Data.Shape as Shape['shape']]: Keys<Shape> } = {
  box: plain('shape', 'size', 'offset', 'angle'),
  circle: plain('shape', 'radius', 'offset'),
  capsule: plain('shape', 'length', 'radius', 'offset', 'angle'),
};

export const STEP_KEYS: { readonly [Each in Step as Each['op']]: Keys<Each> } = {
  fire: {
    ...plain('kind', 'direction', 'speed', 'ways', 'arc', 'stack', 'speedStep', 'x', 'y', 'absolute'),
    ...plain('distance', 'attached', 'tag', 'index'),
    run: 'step',
  },
  move: plain('x', 'y', 'via', 'relative', 'over', 'ease'),
  repeat: { ...plain('times', 'index'), run: 'step' },
  call: plain('pattern', 'args'),
  change: plain('property', 'to', 'over', 'ease', 'elapsed', 'shared'),
  wait: plain('ticks'),
  until: plain('test'),
  if: { test: null, then: 'step', else: 'step' },
  let: plain('name', 'value'),
  set: plain('scope', 'name', 'value'),
  parallel: { branches: 'step', race: null },
  start: { name: null, run: 'step' },
  stop: plain('name'),
  tell: { ...plain('group', 'replace'), run: 'step' },
  home: plain('turn', 'over'),
  become: plain('kind'),
  vanish: plain('linger'),
  destroy: {},
  cancel: plain('radius', 'score'),
  score: plain('points'),
  rank: plain('value'),
  cue: plain('name'),
  fail: plain('message'),
  hook: plain('name', 'args'),
};
