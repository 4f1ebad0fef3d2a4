/** Loads a game that is written in TypeScript or JavaScript. */
import { dirname, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createJiti } from 'jiti';
import { checkLook } from '../formats/check-look.ts';
import { dataModuleText, isDataFile } from '../formats/data-module.ts';
import { isRecord } from '../formats/json.ts';
import { decodeText } from '../formats/text.ts';
import type { Game } from '../script/game.ts';
import { HanteiError } from '../sim/errors.ts';
import { validate } from '../sim/validate.ts';
import { readFile } from './files.ts';
import { PACKAGE_MODULES, PACKAGE_ROOT } from './package.ts';

/** What a bundler would turn into an address. */
export const ASSET = /\.(png|jpe?g|gif|webp|avif|svg|wav|mp3|ogg|opus|m4a|flac|woff2?|ttf|otf)$|\?url$/i;

const SETTINGS = {
  alias: PACKAGE_MODULES,
  // The default wraps each module in a proxy, which makes calls across modules 30 times slower.
  interopDefault: false,
  // A cached module would hold its data files as they were.
  fsCache: false,
  moduleCache: false,
};

/** Short where the file is under the working folder. */
function shown(path: string): string {
  const short = relative('.', path);
  return short.startsWith('..') ? path : short;
}

/** The text of the module for an import that is no code, if it is one. */
function generatedModule(specifier: string, importer: string): string | undefined {
  if (!/^\.{0,2}\//.test(specifier)) return undefined;
  const path = resolve(dirname(importer), specifier.replace(/\?url$/, ''));
  if (ASSET.test(specifier)) return `export default ${JSON.stringify(pathToFileURL(path).href)};`;
  return isDataFile(path) ? dataModuleText(readFile(shown(path)), shown(path)) : undefined;
}

/** As much of Babel's view of a module as is needed here. */
interface ProgramPath {
  readonly node: { readonly body: readonly { readonly source?: { value: string } | null }[] };
}

/** A Babel plugin, since jiti has no hook for other types of file: it points their imports at `data:` modules. */
function inlineData(filename: string, onError: (error: unknown) => void): object {
  const Program = ({ node }: ProgramPath): void => {
    for (const { source } of node.body) {
      try {
        const text = source ? generatedModule(source.value, filename) : undefined;
        if (source && text) source.value = `data:text/javascript;base64,${Buffer.from(text).toString('base64')}`;
      } catch (error) {
        onError(error);
        // Babel rewrites the message of what it catches.
        throw new Error('a data file is faulty', { cause: error });
      }
    }
  };
  return { visitor: { Program } };
}

/** Words an error of the module's own, at the innermost line of the author's that its message or stack names. */
function moduleError(error: unknown, path: string): HanteiError {
  if (error instanceof HanteiError && error.source !== undefined) return error;
  const { message, stack = '' } = error instanceof Error ? error : { message: String(error) };
  const places = [...stack.matchAll(/(?:^ +(?:at (?:async )?)?|\()(?:file:\/\/)?((?:\/|\w:[\\/]).*?):(\d+):\d+\)?$/gm)];
  const own = places.find(
    ([, file]) => !file.includes('node_modules') && !file.startsWith(resolve(PACKAGE_ROOT, 'dist')),
  );
  const importer = (error as { requireStack?: string[] } | null)?.requireStack?.[0] ?? path;
  const source = own === undefined ? shown(importer) : `${shown(own[1])}:${own[2]}`;
  return new HanteiError(message.split('\n')[0].trim(), source, { cause: error });
}

/** A game file's short forms, and what a module writes for them. They would otherwise be passed over in silence. */
const SHORT_FORMS = { stage: 'stages: [{ commands: [...] }]', mercy: 'player: { mercy }' };

function refuseShortForms(game: Record<string, unknown>, path: string): void {
  for (const [key, long] of Object.entries(SHORT_FORMS)) {
    if (game[key] !== undefined)
      throw new HanteiError(`only a JSON or YAML game file has "${key}"; in a module, write ${long}`, path);
  }
}

/** Runs a module and its own imports afresh, and gives its default export. `hantei` is always the running copy. */
export async function loadModule(path: string): Promise<Game> {
  const filename = resolve(path);
  const source = decodeText(readFile(path));
  let dataError: unknown;
  const compiler = createJiti(filename, SETTINGS);
  const jiti = createJiti(filename, {
    ...SETTINGS,
    transform: (options) => {
      const plugins = [inlineData(options.filename ?? filename, (error) => (dataError = error))];
      return { code: compiler.transform({ ...options, babel: { plugins } }) };
    },
  });
  let exports: unknown;
  try {
    exports = await jiti.evalModule(source, { filename, async: true, forceTranspile: true });
  } catch (error) {
    throw moduleError(dataError ?? error, path);
  }
  const value = isRecord(exports) ? (exports.default ?? exports) : undefined;
  if (!(isRecord(value) && 'kinds' in value && 'field' in value)) {
    throw new HanteiError(
      'the module must have a game as its default export: export default defineGame({ ... })',
      path,
    );
  }
  refuseShortForms(value, path);
  const game = { source: path, ...value } as unknown as Game;
  validate(game);
  checkLook(game, () => path);
  return game;
}
