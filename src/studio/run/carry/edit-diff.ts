/**
 * Finds how much of a run an edit leaves as it was. A part of a game counts as in use once the run has reached it, or
 * once a part that is in use holds its name. So no tick has to note what it runs.
 */
import type { Compiler } from '../../../sim/compile/compiler.ts';
import type { KindRules } from '../../../sim/compile/kind.ts';
import type { MapRules } from '../../../sim/compile/map.ts';
import type { Rules } from '../../../sim/compile/rules.ts';
import { FACTIONS } from '../../../sim/definition/kind-parts.ts';
import { MEMBERS } from '../../../sim/definition/script-members.ts';
import type { Reach, StageReach } from '../reach.ts';

/** What is compared part by part, or has no say in a run. */
const NOT_SHARED = ['kinds', 'patterns', 'stages', 'hooks', 'look', 'shell', 'title', 'id', 'version'];
/** Through these a script can read parts of the game that it does not name. */
const OPEN_MEMBERS = ['boss', 'map'];
/** What these give a script depends on the words that all of the game's scripts hold. */
const COPIED_MEMBERS = Object.values(MEMBERS).flatMap((members) =>
  [...members].flatMap(([name, { gives }]) => (gives === 'data' || gives === 'other' ? name : [])),
);

const enum Within {
  Data,
  /** Here `source` is the author's own word. */
  Params,
  Script,
}

const without = (data: object, ...keys: string[]): object =>
  Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));

/** The fields of a compiled part that are plain values. Some follow from the rest of the game. */
const plainFields = (compiled: object, ...leftOut: string[]): string =>
  Object.entries(without(compiled, ...leftOut))
    .filter(([, value]) => typeof value === 'number' || typeof value === 'boolean')
    .join();

/** What the compiler has made of the game as a whole, and that every run depends on. */
function layoutOf(rules: Rules): string {
  const code = rules.code as Compiler;
  return JSON.stringify([
    plainFields(rules),
    plainFields(code, 'stackSize', 'site', 'copies', 'placed'),
    [rules.rivals, rules.director === undefined, code.scripts === undefined],
    rules.stages.map(({ name }) => name),
    [code.selfVariables, code.threadVariables, code.gameVariables].map(({ names }) => names),
    [...code.tags.names].sort(),
    code.tags.names.filter((_, tag) => code.tagsGiven.has(tag)).sort(),
  ]);
}

const wordsOf = ({ code }: Rules): string => JSON.stringify([...(code.scripts?.mentioned ?? [])].sort());

class EditDiff {
  private readonly names = new Set<string>();
  private readonly unread: string[] = [];
  private readonly sameWords: boolean;
  /** How many of each boss's phases have been compared. */
  private readonly phases = new Map<string, number>();
  /** For each stage that has been compared: how many of its commands have, and which of its map's spawns have not. */
  private readonly stages = new Map<number, { commands: number; spawns: number[] }>();

  constructor(
    private readonly old: Rules,
    private readonly edited: Rules,
  ) {
    this.sameWords = wordsOf(old) === wordsOf(edited);
  }

  /** Compares what any run uses from its start. */
  sameBasis(): boolean {
    const { old, edited } = this;
    // A kind hides a faction of its name, and a name that is a number need not be written as text.
    const names = [old, edited].flatMap(({ code }) => [...code.kinds.keys(), ...code.patterns.keys()]);
    for (const name of [...FACTIONS, 'item', ...names.filter((name) => !Number.isNaN(Number(name)))]) this.use(name);
    return (
      layoutOf(old) === layoutOf(edited) &&
      this.same(without(old.definition, ...NOT_SHARED), without(edited.definition, ...NOT_SHARED))
    );
  }

  /** Compares what else a run has used by then. Give it the reaches in order. */
  sameUpTo({ stages, phases }: Reach): boolean {
    for (const [index, reach] of stages) if (!this.sameStage(index, reach)) return false;
    for (const [kind, last] of phases) if (!this.samePhases(kind, last)) return false;
    for (let name = this.unread.pop(); name !== undefined; name = this.unread.pop())
      if (!this.sameNamed(name)) return false;
    return true;
  }

  private use(name: string): void {
    if (this.names.size < this.names.add(name).size) this.unread.push(name);
  }

  /** Compares two versions of a part but for their lines, and notes the names that it holds. */
  private same(a: unknown, b: unknown, within = Within.Data): boolean {
    if (typeof a === 'string') {
      this.use(a);
      if (within === Within.Script && (OPEN_MEMBERS.includes(a) || (!this.sameWords && COPIED_MEMBERS.includes(a))))
        return false;
    }
    if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b);
    if (Array.isArray(a))
      return Array.isArray(b) && a.length === b.length && a.every((item, i) => this.same(item, b[i], within));
    const [data, other] = [a, b] as Record<string, unknown>[];
    // There is no telling what a hook reads, or whether it is the same.
    if (data.op === 'hook') return false;
    const [keys, others] = [Object.keys(data), Object.keys(other)];
    if (keys.length !== others.length) return false;
    return keys.every((key, i) => {
      if (key !== others[i]) return false;
      if (key === 'source' && within !== Within.Params && typeof data[key] === 'string') return true;
      const isTree = data.op === 'script' && (key === 'functions' || key === 'tables');
      return this.same(data[key], other[key], isTree ? Within.Script : key === 'params' ? Within.Params : within);
    });
  }

  private sameNamed(name: string): boolean {
    const [a, b] = [this.old, this.edited].map(({ code, definition }) => ({
      kind: code.kinds.get(name),
      pattern: code.patterns.has(name) ? definition.patterns?.[name] : undefined,
    }));
    return this.same(a.pattern, b.pattern) && (a.kind && b.kind ? this.sameKind(a.kind, b.kind) : a.kind === b.kind);
  }

  private sameKind(a: KindRules, b: KindRules): boolean {
    return (
      (a.behaviour ?? a.hitTest) === undefined &&
      plainFields(a, 'index') === plainFields(b, 'index') &&
      this.same(without(a.definition, 'phases'), without(b.definition, 'phases')) &&
      this.samePhases(a.name, 0)
    );
  }

  private samePhases(kind: string, last: number): boolean {
    const [a, b] = [this.old, this.edited].map(({ code }) => code.kinds.get(kind)?.phases ?? []);
    for (let i = this.phases.get(kind) ?? 0; i <= last; i++) {
      this.phases.set(kind, i + 1);
      // The end of a phase is the boss's too if none follows.
      if (i + 1 < a.length !== i + 1 < b.length || !this.same(a.at(i)?.definition, b.at(i)?.definition)) return false;
    }
    return true;
  }

  private sameStage(index: number, reach: StageReach): boolean {
    const [a, b] = [this.old, this.edited].map(({ stages }) => stages.at(index));
    if (!a || !b) return a === b;
    const maps = [a.ground?.map, b.ground?.map];
    let compared = this.stages.get(index);
    if (!compared) {
      const [written, edited] = [this.old, this.edited].map(({ definition }) => {
        const { commands, map, ...stage } = definition.stages?.[index] ?? {};
        return { ...stage, map: map && without(map, 'objects', 'look') };
      });
      if (a.hasCheckpoints !== b.hasCheckpoints || !this.same(written, edited)) return false;
      const length = Math.max(...maps.map((map) => map?.spawns.length ?? 0));
      this.stages.set(index, (compared = { commands: 0, spawns: Array.from({ length }, (_, i) => i) }));
    }
    for (; ; compared.commands++) {
      const [first, second] = [a.commands.at(compared.commands), b.commands.at(compared.commands)];
      if (!first !== !second) return false;
      if (!first || !second || Math.min(first.tick, second.tick) > reach.clock) break;
      if ((first.hook ?? second.hook) !== undefined || !this.same(first.written, second.written)) return false;
    }
    const isNear = (spawn: number): boolean => maps.some((map) => this.isNear(map, spawn, reach));
    const near = compared.spawns.filter(isNear);
    if (near.length > 0) compared.spawns = compared.spawns.filter((spawn) => !isNear(spawn));
    return near.every((spawn) => {
      const [first, second] = maps.map((map) => map?.definition.objects?.[map.spawns.at(spawn)?.object ?? -1]);
      return this.same(first, second);
    });
  }

  private isNear(map: MapRules | undefined, spawn: number, { left, top, right, bottom }: StageReach): boolean {
    const { width, height } = this.old;
    const area = map?.spawns.at(spawn)?.area;
    return (
      !!area && area.left <= right + width && area.right >= left && area.top <= bottom + height && area.bottom >= top
    );
  }
}

/** The last of the reaches' tick counts up to which both versions play alike, or 0. */
export function lastUnaffectedTick(old: Rules, edited: Rules, reaches: readonly Reach[]): number {
  const diff = new EditDiff(old, edited);
  if (!diff.sameBasis()) return 0;
  const first = reaches.findIndex((reach) => !diff.sameUpTo(reach));
  return (first < 0 ? reaches.at(-1) : reaches[first - 1])?.tick ?? 0;
}
