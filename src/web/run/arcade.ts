import type { WorldOptions } from '../../sim/definition.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Control } from '../input/bindings.ts';
import type { Mode } from '../mode.ts';
import { el } from '../screen/dom.ts';
import type { Phrase } from '../words.ts';
import { Run } from './run.ts';

/** Fire restarts a lost game too, but only once a player who was still tapping it has seen that it is over. */
const SECONDS_BEFORE_FIRE_RESTARTS = 1;

/** A game with no menus: it starts at once, and a key starts it again. */
export class Arcade implements Mode {
  private run: Run | undefined;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly start: WorldOptions | undefined,
  ) {}

  home(): void {
    const { cabinet } = this;
    cabinet.enter(this);
    const run = (this.run = new Run(cabinet, this.start));
    cabinet.show(run.world, cabinet.words.difficulty(cabinet.game, run.world.options.difficulty).name);
    run.resume();
    if (!cabinet.attended) this.interrupt();
  }

  tick(): void {
    const { run } = this;
    if (!run) return;
    const { outcome: before, score: scoreBefore } = run.world;
    run.tick();
    const { outcome, score } = run.world;
    // Shots that are still on their way can add to the final score.
    if (outcome === 'playing' || (outcome === before && (score === scoreBefore || run.finished))) return;
    this.cabinet.touch.setButtons([]);
    this.say(outcome, `${this.cabinet.words.say('score')} ${score}`);
  }

  press(action: Control): void {
    const { cabinet, run } = this;
    if (!run) return;
    if (action === 'retry') this.home();
    else if (action === 'saveReplay') run.save();
    else if (run.world.outcome !== 'playing') {
      const restarts =
        action === 'fire' && run.world.outcome === 'over' && run.secondsSinceEnd >= SECONDS_BEFORE_FIRE_RESTARTS;
      if (restarts || action === 'confirm') this.home();
    } else if (!cabinet.loop.paused) {
      if (action === 'pause') this.interrupt();
    } else if (action === 'pause' || action === 'confirm' || action === 'fire') {
      cabinet.screen.notice();
      run.resume();
    }
  }

  interrupt(): void {
    if (this.run?.world.outcome !== 'playing' || this.cabinet.loop.paused) return;
    this.run.pause();
    this.say('paused');
  }

  leave(): void {
    const { run } = this;
    this.run = undefined;
    run?.close();
  }

  private say(title: 'paused' | 'over' | 'cleared', body?: string): void {
    const { cabinet } = this;
    const offers: [Phrase, Control][] = [
      ['resume', 'pause'],
      ['retry', 'retry'],
      ['saveReplay', 'saveReplay'],
    ];
    const choices = offers.slice(title === 'paused' ? 0 : 1).map(([label, action]) => ({
      label: el('span', '', cabinet.hints.keys(action), ` ${cabinet.words.say(label)}`),
      run: () => cabinet.guard(() => this.press(action)),
    }));
    cabinet.screen.notice({ title: cabinet.words.say(title), body, choices });
  }
}
