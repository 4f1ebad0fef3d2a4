import type { SoundEffect } from '../../look/audio.ts';
import type { Look, MenuSound } from '../../look/look.ts';
import { TriggerTable } from '../../look/trigger-table.ts';
import type { Game } from '../../script/game.ts';
import type { KindInfo } from '../../sim/definition/views.ts';
import type { World } from '../../sim/world.ts';
import { DEFAULT_SOUNDS } from './default-sounds.ts';
import { Mixer } from './mixer.ts';
import { MusicPlayer } from './music-player.ts';
import { Playlist } from './playlist.ts';
import { loadRecordings } from './recordings.ts';
import type { Sound, SoundOptions } from './types.ts';

const hasAudio = (): boolean => typeof AudioContext === 'function';

/** The silent switch of an iPhone mutes Web Audio, unless the page says that it plays media. */
function ignoreSilentSwitch(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  // The page around the game may be recording, which `playback` would stop.
  if (audioSession && audioSession.type !== 'play-and-record') audioSession.type = 'playback';
}

class WebSound implements Sound {
  private look: Look = {};
  private mixer: Mixer | undefined;
  /** Set if it created the context, and so must close it. */
  private ownContext: AudioContext | undefined;
  private readonly musicPlayer = new MusicPlayer();
  private readonly effects = new Map<SoundEffect, { readonly buffer: AudioBuffer; start: number }>();
  private triggers: TriggerTable<SoundEffect> | undefined;
  private kinds: readonly KindInfo[] = [];
  private playlist = new Playlist({});
  private volumes = [1, 1];
  private paused = false;
  private muted = false;
  private disposed = false;
  private loads = 0;

  constructor(private readonly options: SoundOptions) {
    this.mixer = options.context && new Mixer(options.context);
  }

  observe(world: World, events = world.events): void {
    const { look } = this;
    const { kinds } = world;
    this.playlist.follow(world);
    this.changeMusic();
    if (!this.triggers || kinds !== this.kinds)
      this.triggers = new TriggerTable([look.sounds ?? {}, DEFAULT_SOUNDS], kinds);
    this.kinds = kinds;
    for (let i = 0; i < events.length; i++) this.play(this.triggers.find(events.at(i)));
    this.musicPlayer.synthesis.afterTick();
  }

  unlock(): void {
    if (!this.mixer && !this.disposed && hasAudio()) {
      ignoreSilentSwitch();
      this.mixer = new Mixer((this.ownContext = new AudioContext()));
      this.updateMix();
    }
    // If the browser refuses, as iOS does after a drag, the next gesture tries again. A phone call also suspends it.
    if (this.ownContext && this.ownContext.state !== 'running') this.ownContext.resume().catch(() => undefined);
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
    this.playlist.showTitle();
    this.changeMusic();
  }

  async setGame(game: Game): Promise<void> {
    const { look = {} } = game;
    const playlist = new Playlist(game);
    const load = ++this.loads;
    const recordings = await loadRecordings(hasAudio() ? look : {}, playlist.firstFiles, this.options);
    if (load !== this.loads || this.disposed) return;
    this.musicPlayer.recordings = recordings;
    // The old piece plays on until the next `observe` or `playTitle`.
    playlist.current = this.playlist.current;
    this.playlist = playlist;
    this.look = look;
    this.triggers = undefined;
    this.effects.clear();
    const effects = hasAudio() ? Object.values({ ...DEFAULT_SOUNDS, ...look.sounds }) : [];
    this.musicPlayer.synthesis.expectEffects(effects.flatMap((effect) => (effect?.tones ? [effect.tones] : [])));
  }

  dispose(): void {
    this.disposed = true;
    this.updateMusic();
    this.mixer?.disconnect();
    this.ownContext?.close().catch(() => undefined);
    this.mixer = this.ownContext = this.musicPlayer.recordings = undefined;
    this.musicPlayer.prepare(undefined, undefined);
    this.musicPlayer.synthesis.stop();
  }

  private play(effect: SoundEffect | undefined): void {
    const { mixer, ownContext } = this;
    // Sounds started in a suspended context would all play at once when it resumes.
    if (!effect || !mixer || this.muted || (ownContext && ownContext.state !== 'running' && ownContext.currentTime > 0))
      return;
    const { file = '', tones, volume = 0.5, gap = 0.05 } = effect;
    let state = this.effects.get(effect);
    if (!state) {
      const buffer =
        this.musicPlayer.recordings?.get(file)?.buffer ?? (tones && this.musicPlayer.synthesis.effect(tones));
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

  private changeMusic(): void {
    if (hasAudio() && !this.disposed) this.musicPlayer.prepare(this.playlist.current, this.playlist.next);
    this.updateMusic();
  }

  private updateMusic(): void {
    const music = this.disposed ? undefined : this.playlist.current;
    this.musicPlayer.set(music, this.paused || this.muted ? undefined : this.mixer);
  }
}

/** Loads a game's audio files. One that can't be used is left out, with a warning. Nothing sounds before `unlock`. */
export async function createSound(game: Game, options: SoundOptions = {}): Promise<Sound> {
  const sound = new WebSound(options);
  await sound.setGame(game);
  return sound;
}
