import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built command. */
export const HANTEI = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** Text, bytes, or anything else as JSON. */
type Contents = string | Uint8Array | object;

/** A temporary folder that holds `files`, in which the built command can be run. It is removed after the test. */
export function sandbox(files: Record<string, Contents> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'hantei-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));

  const path = (name: string) => join(dir, name);
  const read = (name: string) => readFileSync(path(name));
  const write = (name: string, contents: Contents) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    const raw = typeof contents === 'string' || contents instanceof Uint8Array;
    writeFileSync(path(name), raw ? contents : JSON.stringify(contents, null, 2));
  };
  const run = (...args: string[]) => {
    const options = { cwd: dir, encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 500_000 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [HANTEI, ...args], options);
    return { status, stdout, stderr };
  };
  /** Runs with `--json` and parses the output. Exit status 2 throws, with the command's message. */
  const json = (...args: string[]) => {
    const { status, stdout, stderr } = run(...args, '--json');
    if (status !== 0 && status !== 1) throw new Error(`exit status ${status}: ${stderr}`);
    return JSON.parse(stdout);
  };

  for (const [name, contents] of Object.entries(files)) write(name, contents);
  return { dir, path, read, write, run, json };
}

/** Runs a command whose hook hangs. A slow machine may run out of time before it gets there, and is then given more. */
export function untilNamed<Result extends { stderr: string }>(run: (seconds: number) => Result): Result {
  for (let seconds = 1; ; seconds *= 4) {
    const result = run(seconds);
    if (result.stderr.includes('the hook') || seconds > 16) return result;
  }
}
