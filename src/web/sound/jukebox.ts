/** Plays one piece of music at a time, and keeps its place through a pause. */
import type { Music } from '../../look/audio.ts';
import type { Mixer } from './mixer.ts';
import { RATE } from './synth.ts';
import { renderTune } from './tune.ts';

/** Milliseconds of synthesis between two chances for the page to draw. */
const SLICE = 5;
/** Rendered tunes that are kept: a minute of one takes 15 MB. */
const KEPT = 3;

export function toBuffer(channels: readonly Float32Array<ArrayBuffer>[]): AudioBuffer {
  const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: channels.length, sampleRate: RATE });
  channels.forEach((samples, index) => buffer.copyToChannel(samples, index));
  return buffer;
}

export class Jukebox {
  /** Decoded files, by name. */
  files = new Map<string, AudioBuffer>();
  private music: Music | undefined;
  private mixer: Mixer | undefined;
  /** By the tune's JSON, so that editing something else in the game does not render or restart it. */
  private readonly rendered = new Map<string, AudioBuffer>();
  private key = '';
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stop: (() => void) | undefined;
  /** Seconds played before the last start, and the context's time at that start. */
  private played = 0;
  private started = 0;

  /** Makes this the piece that plays. With no mixer, it is held where it is. */
  set(music: Music | undefined, mixer: Mixer | undefined): void {
    if (music === this.music && mixer === this.mixer) return;
    const key = JSON.stringify(music) ?? '';
    this.music = music;
    if (key === this.key && mixer === this.mixer) return;
    if (this.stop && this.mixer) this.played += this.mixer.context.currentTime - this.started;
    this.stop?.();
    this.stop = undefined;
    this.mixer = mixer;
    if (key !== this.key) {
      this.key = key;
      this.played = 0;
      clearTimeout(this.timer);
      if (music?.voices && !this.rendered.has(key)) return this.render(renderTune(music));
    }
    this.start();
  }

  private render(work: ReturnType<typeof renderTune>): void {
    const until = performance.now() + SLICE;
    let next = work.next();
    while (!next.done && performance.now() < until) next = work.next();
    if (!next.done) {
      this.timer = setTimeout(() => this.render(work));
      return;
    }
    this.rendered.set(this.key, toBuffer(next.value));
    if (this.rendered.size > KEPT) this.rendered.delete([...this.rendered.keys()][0]);
    this.start();
  }

  private start(): void {
    const { music, mixer, played } = this;
    const buffer = this.files.get(music?.file ?? '') ?? this.rendered.get(this.key);
    if (!music || !mixer || !buffer) return;
    const { volume = 0.5, loopStart = 0 } = music;
    const repeated = (played - loopStart) % (buffer.duration - loopStart) || 0;
    this.started = mixer.context.currentTime;
    this.stop = mixer.playLoop(buffer, volume, played < buffer.duration ? played : loopStart + repeated, loopStart);
  }
}
