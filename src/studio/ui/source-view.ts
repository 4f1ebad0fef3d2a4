import { el } from '../../web/screen/dom.ts';
import { fetchExcerpt } from '../live/server-link.ts';
import { splitSource } from '../protocol.ts';

function unindent(lines: readonly string[]): string[] {
  const common = Math.min(...lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0));
  return lines.map((line) => line.slice(common));
}

/** A place in the author's files. The lines around it are added once the server has sent them. */
export function sourceView(caption: string, source: string, withExcerpt = true): HTMLElement {
  const figure = el('figure', 'st-source', el('figcaption', '', caption, el('b', '', source)));
  if (!withExcerpt) return figure;
  void fetchExcerpt(source).then((excerpt) => {
    if (!excerpt?.lines.length) return;
    const items = unindent(excerpt.lines).map((text, i) => {
      const value = excerpt.first + i;
      return Object.assign(
        el('li', '', text),
        { value },
        value === splitSource(source).line && { ariaCurrent: 'true' },
      );
    });
    figure.append(el('ol', '', ...items));
  });
  return figure;
}
