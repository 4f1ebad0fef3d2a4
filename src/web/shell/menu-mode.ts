import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Mode, Modes, Suspended } from '../host/modes.ts';
import type { Prompts } from '../host/prompts.ts';
import type { Hint } from '../hud/hints.ts';
import type { Control } from '../input/bindings.ts';
import type { Seats } from '../input/seats.ts';
import type { RunDriver } from '../run/run-driver.ts';
import type { Words } from '../words.ts';
import { isPractice, type Attempt } from './attempt.ts';
import type { Backdrop } from './backdrop.ts';
import type { Menu } from './menu.ts';
import type { Page, PageName } from './page.ts';
import type { Pages } from './pages/index.ts';
import { menuPhrases } from './phrases.ts';
import type { Records } from './records.ts';
import type { TapGuard } from './tap-guard.ts';
import type { Unlocks } from './unlocks.ts';

interface Parts {
  readonly modes: Pick<Modes, 'enter'>;
  readonly seats: Pick<Seats, 'swap'>;
  readonly runs: RunDriver;
  readonly menu: Menu;
  readonly pages: Pages;
  readonly records: Records;
  readonly unlocks: Pick<Unlocks, 'kept'>;
  readonly taps: TapGuard;
  readonly prompts: Pick<Prompts, 'show' | 'toast'>;
  readonly words: Words;
  /** Aborts when the game is unmounted. */
  readonly signal: AbortSignal;
  createBackdrop(): Backdrop;
}

/** A game with menus: it goes from the title to a run, to its pause and its results, and back. */
export class MenuMode implements Mode {
  private attempt: Attempt | undefined;
  private backdrop: Backdrop | undefined;

  constructor(
    private readonly game: Game,
    private readonly parts: Parts,
  ) {}

  /** Shows the title, with another page over it if one is named. */
  home(page?: PageName): void {
    const { menu, pages } = this.parts;
    this.leaveRun();
    this.backdrop = this.parts.createBackdrop();
    menu.show(pages.title(), ...(page ? [pages[page]()] : []));
  }

  play(options: WorldOptions, from?: PageName): void {
    const { runs, unlocks } = this.parts;
    this.leaveRun();
    // Only now, since leaving the last run may have changed them.
    const { kept } = unlocks;
    this.attempt = { run: runs.create(this.game.keep ? { ...options, kept } : options), options, from, kept };
    this.refreshHud();
    this.resume();
    if (!runs.hasFocus) this.interrupt();
  }

  resume(): void {
    const { attempt } = this;
    const { menu, runs, words } = this.parts;
    const say = menuPhrases(words);
    menu.close();
    if (!attempt) return;
    const hints: Hint[] = isPractice(attempt.options) ? [[say('saveMoment'), 'saveMoment']] : [];
    runs.resume(attempt.run.hasMoment ? [...hints, [say('toMoment'), 'retry']] : hints);
  }

  /** In practice only. It takes the place of the last one, and play goes on. */
  saveMoment(): void {
    const { attempt } = this;
    const { prompts, words } = this.parts;
    if (!attempt || !isPractice(attempt.options) || attempt.run.ended) return;
    attempt.run.saveMoment();
    prompts.toast(menuPhrases(words)('momentSaved'));
    this.resume();
  }

  swapSeats(): void {
    if (this.attempt) this.parts.runs.swapSeats(this.attempt.run);
    else this.parts.seats.swap();
  }

  /** Also after the run has ended. */
  returnToMoment(): void {
    const { attempt } = this;
    if (!attempt?.run.hasMoment) return;
    this.showPaused(attempt);
    this.parts.runs.returnToMoment(attempt.run);
    attempt.summary = attempt.endingShown = undefined;
    this.resume();
  }

  /** Shows the run, if there is one, with a HUD in the present language. */
  refreshHud(): void {
    const { attempt, game } = this;
    const { runs, records, words } = this.parts;
    if (!attempt) return;
    const { run, options } = attempt;
    const caption = [
      isPractice(options) && menuPhrases(words)('practice'),
      words.difficulty(game, options.difficulty).name,
    ];
    // Two players' ships are named in their own panels.
    const lines = [
      caption.filter(Boolean).join(' · '),
      run.world.statuses.length === 1 && words.ship(game, run.world.ship),
    ];
    runs.show(run, lines.filter(Boolean).join('\n'), records.highScoreFor(attempt));
  }

  tick(): void {
    const { attempt } = this;
    const { runs, prompts, words } = this.parts;
    if (!attempt) return this.backdrop?.tick();
    const { run } = attempt;
    const before = run.world.outcome;
    // The page's `onTick` or `onFinish` may unmount the game, which ends the attempt.
    if (!runs.tick(run) || this.attempt !== attempt) return;
    const { outcome } = run.world;
    if (outcome !== before && outcome !== 'playing') prompts.show({ title: words.say(outcome) });
    if (run.finished) this.showResults(attempt);
  }

  press(action: Control): void {
    const { attempt } = this;
    const { runs, menu, taps } = this.parts;
    const tapped = action === 'fire' || action === 'bomb';
    if (menu.isOpen) {
      if (!(tapped && attempt?.run.ended && taps.ignoresButton())) menu.press(action);
    } else if (tapped) taps.noteTap();
    else if (action === 'pause') this.interrupt();
    else if (attempt && action === 'retry') this.restart(attempt);
    else if (attempt && action === 'saveReplay') {
      runs.save(attempt.run);
      if (attempt.run.ended) this.showResults(attempt);
    }
  }

  interrupt(): void {
    const { attempt } = this;
    const { runs, menu, pages, records } = this.parts;
    if (document.hidden) this.backdrop?.pauseMusic();
    if (!attempt || menu.isOpen) return;
    if (attempt.run.ended) return this.showResults(attempt);
    // A page that is being closed gets no further than this.
    records.keep(attempt);
    runs.pause();
    menu.show(pages.pause(attempt));
  }

  suspend(): Suspended {
    const { game, attempt } = this;
    const { menu } = this.parts;
    const showPages = menu.isOpen ? menu.bookmark() : () => this.interrupt();
    const resume = (): void => {
      if (attempt) this.showPaused(attempt);
      else this.home();
      showPages();
    };
    return { game, resume };
  }

  frame(moment: number): void {
    this.backdrop?.draw(moment);
    this.parts.menu.frame();
  }

  leave(): void {
    const { attempt } = this;
    this.backdrop?.dispose();
    this.attempt = this.backdrop = undefined;
    this.parts.menu.close();
    if (attempt?.run.ended) this.parts.records.add(attempt);
    else if (attempt) this.parts.records.keep(attempt);
  }

  /** To leave during a countdown is to give up, so the score is stored. */
  private leaveRun(): void {
    this.attempt?.run.giveUp();
    this.parts.modes.enter(this);
  }

  /** The restart key lies close to others, so in a run that is worth keeping it asks first. */
  private restart(attempt: Attempt): void {
    const { run, options, from } = attempt;
    if (run.hasMoment) return this.returnToMoment();
    const losesNothing = run.ended || run.world.countdown > 0 || !run.isWorthKeeping || isPractice(options);
    if (losesNothing) return this.play(options, from);
    this.interrupt();
    this.parts.menu.push(this.parts.pages.restart(attempt));
  }

  private showPaused(attempt: Attempt): void {
    this.parts.modes.enter(this);
    this.attempt = attempt;
    this.refreshHud();
    this.parts.runs.pause();
  }

  private showResults(attempt: Attempt): void {
    const { menu, pages, records, taps, signal } = this.parts;
    const summary = records.add(attempt);
    // The page may have unmounted the game on hearing that the run has finished.
    if (signal.aborted) return;
    this.showPaused(attempt);
    const show = (page: Page): void => {
      taps.noteResultsShown();
      menu.show(page);
    };
    const showScore = (): void => show(pages.results(attempt, summary));
    const ending = attempt.endingShown ? undefined : pages.ending(attempt, showScore);
    attempt.endingShown = true;
    if (ending) show(ending);
    else showScore();
  }
}
