import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { HANTEI } from './cli.ts';

/** Starts `hantei play` on a free port, and waits until it has printed its addresses. Call `stop` when done. */
export async function startPlay(args: readonly string[] = [], { cwd = process.cwd(), command = HANTEI } = {}) {
  const child = spawn(process.execPath, [command, 'play', '--port', '0', ...args], { cwd });
  const exited = once(child, 'close');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += String(chunk);
      if (output.includes('Ctrl+C')) resolve();
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`hantei play ended early: ${output}`)));
  });
  const urls = output.match(/http:\/\/\S+/g) ?? [];
  /** Gives the exit status. */
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0] as number | null;
  };
  return { url: urls[0]!, urls, output: () => output, stop };
}
