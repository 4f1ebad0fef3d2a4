/** Input files: lines of a tick and the buttons held from then on. */
import { HanteiError, quote, unknownName } from '../sim/base/errors.ts';
import { Button, type Input } from '../sim/definition/input.ts';
import { checkFileSize, decodeText } from './text.ts';

const BUTTONS = new Map<string, number>(Object.entries(Button));

function readLine(words: readonly string[], source: string): [tick: number, input: Input] {
  const [tick, ...names] = words;
  if (!/^\+?\d{1,15}$/.test(tick)) {
    throw new HanteiError(
      `a line must start with its tick, a whole number of 0 or more, not with ${quote(tick)}`,
      source,
    );
  }
  let input = 0;
  for (const name of names) {
    const button = BUTTONS.get(name.toLowerCase());
    if (button === undefined) throw new HanteiError(unknownName('button', name, BUTTONS.keys()), source);
    input |= button;
  }
  return [Number(tick), input];
}

/**
 * Reads lines such as `30 right fire`, and returns a function that gives the input of any tick. Lines may be in any
 * order; of two for one tick, the later wins. `#` and `//` start a comment.
 */
export function readInputs(bytes: Uint8Array, fileName: string): (tick: number) => Input {
  checkFileSize(bytes.length, fileName);
  const changes = new Map<number, Input>([[0, 0]]);
  decodeText(bytes)
    .split(/\r\n?|\n/)
    .forEach((line, index) => {
      const words = line
        .normalize('NFKC')
        .replace(/(#|\/\/).*/s, '')
        .match(/[^\s,;:"\p{Cc}]+/gu);
      if (words !== null) changes.set(...readLine(words, `${fileName}:${index + 1}`));
    });
  const ticks = Float64Array.from(changes.keys()).sort();
  return (tick) => {
    let [low, high] = [0, ticks.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (ticks[middle] <= tick) low = middle;
      else high = middle;
    }
    return changes.get(ticks[low]) ?? 0;
  };
}
