import { readdirSync, readFileSync } from 'node:fs';
import { Button } from 'hantei';
import { readReplay, verifyReplay } from 'hantei/formats';
import { expect, test } from 'vitest';
import kasuri from '../../games/kasuri/index.ts';
import { DIFFICULTIES } from './cast.ts';

const ROUTES = kasuri.stages!.flatMap(({ name }, stage) =>
  DIFFICULTIES.map((difficulty) => ({ name, stage, difficulty })),
);

const FOLDER = 'test/kasuri/routes';

test.each(ROUTES)('$name can be cleared on $difficulty with no hit and no bomb', ({ name, stage, difficulty }) => {
  // A released route holds the game as it was then, and must still play. One of them must be of today's game.
  const files = readdirSync(FOLDER).filter((file) => file.startsWith(`${name}-${difficulty}.`));
  const areCurrent = files.map((file) => {
    const replay = readReplay(readFileSync(`${FOLDER}/${file}`), file);
    const { ok, hits, outcome, sameData } = verifyReplay(replay, { game: kasuri });
    expect(replay.options).toEqual({ seed: 1, stage, singleStage: true, difficulty });
    expect({ ok, hits, outcome }, file).toEqual({ ok: true, hits: 0, outcome: 'cleared' });
    expect(replay.inputs.some((input) => input & Button.bomb)).toBe(false);
    return sameData;
  });
  expect(areCurrent, 'the game has changed: build, and run node scripts/kasuri-routes.js').toContain(true);
});
