// Reads a built package's public API with TypeScript's own checker, starting from the exports in its package.json.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import ts from 'typescript';

export const readManifest = (root) => JSON.parse(readFileSync(resolve(root, 'package.json'), 'utf8'));

/** Each module that a user can import, such as `hantei/web`, with the paths of its `types` and its code (`default`). */
export const modulesOf = (root) =>
  Object.entries(readManifest(root).exports)
    .filter(([, target]) => target.default !== undefined)
    .map(([path, target]) => ({ name: `hantei${path.slice(1)}`, ...target }));

export function loadDeclarations(root) {
  const entries = modulesOf(root).map(({ types }) => resolve(root, types));
  return ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
}

/** What a declaration file exports, by name, wherever each is declared. */
export function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  const follow = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return new Map(symbols.map((symbol) => [symbol.name, follow(symbol)]));
}

/** The declarations as plain data: each module's entry file, and the text of every file that they reach. */
export function copyDeclarations(root) {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const files = loadDeclarations(root)
    .getSourceFiles()
    .filter(({ fileName }) => !fileName.includes('/node_modules/'))
    .map((file) => [relative(root, file.fileName).replaceAll('\\', '/'), printer.printFile(file)]);
  return {
    modules: Object.fromEntries(modulesOf(root).map(({ name, types }) => [name, types])),
    files: Object.fromEntries(files),
  };
}
