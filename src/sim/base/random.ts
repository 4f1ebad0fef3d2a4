/** Spreads every bit of a word over all the others. */
export function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/** A seeded stream of random numbers (the sfc32 generator), the same on every engine. */
export class Random {
  /** @internal */
  readonly words = new Int32Array(4);
  /** @internal */
  drawn = NaN;

  /** Neighbouring seeds give unrelated streams. */
  constructor(seed: number) {
    for (let i = 0; i < 4; i++) this.words[i] = scramble(scramble(seed) + Math.imul(i + 1, 0x9e3779b9));
    for (let i = 0; i < 8; i++) this.next();
  }

  /** The next number, from 0 up to 1. */
  next(): number {
    this.draw();
    return this.drawn;
  }

  /** @internal Leaves it in `drawn`, since a fraction that is returned may be boxed. */
  draw(): void {
    const words = this.words;
    const b = words[1];
    const c = words[2];
    const sum = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + sum;
    this.drawn = (sum >>> 0) / 4294967296;
  }
}
