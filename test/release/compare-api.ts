/** Lists the ways in which today's declarations are more than an addition to a release's. */
import ts from 'typescript';
import { exportsOf } from '../../scripts/declarations.js';
import { TypeComparison, type Flow } from './compare-types.ts';
import { isHidden, partsOf } from './type-parts.ts';

/** What `copyDeclarations` gives. */
export interface Declarations {
  readonly modules: Readonly<Record<string, string>>;
  readonly files: Readonly<Record<string, string>>;
}

/** A game's data, which the engine also hands back. Its choices of steps, events, shapes and so on may grow. */
const GROWING = ['Game', 'EventType', 'MenuSound', 'Trigger', 'ButtonName', 'Control', 'Language'];

/** Users pass these on but never make one. The same goes for classes, and for types with a hidden member. */
const ENGINE_MADE = ['Layer'];

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  module: ts.ModuleKind.Preserve,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
};

const pathIn = (side: string, path: string): string => `/${side}/${path.replace(/^\.\//, '')}`;

const libraries = new Map<string, ts.SourceFile | undefined>();

/** One program that holds both, so that they share TypeScript's built-in types. */
function loadBoth(sides: Record<string, Declarations>): ts.Program {
  const texts = new Map(
    Object.entries(sides).flatMap(([side, { files }]) =>
      Object.entries(files).map(([path, text]) => [pathIn(side, path), text]),
    ),
  );
  const host = ts.createCompilerHost(OPTIONS);
  return ts.createProgram([...texts.keys()], OPTIONS, {
    ...host,
    directoryExists: undefined,
    fileExists: (path) => texts.has(path),
    getSourceFile(path, version) {
      if (texts.has(path)) return ts.createSourceFile(path, texts.get(path)!, version, true);
      if (!libraries.has(path)) libraries.set(path, host.getSourceFile(path, version));
      return libraries.get(path);
    },
  });
}

/** Exports are paired by module and name, so it makes no difference which file declares them. */
export function compareApi(released: Declarations, today: Declarations): string[] {
  const program = loadBoth({ released, today });
  const checker = program.getTypeChecker();
  const gone: string[] = [];
  const values: { name: string; old: ts.Type; now: ts.Type }[] = [];
  const types: typeof values = [];

  for (const [module, entry] of Object.entries(released.modules)) {
    const present: Map<string, ts.Symbol> =
      module in today.modules ? exportsOf(program, pathIn('today', today.modules[module])) : new Map();
    for (const [name, symbol] of exportsOf(program, pathIn('released', entry)) as Map<string, ts.Symbol>) {
      const twin = present.get(name);
      for (const [meaning, list, typeOf] of [
        [ts.SymbolFlags.Value, values, checker.getTypeOfSymbol],
        [ts.SymbolFlags.Type, types, checker.getDeclaredTypeOfSymbol],
      ] as const) {
        if (!(symbol.flags & meaning)) continue;
        if (twin !== undefined && twin.flags & meaning) list.push({ name, old: typeOf(symbol), now: typeOf(twin) });
        else gone.push(`${name}: is gone from ${module}`);
      }
    }
  }

  const isEngineMade = ({ name, old }: (typeof types)[number]): boolean =>
    ENGINE_MADE.includes(name) || old.isClass() || (old.isClassOrInterface() && old.getProperties().some(isHidden));
  const comparison = new TypeComparison(program, {
    engineMade: new Map(types.filter(isEngineMade).map(({ old, now }) => [old, now])),
    growing: partsOf(
      checker,
      types.filter(({ name }) => GROWING.includes(name)).map(({ old }) => old),
    ),
  });
  for (const { name, old, now } of values) comparison.compare(old, now, 'get', name);
  const flows = types.map((type): Flow[] => (isEngineMade(type) ? ['get'] : comparison.flowsOf(type.old)));
  // A type that no function takes or gives as it stands may be used either way.
  types.forEach(({ name, old, now }, i) => {
    for (const flow of flows[i].length > 0 ? flows[i] : (['give', 'get'] as const))
      comparison.compare(old, now, flow, name);
  });
  return [...new Set(gone), ...comparison.breaks];
}
