/** node --expose-gc bench/run.js bench/memory.ts: the bytes that a bullet takes, and the garbage that a boss fight makes. */
import type { Program, Step, World } from 'hantei';
import { fights, stepSideToSide } from './fights.ts';
import { collect, garbageOf } from './garbage.ts';
import { driftingWorld, game, gunWorld, worldOn } from './hantei.ts';
import { caveWorld } from './hantei-cave.ts';
import { inBrowser } from './in-browser.ts';
import { loadRelease, type Engine } from './release.ts';
import { makeScene } from './scene.ts';

const TICKS = 10_000;

const used = (): number => process.memoryUsage().heapUsed + process.memoryUsage().external;

const wait: Step = { op: 'wait', ticks: 10_000 };
const ease: Step = { op: 'change', property: 'speed', to: 2, over: 10_000, ease: 'out' };
const PATTERNS: Record<string, Program> = {
  wait: [wait],
  'ease their speed and wait': [ease, wait],
  'turn, ease and wait': [{ op: 'change', property: 'direction', to: 900, over: 10_000 }, ease, wait],
  'curve, ease and wait': [{ op: 'change', property: 'turnRate', to: 1 }, ease, wait],
};

async function bytesWithPattern(n: number, run: Program, release?: Engine): Promise<number> {
  const base = game('wrap');
  await collect();
  const before = used();
  const world = worldOn('simd', { ...base, kinds: { ...base.kinds, bullet: { ...base.kinds.bullet, run } } }, release);
  for (let i = 0; i < n; i++) world.spawn('bullet', i % 500, i % 300);
  for (let tick = 0; tick < 4; tick++) world.step();
  await collect();
  return (used() - before) / world.bullets;
}

async function bytesForEachBullet(n: number): Promise<number> {
  const scene = makeScene(n, 0, 0);
  await collect();
  const before = used();
  const world = driftingWorld(scene);
  world.step();
  await collect();
  return (used() - before) / Math.min(world.bullets, scene.bullets.x.length);
}

/** A world that fills up sets aside far more addresses than it touches, so this counts the pages in use. */
async function residentBytesForEachBullet(n: number): Promise<number> {
  await collect();
  const before = process.memoryUsage.rss();
  const world = gunWorld({ ways: n / 100, speed: 1, turn: 7.31 }, 'simd');
  while (world.bullets < n) world.step();
  await collect();
  return (process.memoryUsage.rss() - before) / world.bullets;
}

function fight(world: World): void {
  for (let tick = 0; tick < TICKS; tick++) stepSideToSide(world);
}

const fired = await residentBytesForEachBullet(1_000_000);
console.log(`1000000 coasting bullets, fired over 100 ticks: ${fired.toFixed(1)} resident bytes each`);
for (const n of [100_000, 300_000, 1_000_000]) {
  console.log(`${n} coasting bullets: ${(await bytesForEachBullet(n)).toFixed(1)} bytes each`);
}
for (const [name, run] of Object.entries(PATTERNS)) {
  const [ours, theirs] = [
    await bytesWithPattern(100_000, run),
    await bytesWithPattern(100_000, run, await loadRelease()),
  ];
  console.log(`100000 bullets that ${name}: ${ours.toFixed(0)} bytes each, and ${theirs.toFixed(0)} in the release`);
}
const worlds = fights();
// Run the fights once unmeasured, so that storage has grown and the JIT has warmed up.
worlds.forEach(fight);
for (const world of worlds) {
  const { collections, bytes } = await garbageOf(() => fight(world));
  console.log(
    `${world.options.phase}: ${collections} collections and ${(bytes / TICKS).toFixed(1)} bytes a tick in ${TICKS} ticks`,
  );
}
for (const terrain of ['destroy', 'bounce'] as const) {
  const { tick } = caveWorld(5000, { terrain, lengths: 2 });
  const play = (): void => {
    for (let i = 0; i < TICKS; i++) tick();
  };
  play();
  const { collections, bytes } = await garbageOf(play);
  console.log(`terrain: ${terrain}: ${collections} collections and ${(bytes / TICKS).toFixed(1)} bytes a tick`);
}
const page = new URL('drawing/garbage.ts', import.meta.url);
const frames = await inBrowser<number[]>(page, undefined, ['--enable-precise-memory-info']);
console.log(
  `a tick and its picture in Chromium, for each attack and for every feature: ${frames.map((n) => n.toFixed(1)).join(', ')} bytes`,
);
