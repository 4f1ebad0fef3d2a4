import { HanteiError } from '../../sim/base/errors.ts';
import type { World } from '../../sim/world.ts';
import type { Control } from '../input/bindings.ts';
import { countObjects, type ObjectLimit } from '../run/object-limit.ts';
import { errorNotice, messageOf } from '../screen/messages.ts';
import type { Words } from '../words.ts';
import type { GameView } from './game-view.ts';
import type { Modes } from './modes.ts';
import type { Playback } from './playback.ts';
import type { Choice, Prompts } from './prompts.ts';

interface Parts {
  readonly modes: Pick<Modes, 'current' | 'returnTo'>;
  readonly playback: Pick<Playback, 'locked' | 'setPaused'>;
  readonly view: Pick<GameView, 'cancelRedraw'>;
  readonly prompts: Prompts;
  readonly words: Words;
  /** Aborts when the game is unmounted. */
  readonly signal: AbortSignal;
  /** An error has ended the mode. */
  onModeFailed(): void;
  /** An error has stopped the game, and is on show. */
  onError(error: unknown): void;
}

/** Stops the game when something throws, shows why, and offers ways to carry on. */
export class Errors {
  /** Set while the error on show is one that the player may overrule. */
  private overrule: (() => void) | undefined;

  constructor(private readonly parts: Parts) {}

  /** An error is on show. Time stands still, and presses go to `press` here in place of the mode. */
  get failed(): boolean {
    return this.parts.playback.locked;
  }

  /** Runs a mode's own work, such as a click's, and fails if that throws. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Ends the mode and shows why, until a mode is entered. */
  fail(error: unknown): void {
    this.parts.modes.current?.leave?.();
    this.parts.onModeFailed();
    this.stop(error);
  }

  /** Says what went wrong, without stopping the game. */
  report(error: unknown): void {
    const { prompts, words, signal } = this.parts;
    if (!signal.aborted) prompts.toast(messageOf(error, words));
  }

  /** Stops a world that has too many objects to draw. Its run is kept, and the player may choose to go on. */
  enforce(limit: ObjectLimit, world: World): void {
    if (!limit.isExceeded(world)) return;
    const { playback, view, prompts, words } = this.parts;
    const count = countObjects(world).toLocaleString(words.language);
    this.stop(new HanteiError(words.say('overrun').replace('#', count)), () => {
      limit.raise();
      playback.locked = false;
      prompts.clear();
      playback.setPaused(false);
    });
    // Drawing all these objects is what would freeze the page.
    view.cancelRedraw();
  }

  /** Forgets the error. It leaves time paused and the notice on show. */
  clear(): void {
    this.parts.playback.locked = false;
    this.overrule = undefined;
  }

  press(action: Control): void {
    const { modes } = this.parts;
    if (action === 'retry' || action === 'confirm') modes.current?.home();
    else if (action === 'pause') this.overrule?.();
    else if (action === 'bomb' && modes.current?.behind) modes.returnTo(modes.current.behind);
  }

  private stop(error: unknown, overrule?: () => void): void {
    const { modes, playback, prompts, words } = this.parts;
    const behind = modes.current?.behind;
    this.overrule = overrule;
    playback.locked = true;
    playback.setPaused(true);
    const choices: Choice[] = [[words.say('retry'), 'retry']];
    if (overrule) choices.push([words.say('goOn'), 'pause']);
    if (behind) choices.push([words.backTo(behind.game), 'bomb']);
    prompts.show(errorNotice(words, error), choices);
    this.parts.onError(error);
  }
}
