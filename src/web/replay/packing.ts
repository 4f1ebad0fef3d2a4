/** Replays as files, with the browser's own deflate: a library's would be a twentieth of a built game. */
import { decodeBody, encodeBody } from '../../formats/replay/body.ts';
import { PIECE_SIZE, seal, unseal, type Packed } from '../../formats/replay/envelope.ts';
import type { Replay } from '../../formats/replay/replay.ts';

const FORMAT = 'deflate-raw';

export async function packReplay(replay: Replay): Promise<Uint8Array<ArrayBuffer>> {
  const body = encodeBody(replay, (text) => new TextEncoder().encode(text));
  const stream = new Blob([body]).stream().pipeThrough(new CompressionStream(FORMAT));
  return seal({ packed: new Uint8Array(await new Response(stream).arrayBuffer()), size: body.length });
}

/** Undefined unless the bytes unpack to exactly that size. */
async function unpack({ packed, size }: Packed): Promise<Uint8Array | undefined> {
  const body = new Uint8Array(size);
  let taken = 0;
  let filled = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (queue) =>
      taken < packed.length
        ? queue.enqueue(new Uint8Array(packed.subarray(taken, (taken += PIECE_SIZE))))
        : queue.close(),
  });
  const collect = new WritableStream<Uint8Array>({
    write(piece): void {
      // Throws if the piece does not fit.
      body.set(piece, filled);
      filled += piece.length;
    },
  });
  try {
    await pieces.pipeThrough(new DecompressionStream(FORMAT)).pipeTo(collect);
  } catch {
    return undefined;
  }
  return filled === size ? body : undefined;
}

export async function unpackReplay(bytes: Uint8Array, fileName: string): Promise<Replay> {
  return decodeBody(await unpack(unseal(bytes, fileName)), fileName, (utf8) => new TextDecoder().decode(utf8));
}
