/** The contestants in C and C++. Each is compiled for this machine, and runs as a child process during the race. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Contestant } from '../race.ts';
import type { Scene } from '../scene.ts';

// Without the last flag GCC won't vectorise a loop that chooses between doubles.
const FLAGS = ['-O3', '-march=native', '-fno-trapping-math', ...(process.env.CFLAGS?.match(/\S+/g) ?? [])];

/**
 * Pins this thread and its children to one core, if `taskset` exists: on a virtual machine, cores can differ in speed
 * by half. Returns the function that undoes it.
 */
function pinToOneCore(): () => void {
  const taskset = (...cores: string[]): string =>
    spawnSync('taskset', ['-pc', ...cores, String(process.pid)], { encoding: 'utf8' }).stdout ?? '';
  const allowed = /: ((\d+)[\d,-]*)$/m.exec(taskset());
  if (allowed) taskset(allowed[2]);
  return () => void (allowed && taskset(allowed[1]));
}

function compiled(name: string, compile: readonly string[], argumentsIn: (folder: string) => string[]): Contestant {
  const folder = mkdtempSync(join(tmpdir(), 'hantei-bench-'));
  const [compiler, source, ...libraries] = compile;
  const program = join(folder, name);
  const file = fileURLToPath(new URL(source, import.meta.url));
  execFileSync(compiler, [...FLAGS, file, '-o', program, ...libraries], { stdio: ['ignore', 2, 2] });
  const unpin = pinToOneCore();
  const child = spawn(program, argumentsIn(folder), { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (count: number): Promise<number[]> => {
    child.stdin.write(`${count}\n`);
    const line = await lines.next();
    if (line.done) throw new Error(`${name} stopped`);
    return line.value.trim().split(' ').map(Number);
  };
  return {
    name,
    run: async (ticks) => (await ask(ticks))[0],
    result: () => ask(0),
    close: () => {
      child.stdin.end();
      unpin();
      rmSync(folder, { recursive: true });
    },
  };
}

export function cDrift({ bullets, shots, enemies }: Scene): Contestant {
  const groups = [bullets, shots, enemies];
  const columns = groups.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]);
  return compiled('c', ['cc', 'drift.c', '-lm'], (folder) => {
    writeFileSync(join(folder, 'scene'), Buffer.concat(columns.map(({ buffer }) => new Uint8Array(buffer))));
    return [join(folder, 'scene'), ...groups.map(({ x }) => String(x.length))];
  });
}

export function libBulletML(files: readonly string[], ticks: number): Contestant {
  if (
    spawnSync('c++', ['-E', '-x', 'c++', '-'], {
      input: '#include <bulletml/bulletmlrunner.h>',
      stdio: ['pipe', 'ignore', 'ignore'],
    }).status !== 0
  ) {
    throw new Error('the scripted workload needs a C++ compiler and libBulletML: apt-get install g++ libbulletml-dev');
  }
  return compiled('libbulletml', ['c++', 'bulletml.cpp', '-lbulletml'], () => [String(ticks), ...files]);
}
