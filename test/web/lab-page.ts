/** The script of the tests' page: it mounts games with a clock that only the test moves. */
import type { Game } from 'hantei';
import { mount, type Clock, type MountedGame, type MountOptions } from 'hantei/web';
import classic from '../../games/classic/index.ts';
import sample from './sample-game.ts';

let time = 0;
const waiting = new Set<(time: number) => void>();
const clock: Clock = { now: () => time, nextFrame: (frame) => (waiting.add(frame), () => waiting.delete(frame)) };

const tools = {
  games: { classic, sample },
  /** The one that was mounted last. */
  game: undefined as unknown as MountedGame,
  /** Frames that have been asked for and not run. */
  waiting,
  mount(selector: string, game: Game, options?: MountOptions) {
    return (tools.game = mount(document.querySelector(selector)!, game, { clock, ...options }));
  },
  frame(ms: number) {
    time += ms;
    for (const frame of [...waiting]) {
      waiting.delete(frame);
      frame(time);
    }
  },
  /** Whether frames, a minute's worth at most, make `done` true. */
  until(done: () => unknown) {
    for (let frames = 0; frames < 240 && !done(); frames++) tools.frame(250);
    return !!done();
  },
};

declare global {
  const lab: typeof tools;
}

Object.assign(window, { lab: tools });
