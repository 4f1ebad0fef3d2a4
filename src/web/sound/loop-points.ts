/** Reads a music file's loop points: from the comments of Ogg and FLAC, and the `smpl` chunk of WAV. */

/** In seconds. Without an end, the loop runs to the end of the file. */
export interface LoopPoints {
  readonly start?: number;
  readonly end?: number;
}

/** Opus counts samples at this rate, whatever the recording's was. */
const OPUS_RATE = 48_000;
const FLAC_COMMENTS = 4;

const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  new TextDecoder().decode(bytes.subarray(at, at + length));
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const wordAt = (bytes: Uint8Array, at: number): number => viewOf(bytes).getUint32(at, true);

/** A whole number counts samples. With a colon or a point it is a time, such as `1:04.5`. */
function secondsOf(value: string, rate: number): number {
  return /[:.]/.test(value) ? value.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) : Number(value) / rate;
}

/** `block` holds the encoder's name, a count, and that many `NAME=value`. Each text comes after its length. */
function commentLoop(block: Uint8Array, rate: number): LoopPoints {
  const found: Record<string, number | undefined> = {};
  let at = 4 + wordAt(block, 0) + 4;
  for (let left = wordAt(block, at - 4); left > 0; left--) {
    const length = wordAt(block, at);
    const match = /^loop[-_]?(start|end|length)=\s*(\d[\d:.]*)\s*$/i.exec(textAt(block, at + 4, length));
    if (match) found[match[1].toLowerCase()] = secondsOf(match[2], rate);
    at += 4 + length;
  }
  const { start, end, length } = found;
  // Tools write an end or a length of 0 for "none".
  return { start, end: length ? (start ?? 0) + length : end || undefined };
}

/** The first two packets: the format, and the comments. Cover art makes the second run over many pages. */
function oggHeaders(bytes: Uint8Array): Uint8Array[] {
  const packets: Uint8Array[] = [];
  let parts: Uint8Array[] = [];
  for (let page = 0; packets.length < 2 && textAt(bytes, page, 4) === 'OggS';) {
    const lengths = bytes.subarray(page + 27, page + 27 + bytes[page + 26]);
    page += 27 + lengths.length;
    for (const length of lengths) {
      parts.push(bytes.subarray(page, (page += length)));
      if (length === 255) continue;
      const packet = new Uint8Array(255 * (parts.length - 1) + length);
      parts.forEach((part, i) => packet.set(part, 255 * i));
      packets.push(packet);
      parts = [];
    }
  }
  return packets;
}

/** `at` is where the mark `fLaC` is. The rate is 20 bits of the block after it. */
const flacRate = (bytes: Uint8Array, at: number): number => viewOf(bytes).getUint32(at + 18) >>> 12;

function oggLoop(bytes: Uint8Array): LoopPoints {
  const [format, comments] = oggHeaders(bytes);
  if (!comments) return {};
  if (textAt(format, 1, 6) === 'vorbis') return commentLoop(comments.subarray(7), wordAt(format, 12));
  if (textAt(format, 0, 8) === 'OpusHead') return commentLoop(comments.subarray(8), OPUS_RATE);
  return textAt(format, 1, 4) === 'FLAC' ? commentLoop(comments.subarray(4), flacRate(format, 9)) : {};
}

function flacLoop(bytes: Uint8Array): LoopPoints {
  for (let at = 4; ;) {
    // One bit that marks the last block, seven of type, and the length.
    const header = viewOf(bytes).getUint32(at);
    if (((header >>> 24) & 0x7f) === FLAC_COMMENTS) return commentLoop(bytes.subarray(at + 4), flacRate(bytes, 0));
    if (header >>> 31) return {};
    at += 4 + (header & 0xffffff);
  }
}

function wavLoop(bytes: Uint8Array): LoopPoints {
  const chunks = new Map<string, Uint8Array>();
  for (let at = 12; at + 8 <= bytes.length;) {
    const length = wordAt(bytes, at + 4);
    chunks.set(textAt(bytes, at, 4), bytes.subarray(at + 8, at + 8 + length));
    at += 8 + length + (length % 2);
  }
  const [format, sampler] = [chunks.get('fmt '), chunks.get('smpl')];
  if (!format || !sampler || wordAt(sampler, 28) === 0) return {};
  const [rate, first, last] = [wordAt(format, 4), wordAt(sampler, 44), wordAt(sampler, 48)];
  return { start: first / rate, end: last > 0 ? (last + 1) / rate : undefined };
}

const READERS = new Map([
  ['OggS', oggLoop],
  ['fLaC', flacLoop],
  ['RIFF', wavLoop],
]);

export function readLoopPoints(bytes: Uint8Array): LoopPoints {
  try {
    return READERS.get(textAt(bytes, 0, 4))?.(bytes) ?? {};
  } catch (error) {
    // The headers are truncated. The decoder decides whether the file is usable.
    if (error instanceof RangeError) return {};
    throw error;
  }
}
