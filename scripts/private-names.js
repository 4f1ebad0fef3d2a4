// Finds the names of members that a built game may shorten, which takes a few per cent off its size.
// A name qualifies only if nothing but the engine's own classes can know it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import ts from 'typescript';

const ENGINE = /^(geometry|sim|look|script|formats|web)[\\/].*\.ts$/;
/** Their members are public, or are hashed by name. */
const OPEN_CLASS = /^(World|Entity|Rect|Random|Recorder|HanteiError|Value|Variable|\w+State)$/;
const OUT = 'dist/private-names.json';

function isPrivate(member) {
  const owner = ts.findAncestor(member, ts.isClassLike);
  const isHidden = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private;
  return isHidden || !OPEN_CLASS.test(owner.name?.text ?? '');
}

export function writePrivateNames() {
  const members = new Set();
  const known = new Set();
  const visit = (node, parent) => {
    const name = node.name && ts.isIdentifier(node.name) ? node.name.text : undefined;
    if (ts.isStringLiteralLike(node)) known.add(node.text);
    else if ((ts.isClassElement(node) && ts.isClassLike(parent)) || ts.isParameterPropertyDeclaration(node, parent))
      (isPrivate(node) ? members : known).add(name);
    else if (ts.isTypeElement(node) || ts.isObjectLiteralElement(node)) known.add(name);
    ts.forEachChild(node, (child) => visit(child, node));
  };
  for (const file of readdirSync('src', { recursive: true }).filter((path) => ENGINE.test(path))) {
    visit(ts.createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  const libs = dirname(ts.getDefaultLibFilePath({}));
  for (const file of readdirSync(libs).filter((name) => /^lib\.(es|dom).*\.d\.ts$/.test(name))) {
    const code = readFileSync(`${libs}/${file}`, 'utf8').replace(/\/\*[^]*?\*\//g, '');
    for (const [, word] of code.matchAll(
      /^\s*(?:readonly |get |set |static |declare var |(?:declare )?function |var )?([\w$]+)\??[:(<]/gm,
    ))
      known.add(word);
  }
  members.delete(undefined);
  writeFileSync(OUT, JSON.stringify([...members].filter((name) => !known.has(name)).sort()));
}
