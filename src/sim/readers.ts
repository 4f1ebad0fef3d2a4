/** The read-only views of views.ts, over a world's data. */
import { isHarmless, trailOf } from './hit-shapes.ts';
import { canWinBonus } from './parts/bonus.ts';
import { phaseAge, phaseOf } from './parts/deaths.ts';
import { weaponIndex } from './parts/player.ts';
import type { Sim } from './sim.ts';
import { Extra, Flag } from './store/layout.ts';
import { isSpent, type Table } from './store/table.ts';
import { shortestTurn } from '../geometry/trig.ts';
import type { BossStatus, Layer, PlayerStatus, Pose, StageStatus } from './views.ts';

// prettier-ignore
export class LayerReader implements Layer {
  readonly #sim: Sim;
  readonly #table: Table;

  constructor(sim: Sim, table: Table) {
    this.#sim = sim;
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

  pose(slot: number, moment: number, out: Pose): Pose {
    const sim = this.#sim;
    const table = this.#table;
    const cells = sim.heap.cells;
    const extra = table.extra[slot];
    const { x, y, angle } = sim.shapes.pose(sim, table, slot);
    const tracked = extra !== 0 && cells[extra + Extra.Tracked] === sim.run.tick;
    const back = table.born[slot] < sim.birthTick ? 1 - moment : 0;
    out.x = x - back * (tracked ? x - cells[extra + Extra.StartX] : table.vx[slot]);
    out.y = y - back * (tracked ? y - cells[extra + Extra.StartY] : table.vy[slot]);
    out.angle = tracked ? angle - back * shortestTurn(angle - cells[extra + Extra.StartAngle]) : angle;
    out.mirrored = (table.flags[slot] & Flag.Mirrored) !== 0;
    out.harmless = isHarmless(sim, table, slot);
    return out;
  }

  trail(slot: number, out: Float32Array | Float64Array): number {
    const cells = this.#sim.heap.cells;
    const trail = trailOf(this.#sim, this.#table, slot);
    const points = trail === 0 ? 0 : Math.min(cells[trail] + 1, out.length >> 1);
    out[0] = this.#table.x[slot];
    out[1] = this.#table.y[slot];
    for (let i = 2; i < points * 2; i++) out[i] = cells[trail + i - 1];
    return points;
  }
}

// prettier-ignore
export function readPlayer(sim: Sim): PlayerStatus {
  const { player, run } = sim;
  return {
    get power() { return player.power; },
    get weapon() { return Math.max(0, weaponIndex(sim)); },
    get bombs() { return player.bombs; },
    get grazes() { return player.grazes; },
    get hits() { return player.hits; },
    get focused() { return player.focused !== 0; },
    get mercy() { return Math.max(0, player.mercyUntil - run.tick); },
    get struck() { return player.struckUntil !== 0; },
    get away() { return player.awayUntil !== 0; },
  };
}

// prettier-ignore
export function readStage({ stage }: Sim): StageStatus {
  return {
    get index() { return stage.index; },
    get tick() { return stage.tick; },
    get cleared() { return stage.cleared !== 0; },
  };
}

export type BossDraft = { -readonly [Key in keyof BossStatus]: BossStatus[Key] };

/** Describes the oldest live boss, in `reuse` if that is given. */
export function readBoss(sim: Sim, reuse: BossDraft | undefined): BossDraft | undefined {
  const { ships } = sim;
  for (let slot = 0; sim.rules.hasBosses && slot < ships.slots; slot++) {
    const phase = isSpent(ships, slot) ? undefined : phaseOf(sim, ships, slot);
    if (phase === undefined) continue;
    const kind = sim.kinds[ships.kind[slot]];
    const boss = reuse ?? { id: 0, kind, phase: phase.definition, phaseIndex: 0, phaseTick: 0, life: 0, bonus: false };
    boss.id = ships.id[slot];
    boss.kind = kind;
    boss.phase = phase.definition;
    boss.phaseIndex = kind.phases.indexOf(phase);
    boss.phaseTick = phaseAge(sim, ships, slot);
    boss.life = ships.life[slot];
    boss.bonus = canWinBonus(sim, ships, slot);
    return boss;
  }
  return undefined;
}
