/**
 * Serves the package's own code as a few large modules. A page would otherwise ask for some 400 small ones, which
 * takes most of the time to its first picture.
 */
import { isAbsolute, join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { PACKAGE_MODULES } from '../package.ts';
import { PACKAGE_CODE } from './access.ts';
import { needsLink } from './vite-paths.ts';

/** The prefix of a chunk that stands for no one file. */
const SHARED = '\0hantei:engine/';
const FOR_NODE = /^hantei\/(node|vite)$/;

interface Chunk {
  readonly id: string;
  readonly code: string;
  /** The files that it holds, and the names of the chunks that it needs. */
  readonly files: readonly string[];
  readonly imports: readonly string[];
}

export interface EngineBundle {
  readonly plugin: Plugin;
  /** The ids of all the modules that those files need, so that a page can ask for them at once. */
  modulesFor(files: readonly string[]): Promise<string[]>;
}

/** The chunks by their file names. One that has the exports of an entry takes that file's place. */
async function bundle(entries: readonly string[]): Promise<Map<string, Chunk>> {
  const [{ output }] = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'silent',
    root: PACKAGE_CODE,
    css: { postcss: {} },
    resolve: { alias: [{ find: /^hantei$/, replacement: PACKAGE_MODULES.hantei }] },
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      reportCompressedSize: false,
      lib: { entry: Object.fromEntries(entries.map((file, i) => [`entry${i}`, file])), formats: ['es'] },
      rolldownOptions: {
        external: (name) => name !== 'hantei' && !name.startsWith('.') && !isAbsolute(name),
        preserveEntrySignatures: 'strict',
        output: { comments: false },
      },
    },
  })) as Rolldown.RolldownOutput[];
  const chunks = output.filter((file) => file.type === 'chunk');
  return new Map(
    chunks.map(({ fileName, code, isEntry, facadeModuleId, moduleIds, imports }) => {
      const id = isEntry && facadeModuleId ? normalizePath(facadeModuleId) : SHARED + fileName;
      return [`./${fileName}`, { id, code, files: [id, ...moduleIds], imports: imports.map((name) => `./${name}`) }];
    }),
  );
}

/** `files` are the package's modules that pages import by their paths. All that a game can import is bundled with them. */
export function engineBundle(files: readonly string[]): EngineBundle | undefined {
  if (needsLink(PACKAGE_CODE)) return undefined;
  const exported = Object.entries(PACKAGE_MODULES).flatMap(([name, file]) => (FOR_NODE.test(name) ? [] : file));
  const chunks = bundle([...new Set([...files, ...exported])]);
  // A failure is reported to the page that asks for a module.
  chunks.catch(() => undefined);
  const find = async (id = ''): Promise<Chunk | undefined> =>
    id.startsWith(SHARED) || id.startsWith(normalizePath(PACKAGE_CODE))
      ? [...(await chunks).values()].find((chunk) => chunk.id === id.split('?')[0])
      : undefined;
  const plugin: Plugin = {
    name: 'hantei:engine-bundle',
    enforce: 'pre',
    async resolveId(name, importer) {
      if (name.startsWith(SHARED)) return name;
      if (!(await find(importer))) return undefined;
      const id = (await chunks).get(name)?.id ?? name;
      // Vite adds a query to a file of an installed package, and every importer must get the same one.
      return id.startsWith(SHARED) ? id : this.resolve(id, normalizePath(join(PACKAGE_CODE, 'src/index.js')));
    },
    async load(id) {
      const chunk = await find(id);
      return chunk && { code: chunk.code, moduleType: 'js', map: { mappings: '' } };
    },
  };
  const modulesFor = async (wanted: readonly string[]): Promise<string[]> => {
    const all = await chunks;
    const paths = wanted.map(normalizePath);
    const needed = new Set<Chunk | undefined>(
      [...all.values()].filter(({ files }) => paths.some((path) => files.includes(path))),
    );
    for (const chunk of needed) for (const name of chunk?.imports ?? []) needed.add(all.get(name));
    return [...needed].flatMap((chunk) => chunk?.id ?? []);
  };
  return { plugin, modulesFor };
}
