/** Undoes `compileModule`, for a page that is given linked rules. The notes are most of such a module, and slow to run. */
import { parseAst } from 'rolldown/parseAst';
import { NOTE } from './module.ts';
import { childrenOf, type Node } from './syntax.ts';

/** Gives nothing for a module that has no notes. */
export function withoutNotes(source: string): string | undefined {
  if (!source.includes(`function ${NOTE}(`)) return undefined;
  const cuts: (readonly [from: number, to: number])[] = [];
  const visit = (node: Node): void => {
    if (node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === NOTE) {
      // The brackets stay, around the function alone.
      const [noted] = node.arguments;
      cuts.push([node.start, node.callee.end]);
      visit(noted);
      cuts.push([noted.end, node.end - 1]);
    } else childrenOf(node).forEach(visit);
  };
  visit(parseAst(source));
  cuts.sort((a, b) => a[0] - b[0]);
  const kept = cuts.map(([from], i) => source.slice(cuts[i - 1]?.[1] ?? 0, from));
  return (kept.join('') + source.slice(cuts.at(-1)?.[1] ?? 0)).replaceAll('/* @__PURE__ */ (', '(');
}
