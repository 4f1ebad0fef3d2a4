/** Bundles a game and the engine into one classic script, which unlike a module also loads from disk and in a sandbox. */
import { isBuiltin } from 'node:module';
import { isAbsolute, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, mergeConfig, transformWithOxc, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { dataExport, isDataFile, moduleText } from '../../formats/data-module.ts';
import { withoutSources } from '../../formats/replay/game-data.ts';
import { assetsOf } from '../../look/assets.ts';
import type { Game } from '../../script/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { readFile } from '../files.ts';
import { ASSET } from '../load-module.ts';
import { PACKAGE_CODE } from '../serve/access.ts';
import { gameConfig, shownPath } from '../serve/game-plugin.ts';
import type { GameSource } from '../serve/game-source.ts';
import { inNewBrowser } from '../serve/page.ts';
import { diskPath, vitePath } from '../serve/vite-paths.ts';
import { NameShortener } from './shorten.ts';

/** Where the page finds the game's files. */
export interface Addresses {
  /** Of those that the look names. */
  readonly named: readonly (readonly [path: string, address: string])[];
  /** Of one that a module imports. */
  readonly imported: (file: string) => string;
  /** Of the script that holds them all, for a page that may not fetch. */
  readonly inlined?: string;
}

const ENTRY = '\0hantei:entry';
const DATA = '\0hantei:data';

/** Modules that are one long text. They come first, where gzip packs them better than in the midst of code. */
const TEXTS = ['sim/kernel/binary.generated.js', 'web/screen/styles.js', 'web/hud/styles.js'];

const BUILDERS_BYTES = 20_000;

const ownFile = (path: string): string => vitePath(join(PACKAGE_CODE, 'src', path));

/** Without the author's file names and lines. The look and the shell have none, and their keys are free. */
function unlabelled({ look, shell, ...rules }: Partial<Game>): unknown {
  return { ...(withoutSources(rules) as object), look, shell };
}

/** Whether a game is lighter as the data that it comes to than as its code with the builders. */
const isSmallData = (game: Game): boolean => game.hooks === undefined && JSON.stringify(game).length < BUILDERS_BYTES;

/** An author's module always goes in as code, since it may do more than define a game. */
const goesAsCode = ({ type, game }: GameSource): boolean =>
  type === 'module' || (type === 'shipped' && !isSmallData(game));

/** Stand-ins for the modules of the engine that this game's page can never reach. */
function unusedModules(source: GameSource): [string, string][] {
  const { shell, look = {} } = source.game;
  const unused: [string, string][] = [['script/source.js', 'export const caller = () => {};']];
  if (!shell) unused.push(['web/shell/shell.js', '']);
  if (!goesAsCode(source) && assetsOf(look).length === 0) {
    unused.push(
      ['web/picture/images.js', 'export const loadImages = async () => new Map(), imageFrames = () => [];'],
      ['web/sound/recordings.js', 'export const loadRecordings = async () => {};'],
    );
  }
  return unused.map(([path, code]) => [ownFile(path), code]);
}

function gameModules(source: GameSource, addresses: Addresses): [string, string][] {
  const { file, game, stage } = source;
  const isCode = goesAsCode(source);
  const data = isCode ? (stage === undefined ? {} : { stages: game.stages }) : game;
  const entry = `${TEXTS.map((path) => `import ${JSON.stringify(ownFile(path))};`).join('')}
import { start } from ${JSON.stringify(ownFile('web/built-page.js'))};
import data from ${JSON.stringify(DATA)};
${isCode ? `import * as code from ${JSON.stringify(vitePath(file))};` : 'const code = {};'}
start({ ...(code.default ?? code), ...data }, new Map(${JSON.stringify(addresses.named)}), ${JSON.stringify(addresses.inlined)});`;
  return [
    [ENTRY, entry],
    [DATA, moduleText(unlabelled(data))],
  ];
}

/** One script has nothing to load later, and Rolldown would wrap all that a lazy module shares in slower, larger code. */
function eagerImports(code: string): string | undefined {
  const specifiers: string[] = [];
  const body = code.replace(
    /\bimport\(("[^"]+")\)/g,
    (_, name: string) => `Promise.resolve(lazy${specifiers.push(name)})`,
  );
  const imports = specifiers.map((name, i) => `import * as lazy${i + 1} from ${name};`);
  return imports.length > 0 ? imports.join('') + body : undefined;
}

function builtGame(source: GameSource, addresses: Addresses, onFault: (fault: HanteiError) => void): Plugin {
  const modules = new Map([...gameModules(source, addresses), ...unusedModules(source)]);
  return {
    name: 'hantei:built-game',
    enforce: 'pre',
    resolveId(id, importer = '') {
      if (isBuiltin(id) && !importer.includes('node_modules'))
        onFault(new HanteiError(`a browser has no module "${id}"`, shownPath(importer)));
      return modules.has(id) ? id : undefined;
    },
    load(id) {
      if (modules.has(id) || !isAbsolute(id)) return modules.get(id);
      let code: string | undefined;
      if (ASSET.test(id)) code = moduleText(addresses.imported(diskPath(id.replace(/\?url$/, ''))));
      else if (isDataFile(id)) {
        const data = dataExport(readFile(id), shownPath(id));
        code = moduleText('kinds' in data ? unlabelled(data) : withoutSources(data));
      }
      return code === undefined ? undefined : { code, moduleType: 'js' };
    },
    transform: (code, id) => (id.startsWith(ownFile('web/')) ? eagerImports(code) : undefined),
  };
}

const SETTINGS: InlineConfig = {
  base: './',
  build: {
    write: false,
    target: 'es2022',
    modulePreload: false,
    reportCompressedSize: false,
    assetsInlineLimit: () => true,
    rolldownOptions: { input: ENTRY, output: { format: 'es', codeSplitting: false } },
  },
};

/** Rolldown's own `iife` format would refuse a game that awaits at its top level. */
async function asScript(module: string): Promise<string> {
  const { code } = await transformWithOxc(module, 'game.js', { define: { 'import.meta': 'importMeta' } });
  return `'use strict';${inNewBrowser(`(async (importMeta) => {${code}})({ url: document.baseURI });`)}`;
}

/** The whole script of a game's page. */
export async function bundle(source: GameSource, addresses: Addresses): Promise<string> {
  let fault: HanteiError | undefined;
  const shortener = new NameShortener();
  const plugins = [builtGame(source, addresses, (found) => (fault ??= found)), shortener.plugin];
  const config = mergeConfig({ ...SETTINGS, plugins }, gameConfig([source]));
  const result = await build(config).catch((cause: Error) => {
    const [message] = stripVTControlCharacters(cause.message).split(/\n\s+at /);
    throw fault ?? new HanteiError(`cannot bundle the game: ${message.trim()}`, shownPath(source.file), { cause });
  });
  if (fault) throw fault;
  return shortener.shorten(await asScript((result as Rolldown.RolldownOutput).output[0].code));
}
