// Uses a built package as its users do. A release records what happens, and the tests repeat it with today's package.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { modulesOf, readManifest } from '../declarations.js';
import { ROOT } from './frozen.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

const commandOf = (root) => resolve(root, readManifest(root).bin.hantei);

const node = (cwd, ...args) =>
  new Promise((done) =>
    execFile(process.execPath, args, { cwd, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      done({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );

async function outputOf(cwd, ...args) {
  const { status, stdout, stderr } = await node(cwd, ...args);
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** Does `work` in a temporary copy of a release's folder, in which the package at `root` is installed. */
async function inProject(root, release, work) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'hantei-release-')));
  try {
    cpSync(release, project, { recursive: true });
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    mkdirSync(join(project, 'node_modules'));
    symlinkSync(resolve(root), join(project, 'node_modules/hantei'), 'junction');
    symlinkSync(join(ROOT, 'node_modules/@types'), join(project, 'node_modules/@types'), 'junction');
    return await work(project);
  } finally {
    rmSync(project, { recursive: true });
  }
}

/** Compiles the release's programs and games strictly, runs each program, and gives the lines that it printed. */
export const runPrograms = (root, release) =>
  inProject(root, release, async (project) => {
    await outputOf(project, TSC);
    const printed = {};
    for (const name of readdirSync(join(project, 'programs')).sort()) {
      const output = await outputOf(project, `out/programs/${name.replace(/ts$/, 'js')}`);
      printed[name] = output.trimEnd().split('\n');
    }
    return printed;
  });

/** `play` goes on until it is stopped, so it is stopped once it has printed a line. */
async function serve(cwd, ...args) {
  const server = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), closed]);
  server.kill();
  await closed;
  return typeof line === 'string' ? { status: 0, stdout: line } : { status: line, stdout: '' };
}

/** Runs the release's command lines in order, and gives the exit status and the lines of JSON of each. */
export const runCommands = (root, release) =>
  inProject(root, release, async (project) => {
    const results = {};
    for (const line of Object.keys(JSON.parse(readFileSync(join(project, 'commands.json'), 'utf8')))) {
      const args = [commandOf(root), ...line.split(' '), '--json'];
      const { status, stdout } = await (line.startsWith('play') ? serve : node)(join(project, 'files'), ...args);
      const lines = stdout.replaceAll(project, '').split('\n').filter(Boolean);
      results[line] = { status, json: lines.map((text) => JSON.parse(text)) };
    }
    return results;
  });

/** Each way to call a command that its `--help` allows: `run --ticks VALUE`, `check --bots`, `run --kernel js`. */
function usesIn(name, help) {
  const operands = /^Usage:.*\[options\](.*)/m.exec(help)[1].match(/\S+/g) ?? [];
  const [, options] = /^Options:\n([^]*?)(?:\n\n|(?![^]))/m.exec(help);
  const uses = options.split(/\n(?= {2}-)/).flatMap((text) => {
    const [term] = text.trim().split(/ {2}|\n/);
    const choices = /\(choices:[^)]*/.exec(text)?.[0].match(/(?<=")[\w-]+(?=")/g) ?? [];
    const values = [...(term.includes('<') ? [] : ['']), ...(/[<[]/.test(term) ? ['VALUE', ...choices] : [])];
    return term.match(/(?<!\S)-[\w-]+/g).flatMap((flag) => values.map((value) => `${flag} ${value}`));
  });
  const least = operands.filter((operand) => operand.startsWith('<')).length;
  const most = operands.length + (operands.at(-1)?.includes('...') ? 1 : 0);
  for (let count = least; count <= most; count++) uses.push('ARGUMENT '.repeat(count));
  return uses.map((use) => `${name} ${use}`.trim());
}

/** All that a user can name, types aside: paths to import, the values that each exports, commands and their options. */
export async function listNames(root) {
  const names = Object.keys(readManifest(root).exports).map((path) => `import hantei${path.slice(1)}`);
  for (const { name, default: code } of modulesOf(root)) {
    const values = Object.keys(await import(pathToFileURL(resolve(root, code)).href));
    names.push(...values.map((value) => `import { ${value} } from ${name}`));
  }
  const help = await outputOf(root, commandOf(root), '--help');
  names.push(...usesIn('hantei', help));
  for (const [, command] of help.matchAll(/^ {2}(\w[\w-]*)\S* \[options\]/gm))
    names.push(...usesIn(`hantei ${command}`, await outputOf(root, commandOf(root), command, '--help')));
  return names;
}
