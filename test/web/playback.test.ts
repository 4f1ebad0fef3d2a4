import { expect, test } from 'vitest';
import { Playback } from '../../src/web/host/playback.ts';

function setUp() {
  const loop = { paused: false, speed: 1, tickRate: 60, skipGap: () => {} };
  const heard = { paused: false, muted: false };
  const sound = {
    setPaused: (paused: boolean) => (heard.paused = paused),
    setMuted: (muted: boolean) => (heard.muted = muted),
  };
  return { loop, heard, playback: new Playback({ loop, sound, clock: { now: () => 0 }, onPauseSet: () => {} }) };
}

test('sound is off while the player has muted it or time runs at more than twice its speed', () => {
  const { playback, heard } = setUp();
  const changes = [
    () => playback.setSpeed(2),
    () => playback.setSpeed(4),
    () => playback.setMuted(true),
    () => playback.setMuted(false),
    () => playback.setSpeed(1),
    () => playback.setMuted(true),
    () => playback.setSpeed(0.5),
  ];
  expect(changes.map((change) => (change(), heard.muted))).toEqual([false, true, true, true, false, true, true]);
});

test('time and sound stay paused for as long as the pause is locked', () => {
  const { playback, loop, heard } = setUp();
  playback.locked = true;
  playback.setPaused(false);
  expect([loop.paused, heard.paused]).toEqual([true, true]);
  playback.locked = false;
  playback.setPaused(false);
  expect([loop.paused, heard.paused]).toEqual([false, false]);
});
