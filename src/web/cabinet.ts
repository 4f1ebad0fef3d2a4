import type { Game } from '../script/game.ts';
import { HanteiError } from '../sim/base/errors.ts';
import { tickRateOf } from '../sim/definition/tick-rate.ts';
import type { World } from '../sim/world.ts';
import { Hints } from './hud/hints.ts';
import { Hud } from './hud/hud.ts';
import { DEFAULT_BINDINGS, withBindings, type Control } from './input/bindings.ts';
import { Controls, type Device } from './input/controls.ts';
import { connectedPads, NO_PADS } from './input/gamepad.ts';
import { listenToPage } from './input/page-events.ts';
import { TouchPad } from './input/touch.ts';
import { displayClock, type Clock } from './loop/clock.ts';
import { Loop } from './loop/loop.ts';
import { returnTo, type Mode } from './mode.ts';
import type { MountOptions } from './options.ts';
import { borrowPageLanguage, ownsKeyboard } from './page-state.ts';
import type { Picture } from './picture/types.ts';
import { countObjects, type CrowdWatch } from './run/crowd-watch.ts';
import { el, onChange } from './screen/dom.ts';
import { errorNotice, messageOf } from './screen/messages.ts';
import type { Screen } from './screen/screen.ts';
import type { Sound } from './sound/types.ts';
import type { Language, Words } from './words.ts';

interface Parts {
  readonly screen: Screen;
  readonly words: Words;
  readonly picture: Picture;
  readonly sound: Sound;
  /** Aborts when the game is unmounted. */
  readonly signal: AbortSignal;
}

/** The machine around a game: screen, sound, controls and loop. It shows a world; its `Mode` decides what happens. */
export class Cabinet implements Parts {
  readonly screen: Screen;
  readonly words: Words;
  readonly picture: Picture;
  readonly sound: Sound;
  readonly signal: AbortSignal;
  readonly clock: Clock;
  readonly loop: Loop;
  readonly controls = new Controls((action) => this.guard(() => this.press(action)));
  readonly touch: TouchPad;
  readonly hints: Hints;
  /** Where keys and dropped files arrive. */
  readonly surface: HTMLElement | Window;
  /** The one that it was opened with. `game` is the one on show, which a dropped file can change. */
  readonly firstGame: Game;
  mode: Mode | undefined;
  /** The one on show. */
  world: World | undefined;
  /** By the player. */
  muted = false;
  /** An error is on show, and the mode gets no presses. */
  failed = false;

  private hud: Hud | undefined;
  private readonly readings = { frameRate: 0, highScore: undefined as number | undefined };
  /** While the error on show is one that the player may overrule. */
  private goOn: (() => void) | undefined;
  private readonly setPageLanguage: ((language: Language) => void) | undefined;
  /** A frame that has been touched is being played, even if the browser gives it no focus for that. */
  private touched = false;
  private pictureLost = false;
  /** A paused picture is drawn again only when something about it has changed. */
  private stale = true;
  private readonly showDevice = onChange((device: Device) => {
    this.screen.root.dataset.device = device;
    this.hints.show();
  });

  constructor(
    public game: Game,
    readonly options: MountOptions,
    parts: Parts,
  ) {
    ({ screen: this.screen, words: this.words, picture: this.picture, sound: this.sound, signal: this.signal } = parts);
    const { screen, controls, signal } = this;
    this.firstGame = game;
    controls.bindings = withBindings(DEFAULT_BINDINGS, options.bindings);
    if (matchMedia('(pointer: coarse)').matches) controls.device = 'touch';
    this.picture.settings.reducedFlashing = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.hints = new Hints(screen.hints, controls);
    this.touch = new TouchPad(screen.root, controls, signal);
    this.surface = options.fullPage ? window : screen.root;
    const listener = { onAway: () => this.interrupt(), onGesture: () => this.sound.unlock() };
    listenToPage(this.surface, controls, listener, signal);
    window.addEventListener('pagehide', () => this.interrupt(), { signal });
    if (options.fullPage) {
      this.setPageLanguage = borrowPageLanguage(signal);
      window.addEventListener('pointerdown', () => this.takeFocus(), { signal });
    }
    this.clock = options.clock ?? displayClock();
    this.loop = new Loop(this.clock, {
      poll: (time) => this.poll(time),
      tick: () => this.guard(this.tick),
      draw: (moment) => this.draw(moment),
    });
    screen.field.prepend(this.picture.canvas);
    screen.root.append(this.touch.element);
    screen.onFit = () => this.resize();
    this.setLanguage(this.words.language);
    this.dress();
    this.loop.start();
  }

  /** Whether the player's keys and gamepad are meant for this game, of the several that a page may have. */
  get attended(): boolean {
    if (document.hidden) return false;
    return this.options.fullPage ? this.touched || ownsKeyboard() : this.screen.root.matches(':focus-within');
  }

  /** Hands over to another mode, with an empty screen and a running loop. Call its `home`, or start it otherwise. */
  enter(mode: Mode): void {
    this.mode?.leave?.();
    this.mode = mode;
    this.failed = false;
    this.goOn = undefined;
    this.loop.speed = 1;
    this.setPaused(false);
    this.sound.setMuted(this.muted);
    this.screen.notice();
    this.touch.setButtons([]);
    this.hints.show([]);
    this.show(undefined);
  }

  /** Takes another game's field, look and sound. If its files fail to load, this throws. */
  async setGame(game: Game): Promise<void> {
    if (game === this.game) return;
    await Promise.all([this.picture.setGame(game), game.look !== this.game.look && this.sound.setGame(game)]);
    this.game = game;
    if (!this.signal.aborted) this.dress();
  }

  setLanguage(language: Language): void {
    this.screen.root.lang = this.words.language = language;
    this.screen.root.ariaLabel = this.words.title(this.game);
    this.setPageLanguage?.(language);
  }

  /** Puts a world on show with a new HUD, or takes it away. */
  show(world: World | undefined, caption = '', highScore?: number): void {
    this.world = world;
    this.readings.highScore = highScore;
    this.hud?.dispose();
    this.hud = world && new Hud(this.screen, this.game, this.words, caption, highScore !== undefined);
    this.afterJump();
  }

  /** Call it after each step of the world on show that players should see and hear. */
  afterTick(): void {
    const { world } = this;
    if (!world) return;
    this.picture.observe(world);
    this.sound.observe(world);
    this.hud?.afterTick(world);
    this.redraw();
    this.options.onTick?.(world);
  }

  /** Call it after a seek or a restore. */
  afterJump(): void {
    this.picture.reset();
    this.hud?.reset();
    this.redraw();
  }

  /** Call it after changing the picture's settings. */
  redraw(): void {
    this.stale = true;
  }

  setPaused(paused: boolean): void {
    this.loop.paused = paused || this.failed;
    this.sound.setPaused(this.loop.paused);
    this.loop.skipGap();
    this.controls.settle();
    this.redraw();
  }

  setPictureLost(lost: boolean): void {
    this.pictureLost = lost;
    if (lost) this.screen.toast(this.words.say('pictureLost'));
    this.redraw();
  }

  interrupt(): void {
    this.loop.skipGap();
    if (!this.failed) this.guard(() => this.mode?.interrupt());
  }

  /** Runs a mode's own work, such as a click's, and stops the game with the message if that throws. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Stops the game and shows why, until a mode is entered. */
  fail(error: unknown): void {
    this.mode?.leave?.();
    this.touch.setButtons([]);
    this.stop(error);
  }

  /** Stops a world that has grown too large to draw, and says whether it did. Its run is kept, and can go on. */
  haltIfOverrun(crowd: CrowdWatch, world: World): boolean {
    if (!crowd.isOverrun(world)) return false;
    const count = countObjects(world).toLocaleString(this.words.language);
    this.stop(new HanteiError(this.words.say('overrun').replace('#', count)), () => {
      crowd.allowMore();
      this.failed = false;
      this.screen.notice();
      this.setPaused(false);
    });
    // Drawing this crowd is what would freeze the page.
    this.stale = false;
    return true;
  }

  /** Says what went wrong, without stopping the game. */
  report(error: unknown): void {
    if (!this.signal.aborted) this.screen.toast(messageOf(error, this.words));
  }

  dispose(): void {
    this.loop.stop();
    this.mode?.leave?.();
    this.mode = this.world = undefined;
  }

  /** A press on one of the game's buttons moves no focus into its frame by itself. */
  private takeFocus(): void {
    this.touched = true;
    if (!ownsKeyboard()) this.screen.root.focus({ preventScroll: true });
  }

  private stop(error: unknown, goOn?: () => void): void {
    const { words } = this;
    const behind = this.mode?.behind;
    this.failed = true;
    this.goOn = goOn;
    this.setPaused(true);
    const choice = (label: string, action: Control): { label: HTMLElement; run: () => void } => ({
      label: el('span', '', this.hints.keys(action), ` ${label}`),
      run: () => this.guard(() => this.press(action)),
    });
    const choices = [choice(words.say('retry'), 'retry')];
    if (goOn) choices.push(choice(words.say('goOn'), 'pause'));
    if (behind) choices.push(choice(words.backTo(behind.game), 'bomb'));
    this.screen.notice({ ...errorNotice(words, error), choices });
    this.options.onError?.(error);
  }

  private dress(): void {
    const { field, look } = this.game;
    this.loop.tickRate = tickRateOf(this.game);
    this.screen.root.ariaLabel = this.words.title(this.game);
    this.screen.setField(field, look?.theme);
  }

  private resize(): void {
    const { width, height } = this.screen.fit;
    this.picture.resize(width, height, devicePixelRatio);
    this.touch.scale = this.game.field[0] / width;
    this.redraw();
  }

  private press(action: Control): void {
    this.sound.unlock();
    if (action === 'hitBoxes') {
      this.picture.settings.hitBoxes = !this.picture.settings.hitBoxes;
      this.redraw();
    } else if (action === 'mute') {
      this.sound.setMuted((this.muted = !this.muted));
      this.screen.toast(this.words.say(this.muted ? 'soundOff' : 'soundOn'));
    } else if (!this.failed) this.mode?.press(action);
    else if (action === 'retry' || action === 'confirm') this.mode?.home();
    else if (action === 'pause') this.goOn?.();
    else if (action === 'bomb' && this.mode?.behind) returnTo(this, this.mode.behind);
  }

  private poll(time: number): void {
    const { attended } = this;
    const padLost = this.controls.poll(time, attended ? connectedPads() : NO_PADS);
    if ((padLost || this.pictureLost) && !this.loop.paused) this.interrupt();
    this.showDevice(this.controls.device);
    this.screen.watchPixelRatio();
  }

  private readonly tick = (): void => this.mode?.tick();

  private draw(moment: number): void {
    const { world } = this;
    try {
      if (world && (this.stale || !this.loop.paused)) this.picture.draw(world, moment);
      this.stale = false;
      this.readings.frameRate = Math.round(this.loop.frameRate);
      if (world) this.hud?.update(world, this.readings);
      if (!this.failed) this.mode?.frame?.(moment);
    } catch (error) {
      // The first error is the one to read; a world that broke off in mid-tick may well not draw.
      if (!this.failed) this.fail(error);
      this.stale = false;
    }
  }
}
