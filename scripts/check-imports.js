// Checks the imports, types included: the rules of .dependency-cruiser.cjs, and that no cycle ties many files together.
import { cruise, format } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import extractTsConfig from 'dependency-cruiser/config-utl/extract-ts-config';

const MOST_FILES_IN_A_CYCLE = 4;

/** The groups of files that all import one another, directly or not. */
function cyclesOf(modules) {
  const groups = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies.filter(({ circular }) => circular)) {
      const joined = new Set([source, resolved].flatMap((file) => [...(groups.get(file) ?? [file])]));
      for (const file of joined) groups.set(file, joined);
    }
  }
  return [...new Set(groups.values())];
}

const options = await extractOptions('./.dependency-cruiser.cjs');
const { output } = await cruise(['src', 'games', 'examples'], options, undefined, {
  tsConfig: extractTsConfig('tsconfig.json'),
});
const report = await format(output, { outputType: 'err' });
console.log(report.output);
const large = cyclesOf(output.modules).filter(({ size }) => size > MOST_FILES_IN_A_CYCLE);
for (const files of large) {
  console.error(`${files.size} files import one another; the most is ${MOST_FILES_IN_A_CYCLE}:`, [...files].sort());
}
if (report.exitCode > 0 || large.length > 0) process.exitCode = 1;
