// Compiles kernel/ with AssemblyScript and embeds the result in a source file that git ignores.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Each is a module of its own, so that a built game carries only those that it uses. */
const ENTRIES = {
  KERNEL: 'kernel/index.ts',
  PLAIN_KERNEL: 'kernel/plain-index.ts',
  TERRAIN_FILTER: 'kernel/terrain-index.ts',
  PACKER: 'kernel/pack-index.ts',
};
const SHARED = [
  'src/sim/kernel/cells.ts',
  'src/sim/store/layout.ts',
  'src/sim/store/rows.ts',
  'src/sim/definition/time.ts',
];
const TARGET = 'src/sim/kernel/binary.generated.ts';
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory', '--noAssert'];

/** TypeScript's tools can't parse AssemblyScript's decorator, and AssemblyScript adds `.ts` to an import by itself. */
function forCompiler(source, exported) {
  return source
    .replace(/^(?:export )?function (\w+)/gm, (start, name) => (exported.includes(name) ? start : `@inline ${start}`))
    .replace(/\.ts';$/gm, "';");
}

async function compile(entry, sources) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', ...FLAGS], {
    readFile: (name) => sources.get(name) ?? null,
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(stderr.toString());
  return binary;
}

export async function buildKernel() {
  const paths = [...readdirSync('kernel').map((name) => `kernel/${name}`), ...SHARED];
  const exported = Object.values(ENTRIES).flatMap((entry) =>
    readFileSync(entry, 'utf8').match(/(?<=export \{[\w, ]* )\w+/g),
  );
  const sources = new Map(paths.map((path) => [path, forCompiler(readFileSync(path, 'utf8'), exported)]));
  const digest = createHash('sha256')
    .update([...sources.values(), ...FLAGS].join())
    .digest('hex');
  const header = `// Compiled from kernel/ (${digest}).\n`;
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').startsWith(header)) return;

  let text = `${header}import { fromHex } from './hex.ts';\n`;
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const hex = Buffer.from(await compile(entry, sources)).toString('hex');
    text += `export const ${name} = /* @__PURE__ */ fromHex('${hex}');\n`;
  }
  writeFileSync(TARGET, text);
}
