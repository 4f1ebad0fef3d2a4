/** Turns what a game threw in the page into file, line and cause. */
import { HanteiError } from '../../sim/base/errors.ts';
import { withAuthorsPlaces } from '../../web/dev/server.ts';
import type { Fault } from '../protocol.ts';

/** Not by `new URL`, which Vite would rewrite. */
const PACKAGE_CODE = import.meta.url.replace(/studio\/live\/[^/]+$/, '');

/** An import of a name that isn't exported has no stack. Browsers tell its place only when it is reported. */
function reportedPlace(error: Error): string[] {
  const places: string[] = [];
  const read = (event: ErrorEvent): void => {
    event.preventDefault();
    places.push(`${event.filename}:${event.lineno}:${event.colno}`);
  };
  window.addEventListener('error', read);
  reportError(error);
  window.removeEventListener('error', read);
  return places;
}

const isInAuthorsCode = (place: string): boolean =>
  place.startsWith(location.origin) && !place.startsWith(PACKAGE_CODE) && /\.[cm]?[jt]sx?[?:]/.test(place);

/** The innermost line of the author's that was running, as it is served. */
function thrownAt(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const frames = error.stack?.match(/http:\/\/\S+:\d+:\d+/g) ?? [];
  return (error instanceof SyntaxError && frames.length === 0 ? reportedPlace(error) : frames).find(isInAuthorsCode);
}

/** A module or an imported file as its author names it, and not as it is served. */
const authorsPath = (address: string): string =>
  address
    .replace(/\?.*/, '')
    .replace(/^\/@fs\/.*\/dist\/src(\/\w+)?\/index\.js$/, 'hantei$1')
    .replace(/^\/(@fs)?/, '');

function reasonOf(error: unknown): string {
  if (error instanceof HanteiError) return error.reason;
  return (error instanceof Error ? error.message : String(error)).replace(/(?<=module ')[^']+/, authorsPath);
}

export async function faultOf(error: unknown): Promise<Fault> {
  const known = error instanceof HanteiError ? error : undefined;
  // A hook's error is labelled with the step that called the hook, but the line that threw is the one to mend.
  const place = thrownAt(known?.cause) ?? known?.source ?? thrownAt(error);
  return asWritten({ reason: reasonOf(error), source: place });
}

/** With the author's files and lines in place of the served ones. */
export async function asWritten({ reason, source }: Fault): Promise<Fault> {
  const place = source === undefined ? undefined : await withAuthorsPlaces(source);
  const served = place !== undefined && place.startsWith('/') && (place.includes('?t=') || place.startsWith('/@fs/'));
  return { reason: await withAuthorsPlaces(reason), source: served ? authorsPath(place) : place };
}
