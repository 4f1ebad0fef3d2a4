/**
 * A table of many objects, in the form in which the shader draws them: it works out each one's frame, angle and place
 * between ticks. Most of that form stays the same from tick to tick, so only what has changed is made and sent again.
 */
import { WITH_GROUND, WITH_PARTS, WITH_STYLES } from '../../sim/base/features.ts';
import { Pack } from '../../sim/kernel/cells.ts';
import { mix, pack, toSteps, toTurns, type Packed, type Steps } from '../../sim/kernel/packing.ts';
import { isAttached } from '../../sim/objects/tracking.ts';
import { rareCell } from '../../sim/objects/rare.ts';
import type { Sim } from '../../sim/play/sim.ts';
import { Block, Extra, Flag, Rare, Reserved, Style } from '../../sim/store/layout.ts';
import type { Table } from '../../sim/store/table.ts';
import { LookBit, type CrowdArt } from './crowd-art.ts';
import { MAX_STRETCH } from './enlarged-art.ts';
import type { KindArt } from './kind-art.ts';
import { ROW_LENGTH } from './quad-batch.ts';

/** In the second word of a motion: the angle is the object's whole angle, and the bits above say how far it turned. */
export const EXACT_ANGLE = 1 << 16;
/** The last word of a look is its scale as a float, with these bits given over to one more than its own frame. */
export const FRAME_BITS = 0xfff;
/** As many as a data texture can surely hold. */
export const MOST_SLOTS = 2048 * 2048;

/** What is noted of each block. A mask has a bit for each pass, and passes may share one. */
export const enum Note {
  /** Masks: the passes that it has objects of; of objects that the shader can't draw; and of enlarged ones. */
  Passes,
  Odd,
  Enlarged,
  /** All bits are set if an object moves with the ground or with a parent. */
  Held,
  /** The most parts that an object has, and whether any turns. */
  Parts,
  Turns,
  /** What tells that it is up to date. */
  Count,
  LastId,
  Restyles,
  PlaceSum,
  MotionSum,
  Size,
}

/** Some words for each slot, as rows of a data texture. */
export class Stream {
  words = new Int32Array(0);
  /** 1 for each row that the renderer has yet to send. */
  changed = new Uint8Array(0);

  constructor(readonly width: number) {}

  grow(rows: number): void {
    const { words } = this;
    (this.words = new Int32Array(rows * ROW_LENGTH * this.width)).set(words);
    this.changed = new Uint8Array(rows);
  }

  /** Returns the index of the slot's first word. */
  touch(slot: number): number {
    this.changed[(slot / ROW_LENGTH) | 0] = 1;
    return slot * this.width;
  }
}

const PLAIN_SCALE = 0x3f800000;
const float = /* @__PURE__ */ new Float32Array(1);
const floatBits = /* @__PURE__ */ new Int32Array(float.buffer);

export class Crowd {
  /** Places and motions are as in packing.ts. A look is a word of `LookBit`, the tick of birth, tint and opacity, and scale. */
  readonly streams = [new Stream(1), new Stream(2), new Stream(4)] as const;
  notes = new Int32Array(0);
  /** The last tick that was played, and how far before its end the frame is. */
  tick = 0;
  back = 0.5;
  private restyles: Int32Array | undefined;

  constructor(
    readonly group: number,
    readonly art: CrowdArt,
    readonly steps: Steps,
    private readonly artByKind: readonly KindArt[],
  ) {}

  update(sim: Sim, table: Table): void {
    const [places, motions] = this.streams;
    const { slots, id } = table;
    if (slots > places.words.length) this.grow(slots);
    const restyles = (table.restyles ??= new Int32Array(MOST_SLOTS >> Block.Shift));
    const { notes } = this;
    // The table is another world's, or was restored.
    const isNew = restyles !== this.restyles;
    this.restyles = restyles;
    this.tick = sim.birthTick;
    for (let from = 0, at = 0; from < slots; from += Block.Slots, at += Note.Size) {
      const count = Math.min(Block.Slots, slots - from);
      // Ids rise from slot to slot, so the last one changes whenever slots are closed up.
      const lastId = id[from + count - 1] | 0;
      const restyled = restyles[from >> Block.Shift];
      const same = notes[at + Note.Count] === count && notes[at + Note.LastId] === lastId;
      if (isNew || !same || notes[at + Note.Restyles] !== restyled) {
        notes[at + Note.Count] = count;
        notes[at + Note.LastId] = lastId;
        notes[at + Note.Restyles] = restyled;
        this.writeLooks(sim, table, from, at);
      }
      const packed = pack(sim.kernel.packHost, table, from, count, this.steps, notes[at + Note.Turns] !== 0);
      notes[at + Note.Held] = packed.listed > 0 ? this.correctMotions(sim, table, from, packed) : 0;
      const { words } = packed;
      if (notes[at + Note.PlaceSum] !== words[Pack.PlaceSum]) places.words.set(packed.places, places.touch(from));
      if (notes[at + Note.MotionSum] !== words[Pack.MotionSum]) motions.words.set(packed.motions, motions.touch(from));
      notes[at + Note.PlaceSum] = words[Pack.PlaceSum];
      notes[at + Note.MotionSum] = words[Pack.MotionSum];
    }
    // Blocks that are out of use miss the changes to come.
    notes.fill(0, Math.ceil(slots / Block.Slots) * Note.Size);
  }

  private grow(slots: number): void {
    const rows = Math.ceil(Math.min(MOST_SLOTS, slots * 1.5) / ROW_LENGTH);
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
    let [passes, odd, enlarged, most, turns] = [0, 0, 0, 0, 0];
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
        if (scale > MAX_STRETCH) enlarged |= pass;
      }
      passes |= pass;
      if (!(scale < mostScale[kind])) odd |= pass;
      turns |= look & LookBit.Turns;
      most = Math.max(most, (look >> LookBit.PartsShift) & LookBit.MostParts);
    }
    notes[at + Note.Passes] = passes;
    notes[at + Note.Odd] = odd;
    notes[at + Note.Enlarged] = enlarged;
    notes[at + Note.Parts] = most;
    notes[at + Note.Turns] = turns;
  }

  /** Gives what has a rotation, or did not move by its velocity, the motion that `Layer.pose` would. Returns `Note.Held`. */
  private correctMotions(sim: Sim, table: Table, from: number, { words, listed }: Packed): number {
    const { x, y, direction, extra: extras, flags, kind: kinds } = table;
    const { cells } = sim.heap;
    const { perPixel } = this.steps;
    const { tick } = sim.run;
    let sum = words[Pack.MotionSum];
    let held = 0;
    for (let i = 0; i < listed; i++) {
      const index = words[Pack.Listed + i];
      const slot = from + index;
      const extra = extras[slot];
      if (slot >= table.slots || extra === 0) continue;
      if ((WITH_PARTS || WITH_GROUND) && flags[slot] & (Flag.Carried | Flag.Rides)) held = -1;
      if (WITH_GROUND && sim.ground !== undefined && isAttached(sim, table, slot)) held = -1;
      const at = Pack.Motions + 2 * index;
      const { kind, turns } = this.artByKind[kinds[slot]];
      const angle = cells[extra + Extra.Rotation] + (kind.turns ? direction[slot] : 0);
      let word = toTurns(turns ? angle + direction[slot] : angle) | EXACT_ANGLE;
      if (cells[extra + Extra.Tracked] === tick) {
        const across = toSteps((x[slot] - cells[extra + Extra.StartX]) * perPixel, 0);
        words[at] = across | (toSteps((y[slot] - cells[extra + Extra.StartY]) * perPixel, 0) << 16);
        word |= (toTurns(angle - cells[extra + Extra.StartAngle]) >> 1) << 17;
      }
      sum = mix(mix(sum + index, words[at]), (words[at + 1] = word));
    }
    words[Pack.MotionSum] = sum;
    return held;
  }
}
