import { World } from 'hantei';
import { readReplay, Recorder, writeReplay } from 'hantei/formats';
import { expect, test } from 'vitest';
import classic from '../../games/classic/index.ts';
import kasuri from '../../games/kasuri/index.ts';
import { writeReplayInSteps } from '../../src/formats/replay/write-in-steps.ts';
import { finish } from '../../src/web/loop/steps.ts';

test.each([classic, kasuri])(
  'a replay of $id that is written in steps reads as one that is written at once',
  (game) => {
    const recorder = new Recorder(new World(game));
    for (let tick = 0; tick < 700; tick++) recorder.step((tick >> 3) % 32);
    const replay = recorder.replay();
    const [whole, stepped] = [writeReplay(replay), finish(writeReplayInSteps(replay))];
    expect(JSON.stringify(readReplay(stepped, 'a'))).toBe(JSON.stringify(readReplay(whole, 'a')));
    expect(stepped.length).toBeLessThan(1.3 * whole.length);
  },
);
