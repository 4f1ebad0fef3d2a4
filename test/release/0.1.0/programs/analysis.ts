// Loads games in Node, and asks what an author's own tests would.
import { Button, World, type Game } from 'hantei';
import { checkDeterminism, checkGame, type CheckResult, type CheckTask, type Verdict } from 'hantei/analysis';
import { loadGame } from 'hantei/node';

const ADVICE: Record<Verdict, string> = { dodgeable: 'ship it', impossible: 'mend it', unknown: 'wait' };

const moths = await loadGame('files/moths.yaml');
const tasks = new Set<CheckTask>();
const found: CheckResult = checkGame(moths, {
  ticks: 100,
  budget: 600,
  safeSpots: true,
  bots: 1,
  trace: true,
  onProgress: (task) => tasks.add(task),
});
const flown = new World(moths);
for (const input of found.inputs) flown.step(input);
console.log(ADVICE[found.verdict], found.tick, found.cleared, found.place.length, flown.status.hits);
console.log(found.rating?.skills.map(({ skill, runs }) => `${skill} ${runs}`).join());
console.log(found.safeSpots?.tried === found.safeSpots?.places, found.trace!.path.length > 0);
const { columns, rows, values } = found.trace!.dangerMap;
console.log(values.length === columns * rows);
console.log(ADVICE[checkGame(await loadGame('files/wall.json'), { budget: 600, safeSpots: false }).verdict]);

function leaky(): Game {
  let drift = 0;
  return {
    field: [99, 99],
    kinds: { leaf: { faction: 'enemy', size: [4, 4], behaviour: 'fall' } },
    stages: [{ commands: [{ tick: 0, kind: 'leaf', x: 9, y: 9 }] }],
    hooks: { actions: { fall: (self) => self.moveTo(9 + ++drift / 50, 9) } },
  };
}
const { ok, divergence } = await checkDeterminism(leaky, { ticks: 50, restores: 3, input: () => 0 });
console.log(ok, divergence?.hook, divergence?.kind, (await checkDeterminism(moths, { ticks: 50 })).ok);

console.log((await loadGame('kasuri')).id);
for (const name of ['classic', 'files/template/game.ts']) {
  const game = await loadGame(name);
  const world = new World(game, { invincible: true });
  while (world.outcome === 'playing' && world.tick < 3000) world.step(Button.fire);
  console.log(game.id, world.outcome, world.tick, world.score, world.boss?.phase.name, world.hash());
}
