import { el, fill } from '../../web/screen/dom.ts';
import type { Dodge } from '../dodge/dodge.ts';
import type { Studio } from '../studio.ts';
import { changeDetector } from './canvas.ts';
import { checkbox, panel, pushButton, type Switch, type Widget } from './widgets.ts';

function wordsFor({ result, failure, progress }: Dodge): [verdict: string, title: string, detail: string] {
  if (failure !== undefined) return ['failed', 'The search failed', failure];
  if (!result) return ['', '', progress === undefined ? '' : 'Searching…'];
  const { verdict, tick } = result;
  const [title, detail] = {
    dodgeable: ['Dodgeable', `no hit in ${tick} ticks.`],
    impossible: ['Impossible', `every way is hit by tick ${tick}.`],
    unknown: ['Unknown', `the search got as far as tick ${tick}.`],
  }[verdict];
  return [verdict, title, detail];
}

/** The verdict of the search, and its route to watch. */
export function dodgePanel(studio: Studio, switches: readonly Switch[]): Widget {
  const { dodge, deck } = studio;
  const boxes = switches.map(checkbox);
  const verdict = Object.assign(el('p', 'st-verdict'), { role: 'status' });
  const bar = el('progress', '');
  const follow = (): void => studio.follow(dodge.result?.inputs ?? [], deck.take.options, deck.position);
  const goToEnd = (): void => deck.step((dodge.result?.tick ?? 0) - deck.position);
  const longer = pushButton('Search four times as long', () => dodge.searchLonger(), 'Try longer');
  const actions = el(
    'div',
    'st-row',
    pushButton("Put the route's inputs on the tape, in place of yours", follow, 'Fly the route'),
    pushButton('Go to the tick at which the route ends', goToEnd, 'Its end'),
    longer,
  );

  const changed = changeDetector();
  const update = (): void => {
    for (const box of boxes) box.update();
    if (!changed(dodge.result, dodge.failure, dodge.progress)) return;
    const [name, title, detail] = wordsFor(dodge);
    verdict.dataset.verdict = name;
    fill(verdict, title !== '' && el('b', '', `${title}: `), detail);
    bar.hidden = dodge.progress === undefined;
    bar.value = dodge.progress ?? 0;
    longer.hidden = name !== 'unknown';
    verdict.hidden = title + detail === '';
    actions.hidden = !dodge.result;
  };
  return { element: panel('Check', ...boxes.map(({ element }) => element), verdict, bar, actions), update };
}
