/** The headers of sound files, with no sound after them. */

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const bytes = (...parts: (string | Buffer)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : part)));

export const samplerChunk = (first: number, last: number) =>
  bytes('smpl', words(60, 0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0));

const comments = (texts: string[]) =>
  bytes(words(4), 'test', words(texts.length), ...texts.flatMap((text) => [words(text.length), text]));

/** With a page for each segment, so that any long packet spans several. */
function ogg(...packets: Buffer[]) {
  const pages = packets.flatMap((packet) =>
    Array.from({ length: Math.floor(packet.length / 255) + 1 }, (_, i) => packet.subarray(i * 255, i * 255 + 255)),
  );
  return bytes(...pages.flatMap((page) => ['OggS', Buffer.alloc(22), Buffer.of(1, page.length), page]));
}

function flacStart(rate: number) {
  const info = Buffer.alloc(34);
  info.writeUInt32BE(rate * 4096, 10);
  return bytes('fLaC', Buffer.of(0, 0, 0, 34), info);
}

function flacComments(texts: string[]) {
  const block = comments(texts);
  return bytes(words(0x84000000 + block.length).reverse(), block);
}

/** Each makes a file at 22,050 Hz with these comments. */
export const TAGGED = {
  vorbis: (texts: string[]) =>
    ogg(bytes('\x01vorbis', words(0), '\x02', words(22_050)), bytes('\x03vorbis', comments(texts))),
  opus: (texts: string[]) => ogg(bytes('OpusHead', words(0, 22_050)), bytes('OpusTags', comments(texts))),
  flac: (texts: string[]) => bytes(flacStart(22_050), Buffer.of(1, 0, 0, 3, 0, 0, 0), flacComments(texts)),
  oggFlac: (texts: string[]) => ogg(bytes('\x7fFLAC', words(0), flacStart(22_050)), flacComments(texts)),
};
