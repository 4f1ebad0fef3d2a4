import type { Music, SoundEffect } from '../../look/audio.ts';
import type { Look, MenuSound } from '../../look/look.ts';
import { Reactions } from '../../look/reactions.ts';
import type { Game } from '../../script/game.ts';
import type { KindInfo } from '../../sim/views.ts';
import type { World } from '../../sim/world.ts';
import { DEFAULT_SOUNDS } from './default-sounds.ts';
import { loadRecordings } from './recordings.ts';
import { Jukebox, toBuffer } from './jukebox.ts';
import { Mixer } from './mixer.ts';
import { renderTones } from './synth.ts';
import type { Sound, SoundOptions } from './types.ts';

const hasAudio = (): boolean => typeof AudioContext === 'function';

class WebSound implements Sound {
  private look: Look = {};
  private mixer: Mixer | undefined;
  /** The context that it opened itself. */
  private opened: AudioContext | undefined;
  private readonly jukebox = new Jukebox();
  private readonly effects = new Map<SoundEffect, { readonly buffer: AudioBuffer; start: number }>();
  private reactions: Reactions<SoundEffect> | undefined;
  private kinds: readonly KindInfo[] = [];
  private music: Music | undefined;
  private volumes = [1, 1];
  private paused = false;
  private muted = false;
  private disposed = false;
  private loads = 0;

  constructor(private readonly options: SoundOptions) {
    this.mixer = options.context && new Mixer(options.context);
  }

  observe(world: World): void {
    const { look } = this;
    const { events, boss, kinds } = world;
    const music = (boss && look.bosses?.[boss.kind.name]?.music) ?? look.stages?.[world.stage.index]?.music;
    this.music = world.outcome === 'over' ? undefined : music;
    this.updateMusic();
    if (!this.reactions || kinds !== this.kinds)
      this.reactions = new Reactions([look.sounds ?? {}, DEFAULT_SOUNDS], kinds);
    this.kinds = kinds;
    for (let i = 0; i < events.length; i++) this.play(this.reactions.find(events.at(i)));
  }

  unlock(): void {
    if (!this.mixer && !this.disposed && hasAudio()) {
      this.mixer = new Mixer((this.opened = new AudioContext()));
      this.updateMix();
    }
    // If the browser still refuses, the next gesture tries again.
    if (this.opened && this.opened.state !== 'running') this.opened.resume().catch(() => undefined);
  }

  setVolumes(effects: number, music: number): void {
    this.volumes = [effects, music];
    this.updateMix();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.updateMusic();
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.updateMix();
  }

  blip(name: MenuSound): void {
    this.play(this.look.sounds?.[name] ?? DEFAULT_SOUNDS[name]);
  }

  playTitle(): void {
    this.music = this.look.title?.music;
    this.updateMusic();
  }

  async setGame({ look = {} }: Game): Promise<void> {
    const load = ++this.loads;
    const files = await loadRecordings(hasAudio() ? look : {}, this.options);
    if (load !== this.loads) return;
    this.jukebox.files = files;
    this.look = look;
    this.reactions = undefined;
    this.effects.clear();
  }

  dispose(): void {
    this.disposed = true;
    this.updateMusic();
    this.mixer?.disconnect();
    this.opened?.close().catch(() => undefined);
    this.mixer = this.opened = undefined;
  }

  private play(effect: SoundEffect | undefined): void {
    const { mixer, opened } = this;
    // Sounds started in a context that has stalled would all come at once when it goes on.
    if (!effect || !mixer || this.muted || (opened && opened.state !== 'running' && opened.currentTime > 0)) return;
    const { file = '', tones, volume = 0.5, gap = 0.05 } = effect;
    let state = this.effects.get(effect);
    if (!state) {
      const buffer = this.jukebox.files.get(file) ?? (tones && toBuffer([renderTones(tones)]));
      if (!buffer) return;
      this.effects.set(effect, (state = { buffer, start: -Infinity }));
    }
    const now = mixer.context.currentTime;
    if (now - state.start <= gap) return;
    state.start = now;
    mixer.playEffect(state.buffer, volume);
  }

  private updateMix(): void {
    // Squared, so that a slider's steps sound even.
    [this.mixer?.effects, this.mixer?.music].forEach((bus, i) => {
      if (bus) bus.gain.value = this.muted ? 0 : this.volumes[i] ** 2;
    });
    this.updateMusic();
  }

  private updateMusic(): void {
    this.jukebox.set(this.disposed ? undefined : this.music, this.paused || this.muted ? undefined : this.mixer);
  }
}

/** Loads a game's audio files. A file that can't be used is named in a `HanteiError`. Nothing sounds before `unlock`. */
export async function createSound(game: Game, options: SoundOptions = {}): Promise<Sound> {
  const sound = new WebSound(options);
  await sound.setGame(game);
  return sound;
}
