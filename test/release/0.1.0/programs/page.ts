// What a page does with hantei/web. Here it is compiled and imported, as on a server; the functions need a browser.
import { World, type Game } from 'hantei';
import { readGame, writeReplay } from 'hantei/formats';
import { createPicture, createSound, mount } from 'hantei/web';
import type { Bindings, Clock, Language, MountedGame, MountOptions, Picture, PictureSettings, Sound } from 'hantei/web';

const bindings: Bindings = {
  left: ['KeyA'],
  right: ['KeyD'],
  up: ['KeyW'],
  down: ['KeyS'],
  fire: ['KeyJ', 'Pad0'],
  focus: ['KeyK'],
  bomb: ['KeyL'],
  confirm: ['Enter'],
  pause: ['Escape'],
  retry: [],
  hitBoxes: [],
  saveReplay: [],
  mute: [],
};

const clock: Clock = {
  now: () => performance.now(),
  nextFrame(frame) {
    const id = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(id);
  },
};

export async function embed(element: HTMLElement, game: Game, language: Language, file: File): Promise<number> {
  const options: MountOptions = {
    start: { seed: 1 },
    fullPage: false,
    autofocus: false,
    bindings,
    language,
    clock,
    renderer: 'canvas',
    assetUrl: (path) => `/art/${path}`,
    onTick: (world) => (element.title = String(world.score)),
    onFinish: (replay) => void fetch('/scores', { method: 'POST', body: writeReplay(replay) }),
    onError: console.error,
    readDropped: readGame,
  };
  const mounted: MountedGame = mount(element, game, options);
  await mounted.ready;
  if (!mounted.paused) mounted.pause();
  await mounted.open(file);
  mounted.unmount();
  return mounted.world?.tick ?? 0;
}

export async function ownLoop(game: Game, bar: HTMLProgressElement): Promise<void> {
  const onProgress = (loaded: number, total: number): void => void (bar.value = loaded / total);
  const picture: Picture = await createPicture(game, { onProgress, onLost() {}, onRestored() {} });
  const sound: Sound = await createSound(game, { context: new AudioContext(), onProgress });
  const settings: PictureSettings = picture.settings;
  settings.hitBoxes = picture.renderer === 'webgl2';
  settings.reducedFlashing = settings.shapes = true;
  document.body.append(picture.canvas);
  picture.resize(300, 400, devicePixelRatio);
  picture.drawTitle(0);
  sound.unlock();
  sound.playTitle();
  sound.blip('menu-select');
  sound.setVolumes(1, 0.5);
  sound.setPaused(false);
  sound.setMuted(false);
  const world = new World(game);
  world.step();
  for (const part of [picture, sound]) part.observe(world);
  picture.draw(world, 0.5);
  picture.reset();
  await Promise.all([picture.setGame(game), sound.setGame(game)]);
  picture.dispose();
  sound.dispose();
}

console.log(typeof mount, typeof createPicture, typeof createSound);
