/** Plays one piece of music at a time, and resumes it after a pause. */
import type { Music } from '../../look/audio.ts';
import { warn } from '../../sim/base/warnings.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import type { LoopPoints } from './loop-points.ts';
import type { Mixer } from './mixer.ts';
import type { Recordings } from './recordings.ts';
import { Synthesis } from './synthesis.ts';

/** Seconds by which decoders disagree on the length of a file. */
const LENGTH_SLACK = 0.1;

/** The loop's start and end in seconds. If the look gives `loopStart`, the file's own loop points are ignored. */
function loopOf({ file, loopStart, loopEnd }: Music, inFile: LoopPoints, duration: number): Pair {
  const start = loopStart ?? inFile.start ?? 0;
  const wanted = loopEnd ?? (loopStart === undefined ? inFile.end : undefined) ?? duration;
  const end = Math.min(wanted, duration);
  const complain = (fault: string): void =>
    warn(`the music lasts ${duration.toFixed(2)} s, and its loop ${fault}`, file?.slice(0, 200));
  if (!(start < end)) {
    complain(`would run from ${start.toFixed(2)} s to ${end.toFixed(2)} s; all of it repeats instead`);
    return [0, duration];
  }
  if (wanted > duration + LENGTH_SLACK) complain(`ends at ${wanted.toFixed(2)} s; it ends with the music instead`);
  return [start, end];
}

export class MusicPlayer {
  readonly synthesis = new Synthesis(() => this.start());
  recordings: Recordings | undefined;
  /** What `prepare` last asked for. */
  private prepared: readonly [recordings?: Recordings, music?: Music, next?: Music] = [];
  private music: Music | undefined;
  private mixer: Mixer | undefined;
  /** The tune's JSON, so that editing something else in the game does not restart it. */
  private key = '';
  private stop: (() => void) | undefined;
  /** Seconds played before the last start, and the context's time at that start. */
  private played = 0;
  private started = 0;

  /** Decodes or synthesises these two pieces, and frees other files. A piece that was waiting for that then starts. */
  prepare(music: Music | undefined, next: Music | undefined): void {
    const { recordings, prepared } = this;
    if (recordings === prepared[0] && music === prepared[1] && next === prepared[2]) return;
    this.prepared = [recordings, music, next];
    this.synthesis.expectTunes([music, next]);
    void recordings?.keepDecoded([music?.file, next?.file]).then(() => this.start());
  }

  /** Sets the piece to play. With no mixer, it is paused. */
  set(music: Music | undefined, mixer: Mixer | undefined): void {
    if (music === this.music && mixer === this.mixer) return;
    const key = JSON.stringify(music) ?? '';
    this.music = music;
    if (key === this.key && mixer === this.mixer) return;
    if (this.stop && this.mixer) this.played += this.mixer.context.currentTime - this.started;
    this.stop?.();
    this.stop = undefined;
    this.mixer = mixer;
    if (key !== this.key) this.played = 0;
    this.key = key;
    this.start();
  }

  private start(): void {
    const { music, mixer, played } = this;
    if (!music || !mixer || this.stop) return;
    const recording = this.recordings?.get(music.file);
    const buffer = recording?.buffer ?? this.synthesis.tune(this.key);
    if (!buffer) return;
    const loop = loopOf(music, recording?.loop ?? {}, buffer.duration);
    const [start, end] = loop;
    const offset = played < end ? played : start + ((played - start) % (end - start));
    this.started = mixer.context.currentTime;
    this.stop = mixer.playLoop(buffer, music.volume ?? 0.5, offset, loop);
  }
}
