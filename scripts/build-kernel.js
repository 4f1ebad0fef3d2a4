// Compiles kernel/ with AssemblyScript and embeds the result in a source file that git ignores.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const ENTRY = 'kernel/index.ts';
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

export async function buildKernel() {
  const paths = [...readdirSync('kernel').map((name) => `kernel/${name}`), ...SHARED];
  const exported = readFileSync(ENTRY, 'utf8').match(/(?<=export \{ )\w+/g);
  const sources = new Map(paths.map((path) => [path, forCompiler(readFileSync(path, 'utf8'), exported)]));
  const digest = createHash('sha256')
    .update([...sources.values(), ...FLAGS].join())
    .digest('hex');
  const header = `// Built from ${ENTRY} (${digest}).\n`;
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').startsWith(header)) return;

  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await asc.main([ENTRY, '--outFile', 'kernel.wasm', ...FLAGS], {
    readFile: (name) => sources.get(name) ?? null,
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(stderr.toString());
  writeFileSync(TARGET, `${header}export const KERNEL: readonly number[] = [${binary.join()}];\n`);
}
