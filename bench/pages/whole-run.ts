/** Plays a game from its title to its results, and times all JavaScript on the page's thread. */
import type { MountedGame } from 'hantei/web';
import type { Browser } from 'playwright-core';

/** A frame, or a timer's callback. */
export interface Task {
  /** The processor's time, which leaves out waiting for the GPU's process or for other programs. */
  readonly ms: number;
  readonly tick: number;
  readonly isFrame: boolean;
}

export interface WholeRun {
  /** From the run's second tick until its ending or results have been up for a while. */
  readonly tasks: Task[];
  /** The longest frame up to the run's first tick, in which what the title had no time for is painted. */
  readonly startMs: number;
  readonly hash: string;
}

/** It runs in the page before the game does, so it can use nothing from around it. */
function takeOver([game, showsAll]: [string, boolean]): void {
  const FRAME_MS = 1000.001 / 60;
  const TITLE_FRAMES = 120;
  const MOST_TICKS = 60_000;
  const page = window as unknown as { hantei: MountedGame; play: () => Promise<string> };
  const begin = (): unknown => performance.mark('begin');
  const end = (sort: string): unknown => performance.mark(`${sort} ${page.hantei.world?.tick ?? 0}`);
  Math.random = () => 0.25;
  if (game === 'kasuri') localStorage.setItem('hantei:kasuri:settings', '{"version":1,"data":{"difficulty":"hard"}}');

  const frames = new Map<number, FrameRequestCallback>();
  let requests = 0;
  window.requestAnimationFrame = (frame) => (frames.set(++requests, frame), requests);
  window.cancelAnimationFrame = (request) => void frames.delete(request);
  const later = setTimeout.bind(window);
  const timed = (work: () => void) => (): void => {
    begin();
    work();
    end('timer');
  };
  Object.assign(window, { setTimeout: (work: () => void, ms?: number) => later(timed(work), ms) });

  const channel = new MessageChannel();
  let time = 0;
  const frame = async (): Promise<void> => {
    await new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));
    const due = [...frames.values()];
    frames.clear();
    time += FRAME_MS;
    begin();
    for (const each of due) each(time);
    // What the frame left to promises counts too.
    for (let i = 0; i < 12; i++) await Promise.resolve();
    end('frame');
    performance.clearMarks();
  };
  const held = new Set<string>();
  const key = (code: string, down: boolean): void => {
    if (held.has(code) === down) return;
    held[down ? 'add' : 'delete'](code);
    document.activeElement?.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code, bubbles: true }));
  };

  page.play = async () => {
    const { hantei } = page;
    await hantei.ready;
    // Software GL would take an hour to fill every frame. The art is still painted and sent at its full size.
    const gl = showsAll ? null : document.querySelector('canvas')?.getContext('webgl2');
    for (const name in gl) if (/^(draw(Arrays|Elements)|clear$)/.test(name)) Reflect.set(gl, name, () => undefined);
    if (gl) document.body.style.opacity = '0';
    for (let i = 1; !hantei.world; i++) {
      // A player takes two seconds over the title, and half a second over each further page.
      if (i > TITLE_FRAMES) key('Enter', i % 30 === 0);
      await frame();
      await new Promise((resolve) => later(resolve, FRAME_MS));
    }
    key('Enter', false);
    const { world } = hantei;
    if (!world) throw new Error('no run started');
    if (game === 'kasuri' && world.options.difficulty !== 'hard') throw new Error('the run is not on hard');
    // A hit would send this ship back to a checkpoint, again and again.
    if (game === 'shinkai') world.invincible = true;
    const ways = game === 'shinkai' ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'];
    let hash = '';
    for (let i = 0, after = 0; after < 300; i++) {
      if (i > MOST_TICKS) throw new Error(`the run has not ended at tick ${world.tick}`);
      const isOn = world.outcome === 'playing';
      if (!isOn && after++ === 0) hash = world.hash();
      // The ship sways, fires and bombs. It is hit, but never runs out of life.
      if (isOn && world.player && world.player.life < 3) world.player.life = 3;
      key('KeyZ', isOn && i % 60 > 0);
      key('KeyX', isOn && i % 900 === 899);
      ways.forEach((way, side) => key(way, isOn && (i + 20) % 80 < 40 === (side === 0)));
      await frame();
    }
    return hash;
  };
}

/** An event of Chromium's trace. Its times are microseconds: by the clock, and of the thread's own work. */
interface Mark {
  readonly name: string;
  readonly ts: number;
  readonly tts: number;
}

function tasksOf(events: readonly Mark[]): Task[] {
  const marks = events.filter(({ name }) => /^(begin$|frame |timer )/.test(name)).sort((a, b) => a.ts - b.ts);
  return marks.flatMap(({ name, tts }, i) => {
    const [sort, tick] = name.split(' ');
    if (sort === 'begin' || i === 0) return [];
    return { ms: (tts - marks[i - 1].tts) / 1000, tick: Number(tick), isFrame: sort === 'frame' };
  });
}

/** `showsAll` has the GPU fill whole frames, which only a real one does in time. */
export async function playWholeRun(browser: Browser, url: string, game: string, showsAll: boolean): Promise<WholeRun> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, locale: 'en-US' });
  await page.addInitScript(takeOver, [game, showsAll] as [string, boolean]);
  await page.goto(url);
  // A real key, so that the browser lets the page sound.
  await page.keyboard.press('KeyQ');
  await browser.startTracing(page, { categories: ['-*', 'blink.user_timing'] });
  const hash = await page.evaluate<string>('play()');
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: Mark[] };
  await page.close();
  const tasks = tasksOf(traceEvents);
  const first = tasks.findIndex(({ tick, isFrame }) => isFrame && tick > 0);
  const startMs = Math.max(...tasks.slice(Math.max(0, first - 2), first + 1).map(({ ms }) => ms));
  return { tasks: tasks.slice(first + 1), startMs, hash };
}
