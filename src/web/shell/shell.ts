/** The menus around a game. This is where their code is loaded on demand, and where their parts are put together. */
import type { WorldOptions } from '../../sim/definition/game.ts';
import { WITH_STORY } from '../features.ts';
import type { Host } from '../host/host.ts';
import { inBackground, type Steps } from '../loop/steps.ts';
import type { ShellAccess } from '../online/parts.ts';
import type { OnlineEntry } from '../online/types.ts';
import type { RunDriver } from '../run/run-driver.ts';
import { Saves } from '../storage/saves.ts';
import { Backdrop } from './backdrop.ts';
import { MenuMode } from './menu-mode.ts';
import { Menu } from './menu.ts';
import type { Navigation } from './page.ts';
import { createPages } from './pages/index.ts';
import type { Flow, PageParts } from './pages/parts.ts';
import { menuPhrases } from './phrases.ts';
import { Preferences } from './preferences.ts';
import { Records } from './records.ts';
import { storyStyles } from './story-styles.ts';
import { shellStyles } from './styles.ts';
import { TapGuard } from './tap-guard.ts';
import { Unlocks } from './unlocks.ts';

/** Shows the title or the page for two players, or starts a run at once if `start` names a stage or a phase. */
export function startShell(
  host: Host,
  runs: RunDriver,
  openFile: PageParts['openFile'],
  offerOnline: (shell: ShellAccess) => OnlineEntry | undefined,
  start: WorldOptions = {},
): void {
  const { clock, loop, view, devices, prompts, modes, errors, replays } = host;
  const { screen, words, picture, sound, signal } = host.outputs;
  const { game } = view;
  const say = menuPhrases(words);
  const menu = new Menu({ screen, devices, sound, errors, words }, signal);
  const saves = new Saves(
    () => localStorage,
    game.id ?? game.title ?? 'game',
    (fault) => prompts.toast(say(fault)),
  );
  const unlocks = new Unlocks(game, saves, start.kept);
  const preferences = new Preferences(
    { saves, view, sound, devices, unlocks, words, onLanguageChange: () => mode.refreshHud() },
    game,
    start,
  );
  const taps = new TapGuard(clock);

  const navigation: Navigation = {
    open: (page) => menu.push(typeof page === 'string' ? pages[page]() : page),
    back: () => menu.pop(),
    refresh: () => menu.render(),
  };
  const { stage, phase, ship, players = 1, ...pageOptions } = start;
  const flow: Flow = {
    play(choices, from) {
      const { difficulty, ship: first, secondShip } = preferences.current;
      const ship = choices.players === 2 ? [first, secondShip] : first;
      mode.play({ difficulty: difficulty || undefined, ...(first && { ship }), ...pageOptions, ...choices }, from);
    },
    resume: () => mode.resume(),
    home: (page) => mode.home(page),
    saveMoment: () => mode.saveMoment(),
    returnToMoment: () => mode.returnToMoment(),
    saveReplay: (run) => runs.save(run),
    swapSeats: () => mode.swapSeats(),
  };
  const pages = createPages({
    words,
    navigation,
    game,
    flow,
    preferences,
    saves,
    replays,
    openFile,
    devices,
    taps,
    sound,
    prompts,
    errors,
    unlocks,
    picture,
    clock,
    online: () => online,
  });
  const later = (work: Steps): void => inBackground(work, signal, (error) => errors.report(error));
  const records = new Records(saves, later, preferences, unlocks);
  const online: OnlineEntry | undefined = offerOnline({
    menu,
    taps,
    pages,
    records,
    preferences,
    unlocks,
    home: () => mode.home(),
  });
  const createBackdrop = (): Backdrop => new Backdrop(game, { picture, screen, sound, loop });
  const mode = new MenuMode(game, {
    modes,
    seats: devices.seats,
    runs,
    menu,
    pages,
    records,
    unlocks,
    taps,
    prompts,
    words,
    signal,
    createBackdrop,
  });

  screen.addStyles(shellStyles());
  if (WITH_STORY) screen.addStyles(storyStyles());
  preferences.apply();
  if (stage === undefined && phase === undefined) flow.home(players > 1 ? 'twoPlayers' : undefined);
  else flow.play(start);
}
