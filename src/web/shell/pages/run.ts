import { Button } from '../../../sim/definition/input.ts';
import { el } from '../../screen/dom.ts';
import type { Summary } from '../../storage/formats.ts';
import { clockTime } from '../../words.ts';
import type { Page, Row, TypedKey } from '../sheet.ts';
import type { Attempt, Shell } from '../shell.ts';
import { askName } from './name.ts';
import { optionsPage } from './options.ts';
import { NO_NAME } from './records.ts';

type Choice = Required<Pick<Row, 'label' | 'choose'>>;

function rowsFor(shell: Shell, { run, options, list }: Attempt): Record<'retry' | 'save' | 'leave', Choice> {
  const { words } = shell.cabinet;
  return {
    retry: { label: words.say('retry'), choose: () => shell.play(options, list) },
    save: { label: words.say('saveReplay'), choose: () => run.save() },
    leave: list
      ? { label: shell.say('toPractice'), choose: () => shell.home(list) }
      : { label: shell.say('toTitle'), choose: () => shell.home() },
  };
}

/** Asks before a choice that ends a paused run. The safe answer is selected, so that a doubled press loses nothing. */
function askBefore(shell: Shell, choice: Choice, shortcut?: 'retry'): void {
  const { menu, cabinet } = shell;
  menu.push(() => ({
    name: 'question',
    heading: cabinet.words.say('endRun'),
    body: el('p', 'caption', cabinet.words.say('runLost')),
    rows: [{ label: shell.say('keepRun'), choose: () => menu.pop() }, choice],
    ownBack: true,
    shortcuts: shortcut && { [shortcut]: choice.choose },
  }));
}

export function askToRestart(shell: Shell, attempt: Attempt): void {
  askBefore(shell, rowsFor(shell, attempt).retry, 'retry');
}

export function pausePage(shell: Shell, attempt: Attempt): Page {
  const { words } = shell.cabinet;
  const resume = (): void => shell.resume();
  const restart = (): void => askToRestart(shell, attempt);
  return () => {
    const { retry, save, leave } = rowsFor(shell, attempt);
    return {
      name: 'pause',
      heading: words.say('paused'),
      rows: [
        { label: words.say('resume'), choose: resume },
        { label: retry.label, choose: restart },
        { label: shell.say('options'), choose: () => shell.menu.push(optionsPage(shell)) },
        save,
        { label: leave.label, choose: () => askBefore(shell, leave) },
      ],
      back: resume,
      shortcuts: { retry: restart, saveReplay: save.choose },
    };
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
  /** A letter that is bound to a direction has moved the cursor off the name, perhaps in the middle of a word. */
  let strayed = false;
  /** While the name is selected, letters go into it, but for those that work the menu. */
  const type = ({ action, shifted, repeat, cursor }: TypedKey): boolean => {
    if (cursor !== 0) return strayed && (action === 'retry' || action === 'saveReplay');
    if (action === 'up' || action === 'down') strayed = true;
    const worksMenu = action === 'up' || action === 'down' || action === 'confirm' || (action === 'fire' && !shifted);
    // A key that is still held or tapped from the fight is no letter.
    const fromPlay = repeat || (action !== undefined && action in Button && shell.taps.swallowsButton());
    if (worksMenu || fromPlay) return false;
    shell.cabinet.controls.device = 'keyboard';
    askName(shell, rename);
    return true;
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
      choose: () => shell.watch(attempt.run.replay()),
    };
    const total = el('p', 'total', String(summary.score));
    return {
      name: 'results',
      heading: shell.cabinet.words.say(summary.cleared ? 'cleared' : 'over'),
      body: el('div', '', total, place >= 0 && el('p', 'praise', praise), figures(shell, attempt)),
      rows: [...(place >= 0 ? [name] : []), retry, watch, save, leave],
      shortcuts: { retry: retry.choose, saveReplay: save.choose },
      type: place >= 0 ? type : undefined,
      ignoresClick: () => shell.taps.swallowsClick(),
    };
  };
}
