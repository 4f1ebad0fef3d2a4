import { readFileSync } from 'node:fs';
import { Button } from 'hantei';
import { readReplay, verifyReplay } from 'hantei/formats';
import { expect, test } from 'vitest';
import kasuri from '../../games/kasuri/index.ts';
import { DIFFICULTIES } from './cast.ts';

const ROUTES = kasuri.stages!.flatMap(({ name }, stage) =>
  DIFFICULTIES.map((difficulty) => ({ name, stage, difficulty })),
);

test.each(ROUTES)('$name can be cleared on $difficulty with no hit and no bomb', ({ name, stage, difficulty }) => {
  const file = `test/kasuri/routes/${name}-${difficulty}.replay`;
  const replay = readReplay(readFileSync(file), file);
  const { ok, hits, outcome, sameData } = verifyReplay(replay, { game: kasuri });
  expect(sameData, 'the game has changed: npm run build && node scripts/kasuri-routes.js').toBe(true);
  expect(replay.options).toEqual({ seed: 1, stage, singleStage: true, difficulty });
  expect({ ok, hits, outcome }).toEqual({ ok: true, hits: 0, outcome: 'cleared' });
  expect(replay.inputs.some((input) => input & Button.bomb)).toBe(false);
});
