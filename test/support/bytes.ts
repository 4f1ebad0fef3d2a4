/** The pieces one after another: text as UTF-8, and bytes as they are. */
export function bytes(...pieces: (string | Uint8Array | number[])[]): Uint8Array {
  return Buffer.concat(
    pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : Uint8Array.from(piece))),
  );
}
