import {
  bullet,
  circle,
  curve,
  defineGame,
  enemy,
  every,
  fire,
  forever,
  moveTo,
  parallel,
  phase,
  ring,
  ship,
  shot,
  spawn,
  wait,
} from 'hantei';
import { expect, onTestFinished, test } from 'vitest';
import classic from '../../games/classic/index.ts';
import { launchBrowser } from '../support/browser.ts';
import { bundle, openScript } from '../support/bundle.ts';

declare const kit: typeof import('./kit.ts');

const hit = circle(3);
const volleys = [
  ring(9, bullet({ hit, turns: true }), { speed: 3.3 }),
  ring(5, bullet({ hit, look: { spin: 3.5, frames: [[{ circle: 2, fill: '#fff' }], []] } }), { speed: 3.3 }),
  ring(5, bullet({ hit }), { speed: 4.5, run: curve(0.3) }),
  fire(bullet({ trail: { ticks: 12, width: 5 } }), { speed: 5, run: curve(0.5) }),
  fire(bullet({ laser: { length: 300, width: 9, warning: 9, duration: 9 } }), { speed: 0 }),
];
const roam = forever([moveTo(240, 99, { over: 45 }), moveTo(270, 99, { over: 45 })]);
const boss = enemy({
  size: [90, 60],
  look: classic.look!.kinds!.player,
  phases: [phase({ life: 1e9, run: parallel(roam, every(12, volleys)) })],
});
const tiles = { draw: [{ circle: 9, fill: '#fff' }], size: [200, 200], tile: 'both', velocity: [0, 1.5] } as const;
const long = { draw: [{ box: [9, 9000], fill: '#fff' }], velocity: [0, 0.001] } as const;
const busy = defineGame({
  field: [512, 512],
  player: {
    kind: ship({ hit, life: 1e9 }),
    x: 256,
    y: 448,
    mercy: 30,
    graze: { radius: 30 },
    weapons: [{ run: [fire(shot({ hit, speed: 9 })), wait(5)] }],
  },
  stages: [{ commands: spawn(boss, 256, 99) }],
  look: { stages: [{ scenery: { sky: '#123', planes: [tiles, long, ...classic.look!.stages![0].scenery!.planes!] } }] },
});

interface Call {
  callFrame: { functionName: string };
  selfSize: number;
  children: Call[];
}

/** Bytes allocated by each function that ran inside `frame`. */
function tally(
  { callFrame: { functionName }, selfSize, children }: Call,
  inside: boolean,
  bytes: Record<string, number>,
) {
  if (inside && selfSize) bytes[functionName] = (bytes[functionName] ?? 0) + selfSize;
  for (const child of children) tally(child, inside || functionName === 'frame', bytes);
  return bytes;
}

test('once it is warm, drawing a boss fight with every feature makes no garbage', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page } = await openScript(browser, await bundle(new URL('kit.ts', import.meta.url)));
  const play = await page.evaluateHandle(async (game) => {
    const [picture, world] = [await kit.createPicture(game), new kit.World(game)];
    picture.resize(8, 8, 1);
    // The page's script is what is measured, and software GL would take minutes over so many frames.
    picture.canvas.getContext('webgl2')!.drawElements = () => undefined;
    const frame = () => (picture.observe(world), picture.draw(world, 0.25));
    // A proxy is never inlined, so the profile always shows what ran inside it.
    const opaque = new Proxy(frame, {});
    return (frames: number) => {
      for (let i = 0; i < frames; i++) {
        world.step(kit.Button.fire | kit.Button.focus);
        opaque();
      }
    };
  }, busy);
  const profiler = await page.context().newCDPSession(page);
  const FRAMES = 2000;
  let bytes = {};
  let perFrame = Infinity;
  // The engine optimises in the background, which takes longer on a busy machine.
  for (let round = 0; round < 20 && perFrame >= 4; round++) {
    await profiler.send('HeapProfiler.startSampling', {
      samplingInterval: 512,
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    await play.evaluate((play, frames) => play(frames), FRAMES);
    bytes = tally((await profiler.send('HeapProfiler.stopSampling')).profile.head, false, {});
    perFrame = Object.values<number>(bytes).reduce((sum, size) => sum + size, 0) / FRAMES;
    if (round === 0) expect(perFrame, 'setting up must show, or the profile is blind').toBeGreaterThan(100);
  }
  // The smallest object, a boxed number, takes 12 bytes. What is left is the engine's own bookkeeping.
  expect(perFrame, JSON.stringify(bytes)).toBeLessThan(4);
});
