/** Measures this device: the time of a tick and of a frame, for any number of bullets. */
import { World } from 'hantei';
import { createPicture } from 'hantei/web';
import { stressGame } from './game.ts';

const TICK_MS = 1000 / 60;
const REPORT_MS = 500;

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const slider = element('slider') as HTMLInputElement;
const stage = element('stage');
const show = (id: string, text: string): void => void (element(id).textContent = text);

/** The slider is logarithmic, and gives round numbers. */
const wanted = (): number => Number((10 ** slider.valueAsNumber).toPrecision(2));

const game = stressGame(wanted());
const picture = await createPicture(game);
let world = new World(game);
let last = performance.now();
let owed = 0;
let sample = newSample();

function newSample(): { began: number; ticks: number; tickMs: number; frames: number; drawMs: number } {
  return { began: performance.now(), ticks: 0, tickMs: 0, frames: 0, drawMs: 0 };
}

function fit(): void {
  picture.resize(stage.clientWidth, stage.clientHeight, devicePixelRatio);
}

function refill(): void {
  world = new World(stressGame(wanted()));
  // The first tick makes the bullets and the first frame paints the art, which is not what is measured.
  world.step();
  picture.reset();
  picture.draw(world);
  sample = newSample();
}

function report(now: number): void {
  show('bullets', world.bullets.toLocaleString('en'));
  show('tick', `${(sample.tickMs / sample.ticks).toFixed(3)} ms`);
  show('draw', `${(sample.drawMs / sample.frames).toFixed(3)} ms`);
  show('rate', ((1000 * sample.frames) / (now - sample.began)).toFixed(0));
  show('path', `${world.kernel}, ${picture.renderer}`);
  sample = newSample();
}

function frame(now: number): void {
  // A device that can't keep up slows down, instead of falling ever further behind.
  owed = Math.min(3, owed + Math.max(0, now - last) / TICK_MS);
  last = now;
  for (; owed >= 1; owed--) {
    const began = performance.now();
    world.step();
    sample.tickMs += performance.now() - began;
    sample.ticks++;
    picture.observe(world);
  }
  const began = performance.now();
  picture.draw(world, owed);
  sample.drawMs += performance.now() - began;
  sample.frames++;
  if (began - sample.began > REPORT_MS && sample.ticks > 0) report(began);
  requestAnimationFrame(frame);
}

stage.append(picture.canvas);
new ResizeObserver(fit).observe(stage);
slider.addEventListener('input', () => show('bullets', wanted().toLocaleString('en')));
slider.addEventListener('change', refill);
fit();
refill();
requestAnimationFrame(frame);
