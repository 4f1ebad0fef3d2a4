/** The inside of a replay file, unpacked. Reading it only parses data: it never runs code or loads anything that the file names. */
import { strFromU8, strToU8 } from '../../libraries/deflate.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { Validator } from '../../sim/compile/validator.ts';
import { PARTS } from '../../sim/definition/parts.ts';
import { between, COUNT } from '../../sim/definition/ranges.ts';
import { RulesVersion } from '../../sim/definition/versions.ts';
import { OUTCOMES } from '../../sim/world.ts';
import { exactJson } from '../json.ts';
import { gameData } from './game-data.ts';
import { packInputs, unpackInputs } from './inputs.ts';
import { REPLAY_LIMITS } from './limits.ts';
import { CHECKPOINT_INTERVAL, type Checkpoint, type Replay, type RunResult } from './replay.ts';

/** The JSON at the start of a replay's body. Checkpoints stand at fixed ticks, so only their hashes are stored. */
type Header = Omit<Replay, 'inputs' | 'ownInputs' | 'second' | 'checkpoints'> & {
  readonly checkpoints: readonly Checkpoint['parts'][];
};

const OPTIONS = [
  'seed',
  'difficulty',
  'rank',
  'stage',
  'singleStage',
  'phase',
  'power',
  'invincible',
  'fixedRandom',
  'target',
  'players',
  'ship',
  'kept',
];

export function headerOf({ inputs, ownInputs, second, checkpoints, ...rest }: Replay): Header {
  return { ...rest, checkpoints: checkpoints.map(({ parts }) => parts) };
}

/** `text` is the header's line, if that has been written already. */
export function encodeBody(
  replay: Replay,
  text = strToU8(`${exactJson(headerOf(replay))}\n`),
): Uint8Array<ArrayBuffer> {
  const { inputs, ownInputs, second } = replay;
  const track = packInputs({ inputs, ownInputs });
  const secondTrack = second === undefined ? [] : packInputs(second);
  const body = new Uint8Array(text.length + track.length + secondTrack.length);
  if (inputs.length > REPLAY_LIMITS.ticks || body.length > REPLAY_LIMITS.bytes) {
    throw new HanteiError(`a replay holds at most ${REPLAY_LIMITS.ticks} ticks and ${REPLAY_LIMITS.bytes} bytes`);
  }
  body.set(text);
  body.set(track, text.length);
  body.set(secondTrack, text.length + track.length);
  return body;
}

/** Which limit the JSON passes, if any. It scans the text, since parsing it could overflow the stack or the memory. */
function excessOf(json: Uint8Array): string | undefined {
  let [depth, containers, commas] = [0, 0, 0];
  // For each depth, the keys so far of the object that is open there.
  const keys = new Int32Array(REPLAY_LIMITS.depth + 1);
  for (let i = 0, inString = false; i < json.length; i++) {
    if (json[i] === 0x22) inString = !inString;
    else if (json[i] === 0x5c) i++;
    else if (inString) continue;
    else if (json[i] === 0x2c) commas++;
    else if (json[i] === 0x3a && ++keys[depth] > REPLAY_LIMITS.keys)
      return `has an object of more than ${REPLAY_LIMITS.keys} keys`;
    // Clearing bit 5 turns { and } into [ and ].
    else if ((json[i] & 0xdf) === 0x5d) depth--;
    else if ((json[i] & 0xdf) === 0x5b) {
      containers++;
      if (++depth > REPLAY_LIMITS.depth) return `nests more than ${REPLAY_LIMITS.depth} deep`;
      keys[depth] = 0;
    }
  }
  if (containers > REPLAY_LIMITS.containers) return `has more than ${REPLAY_LIMITS.containers} lists and objects`;
  return containers + commas > REPLAY_LIMITS.values ? `has more than ${REPLAY_LIMITS.values} values` : undefined;
}

function parseHeader(json: Uint8Array, at: Validator): Header {
  const excess = excessOf(json);
  if (excess !== undefined) at.fail(`its data ${excess}`);
  let header: Header;
  try {
    header = JSON.parse(strFromU8(json)) as Header;
  } catch {
    at.fail('its header is not JSON');
  }
  return at.object('the header', header);
}

function readResult(result: RunResult, at: Validator): RunResult {
  const { ticks, hash, score, scores, hits, outcome, continues } = at.object('the result', result);
  at.choice('outcome', outcome, OUTCOMES);
  return {
    ticks: at.number('the number of ticks', ticks, between(0, REPLAY_LIMITS.ticks)),
    hash: at.text('the hash', hash),
    score: at.number('the score', score),
    ...(scores !== undefined && { scores: at.list('the scores', scores).map((one) => at.number('a score', one)) }),
    hits: at.number('the number of hits', hits),
    outcome,
    ...(continues !== undefined && { continues: at.number('the number of continues', continues, COUNT) }),
  };
}

function readCheckpoints(stored: Header['checkpoints'], ticks: number, at: Validator): Checkpoint[] {
  const count = Math.max(1, Math.ceil(ticks / CHECKPOINT_INTERVAL));
  if (at.list('checkpoints', stored).length !== count) at.fail(`it must have ${count} checkpoints`);
  return stored.map((parts, index) => {
    for (const hash of Object.values(at.object('a checkpoint', parts))) at.text("a checkpoint's hash", hash);
    return { tick: Math.min(ticks, (index + 1) * CHECKPOINT_INTERVAL), parts };
  });
}

/** `body` is undefined if the file did not unpack as it should. */
export function decodeBody(body: Uint8Array | undefined, format: number, fileName: string): Replay {
  if (body === undefined)
    throw new HanteiError('the replay is damaged: it does not unpack to the size that it states', fileName);
  const at: Validator = new Validator('the replay is not valid', fileName);
  const split = body.indexOf(0x0a);
  const header = parseHeader(body.subarray(0, Math.max(0, split)), at);
  const { rules, options } = header;
  if (at.number('the version of the rules', rules, between(RulesVersion.First, COUNT.max)) > RulesVersion.Latest) {
    throw new HanteiError(
      `the replay needs version ${rules} of the rules, and this is ${RulesVersion.Latest}: update Hantei or the game`,
      fileName,
    );
  }
  const { id, version, title, hooks } = at.object('the game', header.game);
  for (const label of [id, version, title]) if (label !== undefined) at.text("the game's id, version or title", label);
  for (const name of Object.keys(at.object('the options', options))) at.choice('option', name, OPTIONS);
  if (options.kept !== undefined) at.object('kept', options.kept);
  const result = readResult(header.result, at);
  const players = at.number('players', options.players ?? 1, PARTS.options.players.range);
  const tracks = unpackInputs(body.subarray(split + 1), result.ticks, format, players);
  return {
    rules,
    game: { id, version, title, hooks: at.flag('hooks', hooks) },
    data: gameData(at.object('the data', header.data)),
    options,
    ...(tracks ?? at.fail(`it must have ${result.ticks} inputs${players > 1 ? ' of each player' : ''}`)),
    checkpoints: readCheckpoints(header.checkpoints, result.ticks, at),
    result,
  };
}
