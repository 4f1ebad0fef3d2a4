// Reads each format, records a run, and checks it as a leaderboard would.
import { readFileSync } from 'node:fs';
import { World, type Game, type StageCommand } from 'hantei';
import { readGame, readInputs, readReplay, readStage, Recorder, replayWorld } from 'hantei/formats';
import { verifyReplay, writeReplay, type Replay, type RunResult, type Verification } from 'hantei/formats';

const file = (name: string) => [readFileSync(`files/${name}`), name] as const;

const game: Game = readGame(...file('moths.yaml'));
console.log(game.id, game.version, game.title, game.field[0], readGame(...file('pair.xml')).field.join());

for (const name of ['waves.csv', 'waves.tsv', 'waves.yml']) {
  const rows: StageCommand[] = readStage(...file(name), game.codes);
  for (const { tick, kind, x, y, params, source } of rows) console.log(source, tick, kind, x, y, params?.vx);
}

const inputAt = readInputs(...file('keys.txt'));
const recorder = new Recorder(new World(game, { seed: 9, difficulty: 'wild' }));
while (recorder.world.outcome === 'playing') recorder.step(inputAt(recorder.world.tick));
const replay: Replay = readReplay(writeReplay(recorder.replay()), 'entry.replay');
console.log(
  recorder.inputAt(80),
  replay.game.id,
  replay.game.hooks,
  replay.options.seed,
  replay.checkpoints.length > 0,
);

function report({ ok, ticks, hash, score, hits, outcome, unfair, sameData, sameGame, mismatch }: Verification): void {
  console.log(ok, ticks, hash, score, hits, outcome, unfair.join(), sameData, sameGame, mismatch?.tick);
}

report(verifyReplay(replay, { game, kernel: 'js', maxWork: 1e9, maxSeconds: 600 }));

// A site that keeps a replay's parts in its database puts them together again.
const { ticks, hash, score, hits, outcome } = replay.result;
const result: RunResult = { ticks, hash, score, hits, outcome };
const { rules, data, options, inputs, checkpoints } = replay;
const rebuilt: Replay = { rules, game: { id: 'moths', hooks: false }, data, options, inputs, checkpoints, result };
report(verifyReplay(rebuilt));
console.log(verifyReplay({ ...rebuilt, inputs: inputs.map(() => 0) }).ok);

const again = replayWorld(replay, game, 'simd');
for (const input of replay.inputs) again.step(input);
console.log(again.hash() === hash);
