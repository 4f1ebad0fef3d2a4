import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Control } from '../input/bindings.ts';
import { returnTo, type Mode, type Suspended } from '../mode.ts';
import { el, type Child } from '../screen/dom.ts';
import { Run } from './run.ts';

/** Fire and bomb leave an ended run only once a player who was still tapping them has seen that it is over. */
const SECONDS_OF_STRAY_TAPS = 1;

/** The click that starts the game belongs to the game, not to this notice. */
const WAITING_STYLES = '.notice:has(.waiting){pointer-events:none}';

type Offer = readonly [label: string, action: Control];

/** A game with no menus: it starts at once, and a key starts it again. */
export class Arcade implements Mode {
  private readonly game: Game;
  private run: Run | undefined;
  /** A run that was restarted in mid-play, perhaps by a slip of the finger. The pause screen brings it back. */
  private previous: Run | undefined;
  /** The action that would end the paused run, and does if it is pressed again. */
  private asked: Control | undefined;
  /** For the first click on a frame. */
  private waiting = false;

  /** `behind` is what was going on when this game was dropped on the page. */
  constructor(
    private readonly cabinet: Cabinet,
    private readonly start: WorldOptions | undefined,
    readonly behind?: Suspended,
  ) {
    this.game = cabinet.game;
  }

  home(): void {
    const { cabinet } = this;
    this.show(new Run(cabinet, this.start));
    if (cabinet.attended) return;
    this.interrupt();
    this.waiting = cabinet.options.fullPage === true && !document.hidden;
    if (!this.waiting) return;
    cabinet.screen.addStyles(WAITING_STYLES);
    cabinet.screen.notice({
      title: cabinet.words.title(this.game),
      body: el('p', 'waiting', cabinet.words.say('clickToPlay')),
    });
  }

  tick(): void {
    const { run } = this;
    if (!run) return;
    const { secondsSinceEnd: before, score: scoreBefore } = run;
    run.tick();
    // Shots that are still on their way can add to the final score.
    if (run.ended && (before === 0 || run.score !== scoreBefore) && !this.cabinet.failed) this.sayEnded(run);
  }

  frame(): void {
    if (this.waiting && this.run && this.cabinet.attended) this.resume(this.run);
  }

  press(action: Control): void {
    const { cabinet, run } = this;
    if (!run) return;
    if (action === 'saveReplay') {
      run.save();
      if (run.ended) this.sayEnded(run);
    } else if (run.ended) this.pressAfterEnd(run, action);
    else if (cabinet.loop.paused) this.pressInPause(run, action);
    else if (action === 'pause') this.interrupt();
    else if (action === 'retry') {
      const previous = run.isWorthKeeping ? run : this.previous;
      this.home();
      this.previous = previous;
      if (previous === run) cabinet.screen.toast(cabinet.words.say('restarted'));
    }
  }

  interrupt(): void {
    const { run } = this;
    if (run?.ended) {
      run.finish();
      this.sayEnded(run);
    } else if (run && !this.cabinet.loop.paused) {
      run.pause();
      this.sayPaused();
    }
  }

  suspend(): Suspended {
    const { game, run, previous } = this;
    const resume = (): void => {
      if (!run) return this.home();
      this.show(run);
      this.previous = previous;
      this.interrupt();
    };
    return { game, resume };
  }

  leave(): void {
    const { run } = this;
    this.run = this.previous = this.asked = undefined;
    this.waiting = false;
    run?.finish();
  }

  private show(run: Run): void {
    const { cabinet } = this;
    cabinet.enter(this);
    this.run = run;
    cabinet.show(run.world, cabinet.words.difficulty(this.game, run.world.options.difficulty).name);
    run.resume();
  }

  private resume(run: Run): void {
    this.asked = undefined;
    this.waiting = false;
    this.cabinet.screen.notice();
    run.resume();
  }

  private pressAfterEnd(run: Run, action: Control): void {
    const seen = run.secondsSinceEnd >= SECONDS_OF_STRAY_TAPS;
    const fireRestarts = seen && run.world.outcome === 'over';
    if (action === 'retry' || action === 'confirm' || (action === 'fire' && fireRestarts)) this.home();
    else if (action === 'bomb' && seen) this.goBack();
  }

  private pressInPause(run: Run, action: Control): void {
    if (action === 'pause' || action === 'confirm' || action === 'fire') this.resume(run);
    else if (action !== 'retry' && !(action === 'bomb' && this.backLabel)) this.sayPaused();
    else if (action !== this.asked) this.ask(action);
    else if (action === 'retry') this.home();
    else this.goBack();
  }

  private get backLabel(): string | undefined {
    const { words } = this.cabinet;
    if (this.previous) return words.say('undoRestart');
    return this.behind && words.backTo(this.behind.game);
  }

  private goBack(): void {
    if (this.previous) {
      this.show(this.previous);
      this.interrupt();
    } else if (this.behind) returnTo(this.cabinet, this.behind);
  }

  private ask(action: Control): void {
    const { words } = this.cabinet;
    this.asked = action;
    const offer = this.offers().filter(([, offered]) => offered === action);
    this.say(words.say('endRun'), words.say('runLost'), [[words.say('resume'), 'pause'], ...offer]);
  }

  private sayPaused(): void {
    const { words } = this.cabinet;
    this.asked = undefined;
    this.say(words.say('paused'), undefined, [[words.say('resume'), 'pause'], ...this.offers()]);
  }

  private sayEnded({ world, score }: Run): void {
    const { words, touch } = this.cabinet;
    touch.setButtons([]);
    this.say(words.say(world.outcome === 'over' ? 'over' : 'cleared'), `${words.say('score')} ${score}`, this.offers());
  }

  private offers(): Offer[] {
    const { cabinet, backLabel } = this;
    const offers: Offer[] = [
      [cabinet.words.say('retry'), 'retry'],
      [cabinet.words.say('saveReplay'), 'saveReplay'],
    ];
    return backLabel ? [...offers, [backLabel, 'bomb']] : offers;
  }

  private say(title: string, body: Child, offers: readonly Offer[]): void {
    const { cabinet } = this;
    const choices = offers.map(([label, action]) => ({
      label: el('span', '', cabinet.hints.keys(action), ` ${label}`),
      run: () => cabinet.guard(() => this.press(action)),
    }));
    cabinet.screen.notice({ title, body, choices });
  }
}
