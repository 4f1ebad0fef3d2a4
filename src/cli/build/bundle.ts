/**
 * Bundles a game and the engine into one classic script. A browser loads modules, and so lazy chunks, only with CORS,
 * which a page on a disk or in a sandboxed frame does not get.
 */
import { isBuiltin } from 'node:module';
import { isAbsolute, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, mergeConfig, minifySync, transformWithOxc, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { withoutNotes } from '../../coroutines/without-notes.ts';
import { isDataFile, moduleText } from '../../formats/data-module.ts';
import { withoutSources } from '../../formats/replay/game-data.ts';
import type { Game } from '../../script/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import type { OnlineOptions } from '../../web/options.ts';
import { ASSET } from '../load-module.ts';
import { importDataFile, withAddresses } from '../map-files.ts';
import { isWithin, PACKAGE_CODE } from '../serve/access.ts';
import { gameConfig, shownPath, withMapsOf, withoutMaps } from '../serve/game-plugin.ts';
import type { GameSource } from '../serve/game-source.ts';
import { inNewBrowser } from '../serve/page.ts';
import { diskPath, vitePath } from '../serve/vite-paths.ts';
import { featureFlags } from './feature-flags.ts';
import { renamingFor } from './private-names.ts';
import { hasScripts, linkedParts, linksInPage, SCRIPT_STAND_IN } from './scripts.ts';

/** Where the page finds the game's files, and another player. */
export interface Addresses {
  /** The addresses of the files that the look names. */
  readonly named: readonly (readonly [path: string, address: string])[];
  /** The address of a file that a module imports. */
  readonly imported: (file: string) => string;
  /** The address of the script that holds all the files, for a page that may not fetch. */
  readonly inlined?: string;
  readonly online?: OnlineOptions;
}

const ENTRY = '\0hantei:entry';
const SET_UP = '\0hantei:set-up';
const DATA = '\0hantei:data';
/** Vite wraps each `import()` in code that preloads its chunks, of which one script has none. */
const PRELOADER = '\0vite/preload-helper.js';

/** About what the builders add to a bundle. */
const BUILDERS_BYTES = 20_000;

const engineFile = (path: string): string => vitePath(join(PACKAGE_CODE, 'src', path));

/** Removes the author's file names and lines. The look and the shell have none, and may use `source` as a name. */
function withoutRuleSources({ look, shell, ...rules }: Partial<Game>): unknown {
  return { ...(withoutSources(rules) as object), look, shell };
}

/** Whether a game's data is smaller than its code would be, together with the builders that the code needs. */
const isSmallData = (game: Game): boolean => game.hooks === undefined && JSON.stringify(game).length < BUILDERS_BYTES;

/** An author's module always goes in as code, since it may do more than define a game. */
const isBundledAsCode = ({ type, game }: GameSource): boolean =>
  type === 'module' || (type === 'shipped' && !isSmallData(game));

function gameModules(source: GameSource, addresses: Addresses): [string, string][] {
  const { file, game, stage } = source;
  const isCode = isBundledAsCode(source);
  const isLinked = isCode && hasScripts(game) && !linksInPage(game);
  const ownStages = stage === undefined ? {} : { stages: game.stages };
  const rules: Partial<Game> = isLinked ? linkedParts(game, addresses.imported) : isCode ? ownStages : game;
  const hasOwnMaps = isCode && rules.stages?.some(({ map }) => map);
  const data = hasOwnMaps ? { ...rules, stages: withoutMaps(rules.stages) } : rules;
  const entry = `import ${JSON.stringify(SET_UP)};
import { start } from ${JSON.stringify(engineFile('web/built-page.js'))};
import data from ${JSON.stringify(DATA)};
${isCode ? `import * as code from ${JSON.stringify(vitePath(file))};` : 'const code = {};'}
const own = code.default ?? code;
start({ ...own, ...data${isLinked ? ', look: { ...own.look, ...data.look }' : ''}${hasOwnMaps ? `, stages: ${withMapsOf('own', 'data.stages')}` : ''} }, new Map(${JSON.stringify(addresses.named)}), ${JSON.stringify(addresses.inlined)}, ${JSON.stringify(addresses.online)});`;
  return [
    [ENTRY, entry],
    // A module of its own, so that it runs before the game's modules do.
    [
      SET_UP,
      `import { stopNotingSources } from ${JSON.stringify(engineFile('script/source.js'))}; stopNotingSources();`,
    ],
    [PRELOADER, 'export const __vitePreload = (load) => load();'],
    [DATA, moduleText(withoutRuleSources(data))],
  ];
}

function gamePlugin(source: GameSource, addresses: Addresses, onFault: (fault: HanteiError) => void): Plugin {
  const modules = new Map(gameModules(source, addresses));
  if (!linksInPage(source.game)) modules.set(engineFile('script/script.js'), SCRIPT_STAND_IN);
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
        const data = withAddresses(importDataFile(shownPath(id)), addresses.imported);
        code = moduleText('kinds' in data ? withoutRuleSources(data) : withoutSources(data));
      }
      return code === undefined ? undefined : { code, moduleType: 'js' };
    },
    // The games that ship are compiled for scripts already.
    transform: (code) => (linksInPage(source.game) ? undefined : withoutNotes(code)),
  };
}

const TARGET = 'es2022';

const SETTINGS: InlineConfig = {
  base: './',
  build: {
    write: false,
    target: TARGET,
    modulePreload: false,
    reportCompressedSize: false,
    assetsInlineLimit: () => true,
    rolldownOptions: { input: ENTRY },
  },
};

/** Rolldown's own `iife` format would refuse a game that awaits at its top level. */
async function asScript({ chunks: [module], authors }: Built): Promise<string> {
  const { code } = await transformWithOxc(module, 'game.js', { define: { 'import.meta': 'importMeta' } });
  const script = `'use strict';${inNewBrowser(`(async (importMeta) => {${code}})({ url: document.baseURI });`)}`;
  const minified = minifySync('game.js', script, {
    compress: { target: TARGET },
    mangleProps: renamingFor(script, authors),
  });
  if (minified.errors.length > 0) throw new Error(minified.errors[0].message);
  return minified.code;
}

type Splitting = Rolldown.OutputOptions['codeSplitting'];

/** Every module runs as the script starts, those that are imported lazily too. */
const ONE_CHUNK: Splitting = { groups: [{ name: 'game', test: () => true }] };

interface Built {
  readonly chunks: readonly string[];
  /** The code of the modules that are not the engine's. */
  readonly authors: string;
  readonly hasLazyImports: boolean;
  /** Whether `script` is among the code that the bundler kept. */
  readonly callsScript: boolean;
}

async function buildModule(
  source: GameSource,
  addresses: Addresses,
  codeSplitting: Splitting,
  withScripts: boolean,
): Promise<Built> {
  let fault: HanteiError | undefined;
  let hasLazyImports = false;
  const findLazyImports: Plugin = {
    name: 'hantei:lazy-imports',
    moduleParsed({ id, dynamicallyImportedIds }) {
      hasLazyImports ||= dynamicallyImportedIds.length > 0 && !isWithin(PACKAGE_CODE, diskPath(id));
    },
  };
  const settings = mergeConfig(SETTINGS, {
    plugins: [gamePlugin(source, addresses, (found) => (fault ??= found)), findLazyImports],
    define: featureFlags(source.game, isBundledAsCode(source), addresses.online !== undefined),
    build: { rolldownOptions: { output: { format: 'es', codeSplitting } } },
  } satisfies InlineConfig);
  const result = await build(mergeConfig(settings, gameConfig([source], withScripts))).catch((cause: Error) => {
    const [message] = stripVTControlCharacters(cause.message).split(/\n\s+at /);
    throw fault ?? new HanteiError(`cannot bundle the game: ${message.trim()}`, shownPath(source.file), { cause });
  });
  if (fault) throw fault;
  const chunks = (result as Rolldown.RolldownOutput).output.filter((file) => file.type === 'chunk');
  const callsScript = chunks.some(({ modules }) => modules[engineFile('script/script.js')]?.renderedLength > 0);
  const authors = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .flatMap(([id, { code }]) => (id.startsWith(engineFile('')) ? [] : code))
    .join('\n');
  return { chunks: chunks.map(({ code }) => code), authors, hasLazyImports, callsScript };
}

/** The whole script of a game's page. */
export async function bundle(source: GameSource, addresses: Addresses): Promise<string> {
  // Compiling for scripts adds to every function of the author's, so other games are spared it.
  const withScripts = linksInPage(source.game) && hasScripts(source.game);
  const flat = await buildModule(source, addresses, ONE_CHUNK, withScripts);
  // An author's `import()` must not run its module early, and Rolldown splits a group that awaits at its top level.
  // With splitting off it serves both, by wrapping each module in a function, which makes the script larger.
  const needsWrapping = flat.hasLazyImports || flat.chunks.length > 1;
  // A script that the game does not use is still made as its module runs.
  const needsScripts = withScripts || (linksInPage(source.game) && flat.callsScript);
  if (!needsWrapping && needsScripts === withScripts) return asScript(flat);
  return asScript(await buildModule(source, addresses, !needsWrapping && ONE_CHUNK, needsScripts));
}
