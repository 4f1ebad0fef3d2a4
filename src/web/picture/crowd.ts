/**
 * A table of many objects, in the form in which the shader draws them: it works out each one's frame, angle and place
 * between ticks. Most of that form stays the same from tick to tick, so only what has changed is made and sent again.
 */
import { WITH_GROUND, WITH_STYLES } from '../../sim/base/features.ts';
import { Time } from '../../sim/definition/time.ts';
import { Pack } from '../../sim/kernel/cells.ts';
import { Packer, type Steps } from '../../sim/kernel/packing.ts';
import { isAttached } from '../../sim/objects/tracking.ts';
import { rareCell } from '../../sim/objects/rare.ts';
import type { Sim } from '../../sim/play/sim.ts';
import { Block, Flag, Rare, Reserved, Style, WakeBlock } from '../../sim/store/layout.ts';
import type { Table } from '../../sim/store/table.ts';
import { FRAME_BITS, LookBit, type CrowdArt } from './crowd-art.ts';
import { Stream, type CrowdData } from './crowd-data.ts';
import { MAX_STRETCH } from './enlarged-art.ts';
import type { KindArt } from './kind-art.ts';
import { ROW_LENGTH } from './quad-batch.ts';

/** As many as a data texture can surely hold. */
export const MOST_SLOTS = 2048 * 2048;

/** What is noted of each block. A mask has a bit for each pass, and passes may share one. */
export const enum Note {
  /** Masks: the passes that it has usual objects of; *odd* ones, which the shader can't draw; and enlarged ones. */
  Usual,
  Odd,
  Enlarged,
  /** How many are odd or enlarged, and the slots of the first eight. */
  Listed,
  List,
  ListEnd = List + 8,
  /** All bits are set if an object moves with the ground or with a parent. */
  Held = ListEnd,
  /** The most parts that an object has, and whether any turns. */
  Parts,
  Turns,
  /** What tells that it is up to date: its slots, `Table.edits`, the first tick that may change a motion, and checksums. */
  Count,
  Restyles,
  Redirects,
  Due,
  PlaceSum,
  MotionSum,
  Size,
}

const PLAIN_SCALE = 0x3f800000;
const float = /* @__PURE__ */ new Float32Array(1);
const floatBits = /* @__PURE__ */ new Int32Array(float.buffer);

export class Crowd implements CrowdData {
  /** Places and motions are as in packing.ts. A look is a word of `LookBit`, the tick of birth, tint and opacity, and scale. */
  readonly streams = [new Stream(1), new Stream(2), new Stream(4)] as const;
  notes = new Int32Array(0);
  tick = 0;
  back = 0.5;
  /** The table's, as they were at the last update. */
  private edits: Int32Array | undefined;
  private count = 0;
  private slots = 0;
  /** The most that it has had. A block that is out of use keeps its words and checksums. */
  private mostSlots = 0;
  private plainPacker: Packer | undefined;

  constructor(
    readonly group: number,
    readonly art: CrowdArt,
    readonly steps: Steps,
    private readonly artByKind: readonly KindArt[],
  ) {}

  update(sim: Sim, table: Table): void {
    const places = this.streams[0];
    const { slots } = table;
    if (slots > places.words.length) this.grow(slots);
    const { notes, steps } = this;
    const needed = 2 * (places.words.length >> Block.Shift);
    const edits = table.edits && table.edits.length >= needed ? table.edits : (table.edits = new Int32Array(needed));
    // The table is another world's, or was restored.
    if (edits !== this.edits) for (let at = 0; at < notes.length; at += Note.Size) notes[at + Note.Count] = 0;
    const moved = this.tick !== sim.birthTick || this.count !== table.count || this.slots !== slots;
    const packer = sim.kernel.packer?.() ?? (this.plainPacker ??= new Packer());
    this.edits = edits;
    this.tick = sim.birthTick;
    this.count = table.count;
    this.slots = slots;
    this.mostSlots = Math.max(this.mostSlots, slots);
    for (let from = 0, at = 0, edit = 0; from < slots; from += Block.Slots, at += Note.Size, edit += 2) {
      const count = Math.min(Block.Slots, slots - from);
      const restyled = notes[at + Note.Count] !== count || notes[at + Note.Restyles] !== edits[edit];
      const edited = restyled || notes[at + Note.Redirects] !== edits[edit + 1];
      notes[at + Note.Count] = count;
      notes[at + Note.Restyles] = edits[edit];
      notes[at + Note.Redirects] = edits[edit + 1];
      if (restyled) this.writeLooks(sim, table, from, at);
      if (edited || notes[at + Note.Due] <= this.tick) this.writeMotions(sim, table, from, at, packer);
      if (!edited && !moved) continue;
      const sum = packer.packPlaces(table, from, count, steps);
      if (notes[at + Note.PlaceSum] !== sum) places.words.set(packer.places, places.touch(from));
      notes[at + Note.PlaceSum] = sum;
    }
  }

  touchAll(): void {
    for (const { changed } of this.streams) changed.fill(1, 0, Math.ceil(this.mostSlots / ROW_LENGTH));
  }

  private grow(slots: number): void {
    const rows = Math.ceil(Math.min(MOST_SLOTS, slots * 2) / ROW_LENGTH);
    for (const stream of this.streams) stream.grow(rows);
    const { notes } = this;
    (this.notes = new Int32Array(((rows * ROW_LENGTH) >> Block.Shift) * Note.Size)).set(notes);
  }

  private writeLooks(sim: Sim, table: Table, from: number, at: number): void {
    const { notes } = this;
    const { looks, mostScale } = this.art;
    const { kind: kinds, born, extra, flags } = table;
    const { cells } = sim.heap;
    const { words } = this.streams[2];
    let usual = 0;
    let listed = 0;
    let odd = 0;
    let enlarged = 0;
    let most = 0;
    let turns = 0;
    let to = this.streams[2].touch(from);
    for (let slot = from, end = from + notes[at + Note.Count]; slot < end; slot++, to += 4) {
      const kind = kinds[slot];
      const look = flags[slot] & Flag.Gone ? 0 : looks[kind];
      words[to] = flags[slot] & Flag.Mirrored ? look | LookBit.Mirrored : look;
      words[to + 1] = born[slot];
      words[to + 2] = -1;
      words[to + 3] = PLAIN_SCALE;
      if (flags[slot] & Flag.Gone) continue;
      const pass = 1 << (look >>> LookBit.PassShift);
      const style = WITH_STYLES && extra[slot] > Reserved.Blank ? rareCell(sim, table, slot, Rare.Style) : 0;
      let scale = 1;
      if (WITH_STYLES && style !== 0) {
        const frame = cells[style + Style.Frame];
        const frames = this.artByKind[kind].body?.clip.frames.length ?? 1;
        scale = float[0] = cells[style + Style.Scale] * cells[style + Style.ParentScale];
        words[to + 2] = cells[style + Style.Tint] | ((cells[style + Style.Opacity] * 255 + 0.5) << 24);
        words[to + 3] = ((floatBits[0] + 0x800) & ~FRAME_BITS) | (frame < 0 ? 0 : ((frame | 0) % frames) + 1);
      }
      const isOdd = !(scale < mostScale[kind]);
      if (isOdd) odd |= pass;
      else if (scale > MAX_STRETCH) enlarged |= pass;
      else usual |= pass;
      if ((isOdd || scale > MAX_STRETCH) && listed++ < Note.ListEnd - Note.List)
        notes[at + Note.List + listed - 1] = slot;
      turns |= look & LookBit.Turns;
      most = Math.max(most, (look >> LookBit.PartsShift) & LookBit.MostParts);
    }
    notes[at + Note.Usual] = usual;
    notes[at + Note.Listed] = listed;
    notes[at + Note.Odd] = odd;
    notes[at + Note.Enlarged] = enlarged;
    notes[at + Note.Parts] = most;
    notes[at + Note.Turns] = turns;
  }

  private writeMotions(sim: Sim, table: Table, from: number, at: number, packer: Packer): void {
    const { notes } = this;
    const motions = this.streams[1];
    const count = notes[at + Note.Count];
    let due: number = Time.Never;
    for (let i = from >> WakeBlock.Shift; i << WakeBlock.Shift < from + count; i++)
      due = Math.min(due, table.blockWake[i]);
    packer.useFacings(this.art.facings);
    const sum = packer.packMotions(sim, table, from, count, this.steps, notes[at + Note.Turns] !== 0);
    if (notes[at + Note.MotionSum] !== sum) motions.words.set(packer.motions, motions.touch(from));
    notes[at + Note.MotionSum] = sum;
    const posed = packer.words[Pack.Posed];
    let held = (posed & (Flag.Carried | Flag.Rides)) !== 0;
    // What is attached may ride the ground through its parent.
    if (WITH_GROUND && sim.ground !== undefined && posed & Flag.EveryTick)
      for (let slot = from; !held && slot < from + count; slot++) held = isAttached(sim, table, slot);
    notes[at + Note.Held] = held ? -1 : 0;
    notes[at + Note.Due] = Math.max(posed === 0 ? Math.max(due, table.envelope.wake) : 0, this.tick + 1);
  }
}
