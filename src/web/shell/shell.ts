import type { Replay } from '../../formats/replay/replay.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition.ts';
import type { Cabinet } from '../cabinet.ts';
import { withBindings, type Control, type Bindings } from '../input/bindings.ts';
import type { Mode } from '../mode.ts';
import { withReplays } from '../replay/lazy.ts';
import { Run } from '../run/run.ts';
import type { Settings, Summary } from '../storage/formats.ts';
import { Saves } from '../storage/saves.ts';
import type { Language } from '../words.ts';
import { Backdrop } from './backdrop.ts';
import { Menu, type Page } from './menu.ts';
import { pausePage, resultsPage } from './pages/run.ts';
import { titlePage } from './pages/title.ts';
import { SHELL_PHRASES, type ShellPhrase } from './phrases.ts';
import { SHELL_STYLES } from './styles.ts';

/** A run, with how it was started and, once it has ended, how it went. */
export interface Attempt {
  readonly run: Run;
  readonly options: WorldOptions;
  summary?: Summary;
}

const isPractice = ({ singleStage, phase, stage, power, invincible }: WorldOptions): boolean =>
  phase !== undefined || power !== undefined || !!(singleStage || stage || invincible);

/** The menus around a game, and the runs that they start. */
export class Shell implements Mode {
  readonly game: Game;
  readonly menu: Menu;
  readonly saves: Saves;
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
    const { effects, music, reducedFlashing, shapes, language, bindings } = this.settings;
    cabinet.sound.setVolumes(effects, music);
    Object.assign(cabinet.picture.settings, { reducedFlashing, shapes });
    cabinet.controls.bindings = withBindings(this.defaults.bindings, bindings);
    cabinet.redraw();
    if (cabinet.words.language === language) return;
    cabinet.screen.root.lang = cabinet.words.language = language;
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

  play(choices: WorldOptions): void {
    const { cabinet } = this;
    const { stage, phase, ...start } = cabinet.options.start ?? {};
    const options = { difficulty: this.settings.difficulty || undefined, ...start, ...choices };
    cabinet.enter(this);
    this.attempt = { run: new Run(cabinet, options), options };
    this.showRun(this.attempt);
    this.attempt.run.resume();
    if (!cabinet.attended) this.interrupt();
  }

  resume(): void {
    this.menu.open();
    this.attempt?.run.resume();
  }

  /** Watches a replay, and then calls `back`. */
  watch(replay: Replay, back: () => void): void {
    void withReplays(this.cabinet, ({ watchReplay }) => watchReplay(this.cabinet, replay, back));
  }

  showResults(attempt: Attempt, summary: Summary): void {
    this.cabinet.enter(this);
    this.attempt = attempt;
    this.showRun(attempt);
    attempt.run.pause();
    this.menu.open(resultsPage(this, attempt, summary));
  }

  tick(): void {
    const { attempt, cabinet } = this;
    if (!attempt) return this.backdrop?.tick();
    const { run } = attempt;
    const before = run.world.outcome;
    run.tick();
    const { outcome } = run.world;
    if (outcome !== before && outcome !== 'playing') cabinet.screen.notice({ title: cabinet.words.say(outcome) });
    if (run.finished) this.showResults(attempt, this.record(attempt));
  }

  press(action: Control): void {
    const { attempt, menu } = this;
    if (attempt && action === 'retry') this.play(attempt.options);
    else if (attempt && action === 'saveReplay') attempt.run.save();
    else if (menu.isOpen) menu.press(action);
    else if (action === 'pause') this.interrupt();
  }

  interrupt(): void {
    const { attempt } = this;
    if (document.hidden) this.backdrop?.hush();
    if (!attempt || this.menu.isOpen) return;
    if (attempt.run.world.outcome !== 'playing') return this.showResults(attempt, this.record(attempt));
    attempt.run.pause();
    this.menu.open(pausePage(this, attempt));
  }

  frame(moment: number): void {
    this.backdrop?.draw(moment);
  }

  leave(): void {
    const { attempt } = this;
    this.backdrop?.dispose();
    this.attempt = this.backdrop = undefined;
    this.menu.open();
    if (attempt && attempt.run.world.outcome !== 'playing') this.record(attempt);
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
    if (attempt.summary) return attempt.summary;
    const { run, options } = attempt;
    const { score, stage, outcome } = run.world;
    const difficulty = options.difficulty ?? '';
    const summary = { score, difficulty, stage: stage.index, cleared: outcome === 'cleared', date: Date.now() };
    attempt.summary = summary;
    run.close();
    if (isPractice(options)) return summary;
    if (score > 0) this.saves.putScore({ ...summary, name: this.settings.name });
    void withReplays(this.cabinet, async ({ packReplay }) =>
      this.saves.keepReplay(summary, await packReplay(run.replay())),
    );
    return summary;
  }
}
