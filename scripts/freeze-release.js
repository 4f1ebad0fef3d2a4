// Freezes a release, once: `node scripts/freeze-release.js [CHECKOUT]`, of a built checkout, by default this one.
// docs/architecture.md gives the steps before and after.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { copyDeclarations, readManifest } from './declarations.js';
import { digestOf, filesIn, folderOf, listOf, ROOT } from './release/frozen.js';
import { listNames, runCommands, runPrograms } from './release/use-package.js';

/** The folders that hold what users store, and which of their files that is. */
const SAMPLES = [
  ['test/golden', /\.replay$/],
  ['test/kasuri/routes', /./],
  ['test/web/stored', /./],
  ['test/formats/fixtures', /./],
];

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const checkout = resolve(process.argv[2] ?? ROOT);
const { version } = readManifest(checkout);
const folder = join(ROOT, folderOf(version));
if (existsSync(join(ROOT, listOf(version)))) refuse(`${version} is frozen already. A release needs a new version.`);
if (!existsSync(folder)) refuse(`First write the programs and commands of this release, in ${folderOf(version)}.`);

const recorded = {
  'declarations.json': copyDeclarations(checkout),
  'names.json': await listNames(checkout),
  'program-output.json': await runPrograms(checkout, folder),
  'command-output.json': await runCommands(checkout, folder),
};
for (const [name, data] of Object.entries(recorded)) {
  const lines = Object.entries(data).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  // One line for each command keeps its thousands of numbers short.
  const text = name === 'command-output.json' ? `{\n${lines.join(',\n')}\n}` : JSON.stringify(data, null, 1);
  writeFileSync(join(folder, name), `${text}\n`, { flag: 'wx' });
}

const listed = (root, path, wanted) =>
  filesIn(join(root, path))
    .filter((name) => wanted.test(name))
    .map((name) => `${digestOf(join(root, path, name))}  ${path}/${name}\n`);
const lines = [...SAMPLES.flatMap((sample) => listed(checkout, ...sample)), ...listed(ROOT, folderOf(version), /./)];
writeFileSync(join(ROOT, listOf(version)), lines.join(''), { flag: 'wx' });
console.log(`Add this to test/release/releases.ts:\n  '${version}': '${digestOf(join(ROOT, listOf(version)))}',`);
