/** What a page can ask of the server behind `hantei play`. None of this is in a built game. */
import { assetsOf } from '../../look/assets.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { validate } from '../../sim/validate.ts';
import type { OnlineOptions } from '../options.ts';

/** What the server tells the script of a game's page. */
export interface ServedGame {
  /** Its place among the games that are served. */
  readonly index: number;
  /** The address of the module whose default export is the game. */
  readonly module: string;
  /** The address of the game's folder, with a slash at its end. */
  readonly folder: string;
  /** From the command's options. */
  readonly start: WorldOptions;
  readonly online?: OnlineOptions;
  /** It is one of the games that ship, as one module whose lines tell nothing. */
  readonly isBundled: boolean;
  /** The page's own `import`. Vite adds its whole client to any module that imports a variable. */
  readonly load: (url: string) => Promise<unknown>;
}

const SERVER_STOPPED = 'The server has stopped. Start hantei play again.';
/** A place in a served module: `URL:line:column`. */
const SERVED_PLACE = /http:\/\/\S+?:\d+:\d+/g;

/** A module's address changes when it is edited, so a place never changes its meaning. */
const knownPlaces = new Map<string, string>();

/** A request can fail for other reasons, so only one that asks for nothing tells that the server has stopped. */
export function serverAnswers(): Promise<boolean> {
  return fetch('/@hantei/', { method: 'POST' }).then(
    () => true,
    () => false,
  );
}

/** Calls a service under `/@hantei/`, which answers `{value}` or `{fault}`. */
export async function ask<Answer>(service: string, name: string, body?: BodyInit): Promise<Answer> {
  const url = `/@hantei/${service}?name=${encodeURIComponent(name)}`;
  const response = await fetch(url, { method: 'POST', body }).catch(async (cause: unknown) => {
    const words = (await serverAnswers()) ? 'The request to the server was cut off. Try again.' : SERVER_STOPPED;
    throw new HanteiError(words, undefined, { cause });
  });
  const { value, fault } = (await response.json()) as { value: Answer; fault?: string };
  if (fault !== undefined) throw new HanteiError(fault);
  return value;
}

/** Reads a BulletML or game file. */
export function readOnServer(bytes: Uint8Array, name: string): Promise<Game> {
  return ask('read', name, new Blob([bytes as Uint8Array<ArrayBuffer>]));
}

/** For `MountOptions.assetUrl`. A file that the game imports is an address already. */
export function assetUrlOf({ folder }: ServedGame): (path: string) => string {
  return (path) => (/^(\/|\w{2,}:)/.test(path) ? path : folder + encodeURI(path).replace(/[#?]/g, encodeURIComponent));
}

/** Each of the served modules' places, `URL:line:column`, as the author's `file:line`. */
export async function authorsPlaces(places: readonly string[]): Promise<string[]> {
  const asked = [...new Set(places)].filter((place) => !knownPlaces.has(place));
  const answers = asked.length > 0 ? await ask<string[]>('places', '', asked.join('\n')) : [];
  asked.forEach((place, i) => knownPlaces.set(place, answers[i]));
  return places.map((place) => knownPlaces.get(place) ?? place);
}

/** A text with each place in a served module as the author's `file:line`; as it was, if the server has stopped. */
export async function withAuthorsPlaces(text: string): Promise<string> {
  const served = (text.match(SERVED_PLACE) ?? []).filter((place) => place.startsWith(location.origin));
  const places = await authorsPlaces(served).catch(() => served);
  return text.replace(SERVED_PLACE, (place) => places[served.indexOf(place)] ?? place);
}

/** Loads the code that opens a dropped file while the server is there to give it. */
export function preloadDropping(): void {
  // If this fails, so will a drop, which then says so.
  import('../replay/files.ts').catch(() => {});
}

/** Builders label what they make with places in the served modules; this rewrites those to the author's lines. */
export async function relabel(game: Game): Promise<void> {
  const labelled: { source: string }[] = [];
  const { origin } = location;
  const seen = new Set<unknown>([game]);
  for (const value of seen as Set<Record<string, unknown>>) {
    if (typeof value.source === 'string' && value.source.startsWith(origin)) labelled.push(value as { source: string });
    for (const child of Object.values(value))
      if (typeof child === 'object' && child !== null && child !== game.look) seen.add(child);
  }
  const places = await authorsPlaces(labelled.map(({ source }) => source));
  labelled.forEach((holder, i) => Reflect.set(holder, 'source', places[i]));
}

/** Imports the game. If that fails, the error has the file, line and cause that the command would print. */
export async function importGame({ index, module, isBundled, load }: ServedGame): Promise<Game> {
  try {
    const { default: game } = (await load(module)) as { default: Game };
    // The server has checked it, and nobody edits it.
    if (isBundled) return game;
    await relabel(game);
    validate(game);
    await ask('assets', String(index), JSON.stringify(assetsOf(game.look ?? {}, game.stages)));
    return game;
  } catch (error) {
    // A browser says only that some module failed to load, and the page knows no value's own line.
    await ask('check', String(index));
    const words = error instanceof Error ? error.message : String(error);
    throw new HanteiError(await withAuthorsPlaces(words), undefined, { cause: error });
  }
}
