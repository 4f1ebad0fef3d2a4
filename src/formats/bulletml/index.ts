/** The BulletML importer. */
import { EMITTER, lowerArena } from '../../script/arena.ts';
import type { Game } from '../../script/game.ts';
import type { KindSpec } from '../../script/specs.ts';
import type { Program } from '../../sim/definition/program.ts';
import { ElementIndex } from './element-index.ts';
import { lint } from './lint.ts';
import { RAMPS_END } from './ramps.ts';
import { Translator } from './translator.ts';
import { readTree, type Element } from './xml.ts';

const COLORS = ['#ff5c8a', '#4cc9ff', '#ffc14d', '#7dff9b', '#c792ff', '#ff8a4d', '#5cffe1', '#f0f0ff'];
/** A file with more `<bullet>` elements shares kinds among them. */
const MAX_KINDS = 256;

/** Removes a finished emitter, so that the stage can be cleared: at once if it stands still, else at the edge. */
const LEAVE: Program = [
  { op: 'wait', ticks: 1 },
  { op: 'until', test: ['>', 'tick', RAMPS_END] },
  {
    op: 'if',
    test: ['or', 'speed', ['or', 'driftX', 'driftY']],
    then: [{ op: 'become', kind: 'leaving-emitter' }],
    else: [{ op: 'vanish' }],
  },
];

/** A kind for each `<bullet>`: `bullet:LABEL`, or `bullet3` for the file's third if it has no label of its own. */
function nameBullets(bullets: readonly Element[]): { names: Map<Element, string>; kinds: Map<string, KindSpec> } {
  const names = new Map<Element, string>();
  const kinds = new Map<string, KindSpec>();
  bullets.forEach((bullet, i) => {
    const { label, source } = bullet;
    const own = label === undefined ? `bullet${i + 1}` : `bullet:${label}`;
    const name = i < MAX_KINDS ? own : (names.get(bullets[i % MAX_KINDS]) as string);
    names.set(bullet, name);
    const look = { color: COLORS[i % COLORS.length] };
    if (!kinds.has(name))
      kinds.set(name, { faction: 'enemy-shot', size: [8, 8], hit: { shape: 'circle', radius: 2 }, look, source });
  });
  return { names, kinds };
}

/**
 * A BulletML file as a game: it runs once, from a harmless emitter at (256, 128), in a 512 × 512 field with a 4 × 4 ship
 * at (256, 448). `borrow` puts it into a game of your own. Throws `HanteiError` with the file, line and cause.
 */
export function readBulletML(bytes: Uint8Array, fileName: string): Game {
  const { root, horizontal } = readTree(bytes, fileName);
  const { source } = root;
  const index = new ElementIndex(root);
  lint(root, index);
  const { names, kinds } = nameBullets(index.bullets);
  const translator = new Translator(index, horizontal, (bullet) => names.get(bullet) as string);
  const top = translator.top(source);
  const run: Program = [{ op: 'call', pattern: 'top', source }, ...LEAVE];
  const emitters = {
    emitter: { ...EMITTER, state: { [RAMPS_END[1]]: 0 }, run, source },
    'leaving-emitter': { ...EMITTER, edge: 'remove', source },
  } as const;
  return lowerArena(
    undefined,
    {
      title: fileName.replace(/^.*[/\\]|\.[^./\\]*$/g, '').replaceAll('_', ' '),
      kinds: { ...emitters, ...Object.fromEntries(kinds) },
      patterns: { top: { run: top, source }, ...translator.patterns() },
    },
    source,
  );
}
