import { stopNotingSources } from '../../script/source.ts';
import { mount } from '../mount.ts';
import { el } from '../screen/dom.ts';
import { messageOf } from '../screen/messages.ts';
import { assetUrlOf, importGame, preloadDropping, readOnServer, type ServedGame } from './server.ts';

/** The script of the page that `hantei play` serves. The game is `window.hantei`, for the browser's console. */
export async function start(element: HTMLElement, served: ServedGame): Promise<void> {
  preloadDropping();
  if (served.isBundled) stopNotingSources();
  try {
    const options = {
      fullPage: true,
      start: served.start,
      online: served.online,
      assetUrl: assetUrlOf(served),
      readDropped: readOnServer,
    };
    Object.assign(window, { hantei: mount(element, await importGame(served), options) });
  } catch (error) {
    const message = Object.assign(el('pre', '', messageOf(error)), { role: 'alert' });
    message.style.cssText = 'margin:2em;white-space:pre-wrap';
    element.append(message);
  }
}
