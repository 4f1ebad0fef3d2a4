import { scramble } from './random.ts';

/**
 * A 64-bit hash of a stream of numbers. Each word is scrambled before it joins either half, since with multiplication
 * alone (as in FNV) the sign bits of two numbers cancel. Stored replays hold its results: it can never change.
 */
export class Hasher {
  private low = 0x243f6a88;
  private high = 0x13198a2e;
  private readonly view = new DataView(new ArrayBuffer(8));

  word(value: number): this {
    this.low = (scramble(this.low ^ value) + 0x3c6ef372) | 0;
    this.high = (Math.imul((this.high << 13) | (this.high >>> 19), 0x2c1b3c6d) + this.low + value) | 0;
    return this;
  }

  number(value: number): this {
    // Adding 0 turns -0 into 0.
    this.view.setFloat64(0, value + 0);
    return this.word(this.view.getInt32(0)).word(this.view.getInt32(4));
  }

  text(value: string): this {
    for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
    return this.word(value.length);
  }

  /** Adds a labelled number unless it is 0, so that a feature that isn't used adds nothing. */
  optional(label: number, value: number): this {
    return value === 0 ? this : this.word(label).number(value);
  }

  /** 32 bits that stand for a labelled number alone. The hash is left as it was. */
  aside(label: number, value: number): number {
    this.view.setFloat64(0, value + 0);
    return scramble(scramble(scramble(label) ^ this.view.getInt32(0)) + this.view.getInt32(4));
  }

  /** 32 bits of the hash so far. */
  key(): number {
    return scramble(this.high) ^ this.low;
  }

  /** The hash so far, as 16 hexadecimal digits. */
  digest(): string {
    return [scramble(this.high), this.key()].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}

/** Stands for a name in a hash, where an index would change when other names are added. */
export function keyOf(name: string): number {
  return new Hasher().text(name).key();
}
