/**
 * A replay's inputs as bytes. Ticks with the same input form a stretch, and stretches are stored as columns, since like
 * values side by side compress best. docs/replays.md has the layout.
 */
import { OWN_SHIFT, type Input } from '../../sim/definition/input.ts';
import type { Replay } from './replay.ts';

/** One player's inputs. */
export type Track = Pick<Replay, 'inputs' | 'ownInputs'>;
/** Those of all players. */
type Tracks = Pick<Replay, 'inputs' | 'ownInputs' | 'second'>;

const LONGEST_STRETCH = 256;
/** Format 1 has the first four only. */
const enum Column {
  Length,
  Buttons,
  StickX,
  StickY,
  OwnLow,
  OwnHigh,
  AimLow,
  AimHigh,
  Count,
}
const COUNT_SIZE = 4;

const AIM_MASK = 0x1fff;

/** Drops what no input has: a fraction, a sign, and bits past the aim. */
export const wholeInput = (input: number): Input =>
  (input & (OWN_SHIFT - 1)) + (input > 0 ? ((input / OWN_SHIFT) & 0x1fffffff) * OWN_SHIFT : 0);

/** An `Input` is too wide for an Int32Array, so it is kept in two: its low 24 bits, and the 29 above them. */
export function trackOf(whole: Readonly<Float64Array>): Track {
  const [inputs, ownInputs] = [new Int32Array(whole.length), new Int32Array(whole.length)];
  let hasOwn = false;
  for (let tick = 0; tick < whole.length; tick++) {
    inputs[tick] = whole[tick] % OWN_SHIFT;
    ownInputs[tick] = whole[tick] / OWN_SHIFT;
    hasOwn ||= whole[tick] >= OWN_SHIFT;
  }
  return hasOwn ? { inputs, ownInputs } : { inputs };
}

/** The whole `Input` of one of a track's ticks, counted from 0. It is 0 past the end. */
export function trackInput(track: Track, tick: number): Input {
  return (track.inputs[tick] ?? 0) + (track.ownInputs?.[tick] ?? 0) * OWN_SHIFT;
}

/**
 * What `world.step` takes for one of a replay's ticks, counted from 0: the whole `Input`, or in a run of two a list of
 * both. Past the end an input is 0.
 */
export function replayInput(
  replay: Pick<Replay, 'inputs' | 'ownInputs' | 'second'>,
  tick: number,
): Input | readonly Input[] {
  const first = trackInput(replay, tick);
  return replay.second === undefined ? first : [first, trackInput(replay.second, tick)];
}

export function packInputs(track: Track): Uint8Array {
  const { inputs, ownInputs } = track;
  const starts: number[] = [];
  for (let tick = 0, start = -LONGEST_STRETCH; tick < inputs.length; tick++) {
    if (tick - start === LONGEST_STRETCH || trackInput(track, tick) !== trackInput(track, start))
      starts.push((start = tick));
  }
  const bytes = new Uint8Array(COUNT_SIZE + Column.Count * starts.length);
  new DataView(bytes.buffer).setUint32(0, starts.length, true);
  starts.forEach((start, stretch) => {
    const put = (column: Column, byte: number): void =>
      void (bytes[COUNT_SIZE + column * starts.length + stretch] = byte);
    const [input, before] = [inputs[start], inputs[start - 1] ?? 0];
    const own = ownInputs?.[start] ?? 0;
    const turn = ((own >> 16) - ((ownInputs?.[start - 1] ?? 0) >> 16)) & AIM_MASK;
    put(Column.Length, (starts[stretch + 1] ?? inputs.length) - start - 1);
    put(Column.Buttons, input);
    put(Column.StickX, (input >> 8) - (before >> 8));
    put(Column.StickY, (input >> 16) - (before >> 16));
    put(Column.OwnLow, own);
    put(Column.OwnHigh, own >> 8);
    put(Column.AimLow, turn);
    put(Column.AimHigh, turn >> 8);
  });
  return bytes;
}

function readColumns(bytes: Uint8Array, stretches: number, ticks: number, buttonMask: number): Track | undefined {
  const [inputs, ownInputs] = [new Int32Array(ticks), new Int32Array(ticks)];
  let [stretch, tick, x, y, aim] = [0, 0, 0, 0, 0];
  const get = (column: Column): number => bytes[column * stretches + stretch] ?? 0;
  for (; stretch < stretches && tick <= ticks; stretch++) {
    const end = tick + get(Column.Length) + 1;
    x = (x + get(Column.StickX)) & 0xff;
    y = (y + get(Column.StickY)) & 0xff;
    aim = (aim + get(Column.AimLow) + (get(Column.AimHigh) << 8)) & AIM_MASK;
    inputs.fill((get(Column.Buttons) & buttonMask) | (x << 8) | (y << 16), tick, end);
    ownInputs.fill(get(Column.OwnLow) | (get(Column.OwnHigh) << 8) | (aim << 16), tick, end);
    tick = end;
  }
  if (tick !== ticks) return undefined;
  return ownInputs.some((own) => own !== 0) ? { inputs, ownInputs } : { inputs };
}

/** Undefined unless the bytes hold exactly that many ticks of that many players. */
export function unpackInputs(bytes: Uint8Array, ticks: number, format: number, players = 1): Tracks | undefined {
  if (format === 1) {
    const stretches = bytes.length / Column.OwnLow;
    // Its buttons have no bit for `continue`.
    return players === 1 && Number.isInteger(stretches) ? readColumns(bytes, stretches, ticks, 0x7f) : undefined;
  }
  if (bytes.length < COUNT_SIZE) return undefined;
  const stretches = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const end = COUNT_SIZE + Column.Count * stretches;
  if (players === 1 ? end !== bytes.length : end > bytes.length) return undefined;
  const first = readColumns(bytes.subarray(COUNT_SIZE, end), stretches, ticks, 0xff);
  if (players === 1 || first === undefined) return first;
  const second = unpackInputs(bytes.subarray(end), ticks, format);
  return second && { ...first, second };
}
