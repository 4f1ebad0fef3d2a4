// Installs the package outside the checkout, from `npm pack` and from a git URL of the last commit, and uses each copy.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';

const ROOT = resolve('.');
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const MODULES = Object.entries(manifest.exports).flatMap(([path, target]) =>
  target.default ? [`hantei${path.slice(1)}`] : [],
);

const USER = `${MODULES.map((name, i) => `export * as module${i} from '${name}';`).join('\n')}
import { arena, script, wait, World } from 'hantei';
export const hash: string = new World(arena(script(function* (self) { yield* wait(self.x); }))).hash();
// @ts-expect-error A world needs a game, so the types are not \`any\`.
new World(1);
`;

const WORKER = `import { isMainThread, Worker } from 'node:worker_threads';
import { World } from 'hantei';
import { loadGame } from 'hantei/node';
if (isMainThread) new Worker(new URL(import.meta.url));
else {
  for (const name of ${JSON.stringify(MODULES)}) await import(name);
  const world = new World(await loadGame('classic'));
  while (world.tick < 300) world.step();
  console.log(world.hash());
}
`;

// The template's boss is a script, and its stage a table.
const VITE_CONFIG = `import { hantei } from 'hantei/vite';
export default { plugins: [hantei()], logLevel: 'error', build: { ssr: 'src/game.ts', outDir: 'own' } };
`;

// Without the checkout's own commands on the path, or npm's settings for it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package_)/i.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.startsWith(join(ROOT, 'node_modules')))
  .join(':');

function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  } catch (error) {
    console.error(error.stdout);
    throw error;
  }
}

const install = (cwd, ...args) => run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);
const filesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => lstatSync(join(folder, path)).isFile())
    .sort();

function checkContents(folder) {
  const allowed = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies, hantei: '' });
  for (const path of filesOf(join(folder, 'dist')).filter((name) => name.endsWith('.js'))) {
    const source = /\.tm[xj]\.js$/.test(path) ? path.replace(/\.js$/, '') : path.replace(/js$/, 'ts');
    assert(existsSync(source), `dist/${path} has no source`);
    for (const { fileName } of ts.preProcessFile(readFileSync(join(folder, 'dist', path), 'utf8')).importedFiles) {
      const [name] = /^(@[^/]+\/)?[^/]+/.exec(fileName);
      assert(name.startsWith('.') || isBuiltin(fileName) || allowed.includes(name), `${path} needs ${name}`);
    }
  }
}

async function checkPlay(cwd, hantei, ...args) {
  const server = spawn(hantei, ['play', ...args, '--port', '0', '--json'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), closed]);
    const { url } = JSON.parse(line);
    const page = await (await fetch(url)).text();
    // Every module that the page would load, by following the imports.
    const wanted = new Set([...page.matchAll(/(?:import\(|"module":)"(.*?)"/g)].map(([, path]) => path));
    let code = '';
    for (const path of wanted) {
      const response = await fetch(new URL(path, url));
      assert.match(response.headers.get('content-type'), /javascript/, path);
      const text = await response.text();
      code += text;
      for (const { fileName } of ts.preProcessFile(text).importedFiles) wanted.add(fileName);
    }
    for (const name of ['World', 'WebGLRenderer'])
      assert(new RegExp(`(class|var) ${name}\\b`).test(code), `the page loads ${name}`);
  } finally {
    server.kill();
    await closed;
  }
}

async function checkInstalled(home, spec, ...flags) {
  console.log(`From ${spec}`);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  install(home, spec, ...flags);
  checkContents(join(home, 'node_modules/hantei'));
  const hantei = join(home, 'node_modules/.bin/hantei');

  const { hash } = JSON.parse(run(home, hantei, 'run', '--ticks', '300', '--json'));
  writeFileSync(join(home, 'worker.js'), WORKER);
  assert.equal(run(home, process.execPath, 'worker.js').trim(), hash);
  for (const game of ['kasuri', 'shinkai']) run(home, hantei, 'build', game, '--single');
  await checkPlay(home, hantei);

  writeFileSync(join(home, 'user.ts'), USER);
  for (const module of ['nodenext', 'preserve']) {
    run(home, process.execPath, TSC, '--strict', '--noEmit', '--target', 'es2022', '--module', module, 'user.ts');
  }

  // The project must not lean on the copy that made it.
  const project = `${home}-game`;
  run(home, hantei, 'new', project);
  run(project, 'npm', 'test');
  const before = filesOf(join(home, 'node_modules')).length;
  install(project);
  assert.equal(filesOf(join(home, 'node_modules')).length, before, 'npm left the linked copy alone');
  assert.deepEqual(filesOf(join(project, 'node_modules/hantei')), filesOf(join(home, 'node_modules/hantei')));
  rmSync(home, { recursive: true });
  for (const script of ['test', 'typecheck', 'build']) run(project, 'npm', 'run', script);
  assert(existsSync(join(project, 'dist/index.html')));
  writeFileSync(join(project, 'vite.config.js'), VITE_CONFIG);
  run(project, join(project, 'node_modules/.bin/vite'), 'build');
  run(project, process.execPath, 'own/game.js');
  await checkPlay(project, join(project, 'node_modules/.bin/hantei'), '.', '--studio');
}

const scratch = mkdtempSync(join(tmpdir(), 'hantei-package-'));
try {
  assert.doesNotMatch(readFileSync('package-lock.json', 'utf8'), /"resolved"/, 'the lock file names no registry');
  const tarball = join(scratch, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim());
  console.log(run(ROOT, join(ROOT, 'node_modules/.bin/publint'), 'run', tarball, '--strict'));
  await checkInstalled(join(scratch, 'packed'), tarball);
  // npm 12 refuses a git URL without this flag.
  await checkInstalled(join(scratch, 'cloned'), `git+${pathToFileURL(ROOT).href}`, '--allow-git=all');
  console.log('The package works.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
