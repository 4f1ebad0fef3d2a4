/** Chooses, in each frame, the tables that have enough objects to be drawn as crowds. */
import { Group } from '../../sim/compile/kind.ts';
import type { Layers } from '../../sim/definition/views.ts';
import { stepsFor } from '../../sim/kernel/packing.ts';
import type { World } from '../../sim/world.ts';
import { buildCrowdArt, type CrowdArt } from './crowd-art.ts';
import { Crowd, MOST_SLOTS } from './crowd.ts';
import type { FrameState } from './frame-state.ts';
import type { KindArt } from './kind-art.ts';
import type { TexturePage } from './texture-page.ts';

/** With fewer, the calls to WebGL take longer than writing a quad for each. */
const LEAST_SLOTS = 256;
const GROUPS = ['ships', 'playerShots', 'enemyShots', 'items'];

export class Crowds {
  private art: CrowdArt | undefined;
  /** By Group: those that have been needed, and those of this frame. */
  private made: (Crowd | undefined)[] = [];
  private readonly shown = GROUPS.map((): Crowd | undefined => undefined);

  constructor(
    private readonly artByKind: readonly KindArt[],
    private readonly passOf: (kind: number) => number,
  ) {}

  of(group: keyof Layers): Crowd | undefined {
    return this.shown[GROUPS.indexOf(group)];
  }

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

  private crowdOf(group: Group, page: TexturePage, { field }: FrameState): Crowd {
    // Painting the page anew may have split other cells.
    const large = this.art?.large;
    if (!this.art || (large !== page.large && (large?.length || page.large.length))) {
      this.art = buildCrowdArt(this.artByKind, this.passOf, page, stepsFor(field));
      this.made = [];
    }
    return (this.made[group] ??= new Crowd(group, this.art, stepsFor(field), this.artByKind));
  }
}
