import { el } from '../../screen/dom.ts';
import type { Page, PageName, Row } from '../page.ts';
import { menuPhrases } from '../phrases.ts';
import type { Uses } from './parts.ts';

export type Link = readonly [label: string, page: PageName];

/** `links` gives the rows under "Start". */
export function titlePage(parts: Uses<'game' | 'saves' | 'flow'>, links: () => readonly Link[]): Page {
  const { game, words, navigation, saves, flow } = parts;
  const say = menuPhrases(words);
  const rowOf = ([label, page]: Link): Row => ({ label, choose: () => navigation.open(page) });
  const start = (): void => ((game.difficulties?.length ?? 0) > 1 ? navigation.open('difficulty') : flow.play({}));
  return () => ({
    name: 'title',
    heading: words.title(game),
    body: el('p', 'caption', words.read(game.look?.title?.caption)),
    rows: [{ label: say('start'), choose: start }, ...links().map(rowOf)],
    foot: saves.fault ? say(saves.fault) : words.read(typeof game.shell === 'object' ? game.shell.credit : ''),
  });
}
