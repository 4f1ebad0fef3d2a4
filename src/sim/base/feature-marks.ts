/**
 * Which of the parts in features.ts a game needs. `hantei build` asks it to choose the flags, and the built page asks
 * it again of every definition, so a part that was left out is never missed in silence.
 */
import {
  leftOut,
  WITH_ARRAYS,
  WITH_BOMBS,
  WITH_BOSSES,
  WITH_CHANGES,
  WITH_CONTROLS,
  WITH_DIALOGUE,
  WITH_EDGES,
  WITH_FLOW,
  WITH_GRAZING,
  WITH_GROUND,
  WITH_HOOKS,
  WITH_ITEMS,
  WITH_LASERS,
  WITH_MOVES,
  WITH_PARTS,
  WITH_PIERCING,
  WITH_POLYGONS,
  WITH_QUERIES,
  WITH_REACTIONS,
  WITH_SCRIPTS,
  WITH_SEEKING,
  WITH_SHIPS,
  WITH_STYLES,
  WITH_SUBPATTERNS,
} from './features.ts';

const SCRIPT = /"op":"script"/;

/**
 * A flag's name, its value here, and how the use of its part looks in a definition's JSON. A mark may also match an
 * author's own name, which only makes a build larger.
 */
const FEATURES: readonly (readonly [name: string, isOn: boolean, mark?: RegExp])[] = [
  ['arrays', WITH_ARRAYS],
  ['bombs', WITH_BOMBS, /"bomb":/],
  ['bosses', WITH_BOSSES, /"phases":/],
  ['changes', WITH_CHANGES, /"op":"(change|home)"/],
  ['controls', WITH_CONTROLS, /"controls":\{/],
  ['dialogue', WITH_DIALOGUE, /"(op|command)":"say"/i],
  ['edges', WITH_EDGES, /"(bounce|wrap)"/],
  ['flow', WITH_FLOW, /"continues":|"tally":\{|"(op|command)":"checkpoint"/i],
  ['grazing', WITH_GRAZING, /"graze":/],
  ['ground', WITH_GROUND],
  ['hooks', WITH_HOOKS, /"op":"hook"|"(behaviour|hitTest)":/],
  ['items', WITH_ITEMS, /"(item|attract)":/],
  ['lasers', WITH_LASERS, /"(laser|trail)":/],
  ['moves', WITH_MOVES, /"op":"move"/],
  ['parts', WITH_PARTS, /"parts":\[|"follow":|\["parent",/],
  ['piercing', WITH_PIERCING, /"piercing":/],
  ['polygons', WITH_POLYGONS, /"shape":"polygon"/],
  ['queries', WITH_QUERIES, /"op":"(find|tell)"|\["count",|"stops":/],
  ['reactions', WITH_REACTIONS, /"on":\{|"onContact":|"op":"(find|absorb|reflect|ignore)"|\["other",/],
  ['scripts', WITH_SCRIPTS, SCRIPT],
  ['seeking', WITH_SEEKING],
  ['ships', WITH_SHIPS, /"ships":\{/],
  ['styles', WITH_STYLES, /"(scale|tint|opacity|frame)"/],
  ['subpatterns', WITH_SUBPATTERNS, /"op":"(call|parallel|start|stop)"/],
];

/** Hooks hold no data, and how a game looks has no part in a run. */
const NOT_RULES = ['hooks', 'look', 'shell'];

interface GameParts {
  readonly hooks?: { readonly commands?: object };
  readonly kinds?: object;
  readonly stages?: unknown;
}

/** Whether a stage has a map or a camera. It is asked before the game is checked, so it takes nothing on trust. */
export function hasGround({ stages, hooks }: GameParts): boolean {
  const listOf = (list: unknown): (Record<string, unknown> | null)[] => (Array.isArray(list) ? list : []);
  const isScroll = (name: unknown): boolean =>
    typeof name === 'string' && name.toLowerCase() === 'scroll' && !Object.hasOwn(hooks?.commands ?? {}, name);
  return listOf(stages).some(
    (stage) =>
      ['map', 'scroll', 'camera', 'pan'].some((key) => stage?.[key] !== undefined) ||
      listOf(stage?.commands).some((written) => isScroll(written?.command)),
  );
}

const aimsIn = (json: string): number => json.match(/"(home|aim|aimFrom|distance|target[XY])"(?!:)/g)?.length ?? 0;

const enemiesOf = ({ kinds }: GameParts): unknown[] =>
  Object.values(kinds ?? {}).filter((kind?: { faction?: unknown }) => String(kind?.faction).startsWith('enemy'));

/** For each flag's name, whether the game needs that part. */
export function featuresOf(game: GameParts): Map<string, boolean> {
  const found = new Set<string>(hasGround(game) ? ['ground', 'polygons', 'queries'] : []);
  let handsOnCode = false as boolean;
  // These uses have no name of their own, so they are told by what holds them or by what they hold.
  const json = JSON.stringify(game, function (this: Record<string, unknown>, key, value: unknown) {
    if (value !== undefined && key === 'run' && 'commands' in this) found.add('reactions');
    if (value !== undefined && key === 'run' && (this.op === 'fire' || this.op === 'tell')) handsOnCode = true;
    if (key === 'state' && Object.values(value ?? {}).some(Array.isArray)) found.add('arrays');
    return this === (game as unknown) && NOT_RULES.includes(key) ? undefined : value;
  });
  // What an enemy runs aims at a ship, unless it is handed on to another object.
  if (aimsIn(json) > (handsOnCode ? 0 : aimsIn(JSON.stringify(enemiesOf(game))))) found.add('seeking');
  // Hooks and scripts can call all that an object or a world has, but no script or ground that the data doesn't hold.
  const callsMembers = game.hooks !== undefined || SCRIPT.test(json);
  const mayBeCalled = (name: string): boolean => callsMembers && name !== 'scripts' && name !== 'ground';
  return new Map(
    FEATURES.map(([name, , mark]) => [name, found.has(name) || mayBeCalled(name) || mark?.test(json) === true]),
  );
}

/** Throws if the game needs a part that this build leaves out, as the data in another game's replay may. */
export function refuseLeftOut(game: GameParts): void {
  const off = FEATURES.filter(([, isOn]) => !isOn);
  const needs = off.length > 0 ? featuresOf(game) : undefined;
  for (const [name] of off) if (needs?.get(name)) throw leftOut(name);
}
