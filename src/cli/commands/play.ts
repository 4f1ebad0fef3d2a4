/** `hantei play`: serves a game to a browser on this machine. */
import type { Command } from 'commander';
import { World } from '../../sim/world.ts';
import { statOf } from '../files.ts';
import { locateGame, SHIPPED_GAMES } from '../load-game.ts';
import { addGameArgument, addWorldOptions, wholeNumber, worldOptions, type WorldFlags } from '../options.ts';
import { print, printJson } from '../output.ts';
import { openGame } from '../serve/game-source.ts';
import { titleOf } from '../serve/page.ts';

interface Flags extends WorldFlags {
  readonly stage?: string;
  readonly port?: number;
  readonly json?: boolean;
}

function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => resolve());
  });
}

async function play(name: string | undefined, flags: Flags): Promise<void> {
  const start = worldOptions(flags);
  const sources = [await openGame(name, flags.stage)];
  // Only a world can tell whether the difficulty, stage or phase exists.
  new World(sources[0].game, start);
  if (name === undefined && flags.stage === undefined && Object.keys(start).length === 0) {
    const others = SHIPPED_GAMES.slice(1).filter((other) => statOf(locateGame(other).path));
    sources.push(...(await Promise.all(others.map((other) => openGame(other)))));
  }

  const { serveGames } = await import('../serve/server.ts');
  const stopped = stopRequested();
  const server = await serveGames(sources, { port: flags.port, start });
  const games = sources.map(({ game }, i) => ({ title: titleOf(game), url: server.urls[i] }));
  if (flags.json) printJson({ url: server.urls[0], games });
  else print([...games.map(({ title, url }) => `Play ${title} at ${url}`), 'Press Ctrl+C to stop.'].join('\n'));
  await stopped;
  await server.close();
}

export function define(command: Command): void {
  addGameArgument(command)
    .description('serve a game to a browser on this machine')
    .option('--port <number>', '0 picks any free one (default: the first free one from 5173)', wholeNumber(0, 65535))
    .option('--json', 'print the addresses as JSON');
  addWorldOptions(command)
    .addHelpText(
      'after',
      `
With no game, both games that ship are served. Without --seed each run gets a new one.
Reload the page to see an edit. Drop a replay on it to watch it, or a BulletML or game file to play it.

Examples:
  hantei play
  hantei play classic --stage stage1.csv
  hantei play pattern.xml --rank 0.8`,
    )
    .action(play);
}
