import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Clock } from '../../src/web/loop/clock.ts';
import { Loop } from '../../src/web/loop/loop.ts';
import { World } from '../../src/sim/world.ts';
import classic from '../../games/classic/index.ts';

function rig(onTick = () => {}) {
  let pending: ((time: number) => void) | undefined;
  const seen = { time: 0, ticks: 0, drawnAt: [] as number[] };
  const clock: Clock = {
    now: () => seen.time,
    nextFrame: (frame) => ((pending = frame), () => (pending = undefined)),
  };
  const loop = new Loop(clock, {
    poll() {},
    tick: () => (seen.ticks++, onTick()),
    draw: (moment) => seen.drawnAt.push(seen.ticks + moment),
  });
  const frame = (after: number) => pending?.((seen.time += after));
  loop.start();
  frame(0);
  return { loop, seen, frame, isWaiting: () => pending !== undefined };
}

describe('ten seconds of frames', () => {
  const straight = new World(classic);
  while (straight.tick < 590) straight.step(straight.tick % 128);

  function play(gaps: number[]) {
    const world = new World(classic);
    const { seen, frame } = rig(() => world.tick < 590 && world.step(world.tick % 128));
    for (let i = 0; seen.time < 10_000; i++) frame(Math.min(gaps[i % gaps.length], 10_000 - seen.time));
    expect(Math.abs(seen.ticks - 600)).toBeLessThanOrEqual(1);
    expect(world.hash()).toBe(straight.hash());
  }

  test.each([30, 60, 144, 240])('at %d Hz are 600 ticks, with the same state at the same tick', (hz) =>
    play([1000 / hz]),
  );

  test('with jitter are too', () => {
    const gaps = fc.array(fc.double({ min: 1, max: 90, noNaN: true }), { minLength: 5, maxLength: 40 });
    fc.assert(fc.property(gaps, play), { seed: 1, numRuns: 20 });
  });
});

test('what is drawn moves on evenly at a rate that is no multiple of the ticks', () => {
  const { seen, frame } = rig();
  for (let i = 0; i < 100; i++) frame(1000 / 144);
  seen.drawnAt.forEach((at, i) => expect(at).toBeCloseTo((i * 60) / 144, 6));
});

test('a minute without frames is followed by no burst of ticks', () => {
  const { loop, seen, frame } = rig();
  loop.skipGap();
  frame(60_000);
  expect(seen.ticks).toBe(0);
  frame(60_000);
  expect(seen.ticks).toBe(15);
});

test('a paused loop draws the end of the last tick, and owes nothing for the pause', () => {
  const { loop, seen, frame } = rig();
  loop.paused = true;
  for (let i = 0; i < 10; i++) frame(100);
  expect(seen.drawnAt.at(-1)).toBe(1);
  loop.paused = false;
  frame(20);
  expect(seen.ticks).toBe(1);
});

test.each([0.25, 16])('speed %d scales the ticks', (speed) => {
  const { loop, seen, frame } = rig();
  loop.speed = speed;
  for (let i = 0; i < 40; i++) frame(50);
  expect(seen.ticks).toBe(120 * speed);
});

test('ticks that are too slow slow the game down, with a frame after each', () => {
  const { seen, frame } = rig(() => void (seen.time += 300));
  for (let i = 0; i < 10; i++) frame(17);
  expect(seen.ticks).toBe(10);
});

test('the frame rate is that of the display', () => {
  const { loop, frame } = rig();
  for (let i = 0; i < 200; i++) frame(1000 / 144);
  expect(loop.frameRate).toBeCloseTo(144);
});

test('a loop that a tick stops neither ticks, draws nor asks for a frame again', () => {
  const { loop, seen, frame, isWaiting } = rig(() => loop.stop());
  frame(100);
  expect([seen.ticks, seen.drawnAt.length, isWaiting()]).toEqual([1, 1, false]);
});
