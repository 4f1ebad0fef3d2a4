import { World } from '../../sim/world.ts';
import type { Cabinet } from '../cabinet.ts';
import { CrowdWatch } from '../run/crowd-watch.ts';
import type { Fit } from '../screen/fit.ts';

/** Then a demo that has not ended by itself starts again. */
const DEMO_SECONDS = 60;

/** The enlarged picture is made sharp up to this many pixels, unless the device then draws too slowly. */
const MOST_PIXELS = 4e6;
const LEAST_FRAME_RATE = 20;

/** What moves behind the title: its scenery, or the game's demo, enlarged to cover the screen. */
export class Backdrop {
  private ticks = 0;
  private hushed = false;
  private slow = false;
  /** What the picture was last enlarged for. */
  private fitted: Fit | undefined;
  private demo: World | undefined;
  private readonly crowd: CrowdWatch;

  constructor(private readonly cabinet: Cabinet) {
    this.crowd = new CrowdWatch(cabinet.picture.renderer);
    this.startDemo();
    cabinet.screen.field.classList.add('backdrop');
    cabinet.screen.field.classList.toggle('scenery', !this.demo);
    cabinet.sound.playTitle();
  }

  tick(): void {
    const { demo, cabinet } = this;
    this.ticks += 1;
    if (!demo) return;
    demo.step();
    cabinet.picture.observe(demo);
    const over = demo.outcome !== 'playing' || demo.tick >= DEMO_SECONDS * cabinet.loop.tickRate;
    if (over || this.crowd.isOverrun(demo)) this.startDemo();
  }

  /** Holds the title's music until the next frame, which a hidden tab does not get. */
  hush(): void {
    this.cabinet.sound.setPaused((this.hushed = true));
  }

  draw(moment: number): void {
    const { picture, sound } = this.cabinet;
    if (this.hushed) sound.setPaused((this.hushed = false));
    this.sharpen();
    if (this.demo) picture.draw(this.demo, moment);
    else picture.drawTitle(this.ticks + moment);
  }

  dispose(): void {
    this.cabinet.screen.field.classList.remove('backdrop', 'scenery');
    this.resize(1);
  }

  private sharpen(): void {
    const { screen, loop } = this.cabinet;
    // The first second's frames also paint the art, and say nothing of the device.
    const slow = this.slow || (this.ticks > 2 * loop.tickRate && loop.frameRate < LEAST_FRAME_RATE);
    if (this.fitted === screen.fit && slow === this.slow) return;
    this.slow = slow;
    this.fitted = screen.fit;
    const most = Math.sqrt(MOST_PIXELS / (screen.fit.width * screen.fit.height)) / devicePixelRatio;
    this.resize(slow ? 1 : Math.max(1, Math.min(screen.cover, most)));
  }

  private resize(zoom: number): void {
    const { picture, screen } = this.cabinet;
    picture.resize(screen.fit.width, screen.fit.height, zoom * devicePixelRatio);
  }

  private startDemo(): void {
    const { game, picture } = this.cabinet;
    const options = typeof game.shell === 'object' ? game.shell.demo : undefined;
    this.demo = options && new World(game, { ...options, invincible: true });
    picture.reset();
  }
}
