// Compiles kernel/ with AssemblyScript and embeds the result in a source file that git ignores.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'kernel/advance.ts';
const TARGET = 'src/sim/kernel/binary.generated.ts';
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory', '--noAssert'];

export async function buildKernel() {
  const source = readFileSync(SOURCE, 'utf8');
  const digest = createHash('sha256').update(source).update(FLAGS.join()).digest('hex');
  const header = `// Built from ${SOURCE} (${digest}).\n`;
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').startsWith(header)) return;

  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await asc.main([SOURCE, '--outFile', 'kernel.wasm', ...FLAGS], {
    // TypeScript's tools can't parse AssemblyScript's decorator, so it is put before every private function here.
    readFile: (name) => (name === SOURCE ? source.replace(/^function /gm, '@inline function ') : null),
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(stderr.toString());
  writeFileSync(TARGET, `${header}export const KERNEL_BINARY: readonly number[] = [${binary.join(',')}];\n`);
}
