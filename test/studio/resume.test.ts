import { Button, HanteiError, Random, validate, World, type Definition } from 'hantei';
import { describe, expect, test } from 'vitest';
import kasuri from '../../games/kasuri/index.ts';
import shinkai from '../../games/shinkai/index.ts';
import type { SeekableRun } from '../../src/studio/run/seekable-run.ts';
import { mapOf } from '../sim/maps.ts';
import { randomInputs } from '../sim/random-games.ts';
import { edited, fight, flown, phase } from './games.ts';
import { randomEdit, stagedGame } from './random-edits.ts';

/** Set HANTEI_EDITS to a factor to search further. */
const FACTOR = Number(process.env.HANTEI_EDITS ?? 1);

const stateOf = (world: World) => [world.hash(), world.objects().map(({ source, params }) => [source, params])];

function fresh({ game, options, track }: SeekableRun, tick: number, world = new World(game, options)): World {
  while (world.tick < tick) track.play(world);
  return world;
}

function catchUp(run: SeekableRun): void {
  run.catchUp(() => false);
}

function isValid(game: Definition): boolean {
  try {
    validate(game);
    return true;
  } catch (error) {
    if (error instanceof HanteiError) return false;
    throw error;
  }
}

/** Saves one edit after another, and gives the sorts of those that were spared some of the replay. */
function checkEdits(first: SeekableRun, seed: number, count: number): string[] {
  const random = new Random(seed);
  const length = first.world.tick;
  const spared: string[] = [];
  for (let old = first, i = 0; i < count; i++) {
    const { game, sort } = randomEdit(old.game, random);
    if (!isValid(game)) continue;
    old.seek(Math.floor(length * (0.4 + 0.6 * random.next())));
    const { run, world, replayed } = edited(old, game, random.next() < 0.5 || first.track.idle.invincible);
    if (run.failure) continue;
    const what = `seed ${seed}, edit ${i}: ${sort}`;
    const plain = fresh(run, world.tick);
    expect(stateOf(world), what).toEqual(stateOf(plain));
    if (replayed < world.tick) spared.push(sort);
    run.seek(world.tick + 90);
    expect(stateOf(world), what).toEqual(stateOf(fresh(run, world.tick, plain)));
    if (random.next() < 0.3) catchUp(run);
    old = run;
  }
  return spared;
}

const sweep = (tick: number) => (tick % 120 < 60 ? Button.left : Button.right) | (tick % 40 < 39 ? Button.fire : 0);

describe('after any edit, the run is what a fresh replay gives', () => {
  test('in random games', () => {
    const spared = Array.from({ length: 9 * FACTOR }, (_, seed) => {
      const inputs = randomInputs(seed, 600);
      return checkEdits(
        flown(stagedGame(seed), 600, (tick) => inputs[tick], seed % 2 === 0),
        seed,
        14,
      );
    }).flat();
    expect(new Set(spared).size).toBeGreaterThan(10);
  });

  test.each([
    ['Kasuri', kasuri, 12],
    ['Shinkai, with its scripts and maps', shinkai, 24],
  ])('in %s', (_, game, count) => {
    const spared = Array.from({ length: FACTOR }, (_, seed) =>
      checkEdits(flown(game, 2400, sweep), seed, count),
    ).flat();
    expect(spared.length).toBeGreaterThan((count * FACTOR) / 3);
  });
});

describe('the replay starts', () => {
  const phases = (...speeds: number[]) =>
    fight(
      speeds.map((speed, i) =>
        phase(`phase ${i}`, { timeout: 600, source: `boss.ts:${i}`, run: [{ op: 'fire', kind: 'orb', speed }] }),
      ),
    );

  test.each([
    ['at the present after an edit of a later phase', phases(1, 1, 1, 2), 0],
    ['just before the phase that was edited', phases(1, 1, 2, 1), 300],
    ['at the beginning after an edit of the ship', { ...phases(1, 1, 1, 1), field: [400, 201] } as const, 1500],
  ])('%s', (_, game, ticks) => {
    expect(edited(flown(phases(1, 1, 1, 1), 1500), game).replayed).toBe(ticks);
  });

  test("just before the camera comes to a map's object that was moved", () => {
    const scrolling = (x: number): Definition => ({
      ...phases(1),
      stages: [
        { scroll: [1, 0], commands: [], map: mapOf(['.'.repeat(200)], { objects: [{ type: 'boss', x, y: 9 }] }) },
      ],
    });
    const old = flown(scrolling(2500), 1000);
    expect(edited(old, scrolling(2600)).replayed).toBe(0);
    expect(edited(old, scrolling(1300)).replayed).toBeGreaterThan(100);
    expect(edited(old, scrolling(1300)).replayed).toBeLessThan(250);
  });

  test('at the first input that the invincible replay changes', () => {
    const old = flown(phases(1, 1), 900);
    old.seek(800);
    old.rewrite([], { input: 0, invincible: false });
    old.seek(900);
    expect(edited(old, phases(1, 1)).replayed).toBe(100);
  });
});

describe('the skipped ticks', () => {
  const game = (line: number): Definition => ({
    ...fight([phase('one', { timeout: 300, source: `boss.ts:${line}` }), phase('two')]),
    stages: [{ commands: [{ tick: 50, kind: 'boss', x: 100, y: 40, source: `stage.csv:${line}` }] }],
  });

  test('can be gone back to at once, and get their new lines in the background', () => {
    const { run, world } = edited(flown(game(1), 900, sweep), game(2));
    run.seek(200);
    expect(world.hash()).toBe(fresh(run, 200).hash());
    run.seek(900);
    while (!run.logIsComplete) run.lookAhead(() => false);
    expect([run.log.spans[0].source, run.log.marks.find(({ type }) => type === 'spawn')?.source]).toEqual([
      'boss.ts:2',
      'stage.csv:2',
    ]);
    expect(world.hash()).toBe(fresh(run, 900).hash());
  });

  test.each([100, 500])('can be flown anew from tick %i while they are being played', (tick) => {
    const { run, world } = edited(flown(game(1), 900, sweep), game(2));
    let left = 300;
    run.catchUp(() => left-- <= 0);
    run.seek(tick);
    run.rewrite([{ input: Button.up, invincible: true }]);
    run.seek(950);
    expect(world.hash()).toBe(fresh(run, 950).hash());
    catchUp(run);
    expect(run.log.shipY).toEqual(edited(run, { ...game(2), margin: 33 }).run.log.shipY);
  });

  test('overrule the state that was taken over, should they lead to another', () => {
    const old = flown(game(1), 900, sweep);
    old.world.score += 5;
    const { run, world } = edited(old, game(2));
    expect(world.hash()).not.toBe(fresh(run, 900).hash());
    catchUp(run);
    expect(world.hash()).toBe(fresh(run, 900).hash());
  });
});
