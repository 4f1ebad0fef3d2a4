/**
 * A replay's inputs as bytes. Ticks with the same input form a run, and runs are stored as four columns, since like
 * values side by side compress best: length less one, buttons, and the change of each of the stick's axes.
 */

const LONGEST_RUN = 256;

export function packInputs(inputs: Readonly<Int32Array>): Uint8Array {
  const starts: number[] = [];
  for (let tick = 0, start = -LONGEST_RUN; tick < inputs.length; tick++) {
    if (tick - start === LONGEST_RUN || inputs[tick] !== inputs[start]) starts.push((start = tick));
  }
  const runs = starts.length;
  const bytes = new Uint8Array(4 * runs);
  starts.forEach((start, run) => {
    const [input, before] = [inputs[start], inputs[start - 1] ?? 0];
    bytes[run] = (starts[run + 1] ?? inputs.length) - start - 1;
    bytes[runs + run] = input;
    bytes[2 * runs + run] = (input >> 8) - (before >> 8);
    bytes[3 * runs + run] = (input >> 16) - (before >> 16);
  });
  return bytes;
}

/** Undefined unless the bytes hold exactly that many ticks. */
export function unpackInputs(bytes: Uint8Array, ticks: number): Int32Array | undefined {
  const runs = bytes.length / 4;
  if (!Number.isInteger(runs)) return undefined;
  const inputs = new Int32Array(ticks);
  let [tick, x, y] = [0, 0, 0];
  for (let run = 0; run < runs && tick <= ticks; run++) {
    x = (x + bytes[2 * runs + run]) & 0xff;
    y = (y + bytes[3 * runs + run]) & 0xff;
    inputs.fill((bytes[runs + run] & 0x7f) | (x << 8) | (y << 16), tick, (tick += bytes[run] + 1));
  }
  return tick === ticks ? inputs : undefined;
}
