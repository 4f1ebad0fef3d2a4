import { readdirSync, readFileSync } from 'node:fs';
import { readReplay } from '../../src/formats/replay/file.ts';

/** Each golden replay with each kernel, and what `play` must give for it. */
export const GOLDEN = readdirSync(new URL('.', import.meta.url))
  .filter((name) => name.endsWith('.replay'))
  .flatMap((name) => {
    const bytes = readFileSync(new URL(name, import.meta.url));
    const { hash } = readReplay(bytes, name).result;
    return (['simd', 'js'] as const).map((kernel) => ({
      name,
      bytes,
      kernel,
      expected: { name, ok: true, hash, kernel, mismatch: null },
    }));
  });
