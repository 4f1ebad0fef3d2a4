/** Renumbers what scripts hold: texts, functions, the kinds of handles, and constant lists. */
import type { Rules } from '../../../sim/compile/rules.ts';
import { Fixed, List, ListFlag, Type, type ScriptCode } from '../../../sim/compile/scripts/instructions.ts';
import { handleTag, isHandle, kindAt, tableAt } from '../../../sim/patterns/scripts/handles.ts';
import type { Store } from '../../../sim/store/store.ts';
import { byKeys, type Mapping, type Numbering } from './numbering.ts';

/** The constants' room in the heap is a multiple of this many cells, with at least half as many to spare. */
const ROOM = 1024;

const padded = new WeakSet<ScriptCode>();

/** Leaves room after the scripts' constants, so that an edit can add some without moving the rest of the heap. */
export function leaveRoomForConstants({ code: { scripts } }: Rules): void {
  if (!scripts || padded.has(scripts)) return;
  padded.add(scripts);
  const length = Math.ceil(scripts.image.length / ROOM + 0.5) * ROOM;
  while (scripts.image.length < length) scripts.image.push(0);
}

/** The new address of each constant list, found through the instructions that name it. */
function mapConstants({ old, edited, words }: Numbering, before: ScriptCode, after: ScriptCode): Map<number, number> {
  const lists = new Map<number, number>([[Fixed.Empty, Fixed.Empty]]);
  const values: [number, number][] = [];
  words.forEach((pc, oldPc) => {
    const address = -old.code.words[oldPc];
    if (pc >= 0 && address >= Fixed.Constants) values.push([address, -edited.code.words[pc]]);
  });
  const [first, second] = [before, after].map(
    ({ image }) =>
      (address: number) =>
        image[address - Fixed.Start],
  );
  for (const [a, b] of values) {
    const [type, list, other] = [first(a + 1), first(a), second(b)];
    if ((type !== Type.Array && type !== Type.Object) || second(b + 1) !== type || lists.has(list)) continue;
    lists.set(list, other);
    const length = Math.min(first(list + List.Length), second(other + List.Length));
    for (let i = 0; i < length; i++) values.push([list + List.Size + i * 2, other + List.Size + i * 2]);
  }
  return lists;
}

export class ScriptValues {
  private readonly texts: Mapping;
  private readonly functions: Mapping;
  private readonly constants: Map<number, number>;
  /** The lists that values lead to. */
  private readonly lists = new Set<number>();

  constructor(
    private readonly store: Store,
    private readonly numbering: Numbering,
    before: ScriptCode,
    private readonly after: ScriptCode,
  ) {
    const [functions, others] = [before, after].map((code) => code.functions.map(({ key }) => key));
    this.texts = byKeys(before.texts.names, after.texts.names);
    this.functions = byKeys(functions, others);
    this.constants = mapConstants(numbering, before, after);
    numbering.hasGaps ||= after.image.length > before.image.length;
  }

  /** `count` values from an address on. */
  renumber(first: number, count: number): void {
    const { store, numbering } = this;
    const { cells } = store.heap;
    for (let value = first; value < first + count * 2; value += 2) {
      const [number, tag] = [cells[value], cells[value + 1]];
      const type: Type = tag & Type.Mask;
      if (type === Type.Text) cells[value] = numbering.of(this.texts, number);
      if (type === Type.Function)
        cells[value + 1] = type + (numbering.of(this.functions, tag >> Type.Bits) << Type.Bits);
      if (isHandle(tag))
        cells[value + 1] = handleTag(
          type,
          tableAt(store, value).index,
          numbering.of(numbering.kinds, kindAt(store, value)),
        );
      if (type < Type.Array) continue;
      if (!(cells[number + List.Flags] & ListFlag.Constant)) this.lists.add(number);
      else if (this.constants.has(number)) cells[value] = this.constants.get(number) ?? 0;
      else numbering.hasGaps = true;
    }
  }

  /** Call it once all frames are renumbered. It does the same for what they reach, and lays out the new constants. */
  finish(): void {
    const { cells } = this.store.heap;
    for (const list of this.lists) this.renumber(cells[list + List.Items], cells[list + List.Length]);
    if (!this.numbering.hasGaps) cells.set(this.after.image.slice(Fixed.Constants - Fixed.Start), Fixed.Constants);
  }
}
