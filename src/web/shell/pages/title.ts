import { el } from '../../screen/dom.ts';
import type { Page, Row } from '../menu.ts';
import type { ShellPhrase } from '../phrases.ts';
import type { Shell } from '../shell.ts';
import { optionsPage } from './options.ts';
import { replaysPage, scoresPage } from './records.ts';

function difficultyPage(shell: Shell): Page {
  const { game, cabinet } = shell;
  const names = (game.difficulties ?? []).map(({ name }) => name);
  return () => ({
    name: 'difficulty',
    heading: shell.say('difficulty'),
    first: names.indexOf(shell.settings.difficulty),
    rows: names.map((difficulty) => {
      const { name, caption } = cabinet.words.difficulty(game, difficulty);
      const best = shell.saves.scores(difficulty).at(0);
      const choose = (): void => {
        shell.choose({ difficulty });
        shell.play({ difficulty });
      };
      return { label: name, note: caption, value: best && String(best.score), choose };
    }),
  });
}

export function titlePage(shell: Shell): Page {
  const { game, cabinet, menu, saves } = shell;
  const { words } = cabinet;
  const leadsTo = (phrase: ShellPhrase, page: (shell: Shell) => Page): Row => ({
    label: shell.say(phrase),
    choose: () => menu.push(page(shell)),
  });
  const canChoose = (game.difficulties?.length ?? 0) > 1;
  return () => ({
    name: 'title',
    heading: words.title(game),
    body: el('p', 'caption', words.read(game.look?.title?.caption)),
    rows: [
      canChoose ? leadsTo('start', difficultyPage) : { label: shell.say('start'), choose: () => shell.play({}) },
      leadsTo('practice', () => shell.practice),
      leadsTo('highScores', scoresPage),
      leadsTo('replays', replaysPage),
      leadsTo('options', optionsPage),
    ],
    foot: saves.fault ? shell.say(saves.fault) : words.read(typeof game.shell === 'object' ? game.shell.credit : ''),
  });
}
