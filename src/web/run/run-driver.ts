import type { Replay } from '../../formats/replay/replay.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import type { Devices } from '../host/devices.ts';
import type { Errors } from '../host/errors.ts';
import type { GameView } from '../host/game-view.ts';
import type { Playback } from '../host/playback.ts';
import type { Hint } from '../hud/hints.ts';
import type { Control } from '../input/bindings.ts';
import type { Replays } from '../replay/lazy.ts';
import type { Phrase, Words } from '../words.ts';
import { ObjectLimit } from './object-limit.ts';
import { Run } from './run.ts';

interface Parts {
  readonly view: Pick<GameView, 'game' | 'renderer' | 'show' | 'afterTick'>;
  readonly devices: Pick<Devices, 'controls' | 'touch' | 'hints' | 'hasFocus'>;
  readonly playback: Pick<Playback, 'paused' | 'setPaused'>;
  readonly errors: Pick<Errors, 'failed' | 'enforce' | 'report'>;
  readonly replays: Pick<Replays, 'save'>;
  readonly words: Words;
  onFinish(replay: Replay): void;
}

/** Those of the ship's buttons that not every game uses. */
function optionalButtons({ player }: Game): ('bomb' | 'focus')[] {
  const buttons: ('bomb' | 'focus')[] = [];
  if (player?.bomb) buttons.push('bomb');
  if (player?.focusSpeed !== undefined || player?.weapons?.some((weapon) => weapon.focused)) buttons.push('focus');
  return buttons;
}

function playHints(game: Game, words: Words): Hint[] {
  const hint = (action: Control & Phrase): Hint => [words.say(action), action];
  return [
    [words.say('drag')],
    [words.say('move'), 'left', 'up', 'down', 'right'],
    ...(game.player?.weapons?.length ? [hint('fire')] : []),
    ...[...optionalButtons(game), ...(['pause', 'retry', 'hitBoxes', 'mute'] as const)].map(hint),
  ];
}

/** Connects runs to the player's controls and to the view, for the modes in which a game is played. */
export class RunDriver {
  constructor(private readonly parts: Parts) {}

  get paused(): boolean {
    return this.parts.playback.paused;
  }

  get hasFocus(): boolean {
    return this.parts.devices.hasFocus;
  }

  /** A run of the game on show. */
  create(options: WorldOptions = {}): Run {
    const { view, devices, errors } = this.parts;
    return new Run(view.game, options, new ObjectLimit(view.renderer), {
      readInput: (world) => devices.controls.sample(world.definition.player),
      onTick: () => view.afterTick(),
      onFinish: (replay) => this.parts.onFinish(replay),
      onError: (error) => errors.report(error),
    });
  }

  show(run: Run, caption: string, highScore?: number): void {
    this.parts.view.show(run.world, caption, highScore);
  }

  /** Returns false if an error is on show after the tick. */
  tick(run: Run): boolean {
    const { errors } = this.parts;
    run.tick();
    errors.enforce(run.objectLimit, run.world);
    return !errors.failed;
  }

  /** Gives the player the controls, and says what they are. */
  resume(): void {
    const { view, devices, playback, words } = this.parts;
    const buttons = [...optionalButtons(view.game), 'pause' as const];
    devices.touch.setButtons(buttons.map((action) => [action, words.say(action)]));
    devices.hints.show(playHints(view.game, words));
    playback.setPaused(false);
  }

  pause(): void {
    this.hideTouchButtons();
    this.parts.playback.setPaused(true);
  }

  hideTouchButtons(): void {
    this.parts.devices.touch.setButtons([]);
  }

  /** Hands the run so far to the browser as a download. */
  save(run: Run): void {
    run.finish();
    this.parts.replays.save(run.replay());
  }
}
