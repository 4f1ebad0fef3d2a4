import { languagesOf } from '../../look/languages.ts';
import { chooseLanguage } from '../../look/localise.ts';
import type { Game } from '../../script/game.ts';
import { WITH_WARNINGS } from '../../sim/base/features.ts';
import { validate } from '../../sim/validate.ts';
import { WITH_LANGUAGES } from '../features.ts';
import type { MountOptions } from '../options.ts';
import { createPicture } from '../picture/picture.ts';
import { el } from '../screen/dom.ts';
import { errorNotice, showProgress } from '../screen/messages.ts';
import { Screen } from '../screen/screen.ts';
import { createSound } from '../sound/sound.ts';
import { Words } from '../words.ts';
import { Host } from './host.ts';
import { ownsKeyboard } from './outer-page.ts';

const PLACEHOLDER_FIELD = [512, 512] as const;

/** Runs `dispose` when `signal` aborts, or at once if it has. */
function disposeOn<Part extends { dispose(): void }>(signal: AbortSignal, part: Part): Part {
  if (signal.aborted) part.dispose();
  else signal.addEventListener('abort', () => part.dispose());
  return part;
}

/**
 * Puts a screen in `element`, loads the game's files with a progress bar, and gives a host that has no mode yet.
 * Aborting `signal` takes everything away again. The result is undefined after that, or if the game can't be loaded;
 * the screen then says why.
 */
export async function openHost(
  element: Element,
  game: Game,
  options: MountOptions,
  signal: AbortSignal,
): Promise<Host | undefined> {
  const wanted = options.language === undefined ? navigator.languages : [options.language];
  const words = new Words(chooseLanguage(wanted, ['en', 'ja']));
  if (!('adoptedStyleSheets' in Document.prototype)) {
    const sentence = element.appendChild(el('p', '', words.say('tooOld')));
    disposeOn(signal, { dispose: () => sentence.remove() });
    return undefined;
  }
  const screen = disposeOn(signal, new Screen(element, !options.fullPage));
  let host: Host | undefined;
  try {
    screen.setField(PLACEHOLDER_FIELD);
    // A build has checked the game, and a title screen can be shown before its rules are compiled.
    if (WITH_WARNINGS || !game.shell) validate(game);
    words.look = game.look ?? {};
    if (WITH_LANGUAGES) words.language = chooseLanguage(wanted, languagesOf(game));
    screen.setField(game.field, game.look?.theme);
    if (options.autofocus ?? ownsKeyboard()) screen.root.focus({ preventScroll: true });
    const progress = showProgress(screen, words);
    const { assetUrl, renderer } = options;
    const onLost = (): void => host?.setPictureLost(true);
    const onRestored = (): void => host?.setPictureLost(false);
    const [picture, sound] = await Promise.all([
      createPicture(game, { assetUrl, renderer, onLost, onRestored, onProgress: progress() }).then((made) =>
        disposeOn(signal, made),
      ),
      createSound(game, { assetUrl, onProgress: progress() }).then((made) => disposeOn(signal, made)),
    ]);
    if (signal.aborted) return undefined;
    screen.notice();
    host = disposeOn(signal, new Host(game, options, { screen, words, picture, sound, signal }));
  } catch (error) {
    if (signal.aborted) return undefined;
    screen.notice(errorNotice(words, error));
    options.onError?.(error);
  }
  return host;
}
