/** What the sound tests can reach inside the page, as `kit`. */
import { World, type Game } from 'hantei';
import classic from '../../games/classic/index.ts';
import { createSound } from '../../src/web/sound/sound.ts';
import type { Sound } from '../../src/web/sound/types.ts';

export { onWarning } from 'hantei';
export { createSound };
export const RATE = 48_000;

export const peak = (samples: Float32Array) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** Renders what is heard when each action is taken at its time, in seconds. */
export async function record(
  game: Game,
  seconds: number,
  actions: Record<number, (sound: Sound, world: World) => void>,
) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const [sound, world] = [await createSound(game, { context }), new World(game)];
  for (const [time, act] of Object.entries(actions)) {
    void context.suspend(Number(time)).then(() => {
      act(sound, world);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0);
}

/** Plays classic's music as a page would, and keeps logging `heard` or else the context's state. */
export async function listen() {
  let meter: AnalyserNode | undefined;
  window.AudioContext = class extends AudioContext {
    override get destination() {
      meter = new AnalyserNode(this);
      meter.connect(super.destination);
      return meter as unknown as AudioDestinationNode;
    }
  };
  const sound = await createSound(classic);
  sound.observe(new World(classic));
  // Too early, so the browser refuses.
  sound.unlock();
  for (const type of ['keydown', 'pointerup']) addEventListener(type, () => sound.unlock());
  const samples = new Float32Array(2048);
  setInterval(() => {
    meter!.getFloatTimeDomainData(samples);
    console.log(peak(samples) > 0.01 ? 'heard' : meter!.context.state);
  }, 50);
}

/** Goes from the title through a whole game, and tells which pieces were decoded and played, by their lengths. */
export async function logMusic(game: Game) {
  const log: [what: string, seconds: number][] = [];
  const decoding: Promise<unknown>[] = [];
  window.OfflineAudioContext = class extends OfflineAudioContext {
    override decodeAudioData(bytes: ArrayBuffer) {
      log.push(['decode', (bytes.byteLength - 44) / 16_000]);
      const result = super.decodeAudioData(bytes);
      decoding.push(result);
      return result;
    }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    override start() {
      if (this.loop) log.push(['play', Math.round(this.buffer!.duration * 4) / 4]);
      super.start();
    }
  };
  const settle = () => Promise.all(decoding).then(() => new Promise((resolve) => setTimeout(resolve)));
  const sound = await createSound(game, { context: new OfflineAudioContext(1, 1, RATE) });
  sound.playTitle();
  for (const world = new World(game); world.outcome === 'playing'; world.step()) {
    await settle();
    sound.observe(world);
  }
  return log;
}
