import { World } from '../../sim/world.ts';
import type { Cabinet } from '../cabinet.ts';

/** Then a demo that has not ended by itself starts again. */
const DEMO_SECONDS = 60;

/** What moves behind the title: its scenery, or the game's demo, enlarged to cover the screen. */
export class Backdrop {
  private ticks = 0;
  private hushed = false;
  private demo: World | undefined;

  constructor(private readonly cabinet: Cabinet) {
    this.startDemo();
    cabinet.screen.field.classList.add('backdrop');
    cabinet.sound.playTitle();
  }

  tick(): void {
    const { demo, cabinet } = this;
    this.ticks += 1;
    if (!demo) return;
    demo.step();
    cabinet.picture.observe(demo);
    if (demo.outcome !== 'playing' || demo.tick >= DEMO_SECONDS * cabinet.loop.tickRate) this.startDemo();
  }

  /** Holds the title's music until the next frame, which a hidden tab does not get. */
  hush(): void {
    this.cabinet.sound.setPaused((this.hushed = true));
  }

  draw(moment: number): void {
    const { picture, sound } = this.cabinet;
    if (this.hushed) sound.setPaused((this.hushed = false));
    if (this.demo) picture.draw(this.demo, moment);
    else picture.drawTitle(this.ticks + moment);
  }

  dispose(): void {
    this.cabinet.screen.field.classList.remove('backdrop');
  }

  private startDemo(): void {
    const { game, picture } = this.cabinet;
    const options = typeof game.shell === 'object' ? game.shell.demo : undefined;
    this.demo = options && new World(game, { ...options, invincible: true });
    picture.reset();
  }
}
