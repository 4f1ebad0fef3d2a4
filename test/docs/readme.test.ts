import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Button, onWarning, World } from 'hantei';
import { checkGame } from 'hantei/analysis';
import { loadGame } from 'hantei/node';
import { expect, onTestFinished, test } from 'vitest';
import { SAMPLES } from './pages.ts';

test("the README's game, saved as game.ts, loads with no warning, can be dodged, and has drones to shoot", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hantei-readme-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const warnings: string[] = [];
  onTestFinished(onWarning(({ message }) => warnings.push(message)));
  const { code } = SAMPLES.find(({ path, language }) => path === 'README.md' && language === 'ts')!;
  writeFileSync(join(folder, 'game.ts'), code);
  const game = await loadGame(join(folder, 'game.ts'));

  expect(checkGame(game)).toMatchObject({ verdict: 'dodgeable', cleared: true });

  // Flying left for 24 ticks puts the ship under the first column, of four drones.
  const world = new World(game, { invincible: true });
  while (world.outcome === 'playing' && world.tick < 3000)
    world.step(Button.fire | (world.tick < 24 ? Button.left : 0));
  expect(world).toMatchObject({ outcome: 'cleared', score: 400 });
  expect(warnings).toEqual([]);
});
