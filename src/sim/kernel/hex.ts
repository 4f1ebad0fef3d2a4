/** WebAssembly is embedded in hexadecimal, which gzip packs better than a list of numbers or base64. */
export const fromHex = (text: string): Uint8Array =>
  new Uint8Array(text.length / 2).map((_, i) => parseInt(text.slice(2 * i, 2 * i + 2), 16));
