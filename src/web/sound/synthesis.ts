/** Synthesises a game's effects and tunes before they are wanted, in slices too short to hold up a frame. */
import type { Music, Tone } from '../../look/audio.ts';
import { finish, runSlice, type Steps } from '../loop/steps.ts';
import { renderTones, SAMPLE_RATE } from './synth.ts';
import { renderTune } from './tune.ts';

/** Of a slice on a timer, and of one after a tick, for a page that is too busy to run its timers. */
const TIMER_SLICE_MS = 3;
const TICK_SLICE_MS = 0.4;
/** A minute of a rendered tune takes 15 MB. */
const CACHED_TUNES = 3;

const newBuffer = (length: number, numberOfChannels: number): AudioBuffer =>
  new AudioBuffer({ length, numberOfChannels, sampleRate: SAMPLE_RATE });

const secondsOf = (tones: readonly Tone[]): number => tones.reduce((sum, { seconds }) => sum + seconds, 0);

export class Synthesis {
  /** Both are by their JSON, so that editing something else in the game does not render them again. */
  private readonly effects = new Map<string, AudioBuffer>();
  private readonly tunes = new Map<string, AudioBuffer>();
  private effectWork: Steps | undefined;
  /** The tunes that are wanted and not ready, soonest first. */
  private tuneWork = new Map<string, Steps>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onTune: () => void) {}

  /** It is rendered now, if its turn has not come. */
  effect(tones: readonly Tone[]): AudioBuffer {
    return finish(this.renderEffect(tones));
  }

  tune(key: string): AudioBuffer | undefined {
    return this.tunes.get(key);
  }

  /** The longest come first, since a short one is no burden to the frame that needs it. */
  expectEffects(effects: readonly (readonly Tone[])[]): void {
    const keys = effects.map((tones) => JSON.stringify(tones));
    for (const key of this.effects.keys()) if (!keys.includes(key)) this.effects.delete(key);
    this.effectWork = this.renderEffects([...effects].sort((a, b) => secondsOf(b) - secondsOf(a)));
  }

  /** Replaces the tunes that were wanted. Any that is still wanted goes on where it was. */
  expectTunes(pieces: readonly (Music | undefined)[]): void {
    const { tunes, tuneWork } = this;
    this.tuneWork = new Map();
    for (const music of pieces) {
      if (!music?.voices) continue;
      const key = JSON.stringify(music);
      const ready = tunes.get(key);
      // One that is ready moves to the end, so that it is the last to be dropped.
      if (ready && tunes.delete(key)) tunes.set(key, ready);
      else this.tuneWork.set(key, tuneWork.get(key) ?? this.renderTune(music, key));
    }
    this.schedule();
  }

  afterTick(): void {
    if (this.effectWork ?? this.tuneWork.size > 0) this.work(TICK_SLICE_MS);
  }

  stop(): void {
    this.effectWork = undefined;
    this.tuneWork.clear();
  }

  private schedule(): void {
    if (!this.effectWork && this.tuneWork.size === 0) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.work(TIMER_SLICE_MS);
    });
  }

  private work(ms: number): void {
    const [tune] = this.tuneWork.values() as Iterable<Steps | undefined>;
    if (!this.effectWork) {
      if (tune) runSlice(tune, ms);
    } else if (runSlice(this.effectWork, ms)) this.effectWork = undefined;
    this.schedule();
  }

  private *renderEffects(effects: readonly (readonly Tone[])[]): Steps {
    for (const tones of effects) yield* this.renderEffect(tones);
  }

  private *renderEffect(tones: readonly Tone[]): Steps<AudioBuffer> {
    const key = JSON.stringify(tones);
    let buffer = this.effects.get(key);
    if (buffer) return buffer;
    const samples = yield* renderTones(tones);
    (buffer = newBuffer(samples.length, 1)).copyToChannel(samples, 0);
    this.effects.set(key, buffer);
    return buffer;
  }

  private *renderTune(music: Music, key: string): Steps {
    let buffer: AudioBuffer | undefined;
    // It is mixed in place, since copying a whole tune would take too long for one step.
    yield* renderTune(music, (length) => [(buffer = newBuffer(length, 2)).getChannelData(0), buffer.getChannelData(1)]);
    const { tunes } = this;
    tunes.set(key, buffer as AudioBuffer);
    if (tunes.size > CACHED_TUNES) tunes.delete([...tunes.keys()][0]);
    this.tuneWork.delete(key);
    this.onTune();
  }
}
