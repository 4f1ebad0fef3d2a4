import { el } from '../../screen/dom.ts';
import type { Summary } from '../../storage/formats.ts';
import { clockTime } from '../../words.ts';
import type { Page, Row } from '../menu.ts';
import type { Attempt, Shell } from '../shell.ts';
import { askName } from './name.ts';
import { optionsPage } from './options.ts';
import { NO_NAME } from './records.ts';

function rowsFor(shell: Shell, { run, options }: Attempt): Record<'retry' | 'save' | 'leave', Row> {
  const { words } = shell.cabinet;
  return {
    retry: { label: words.say('retry'), choose: () => shell.play(options) },
    save: { label: words.say('saveReplay'), choose: () => run.save() },
    leave: { label: shell.say('toTitle'), choose: () => shell.home() },
  };
}

export function pausePage(shell: Shell, attempt: Attempt): Page {
  const { words } = shell.cabinet;
  const resume = (): void => shell.resume();
  return () => {
    const { retry, save, leave } = rowsFor(shell, attempt);
    const options = { label: shell.say('options'), choose: () => shell.menu.push(optionsPage(shell)) };
    const rows = [{ label: words.say('resume'), choose: resume }, retry, options, save, leave];
    return { name: 'pause', heading: words.say('paused'), rows, back: resume };
  };
}

function figures(shell: Shell, { run: { world }, options }: Attempt): HTMLElement {
  const { game, cabinet } = shell;
  const { words, loop } = cabinet;
  const pairs = [
    [shell.say('difficulty'), words.difficulty(game, options.difficulty).name],
    [
      words.say('stage'),
      options.phase === undefined ? String(world.stage.index + 1) : words.phase(game, options.phase),
    ],
    [words.say('time'), clockTime(world.tick / loop.tickRate)],
    [words.say('graze'), game.player?.graze ? String(world.status.grazes) : ''],
    [shell.say('hits'), String(world.status.hits)],
  ].filter(([, value]) => value !== '');
  return el('dl', '', ...pairs.map(([name, value]) => el('div', '', el('dt', '', name), el('dd', '', value))));
}

export function resultsPage(shell: Shell, attempt: Attempt, summary: Summary): Page {
  const { saves } = shell;
  const rename = (name: string): void => {
    shell.choose({ name });
    saves.putScore({ ...summary, name });
  };
  return () => {
    const { retry, save, leave } = rowsFor(shell, attempt);
    const place = saves.placeOf(summary);
    const praise = place === 0 ? shell.say('newBest') : shell.say('place').replace('#', String(place + 1));
    const name: Row = {
      label: shell.say('name'),
      value: shell.settings.name || NO_NAME,
      choose: () => askName(shell, rename),
    };
    const watch: Row = {
      label: shell.say('watch'),
      choose: () => shell.watch(attempt.run.replay(), () => shell.showResults(attempt, summary)),
    };
    const total = el('p', 'total', String(summary.score));
    return {
      name: 'results',
      heading: shell.cabinet.words.say(summary.cleared ? 'cleared' : 'over'),
      body: el('div', '', total, place >= 0 && el('p', 'praise', praise), figures(shell, attempt)),
      rows: [...(place >= 0 ? [name] : []), retry, watch, save, leave],
    };
  };
}
