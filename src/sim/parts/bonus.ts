/** Whether a boss's phase can still pay its bonus. */
import type { Sim } from '../sim.ts';
import { Part } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import { RulesVersion } from '../versions.ts';

/** The player's hits and bombs so far. A phase pays its bonus if the count at its end is that at its start. */
export function countFaults({ player, plan }: Sim): number {
  // The waiting hit counts now, and adds nothing when it lands: it costs the phase in which the ship was struck.
  const waiting = player.struckUntil !== 0 && plan.rulesVersion >= RulesVersion.StruckIsHit ? 1 : 0;
  return player.hits + player.bombsUsed + waiting;
}

export function canWinBonus(sim: Sim, table: Table, slot: number): boolean {
  return sim.heap.cells[sim.partsOf(table, slot) + Part.PhaseFaults] === countFaults(sim);
}

export function forfeitBonus(sim: Sim, table: Table, slot: number): void {
  sim.heap.cells[sim.partsOf(table, slot) + Part.PhaseFaults] = -1;
}

/** A bomb that undoes a hit leaves the count as it was, but must still cost a phase that began after that hit. */
export function forfeitForSavingBomb(sim: Sim): void {
  const { ships } = sim;
  if (sim.plan.rulesVersion < RulesVersion.StruckIsHit) return;
  for (let slot = 0; slot < ships.slots; slot++) {
    const isBoss = sim.kinds[ships.kind[slot]].phases.length > 0 && ships.extra[slot] !== 0;
    if (isBoss && canWinBonus(sim, ships, slot)) forfeitBonus(sim, ships, slot);
  }
}
