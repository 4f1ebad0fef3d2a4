/** How the compiler's numbers for one version of a game map to those for the next. */
import type { Code } from '../../../sim/compile/code.ts';
import type { Rules } from '../../../sim/compile/rules.ts';

/** For each old index the new one, or -1 if the edited game has no such thing. */
export type Mapping = Int32Array;

function groupsOf<Key>(keys: ArrayLike<Key>): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  for (let i = 0; i < keys.length; i++) {
    const group = groups.get(keys[i]);
    if (group) group.push(i);
    else groups.set(keys[i], [i]);
  }
  return groups;
}

/** Pairs off in order the items that have one key, if there are as many of them in both lists. */
export function byKeys<Key>(old: ArrayLike<Key>, edited: ArrayLike<Key>): Mapping {
  const mapping = new Int32Array(old.length).fill(-1);
  const others = groupsOf(edited);
  for (const [key, group] of groupsOf(old)) {
    const other = others.get(key);
    if (other?.length === group.length) for (let i = 0; i < group.length; i++) mapping[group[i]] = other[i];
  }
  return mapping;
}

/** The key of the program that each word is part of. The last word of a game with scripts is only their checksum. */
const programKeys = ({ sites, siteAt, scripts }: Code): Int32Array =>
  siteAt.subarray(0, scripts && -1).map((site) => sites[site].rootKey);

/** The sites that are in no program, in lists whose items keep their places when later ones change. */
function* placesOf({ player, ships, stages }: Rules): Generator<(index: number) => number | undefined | null> {
  const origins =
    <Item>(list: readonly Item[], origin: (item: Item) => number | undefined) =>
    (index: number) =>
      index < list.length ? origin(list[index]) : null;
  yield origins([player, ...ships], (ship) => ship?.origin);
  for (const { commands, placed, ground } of stages) {
    yield origins(placed, ({ origin }) => origin);
    yield origins(ground?.map?.spawns ?? [], ({ placement }) => placement.origin);
    yield origins(commands, ({ placement }) => placement?.origin);
  }
}

function mapSites(old: Rules, edited: Rules): Mapping {
  const [keys, others] = [old, edited].map(({ code }) => code.sites.map(({ rootKey }) => rootKey));
  const sites = byKeys(keys, others);
  const lists = [...placesOf(edited)];
  [...placesOf(old)].forEach((originAt, list) => {
    for (let i = 0, origin = originAt(0); origin !== null; origin = originAt(++i))
      if (origin !== undefined) sites[origin] = lists[list](i) ?? -1;
  });
  sites[0] = 0;
  return sites;
}

/** Each mapping is right for what the edit has left as it was. For the rest it may give anything. */
export class Numbering {
  readonly words: Mapping;
  readonly sites: Mapping;
  readonly kinds: Mapping;
  readonly tags: Mapping;
  readonly threads: Mapping;
  readonly lines: Mapping;
  /** Something was asked for that the edited game lacks. */
  hasGaps = false;

  constructor(
    readonly old: Rules,
    readonly edited: Rules,
  ) {
    const by = <Key>(keysOf: (rules: Rules) => ArrayLike<Key>): Mapping => byKeys(keysOf(old), keysOf(edited));
    this.words = by(({ code }) => programKeys(code));
    this.sites = mapSites(old, edited);
    this.kinds = by(({ kinds, director }) => [...kinds.map(({ name }) => name), director && null]);
    this.tags = by(({ code }) => code.tags.names);
    this.threads = by(({ code }) => code.threads.names);
    this.lines = by(({ code }) => code.lines.map(({ key }) => key));
    // Of two lines with the same words, there is no telling which is which.
    for (const same of groupsOf(old.code.lines.map(({ key }) => key)).values())
      for (const line of same.length > 1 ? same : []) this.lines[line] = -1;
  }

  of(mapping: Mapping, index: number): number {
    const found = mapping[index] ?? -1;
    this.hasGaps ||= found < 0;
    return Math.max(0, found);
  }
}
