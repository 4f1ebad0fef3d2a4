/**
 * Compiles each function of a module, and hangs the result on the function itself. Any of them may turn out to be a
 * script's helper: only `defineGame` can tell which, and what the names around them hold.
 */
import { parseAst } from 'rolldown/parseAst';
import { LETS_KEY, NOTE_KEY, type Refused, type Unit } from '../script/link/compiled.ts';
import { compileUnit } from './functions.ts';
import { libraryUnit } from './library.ts';
import { Scopes } from './scopes.ts';
import { bare, childrenOf, isFunction, keyName, lineFinder, Refusal, targetsOf } from './syntax.ts';
import type { FunctionNode, Node } from './syntax.ts';
import type { Module } from './unit-writer.ts';

/** The function that hangs a note on another. */
export const NOTE = '__hanteiNote';
/** Wrapping a function takes away the name that it would get from its place, so that is handed over too. */
const HELPER = `
function ${NOTE}(value, note, name, key) {
  const target = key === undefined ? value : value[key];
  if (typeof target === 'function') target[Symbol.for('${NOTE_KEY}')] = note;
  if (name !== undefined) Object.defineProperty(target, 'name', { value: name });
  return value;
}
`;

/** The name that JavaScript gives a nameless function within this node. */
function nameFrom(node: Node): string | undefined {
  if (node.type === 'VariableDeclarator') return keyName(node.id);
  if (node.type === 'AssignmentExpression' || node.type === 'AssignmentPattern') return keyName(node.left);
  if (node.type === 'Property' || node.type === 'PropertyDefinition') return keyName(node.key, node.computed);
  return node.type === 'ExportDefaultDeclaration' ? 'default' : undefined;
}

/** Text to be added to a module. None of it has a line break, so every line stays where it was. */
class Notes {
  readonly insertions: { readonly at: number; readonly text: string }[] = [];
  private readonly source: string;
  private readonly label: string | null;
  private readonly module: Module;

  constructor(source: string, program: Node, label: string | null) {
    this.source = source;
    this.label = label;
    this.module = { scopes: new Scopes(program), lineOf: label === null ? () => 0 : lineFinder(source) };
    this.visit(program, program, 0);
  }

  private compiled(node: FunctionNode): Unit | Refused {
    const { label, module } = this;
    try {
      return { ...compileUnit(node, module, libraryUnit), file: label ?? undefined };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const source = label === null ? undefined : `${label}:${module.lineOf(Math.max(node.start, error.at))}`;
      return { refused: error.message, source };
    }
  }

  private noteOf(node: FunctionNode): string {
    const compiled = this.compiled(node);
    const json = JSON.stringify(JSON.stringify(compiled)).replace(
      /[\u2028\u2029]/g,
      (c) => `\\u${c.charCodeAt(0).toString(16)}`,
    );
    const readers = 'outer' in compiled ? compiled.outer.map((name) => `() => ${name}`) : [];
    return readers.length === 0 ? `[${json}]` : `[${json}, () => [${readers.join(', ')}]]`;
  }

  private insert(at: number, text: string): void {
    this.insertions.push({ at, text });
  }

  /** A declared function can be called from the top of its block, at `top`, so it gets its note there. */
  private noteDeclared(node: FunctionNode, top: number): void {
    const name = node.id?.name ?? '__hanteiDefault';
    if (!node.id) {
      const start = /^(async\s+)?function\s*\*?/.exec(this.source.slice(node.start))?.[0] ?? '';
      this.insert(node.start + start.length, ` ${name}`);
    }
    this.insert(top, `;${NOTE}(${name}, ${this.noteOf(node)}${node.id ? '' : ', "default"'});`);
  }

  private visit(node: Node, parent: Node, outerTop: number): void {
    const closers: string[] = [];
    const wrap = (...args: (string | undefined)[]): void => {
      // The brackets keep `new` from taking the helper for its class.
      const isMade = parent.type === 'NewExpression';
      this.insert(node.start, `${isMade ? '(' : ' '}/* @__PURE__ */ ${NOTE}(`);
      closers.unshift(`, ${args.map(String).join(', ')})${isMade ? ')' : ''}`);
    };
    const isMethod =
      parent.type.endsWith('MethodDefinition') ||
      (parent.type === 'Property' && (parent.method || parent.kind !== 'init'));
    if (node.type === 'FunctionDeclaration') this.noteDeclared(node, outerTop);
    else if (isFunction(node) && !isMethod)
      wrap(this.noteOf(node), node.id ? undefined : JSON.stringify(nameFrom(parent)));
    else if (node.type === 'ObjectExpression') {
      for (const part of node.properties) {
        const key = part.type === 'Property' && part.method ? keyName(part.key, part.computed) : undefined;
        if (key !== undefined && part.type === 'Property' && isFunction(part.value))
          wrap(this.noteOf(part.value), undefined, JSON.stringify(key));
      }
    }

    const statements = node.type === 'SwitchCase' ? node.consequent : 'body' in node ? node.body : undefined;
    const first = Array.isArray(statements)
      ? (statements as Node[]).find((part) => !('directive' in part && part.directive))
      : undefined;
    // The functions in a generator are compiled with it.
    if (!(isFunction(node) && node.generator))
      for (const child of childrenOf(node))
        this.visit(child, bare(node) === node ? node : parent, first?.start ?? outerTop);
    for (const closer of closers) this.insert(node.end, closer);
  }

  /** A module that imports a `let` can't tell that from its text, so `script` finds out by changing it for a moment. */
  exportedLets(program: Node, key: string): string {
    const names = childrenOf(program).flatMap((node): Node[] => {
      if (node.type !== 'ExportNamedDeclaration' || node.source) return [];
      if (node.declaration?.type !== 'VariableDeclaration') return node.specifiers.map(({ local }) => local);
      return node.declaration.declarations.flatMap(({ id }) => targetsOf(id));
    });
    const swaps = names
      .flatMap((name) => this.module.scopes.bindings.get(name) ?? [])
      .filter(({ sort }) => sort === 'let' || sort === 'var')
      .map(({ name }) => `(__new) => { const __old = ${name}; ${name} = __new; return __old; }`);
    if (swaps.length === 0) return '';
    return `(globalThis[Symbol.for('${LETS_KEY}')] ??= new Map()).set(${key}, [${swaps.join(', ')}]);\n`;
  }
}

function parsed(source: string, file: string): Node | undefined {
  const lang = /\.[cm]?ts$/.test(file) ? 'ts' : file.endsWith('.tsx') ? 'tsx' : 'jsx';
  try {
    return parseAst(source, { lang }, file);
  } catch {
    // Whatever goes on to run the module reports its syntax errors.
    return undefined;
  }
}

/**
 * Gives the module's text with its functions compiled, or nothing if it needs no change. Errors and an object's `source`
 * call the file `label`; with `null` they name no place.
 */
export function compileModule(source: string, file: string, label: string | null = file): string | undefined {
  const program = source.includes(`function ${NOTE}(`) ? undefined : parsed(source, file);
  if (program === undefined) return undefined;
  const notes = new Notes(source, program, label);
  const lets = notes.exportedLets(program, label === null ? '{}' : JSON.stringify(file));
  if (notes.insertions.length === 0 && lets === '') return undefined;
  // At one place, a declared function's note goes before whatever the first statement opens with.
  const rank = ({ text }: { text: string }): number => +!text.startsWith(';');
  const insertions = notes.insertions.sort((a, b) => a.at - b.at || rank(a) - rank(b));
  const pieces = insertions.map(({ at, text }, i) => source.slice(insertions[i - 1]?.at ?? 0, at) + text);
  return pieces.join('') + source.slice(insertions.at(-1)?.at ?? 0) + HELPER + lets;
}
