/** Finds the line at which a faulty value was written. A builder knows only the line of its call, and a plain object none. */
import { resolve } from 'node:path';
import { isRecord } from '../formats/json.ts';
import type { Spot } from '../sim/compile/validator.ts';
import { keyOf, type NodePath, type SyntaxNode } from './babel.ts';

interface Property {
  readonly line: number;
  /** If it is written as a number, a text, true or false. */
  readonly value: unknown;
}

/** An object as it is written. */
interface Literal {
  readonly file: string;
  readonly line: number;
  readonly properties: ReadonlyMap<string, Property>;
  /** The lines at which the calls around it start, from the innermost out. */
  readonly calls: readonly number[];
}

/** How deep in a definition a value is looked for, as in `player.weapons[0].power`. */
const MAX_DEPTH = 3;
/** Lists that are longer come from tables, whose rows know their lines. */
const LONGEST_LIST = 1000;

function writtenValue(node: SyntaxNode | undefined): unknown {
  if (node?.type === 'UnaryExpression' && node.operator === '-' && node.argument?.type === 'NumericLiteral')
    return -Number(node.argument.value);
  return /^(Numeric|String|Boolean)Literal$/.test(node?.type ?? '') ? node?.value : undefined;
}

/** The objects that hold the value, each with its key. Those whose key matches the field's name are preferred. */
function holdersOf({ within, name, value }: Spot): (readonly [Record<string, unknown>, string?])[] {
  if (name === undefined) return isRecord(within) ? [[within]] : [];
  const found: [Record<string, unknown>, string][] = [];
  const search = (part: unknown, depth: number): void => {
    if (typeof part !== 'object' || part === null || depth > MAX_DEPTH) return;
    if (Array.isArray(part) && part.length > LONGEST_LIST) return;
    for (const [key, item] of Object.entries(part)) {
      const holds = Object.is(item, value) || (Array.isArray(item) && item.includes(value));
      if (holds && isRecord(part)) found.push([part, key]);
      search(item, depth + 1);
    }
  };
  search(within, 0);
  const named = found.filter(([, key]) => name === key || name.split(/[ .]/).at(-1) === key);
  const direct = named.filter(([holder]) => holder === within && !name.includes('.'));
  return [direct, named, found].find((holders) => holders.length > 0) ?? [];
}

/** Scores how well a literal matches an object. Builders add and move keys, and spreads bring more, so the two are seldom equal. */
function similarity({ properties }: Literal, holder: Record<string, unknown>, key?: string): number {
  if (key !== undefined) {
    const written = properties.get(key);
    if (written === undefined || (written.value !== undefined && written.value !== holder[key])) return 0;
  }
  let score = 0;
  for (const [name, { value }] of properties) {
    if (!(name in holder)) score -= ['name', 'look', 'gives'].includes(name) ? 0 : 2;
    else if (value === undefined) score += 1;
    else score += value === holder[name] ? 2 : -2;
  }
  return score;
}

/** The object literals of one game's modules. */
export class SourceIndex {
  private readonly literals: Literal[] = [];

  add(file: string, program: NodePath): void {
    program.traverse({
      ObjectExpression: (path) => {
        const properties = new Map<string, Property>();
        for (const node of path.node.properties ?? []) {
          const key = keyOf(node.key);
          if (key !== undefined && !node.computed && node.loc)
            properties.set(key, { line: node.loc.start.line, value: writtenValue(node.value as SyntaxNode) });
        }
        const around = path.getAncestry().filter(({ node }) => node.type === 'CallExpression');
        const line = path.node.loc?.start.line ?? 0;
        this.literals.push({ file, line, properties, calls: around.map(({ node }) => node.loc?.start.line ?? 0) });
      },
    });
  }

  /** The `file:line` of a value of the definition that starts at `line` of `file`, unless it is in doubt. */
  locate(file: string, line: number, spot: Spot): string | null {
    const path = resolve(file);
    const scores = new Map<string, number>();
    for (const [holder, key] of holdersOf(spot).slice(0, 20)) {
      for (const literal of this.literals) {
        const match = similarity(literal, holder, key);
        if (match <= 0) continue;
        const depth = literal.file === path ? literal.calls.indexOf(line) : -1;
        // Between equal matches, prefer the literal inside the definition's own call.
        const score = match + (depth < 0 ? 0 : depth === 0 ? 1.5 : 0.5);
        const found = key === undefined ? literal : literal.properties.get(key);
        const source = `${literal.file === path ? file : literal.file}:${found?.line}`;
        scores.set(source, Math.max(score, scores.get(source) ?? 0));
      }
    }
    const [best, second] = [...scores].sort(([, a], [, b]) => b - a);
    return best === undefined || best[1] === second?.[1] ? null : best[0];
  }
}
