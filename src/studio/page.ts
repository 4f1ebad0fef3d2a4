/** The script of the page that `hantei play --studio` serves. */
import type { ServedGame } from '../web/dev/server.ts';
import type { Host } from '../web/host/host.ts';
import { el } from '../web/screen/dom.ts';
import { listenForSaves } from './live/server-link.ts';
import { Session } from './live/session.ts';
import { Studio } from './studio.ts';
import { dodgePanel } from './ui/dodge-panel.ts';
import { acceptReplays } from './ui/drop.ts';
import { FaultView } from './ui/fault-view.ts';
import { Inspector } from './ui/inspector.ts';
import { listenToShortcuts } from './ui/keys.ts';
import { Overlay } from './ui/overlay.ts';
import { playbackBar } from './ui/playback-bar.ts';
import { runPanel } from './ui/run-panel.ts';
import { Status } from './ui/status.ts';
import { STUDIO_STYLES } from './ui/styles.ts';
import { switchesOf } from './ui/switches.ts';
import { TimelineView } from './ui/timeline-view.ts';
import { warningsPanel } from './ui/warnings-panel.ts';
import { checkbox, panel, pushButton, type Switch, type Widget } from './ui/widgets.ts';

type Layout = Record<'root' | 'top' | 'left' | 'right' | 'bottom', HTMLElement>;

function switchPanel(title: string, switches: readonly Switch[]): Widget {
  const boxes = switches.map(checkbox);
  return {
    element: panel(title, ...boxes.map(({ element }) => element)),
    update: () => boxes.forEach((box) => box.update()),
  };
}

/** Fills the layout once there is a game, and gives the function that updates all the panels. */
function addPanels(studio: Studio, host: Host, { root, top, left, right, bottom }: Layout): () => void {
  const { screen, sound } = host.outputs;
  const switches = switchesOf(studio, host.view, host.playback);
  const help = listenToShortcuts(studio, Object.values(switches).flat(), sound);
  const places: [HTMLElement, ...Widget[]][] = [
    [left, runPanel(studio), switchPanel('Ship', switches.ship), switchPanel('Show', switches.show)],
    [right, warningsPanel(studio.session.warnings), dodgePanel(studio, switches.dodge), new Inspector(studio)],
    [bottom, playbackBar(studio), new TimelineView(studio)],
    [screen.field, new Overlay(studio, screen)],
  ];
  for (const [place, ...widgets] of places) place.append(...widgets.map(({ element }) => element));
  top.append(pushButton('List the keys (?)', () => help.showModal(), 'Keys'));
  root.append(help);
  acceptReplays(studio, host.replays);
  return () => {
    studio.update();
    root.toggleAttribute('data-flying', studio.playhead.flying);
    for (const [, ...widgets] of places) for (const widget of widgets) widget.update();
  };
}

/** The studio is `window.hantei`, for the browser's console. */
export function start(element: HTMLElement, served: ServedGame): void {
  const game = el('div', 'st-game');
  const session = new Session(game, served);
  const status = new Status(session);
  const faults = new FaultView(session);
  const title = new Text(document.title);
  const top = el('header', 'st-top', el('h1', '', title, el('span', '', 'Hantei studio')), status.element);
  const [left, right, bottom] = [el('aside', 'st-side'), el('aside', 'st-side'), el('footer', 'st-bottom')];
  const root = el('div', 'st', top, left, el('div', 'st-stage', game, faults.element), right, bottom);
  element.append(el('style', '', STUDIO_STYLES), root);

  session.onChange = () => {
    const { host, playhead, version } = session;
    title.data = version?.game.title ?? document.title;
    status.update();
    faults.update();
    if (!host || !playhead || playhead.onFrame) return;
    const studio = new Studio(session, playhead);
    const update = addPanels(studio, host, { root, top, left, right, bottom });
    playhead.onFrame = () => {
      update();
      faults.update();
    };
    Object.assign(window, { hantei: studio });
  };
  session.warnings.onChange = () => status.update();
  listenForSaves(
    (save) => session.save(save),
    (connected) => {
      status.connected = connected;
      status.update();
    },
  );
}
