import type { Game } from '../../script/game.ts';
import { World } from '../../sim/world.ts';
import type { Loop } from '../loop/loop.ts';
import type { Picture } from '../picture/types.ts';
import { ObjectLimit } from '../run/object-limit.ts';
import type { Fit } from '../screen/fit.ts';
import type { Screen } from '../screen/screen.ts';
import type { Sound } from '../sound/types.ts';
import { shellOf } from './unlocks.ts';

/** A demo that has not ended by itself starts again after this long. */
const DEMO_SECONDS = 60;

interface Parts {
  readonly picture: Picture;
  readonly screen: Pick<Screen, 'field' | 'fit' | 'whole'>;
  readonly sound: Pick<Sound, 'playTitle' | 'setPaused'>;
  readonly loop: Pick<Loop, 'tickRate'>;
}

/** What moves behind the title: its scenery, or the game's demo, enlarged to cover the screen. */
export class Backdrop {
  private ticks = 0;
  private musicPaused = false;
  /** What the picture was last enlarged for. */
  private fitted: Fit | undefined;
  private demo: World | undefined;
  private readonly limit: ObjectLimit;

  constructor(
    private readonly game: Game,
    private readonly parts: Parts,
  ) {
    this.limit = new ObjectLimit(parts.picture.renderer);
    this.startDemo();
    parts.screen.field.classList.add('backdrop');
    parts.sound.playTitle();
  }

  tick(): void {
    const { demo, parts } = this;
    this.ticks += 1;
    if (!demo) return;
    demo.step();
    parts.picture.observe(demo);
    const over = demo.outcome !== 'playing' || demo.tick >= DEMO_SECONDS * parts.loop.tickRate;
    if (over || this.limit.isExceeded(demo)) this.startDemo();
  }

  /** Holds the title's music until the next frame, which a hidden tab does not get. */
  pauseMusic(): void {
    this.parts.sound.setPaused((this.musicPaused = true));
  }

  draw(moment: number): void {
    const { picture, screen, sound } = this.parts;
    if (this.musicPaused) sound.setPaused((this.musicPaused = false));
    if (this.fitted !== screen.fit) picture.cover(screen.whole, this.demo ? 0.5 : 0);
    this.fitted = screen.fit;
    if (this.demo) picture.draw(this.demo, moment);
    else picture.drawTitle(this.ticks + moment);
  }

  dispose(): void {
    this.parts.screen.field.classList.remove('backdrop');
    this.parts.picture.cover(undefined, 0);
  }

  private startDemo(): void {
    const { game } = this;
    const options = shellOf(game).demo;
    this.demo = options && new World(game, { ...options, invincible: true });
    this.parts.picture.reset();
  }
}
