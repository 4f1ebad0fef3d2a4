/** Puts the parts of online play together. This is where its code is loaded on demand. */
import type { Host } from '../host/host.ts';
import type { MountOptions, OnlineOptions } from '../options.ts';
import type { RunDriver } from '../run/run-driver.ts';
import { Backdrop } from '../shell/backdrop.ts';
import { Menu } from '../shell/menu.ts';
import { storyStyles } from '../shell/story-styles.ts';
import { shellStyles } from '../shell/styles.ts';
import { TapGuard } from '../shell/tap-guard.ts';
import { hostRoom, joinRoom } from './link/link.ts';
import { OnlineMode } from './online-mode.ts';
import type { ShellAccess } from './parts.ts';
import { Session } from './session.ts';
import { onlineStyles } from './styles.ts';

export function createOnlineMode(
  host: Host,
  runs: RunDriver,
  options: MountOptions,
  online: OnlineOptions,
  shell: ShellAccess | undefined,
): OnlineMode {
  const { clock, loop, view, devices, playback, prompts, modes, errors } = host;
  const { screen, words, picture, sound, signal } = host.outputs;
  const { game } = view;
  const menu = shell?.menu ?? new Menu({ screen, devices, sound, errors, words }, signal);
  for (const styles of [shellStyles(), storyStyles(), onlineStyles()]) screen.addStyles(styles);
  return new OnlineMode({
    ...{ game, words, menu, runs, view, devices, playback, prompts, errors, sound, picture, shell, signal, modes },
    taps: shell?.taps ?? new TapGuard(clock),
    navigation: {
      open: (page) => typeof page !== 'string' && menu.push(page),
      back: () => menu.pop(),
      refresh: () => menu.render(),
    },
    onFinish: (replay) => options.onFinish?.(replay),
    onError: (error) => options.onError?.(error),
    createBackdrop: () => new Backdrop(game, { picture, screen, sound, loop }),
    createSession(code) {
      const { ship, difficulty = 'normal' } = shell?.preferences.current ?? options.start ?? {};
      return new Session(game, {
        player: code === undefined ? 0 : 1,
        start: { ...options.start, ship, difficulty },
        connect: (listener) => (code === undefined ? hostRoom(online, listener) : joinRoom(online, code, listener)),
        guard: (work) => errors.guard(work),
      });
    },
  });
}
