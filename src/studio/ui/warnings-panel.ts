import { el, fill } from '../../web/screen/dom.ts';
import type { Warnings } from '../live/warnings.ts';
import type { Fault } from '../protocol.ts';
import { changeDetector } from './canvas.ts';
import { sourceView } from './source-view.ts';
import { panel, type Widget } from './widgets.ts';

/** Each excerpt is a request to the server, and a table can have a hundred warnings. */
const EXCERPTS = 10;

function entry({ reason, source }: Fault, index: number): HTMLElement {
  const place = source !== undefined && sourceView('', source, index < EXCERPTS);
  return el('li', '', el('p', '', reason), place);
}

/** What runs, but probably not as it was meant. It is there only while there is something to say. */
export function warningsPanel(warnings: Warnings): Widget {
  const list = Object.assign(el('ul', ''), { tabIndex: 0 });
  const element = panel('Warnings', list);
  element.classList.add('st-warnings');
  const changed = changeDetector();
  const update = (): void => {
    if (!changed(warnings.all)) return;
    element.hidden = warnings.all.length === 0;
    fill(list, ...warnings.all.map(entry));
  };
  return { element, update };
}
