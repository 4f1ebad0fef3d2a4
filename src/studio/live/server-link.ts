/** The page's side of src/cli/studio. */
import { sameData } from '../../formats/json.ts';
import { mapImagesOf } from '../../look/assets.ts';
import type { Look } from '../../look/look.ts';
import type { Game } from '../../script/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { validate } from '../../sim/validate.ts';
import { ask, relabel, serverAnswers, type ServedGame } from '../../web/dev/server.ts';
import { SAVES_PATH, splitSource, type Excerpt, type Fault, type LoadReport, type Save } from '../protocol.ts';
import { partsToCheck, withOldParts } from './look-changes.ts';

const RECONNECT_MS = 1000;

/** One valid version of the game. */
export interface Version {
  readonly game: Game;
  /** The address of its module. */
  readonly url: string;
  /** All that the picture and the sound are made from. It is the same object for as long as none of that changes. */
  readonly appearance: object;
}

/** Calls `onSave` once for the files as they are now, and then for each save. */
export function listenForSaves(onSave: (save: Save) => void, onConnection: (connected: boolean) => void): void {
  let last: number | undefined;
  const hear = ({ data }: MessageEvent<string>): void => {
    const save = JSON.parse(data) as Save;
    onConnection(true);
    if (last === undefined || save.files.length > 0) onSave(save);
    // Saves were missed, or this is another server: there is no telling which of the page's modules are stale.
    else if (save.time !== last) location.reload();
    last = save.time;
  };
  const connect = (): void => {
    const events = new EventSource(SAVES_PATH);
    events.onmessage = hear;
    // The browser's Stop button cuts the stream too, and the browser then never opens it again.
    events.onerror = () => {
      events.close();
      void serverAnswers().then((answers) => {
        onConnection(answers);
        setTimeout(connect, RECONNECT_MS);
      });
    };
  };
  connect();
}

export async function fetchExcerpt(source: string): Promise<Excerpt | undefined> {
  return (await ask<Excerpt | null>('excerpt', source).catch(() => null)) ?? undefined;
}

/** Of the files as they are now. Undefined if a save came in between, or the server has stopped. */
export async function fetchLoadReport(): Promise<LoadReport | undefined> {
  return (await ask<LoadReport | null>('load', '').catch(() => null)) ?? undefined;
}

/** Throws a fault of the game's definition, at the line of the faulty value if the server finds that. */
async function throwAtItsLine(error: unknown): Promise<never> {
  const { fault } = (error instanceof HanteiError && (await fetchLoadReport())) || {};
  if (fault?.source === undefined || Number.isNaN(splitSource(fault.source).line)) throw error;
  throw new HanteiError(fault.reason, fault.source);
}

async function throwServerFault(service: string, body?: string): Promise<void> {
  const fault = await ask<Fault | null>(service, '', body);
  if (fault) throw new HanteiError(fault.reason, fault.source);
}

async function importModule({ load }: ServedGame, url: string): Promise<Game> {
  const exports = await load(url).catch(async (error: unknown) => {
    await throwServerFault('fault');
    return throwAtItsLine(error);
  });
  const game = (exports as { default?: Partial<Game> | null }).default;
  if (game?.kinds === undefined)
    throw new HanteiError('the module must have a game as its default export: export default defineGame({ ... })');
  return game as Game;
}

/** A table with only its names. */
const namesOf = (table: object = {}): object => Object.fromEntries(Object.keys(table).map((name) => [name, {}]));

/** The look, and all that it may name. The server checks this in place of the game. */
function appearanceOf(game: Game): object {
  const { look, field, tickRate, title, player, kinds, state, stages, controls } = game;
  const outlines = Object.entries(kinds).map(([kind, { phases, state }]) => [
    kind,
    { phases: phases?.map(({ name }) => ({ name })), state },
  ]);
  const names = { kinds: Object.fromEntries(outlines) as unknown, state, controls, tally: namesOf(game.tally) };
  const facing = player && kinds[player.kind].direction;
  // The picture takes the rest of a map from the world on show.
  const mapImages = mapImagesOf(stages).map(({ file, size, transparent }) => ({ file, size, transparent }));
  return { look, ...names, field, tickRate, title, facing, mapImages };
}

/** Throws unless the look is good. That of the version `before` was, which spares most of the work. */
async function checkedAppearanceOf(game: Game, before?: Version): Promise<object> {
  const appearance = appearanceOf(game);
  if (before && sameData(appearance, before.appearance)) return before.appearance;
  const check = (good?: Look): Promise<void> =>
    throwServerFault('look', JSON.stringify({ ...appearance, look: partsToCheck(game.look, good) }));
  // A fault is named by its place in the whole.
  await check(before?.game.look).catch(() => check());
  return appearance;
}

/** Has the browser fetch and compile modules side by side, ahead of the imports that name them. */
function preload(modules: readonly string[]): void {
  for (const href of modules) {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
    link.onload = link.onerror = () => link.remove();
    document.head.append(link);
  }
}

/** Imports the game as it is after a save, and throws unless it is valid. */
export async function loadVersion(served: ServedGame, { time, modules }: Save, before?: Version): Promise<Version> {
  const url = `${served.module}?t=${time}`;
  preload(modules);
  const imported = await importModule(served, url);
  const game = imported.look ? { ...imported, look: withOldParts(imported.look, before?.game.look) } : imported;
  await relabel(game);
  // The server checks the look while the page checks the rules, whose faults come first.
  const checked = checkedAppearanceOf(game, before);
  checked.catch(() => {});
  try {
    validate(game);
    return { game, url, appearance: await checked };
  } catch (error) {
    return throwAtItsLine(error);
  }
}
