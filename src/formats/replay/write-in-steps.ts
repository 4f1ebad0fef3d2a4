/** Writes a replay file a little at a time, for a page that must go on drawing. */
import { Deflate, strToU8 } from '../../libraries/deflate.ts';
import { exactJson, isRecord } from '../json.ts';
import { encodeBody, headerOf } from './body.ts';
import { seal } from './envelope.ts';
import type { Replay } from './replay.ts';

/** Deeper values are written whole. At this depth are a kind's steps, a boss's phases and a map's layers. */
const SPLIT_DEPTH = 6;
/** A longer list is most likely of numbers. */
const LONGEST_SPLIT_LIST = 500;
/** Of the body, in one step of packing. */
const [FIRST_BYTES, MOST_BYTES] = [1024, 8192];

function* jsonOf(value: unknown, depth: number): Generator<undefined, string> {
  const isList = Array.isArray(value) && value.length <= LONGEST_SPLIT_LIST;
  if (depth === SPLIT_DEPTH || !(isList || isRecord(value))) return exactJson(value);
  const parts = [];
  for (const [key, item] of Object.entries(value)) {
    if (isList) parts.push(yield* jsonOf(item, depth + 1));
    else if (item !== undefined) parts.push(`${JSON.stringify(key)}:${yield* jsonOf(item, depth + 1)}`);
    if (typeof item === 'object') yield;
  }
  return isList ? `[${parts.join()}]` : `{${parts.join()}}`;
}

/** It yields after each small step, and ends with a file that reads as `writeReplay`'s does. */
export function* writeReplayInSteps(replay: Replay): Generator<undefined, Uint8Array> {
  const header = strToU8(`${yield* jsonOf(headerOf(replay), 0)}\n`);
  yield;
  const body = encodeBody(replay, header);
  const pieces: Uint8Array[] = [];
  const deflate = new Deflate({ level: 4 }, (piece) => pieces.push(piece));
  // The first steps are small, since the packer is slow until the browser has compiled it.
  for (let at = 0, size = FIRST_BYTES; at < body.length; at += size, size = Math.min(MOST_BYTES, size + FIRST_BYTES)) {
    yield;
    const isLast = at + size >= body.length;
    deflate.push(body.subarray(at, at + size), isLast);
    if (!isLast) deflate.flush();
  }
  const packed = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => (packed.set(piece, at), at + piece.length), 0);
  return seal({ packed, size: body.length });
}
