/** Small questions about types, for compare-types.ts. */
import ts from 'typescript';

export const alternativesOf = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);

export const isObject = (type: ts.Type): boolean => (type.flags & ts.TypeFlags.Object) !== 0 || type.isIntersection();

/** Such as `'hit'`, or `hit:${string}`. */
export const isName = (type: ts.Type): boolean =>
  (type.flags & (ts.TypeFlags.StringLiteral | ts.TypeFlags.TemplateLiteral)) !== 0;

export const isOptional = (member: ts.Symbol): boolean => (member.flags & ts.SymbolFlags.Optional) !== 0;

export const nameOf = (member: ts.Symbol): string => member.name.replace(/^__@(\w+)@\d+$/, '[$1]');

const hasModifier = (member: ts.Symbol, flags: ts.ModifierFlags): boolean =>
  member.declarations?.some((node) => ts.getCombinedModifierFlags(node) & flags) ?? false;

/** No user can name a member that is private, or whose key is one of the package's own symbols. */
export function isHidden(member: ts.Symbol): boolean {
  const name = member.declarations?.[0] && ts.getNameOfDeclaration(member.declarations[0]);
  const hasOwnKey = name !== undefined && /^(#|\[(?!Symbol\.))/.test(name.getText());
  return hasOwnKey || hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier);
}

export const isSettable = (member: ts.Symbol): boolean =>
  member.flags & ts.SymbolFlags.Accessor
    ? (member.flags & ts.SymbolFlags.SetAccessor) !== 0
    : (member.flags & ts.SymbolFlags.Property) !== 0 && !hasModifier(member, ts.ModifierFlags.Readonly);

export const isInClass = (member: ts.Symbol): boolean =>
  member.declarations?.some((node) => ts.isClassDeclaration(node.parent)) ?? false;

export const membersOf = (type: ts.Type): Map<string, ts.Symbol> =>
  new Map(type.getProperties().flatMap((member) => (isHidden(member) ? [] : [[nameOf(member), member]])));

/** How many arguments a call needs, and how many it may have. */
export function arityOf(checker: ts.TypeChecker, { parameters }: ts.Signature): { least: number; most: number } {
  let [least, most] = [0, 0];
  for (const parameter of parameters) {
    const node = parameter.valueDeclaration as ts.ParameterDeclaration;
    const type = checker.getTypeOfSymbol(parameter);
    const isRest = ts.isRestParameter(node);
    if (isRest && checker.isTupleType(type)) least += (type as ts.TupleTypeReference).target.minLength;
    if (!isRest && !checker.isOptionalParameter(node)) least++;
    most += isRest ? Infinity : 1;
  }
  return { least, most };
}

/** The object among `candidates` that is most like `type`, by its members' names and by tags such as `op: 'wait'`. */
export function counterpartOf(
  checker: ts.TypeChecker,
  type: ts.Type,
  candidates: readonly ts.Type[],
): ts.Type | undefined {
  const sortOf = (of: ts.Type): string =>
    checker.isArrayType(of) || checker.isTupleType(of) ? 'list' : of.getCallSignatures().length > 0 ? 'call' : 'object';
  const tagsOf = (member: ts.Symbol): readonly ts.Type[] =>
    isOptional(member) ? [] : alternativesOf(checker.getTypeOfSymbol(member)).filter((tag) => tag.isStringLiteral());
  const sizeOf = (of: ts.Type): number => of.getCallSignatures()[0]?.parameters.length ?? of.getProperties().length;
  const members = membersOf(type);

  function likeness(other: ts.Type): number {
    if (!isObject(other) || sortOf(other) !== sortOf(type)) return -Infinity;
    const others = membersOf(other);
    let shared = 0;
    for (const [name, member] of members) {
      const twin = others.get(name);
      if (twin === undefined) continue;
      const [ours, theirs] = [tagsOf(member), tagsOf(twin)];
      if (ours.length > 0 && theirs.length > 0 && !ours.some((tag) => theirs.includes(tag))) return -Infinity;
      shared++;
    }
    // Of two that share as many members, the one that is nearer in size.
    return shared - Math.abs(sizeOf(other) - sizeOf(type)) / 1000;
  }

  const scores = candidates.map(likeness);
  const best = Math.max(...scores);
  return best === -Infinity ? undefined : candidates[scores.indexOf(best)];
}

/** Every type that makes up these types' data, themselves included. It leaves out what their functions take and give. */
export function partsOf(checker: ts.TypeChecker, roots: readonly ts.Type[]): Set<ts.Type> {
  const parts = new Set(roots);
  for (const type of parts) {
    if (type.isUnion()) for (const alternative of type.types) parts.add(alternative);
    else if (checker.isArrayType(type) || checker.isTupleType(type))
      for (const element of checker.getTypeArguments(type as ts.TypeReference)) parts.add(element);
    else if (isObject(type)) {
      for (const member of membersOf(type).values()) parts.add(checker.getTypeOfSymbol(member));
      for (const index of checker.getIndexInfosOfType(type)) parts.add(index.type);
    }
  }
  return parts;
}
