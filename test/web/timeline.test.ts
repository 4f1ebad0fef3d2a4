import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import classic from '../../games/classic/index.ts';
import { World } from '../../src/sim/world.ts';
import { Timeline } from '../../src/web/replay/timeline.ts';

const inputsOf = (length: number) => Array.from({ length }, (_, tick) => (((tick / 23) | 0) * 7) % 32);

function hashesOf(inputs: number[]) {
  const world = new World(classic);
  return [world.hash(), ...inputs.map((input) => (world.step(input), world.hash()))];
}

test('seeking back and forth reaches the states of a straight run, whatever the budget', () => {
  const inputs = inputsOf(1200);
  const hashes = hashesOf(inputs);
  const size = new World(classic).snapshot().bytes.buffer.byteLength;
  const property = fc.property(fc.array(fc.nat(1200), { maxLength: 8 }), fc.nat(30), (ticks, keyframes) => {
    const timeline = new Timeline(new World(classic), inputs, keyframes * size);
    for (const tick of ticks) {
      timeline.seek(tick);
      expect(timeline.world.hash()).toBe(hashes[tick]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('once a fork has scouted ten minutes, no seek runs more ticks than lie between two keyframes', () => {
  const world = new World(classic);
  const budget = 100 * world.snapshot().bytes.buffer.byteLength;
  const timeline = new Timeline(world, inputsOf(36_000), budget);
  const scout = world.fork();
  let most = 0;
  while (timeline.step(scout)) most = Math.max(most, timeline.bytes);
  expect(most).toBeLessThanOrEqual(budget);
  expect(timeline.interval).toBeLessThanOrEqual(960);
  const step = vi.spyOn(world, 'step');
  for (const tick of [35_999, 1, 18_239, 18_238, 36_000]) {
    step.mockClear();
    timeline.seek(tick);
    expect(world.tick).toBe(tick);
    expect(step.mock.calls.length).toBeLessThan(timeline.interval);
  }
  expect(world.hash()).toBe(scout.hash());
});

test('a seek that runs out of time goes on from where it stopped', () => {
  const timeline = new Timeline(new World(classic), inputsOf(200));
  let calls = 1;
  while (!timeline.seek(150, () => true)) calls++;
  expect([calls, timeline.world.tick]).toEqual([150, 150]);
});

test('keyframes of a future that was dropped are not used', () => {
  const inputs = inputsOf(600);
  const timeline = new Timeline(new World(classic), inputs);
  timeline.seek(600);
  timeline.seek(100);
  inputs.fill(2, 100);
  timeline.forgetAfter(100);
  timeline.seek(500);
  expect(timeline.world.hash()).toBe(hashesOf(inputs)[500]);
});
