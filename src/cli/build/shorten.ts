import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin } from 'vite';
import { isWithin, PACKAGE_CODE } from '../serve/access.ts';
import { diskPath } from '../serve/vite-paths.ts';

/** Shortens the names of the engine's private members, as scripts/private-names.js lists them, in a bundle. */
export class NameShortener {
  private readonly names = new Set(
    JSON.parse(readFileSync(join(PACKAGE_CODE, 'private-names.json'), 'utf8')) as string[],
  );

  /** Spares each name that the game's own code has too, since it may mean something else there. */
  readonly plugin: Plugin = {
    name: 'hantei:spare-names',
    transform: (code, id) => {
      if (id.startsWith('\0hantei:') || isWithin(join(PACKAGE_CODE, 'src'), diskPath(id))) return;
      for (const [word] of code.matchAll(/[\w$]+/g)) this.names.delete(word);
    },
  };

  shorten(code: string): string {
    const include = new RegExp(`^(${[...this.names].join('|')})$`);
    const result = minifySync('game.js', code, { mangleProps: { include }, compress: { target: 'es2022' } });
    if (result.errors.length > 0) throw new Error(result.errors[0].message);
    return result.code;
  }
}
