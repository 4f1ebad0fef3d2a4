/** The read-only views of views.ts, over a world's data. */
import { shortestTurn } from '../geometry/trig.ts';
import { WITH_GROUND, WITH_PARTS } from './base/features.ts';
import type { BossStatus, Layer, Pose } from './definition/views.ts';
import { carrierOf } from './objects/family.ts';
import { isHarmless, ShapeList } from './objects/hit-shapes.ts';
import { parentOf } from './objects/motion.ts';
import { canWinBonus, phaseAge, phaseOf } from './objects/phases.ts';
import { rareCell } from './objects/rare.ts';
import { newestPoint, pointsIn, trailOf } from './objects/trails.ts';
import { Extra, Flag, Rare, Style } from './store/layout.ts';
import { PLAIN_STYLE } from './store/plain-style.ts';
import { slotOf, type Store } from './store/store.ts';
import { isSpent, type Table } from './store/table.ts';

const posed = /* @__PURE__ */ new ShapeList();

function readStyle(store: Store, table: Table, slot: number, out: Required<Pose>): Required<Pose> {
  const { cells } = store.heap;
  const style = rareCell(store, table, slot, Rare.Style);
  out.scale = posed.size(store, table, slot).scale;
  out.length = Math.max(0, posed.beam);
  out.opacity = style === 0 ? PLAIN_STYLE[Style.Opacity] : cells[style + Style.Opacity];
  out.tint = (style === 0 ? PLAIN_STYLE[Style.Tint] : cells[style + Style.Tint]) | 0;
  out.frame = Math.floor(style === 0 ? PLAIN_STYLE[Style.Frame] : cells[style + Style.Frame]) | 0;
  // Parts fade with their parents.
  for (let ref = WITH_PARTS ? carrierOf(store, table, slot) : -1; ref >= 0;) {
    const above = rareCell(store, store.tableOf(ref), slotOf(ref), Rare.Style);
    if (above !== 0) out.opacity *= cells[above + Style.Opacity];
    ref = carrierOf(store, store.tableOf(ref), slotOf(ref));
  }
  return out;
}

// prettier-ignore
export class LayerReader implements Layer {
  readonly #store: Store;
  readonly #table: Table;

  constructor(store: Store, table: Table) {
    this.#store = store;
    this.#table = table;
  }

  get slots(): number { return this.#table.slots; }
  get count(): number { return this.#table.count; }
  get id(): Float64Array { return this.#table.id; }
  get kind(): Uint16Array { return this.#table.kind; }
  get x(): Float64Array { return this.#table.x; }
  get y(): Float64Array { return this.#table.y; }
  get vx(): Float64Array { return this.#table.vx; }
  get vy(): Float64Array { return this.#table.vy; }
  get direction(): Float64Array { return this.#table.direction; }
  get life(): Float64Array { return this.#table.life; }
  get born(): Int32Array { return this.#table.born; }
  get extra(): Int32Array { return this.#table.extra; }

  pose(slot: number, moment: number, out: Pose): Required<Pose> {
    const store = this.#store;
    const table = this.#table;
    const cells = store.heap.cells;
    const extra = table.extra[slot];
    const { x, y, angle } = posed.pose(store, table, slot);
    const tracked = extra !== 0 && cells[extra + Extra.Tracked] === store.run.tick;
    const back = table.born[slot] < store.birthTick ? 1 - moment : 0;
    out.x = x - back * (tracked ? x - cells[extra + Extra.StartX] : table.vx[slot]);
    out.y = y - back * (tracked ? y - cells[extra + Extra.StartY] : table.vy[slot]);
    out.angle = tracked ? angle - back * shortestTurn(angle - cells[extra + Extra.StartAngle]) : angle;
    out.mirrored = (table.flags[slot] & Flag.Mirrored) !== 0;
    out.harmless = isHarmless(store, table, slot);
    if (store.rareOf(table, slot) !== 0) return readStyle(store, table, slot, out as Required<Pose>);
    // Nearly every bullet comes this way, in every frame.
    out.scale = out.opacity = 1;
    out.tint = 0xffffff;
    out.frame = -1;
    out.length = Math.max(0, store.kindOf(table, slot).laserLength);
    return out as Required<Pose>;
  }

  rides(slot: number): boolean {
    const store = this.#store;
    if (!WITH_GROUND || store.ground === undefined) return false;
    let table = this.#table;
    for (let ref = parentOf(store, table, slot); ref >= 0; ref = parentOf(store, table, slot)) {
      table = store.tableOf(ref);
      slot = slotOf(ref);
    }
    return (table.flags[slot] & Flag.Rides) !== 0;
  }

  variable(slot: number, name: string): number {
    const { heap, rules } = this.#store;
    const index = rules.code.selfVariables.indexOf(name);
    const extra = this.#table.extra[slot];
    const block = extra === 0 ? 0 : heap.cells[extra + Extra.Variables];
    if (index === 0) return NaN;
    return block === 0 ? this.#store.kindOf(this.#table, slot).variables[index] : heap.cells[block + index];
  }

  trail(slot: number, out: Float32Array | Float64Array): number {
    const cells = this.#store.heap.cells;
    const trail = trailOf(this.#store, this.#table, slot);
    const points = trail === 0 ? 0 : Math.min(pointsIn(cells, trail) + 1, out.length >> 1);
    out[0] = this.#table.x[slot];
    out[1] = this.#table.y[slot];
    for (let i = 2, at = newestPoint(cells, trail); i < points * 2; i++) out[i] = cells[at++];
    return points;
  }
}

export type BossDraft = { -readonly [Key in keyof BossStatus]: BossStatus[Key] };

/** Describes the oldest live boss, in `reuse` if that is given. */
export function readBoss(store: Store, reuse: BossDraft | undefined): BossDraft | undefined {
  const { ships } = store;
  for (let slot = 0; store.rules.hasBosses && slot < ships.slots; slot++) {
    const phase = isSpent(ships, slot) ? undefined : phaseOf(store, ships, slot);
    if (phase === undefined) continue;
    const kind = store.kinds[ships.kind[slot]];
    const boss = reuse ?? { id: 0, kind, phase: phase.definition, phaseIndex: 0, phaseTick: 0, life: 0, bonus: false };
    boss.id = ships.id[slot];
    boss.kind = kind;
    boss.phase = phase.definition;
    boss.phaseIndex = kind.phases.indexOf(phase);
    boss.phaseTick = phaseAge(store, ships, slot);
    boss.life = ships.life[slot];
    boss.bonus = canWinBonus(store, ships, slot);
    return boss;
  }
  return undefined;
}
