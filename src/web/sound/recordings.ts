/** Sound from files. A build leaves this out of a game that has no files and no code. */
import { audioOf } from '../../look/assets.ts';
import type { Look } from '../../look/look.ts';
import { warn } from '../../sim/base/warnings.ts';
import { download, loadAll } from '../picture/assets.ts';
import type { AssetOptions } from '../picture/types.ts';
import { readLoopPoints, type LoopPoints } from './loop-points.ts';

/** A decoded file. */
export interface Recording {
  readonly buffer: AudioBuffer;
  readonly loop: LoopPoints;
}

interface Held {
  readonly ready: Promise<void>;
  recording?: Recording;
}

/** In a page that holds its files, a file's name is all of its contents. */
const shortName = (file: string): string => (file.startsWith('data:') ? `${file.slice(0, 60)}...` : file);

function leaveOut(file: string, why: string): undefined {
  warn(`the game plays without this sound, since ${why}`, shortName(file));
  return undefined;
}

/** A game's sound files. Effects are short and stay decoded. A minute of music takes 23 MB, so it is decoded on demand. */
export class Recordings {
  private readonly held = new Map<string, Held>();

  constructor(
    private readonly encoded: Map<string, ArrayBuffer | undefined>,
    private readonly effects: readonly (string | undefined)[],
  ) {}

  get(file = ''): Recording | undefined {
    return this.held.get(file)?.recording;
  }

  /** Decodes these pieces of music, and lets go of all others. It settles when the first is ready, and never rejects. */
  async hold(music: readonly (string | undefined)[]): Promise<void> {
    const wanted = new Set([...music, ...this.effects]);
    for (const file of this.held.keys()) if (!wanted.has(file)) this.held.delete(file);
    for (const file of wanted) {
      if (file === undefined || this.held.has(file)) continue;
      const held: Held = { ready: this.decode(file).then((recording) => void (held.recording = recording)) };
      this.held.set(file, held);
    }
    await this.held.get(music[0] ?? '')?.ready;
  }

  /** Settles once all that is held has been decoded, or has failed to be. */
  async settled(): Promise<void> {
    await Promise.all([...this.held.values()].map(({ ready }) => ready));
  }

  private async decode(file: string): Promise<Recording | undefined> {
    const bytes = this.encoded.get(file);
    if (!bytes) return undefined;
    try {
      // An offline context needs no gesture. It takes the bytes away, so it gets a copy.
      const buffer = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes.slice(0));
      return { buffer, loop: readLoopPoints(new Uint8Array(bytes)) };
    } catch {
      this.encoded.delete(file);
      return leaveOut(file, 'this browser cannot decode it; every browser plays MP3, and WAV as plain PCM');
    }
  }
}

/** Downloads every file, so that none is waited for in the midst of a stage. Decodes the effects and `firstMusic`. */
export async function loadRecordings(
  look: Look,
  firstMusic: readonly string[],
  options: AssetOptions,
): Promise<Recordings | undefined> {
  const fetchBytes = (file: string): Promise<ArrayBuffer | undefined> =>
    download(file, options)
      .then((response) => response.arrayBuffer())
      .catch((error: Error) => leaveOut(file, `it cannot be loaded: ${error.message}`));
  const files = audioOf(look).map(({ file }) => file);
  const effects = Object.values(look.sounds ?? {}).map((effect) => effect?.file);
  const recordings = new Recordings(await loadAll(files, fetchBytes, options.onProgress), effects);
  await recordings.hold(firstMusic);
  await recordings.settled();
  return recordings;
}
