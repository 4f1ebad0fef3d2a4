import type { Replay } from '../../formats/replay/replay.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Cabinet } from '../cabinet.ts';
import { withBindings, type Control, type Bindings } from '../input/bindings.ts';
import { DEFAULT_DEAD_ZONE } from '../input/gamepad.ts';
import type { Mode, Suspended } from '../mode.ts';
import { withReplays } from '../replay/lazy.ts';
import { Run } from '../run/run.ts';
import type { Settings, Summary } from '../storage/formats.ts';
import { Saves } from '../storage/saves.ts';
import type { Language } from '../words.ts';
import { Backdrop } from './backdrop.ts';
import { Menu, type Page } from './menu.ts';
import { practicePage } from './pages/practice.ts';
import { askToRestart, pausePage, resultsPage } from './pages/run.ts';
import { titlePage } from './pages/title.ts';
import { SHELL_PHRASES, type ShellPhrase } from './phrases.ts';
import { SHELL_STYLES } from './styles.ts';
import { TapGuard } from './tap-guard.ts';

/** A run, with how it was started and, once it has ended, how it went. */
export interface Attempt {
  readonly run: Run;
  readonly options: WorldOptions;
  /** The list that it was chosen from, to which leaving it returns. */
  readonly list?: Page;
  summary?: Summary;
}

const isPractice = ({ singleStage, phase, stage, power, invincible }: WorldOptions): boolean =>
  phase !== undefined || power !== undefined || !!(singleStage || stage || invincible);

/** The menus around a game, and the runs that they start. */
export class Shell implements Mode {
  readonly game: Game;
  readonly menu: Menu;
  readonly saves: Saves;
  readonly taps: TapGuard;
  /** Made once, since it remembers its row and power. */
  readonly practice: Page;
  /** What the page asked for, which the player's own choices lie over. */
  private readonly defaults: {
    readonly bindings: Bindings;
    readonly language: Language;
    readonly reducedFlashing: boolean;
  };
  private attempt: Attempt | undefined;
  private backdrop: Backdrop | undefined;

  constructor(readonly cabinet: Cabinet) {
    const { game, screen, controls, words, picture } = cabinet;
    this.game = game;
    this.menu = new Menu(cabinet);
    this.defaults = {
      bindings: controls.bindings,
      language: words.language,
      reducedFlashing: picture.settings.reducedFlashing,
    };
    const id = game.id ?? game.title ?? 'game';
    this.saves = new Saves(
      () => localStorage,
      id,
      (fault) => screen.toast(this.say(fault)),
    );
    this.taps = new TapGuard(cabinet.clock);
    this.practice = practicePage(this);
    screen.addStyles(SHELL_STYLES);
    this.applySettings();
  }

  /** The player's choices, with defaults for the rest. */
  get settings(): Required<Settings> {
    const { game, cabinet, saves } = this;
    const names = (game.difficulties ?? []).map(({ name }) => name);
    const wanted = [saves.settings.difficulty, cabinet.options.start?.difficulty, 'normal', names[0]];
    const { reducedFlashing, language } = this.defaults;
    return {
      ...{ effects: 0.8, music: 0.8, reducedFlashing, shapes: false, bindings: {}, name: '', language },
      deadZone: DEFAULT_DEAD_ZONE,
      ...saves.settings,
      difficulty: wanted.find((name) => name !== undefined && names.includes(name)) ?? '',
    };
  }

  say(phrase: ShellPhrase): string {
    return this.cabinet.words.pick(SHELL_PHRASES[phrase]);
  }

  choose(changes: Settings): void {
    this.saves.choose(changes);
    this.applySettings();
  }

  applySettings(): void {
    const { cabinet } = this;
    const { effects, music, reducedFlashing, shapes, language, bindings, deadZone } = this.settings;
    cabinet.sound.setVolumes(effects, music);
    Object.assign(cabinet.picture.settings, { reducedFlashing, shapes });
    cabinet.controls.bindings = withBindings(this.defaults.bindings, bindings);
    cabinet.controls.deadZone = deadZone;
    cabinet.redraw();
    if (cabinet.words.language === language) return;
    cabinet.setLanguage(language);
    if (this.attempt) this.showRun(this.attempt);
  }

  begin(): void {
    const { start = {} } = this.cabinet.options;
    if (start.stage === undefined && start.phase === undefined) this.home();
    else this.play(start);
  }

  /** The title screen, or pages that are reached from it. */
  home(...pages: Page[]): void {
    this.cabinet.enter(this);
    this.backdrop = new Backdrop(this.cabinet);
    this.menu.open(titlePage(this), ...pages);
  }

  play(choices: WorldOptions, list?: Page): void {
    const { cabinet } = this;
    const { stage, phase, ...start } = cabinet.options.start ?? {};
    const options = { difficulty: this.settings.difficulty || undefined, ...start, ...choices };
    cabinet.enter(this);
    this.attempt = { run: new Run(cabinet, options), options, list };
    this.showRun(this.attempt);
    this.attempt.run.resume();
    if (!cabinet.attended) this.interrupt();
  }

  resume(): void {
    this.menu.open();
    this.attempt?.run.resume();
  }

  watch(replay: Replay): void {
    void withReplays(this.cabinet, ({ watchReplay }) => watchReplay(this.cabinet, replay));
  }

  tick(): void {
    const { attempt, cabinet } = this;
    if (!attempt) return this.backdrop?.tick();
    const { run } = attempt;
    const before = run.world.outcome;
    run.tick();
    if (cabinet.failed || this.attempt !== attempt) return;
    const { outcome } = run.world;
    if (outcome !== before && outcome !== 'playing') cabinet.screen.notice({ title: cabinet.words.say(outcome) });
    if (run.finished) this.showResults(attempt);
  }

  press(action: Control): void {
    const { attempt, menu, taps } = this;
    const tapped = action === 'fire' || action === 'bomb';
    if (menu.isOpen) {
      if (!(tapped && attempt?.run.ended && taps.swallowsButton())) menu.press(action);
    } else if (tapped) taps.note();
    else if (action === 'pause') this.interrupt();
    else if (attempt && action === 'retry') this.restart(attempt);
    else if (attempt && action === 'saveReplay') {
      attempt.run.save();
      if (attempt.run.ended) this.showResults(attempt);
    }
  }

  interrupt(): void {
    const { attempt } = this;
    if (document.hidden) this.backdrop?.hush();
    if (!attempt || this.menu.isOpen) return;
    if (attempt.run.ended) return this.showResults(attempt);
    attempt.run.pause();
    this.menu.open(pausePage(this, attempt));
  }

  suspend(): Suspended {
    const { game, attempt } = this;
    const showPages = this.menu.isOpen ? this.menu.bookmark() : () => this.interrupt();
    const resume = (): void => {
      if (attempt) this.showPaused(attempt);
      else this.home();
      showPages();
    };
    return { game, resume };
  }

  frame(moment: number): void {
    this.backdrop?.draw(moment);
    this.menu.watchSize();
  }

  leave(): void {
    const { attempt } = this;
    this.backdrop?.dispose();
    this.attempt = this.backdrop = undefined;
    this.menu.open();
    if (attempt?.run.ended) this.record(attempt);
  }

  /** The restart key in mid-play, which lies close to others. */
  private restart(attempt: Attempt): void {
    const { run, options, list } = attempt;
    if (run.ended || !run.isWorthKeeping || isPractice(options)) return this.play(options, list);
    this.interrupt();
    askToRestart(this, attempt);
  }

  private showPaused(attempt: Attempt): void {
    this.cabinet.enter(this);
    this.attempt = attempt;
    this.showRun(attempt);
    attempt.run.pause();
  }

  private showResults(attempt: Attempt): void {
    const summary = this.record(attempt);
    // The page may have unmounted the game on hearing that the run has finished.
    if (this.cabinet.signal.aborted) return;
    this.showPaused(attempt);
    this.taps.open();
    this.menu.open(resultsPage(this, attempt, summary));
  }

  private showRun({ run, options }: Attempt): void {
    const { cabinet, game, saves } = this;
    const difficulty = cabinet.words.difficulty(game, options.difficulty).name;
    const caption = [isPractice(options) && this.say('practice'), difficulty].filter(Boolean).join(' · ');
    const best = saves.scores(options.difficulty ?? '').at(0)?.score ?? 0;
    cabinet.show(run.world, caption, isPractice(options) ? undefined : best);
  }

  /** Stores an ended run at once, under the last name used, so that leaving the results or the page loses nothing. */
  private record(attempt: Attempt): Summary {
    const { run, options } = attempt;
    run.finish();
    if (attempt.summary) return attempt.summary;
    const { score } = run;
    const { stage, outcome } = run.world;
    const difficulty = options.difficulty ?? '';
    const summary = { score, difficulty, stage: stage.index, cleared: outcome === 'cleared', date: Date.now() };
    attempt.summary = summary;
    if (isPractice(options)) return summary;
    if (score > 0) this.saves.putScore({ ...summary, name: this.settings.name });
    if (!run.finished) return summary;
    void withReplays(this.cabinet, async ({ packReplay }) =>
      this.saves.keepReplay(summary, await packReplay(run.replay())),
    );
    return summary;
  }
}
