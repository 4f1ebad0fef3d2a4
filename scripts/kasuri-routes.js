// Remakes test/kasuri/routes/ from the built package: a run with no hit and no bomb for each stage on each difficulty.
// `node scripts/kasuri-routes.js [NAME...]`, where a name is such as river-easy.
import { mkdirSync, writeFileSync } from 'node:fs';
import kasuri from '../dist/games/kasuri/index.js';
import { checkGame } from '../dist/src/analysis/index.js';
import { Recorder, writeReplay } from '../dist/src/formats/index.js';
import { World } from '../dist/src/index.js';

const FOLDER = new URL('../test/kasuri/routes/', import.meta.url);
const BUDGET_SECONDS = 600;
const wanted = process.argv.slice(2);

function remake(name, options) {
  const { verdict, tick, inputs } = checkGame(kasuri, { ...options, budget: BUDGET_SECONDS });
  console.log(`${name}: ${verdict} at tick ${tick}`);
  if (verdict !== 'dodgeable') return void (process.exitCode = 1);
  const recorder = new Recorder(new World(kasuri, options));
  for (const input of inputs) recorder.step(input);
  writeFileSync(new URL(`${name}.replay`, FOLDER), writeReplay(recorder.replay()));
}

mkdirSync(FOLDER, { recursive: true });
for (const [stage, { name: place }] of kasuri.stages.entries()) {
  for (const { name: difficulty } of kasuri.difficulties) {
    const name = `${place}-${difficulty}`;
    if (wanted.length === 0 || wanted.includes(name)) remake(name, { stage, singleStage: true, difficulty });
  }
}
