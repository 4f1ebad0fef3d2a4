/** Sound from files. */
import { audioOf } from '../../look/assets.ts';
import type { Look } from '../../look/look.ts';
import { warn } from '../../sim/base/warnings.ts';
import { WITH_FILES } from '../features.ts';
import { download, loadAll } from '../picture/assets.ts';
import type { AssetOptions } from '../picture/types.ts';
import { readLoopPoints, type LoopPoints } from './loop-points.ts';

/** A decoded file. */
export interface Recording {
  readonly buffer: AudioBuffer;
  readonly loop: LoopPoints;
}

interface CacheEntry {
  readonly ready: Promise<void>;
  recording?: Recording;
}

/** In a single-file build, a file's name is a data URL that holds all its contents. */
const shortName = (file: string): string => (file.startsWith('data:') ? `${file.slice(0, 60)}...` : file);

function warnOfSkipped(file: string, why: string): undefined {
  warn(`the game plays without this sound, since ${why}`, shortName(file));
  return undefined;
}

/** A game's sound files. Effects are short and stay decoded. A minute of music takes 23 MB, so it is decoded on demand. */
export class Recordings {
  private readonly cache = new Map<string, CacheEntry>();

  constructor(
    private readonly encoded: Map<string, ArrayBuffer | undefined>,
    private readonly effects: readonly (string | undefined)[],
  ) {}

  get(file = ''): Recording | undefined {
    return this.cache.get(file)?.recording;
  }

  /** Decodes these pieces of music and frees all others. Resolves when the first is ready, and never rejects. */
  async keepDecoded(music: readonly (string | undefined)[]): Promise<void> {
    const wanted = new Set([...music, ...this.effects]);
    for (const file of this.cache.keys()) if (!wanted.has(file)) this.cache.delete(file);
    for (const file of wanted) {
      if (file === undefined || this.cache.has(file)) continue;
      const cache: CacheEntry = { ready: this.decode(file).then((recording) => void (cache.recording = recording)) };
      this.cache.set(file, cache);
    }
    await this.cache.get(music[0] ?? '')?.ready;
  }

  /** Resolves once all decoding has finished or failed. */
  async settled(): Promise<void> {
    await Promise.all([...this.cache.values()].map(({ ready }) => ready));
  }

  private async decode(file: string): Promise<Recording | undefined> {
    const bytes = this.encoded.get(file);
    if (!bytes) return undefined;
    try {
      // An offline context needs no user gesture. Decoding detaches the buffer, so it gets a copy.
      const buffer = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.slice(0));
      return { buffer, loop: readLoopPoints(new Uint8Array(bytes)) };
    } catch {
      this.encoded.delete(file);
      return warnOfSkipped(file, 'this browser cannot decode it; every browser plays MP3, and WAV as plain PCM');
    }
  }
}

/** Downloads every file, so that none is waited for during a stage. Decodes the effects and `firstMusic`. */
export async function loadRecordings(
  look: Look,
  firstMusic: readonly string[],
  options: AssetOptions,
): Promise<Recordings | undefined> {
  if (!WITH_FILES) return undefined;
  const fetchBytes = (file: string): Promise<ArrayBuffer | undefined> =>
    download(file, options)
      .then((response) => response.arrayBuffer())
      .catch((error: Error) => warnOfSkipped(file, `it cannot be loaded: ${error.message}`));
  const files = audioOf(look).map(({ file }) => file);
  const effects = Object.values(look.sounds ?? {}).map((effect) => effect?.file);
  const recordings = new Recordings(await loadAll(files, fetchBytes, options.onProgress), effects);
  await recordings.keepDecoded(firstMusic);
  await recordings.settled();
  return recordings;
}
