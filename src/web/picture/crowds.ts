/** Chooses, in each frame, the tables that have enough objects to be drawn as crowds, and puts those in the frame. */
import { Group } from '../../sim/compile/kind.ts';
import type { Layers } from '../../sim/definition/views.ts';
import { stepsFor } from '../../sim/kernel/packing.ts';
import { Block } from '../../sim/store/layout.ts';
import type { World } from '../../sim/world.ts';
import { buildCrowdArt, type CrowdArt } from './crowd-art.ts';
import { Crowd, MOST_SLOTS, Note } from './crowd.ts';
import type { FrameState } from './frame-state.ts';
import type { KindArt } from './kind-art.ts';
import type { QuadBatch } from './quad-batch.ts';
import type { TexturePage } from './texture-page.ts';

/** With fewer, the calls to WebGL take longer than writing a quad for each. */
const LEAST_SLOTS = 256;
/** Each change of page costs a draw call, so past this many in a frame, enlarged objects are only stretched. */
export const MAX_RUNS = 200;
const GROUPS = ['ships', 'playerShots', 'enemyShots', 'items'];

export class Crowds {
  private art: CrowdArt | undefined;
  /** By Group: those that have been needed, and those of this frame. */
  private made: (Crowd | undefined)[] = [];
  private readonly shown = GROUPS.map((): Crowd | undefined => undefined);
  /** While a pass is drawn: the first slot of the stretch that waits to be put, and how many parts its objects have. */
  private start = 0;
  private parts = 0;

  constructor(
    private readonly artByKind: readonly KindArt[],
    /** By kind. */
    private readonly passes: readonly number[],
    private readonly quads: QuadBatch,
    /** Draws a pass's objects among some slots as quads. */
    private readonly drawSlots: (world: World, pass: number, from: number, to: number) => void,
  ) {}

  update({ sim }: World, page: TexturePage, frame: FrameState, wanted: boolean): void {
    for (let group = Group.PlayerShots; group <= Group.Items; group++) {
      const table = sim.tables[group];
      const crowded = wanted && table.slots >= LEAST_SLOTS && table.slots <= MOST_SLOTS;
      const crowd = (this.shown[group] = crowded ? this.crowdOf(group, page, frame) : undefined);
      if (!crowd) continue;
      crowd.update(sim, table);
      crowd.back = 1 - frame.moment;
    }
  }

  /**
   * Draws a pass, unless its group is no crowd. The order of the slots is kept: a few odd objects split their block's
   * stretch, and a block with many is drawn as quads, since each split costs draw calls.
   */
  draw(world: World, group: keyof Layers, pass: number): boolean {
    const crowd = this.shown[GROUPS.indexOf(group)];
    if (!crowd) return false;
    const { notes } = crowd;
    const { slots, kind } = world.layers[group];
    const bit = 1 << pass;
    for (let from = 0, at = 0; from < slots; from += Block.Slots, at += Note.Size) {
      const enlarged = notes[at + Note.Enlarged] & bit;
      const isSharp = this.quads.runs < MAX_RUNS;
      const usual = (notes[at + Note.Usual] & bit) | (isSharp ? 0 : enlarged);
      const odd = (notes[at + Note.Odd] & bit) | (isSharp ? enlarged : 0);
      const listEnd = Note.List + notes[at + Note.Listed];
      const isShaded = usual && !notes[at + Note.Held] && (!odd || listEnd <= Note.ListEnd);
      const parts = isShaded ? notes[at + Note.Parts] : 0;
      if (parts !== this.parts) this.restart(crowd, pass, from, from, parts);
      if (!isShaded && usual | odd) this.drawSlots(world, pass, from, Math.min(slots, from + Block.Slots));
      for (let i = Note.List; isShaded && odd && i < listEnd; i++) {
        const slot = notes[at + i];
        if (this.passes[kind[slot]] !== pass) continue;
        this.restart(crowd, pass, slot, slot + 1, parts);
        this.drawSlots(world, pass, slot, slot + 1);
      }
    }
    this.restart(crowd, pass, slots, 0, 0);
    return true;
  }

  /** Ends the stretch that waits, and begins another. */
  private restart(crowd: Crowd, pass: number, end: number, start: number, parts: number): void {
    if (this.parts > 0 && end > this.start) this.quads.putCrowd(crowd, this.start, end, pass, this.parts);
    this.start = start;
    this.parts = parts;
  }

  private crowdOf(group: Group, page: TexturePage, { field }: FrameState): Crowd {
    // Painting the page anew may have split other cells.
    const large = this.art?.large;
    if (!this.art || (large !== page.large && (large?.length || page.large.length))) {
      this.art = buildCrowdArt(this.artByKind, this.passes, page, stepsFor(field));
      this.made = [];
    }
    return (this.made[group] ??= new Crowd(group, this.art, stepsFor(field), this.artByKind));
  }
}
