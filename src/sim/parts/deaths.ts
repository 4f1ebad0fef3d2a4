/** What follows when life runs out: destruction, or a boss's next phase. */
import { isShip } from '../hit-shapes.ts';
import { halt } from '../motion.ts';
import { beginPhase, kill, retire } from '../objects.ts';
import { runLast } from '../patterns/runner.ts';
import type { PhaseRules } from '../rules/kind.ts';
import { LARGEST } from '../rules/place.ts';
import type { Sim } from '../sim.ts';
import { Ending } from '../state.ts';
import { Flag, Part } from '../store/layout.ts';
import { isSpent, type Table } from '../store/table.ts';
import { canWinBonus, forfeitBonus } from './bonus.ts';
import { cancelShots } from './cancel.ts';

/** The phase that a boss is in. Other objects have none. */
export function phaseOf(sim: Sim, table: Table, slot: number): PhaseRules | undefined {
  const { phases } = sim.kinds[table.kind[slot]];
  return phases.length === 0 ? undefined : phases[(sim.heap.cells[sim.partsOf(table, slot) + Part.Phase] | 0) - 1];
}

/** Whole ticks that a boss's phase has run for. */
export function phaseAge(sim: Sim, table: Table, slot: number): number {
  return sim.birthTick - (sim.heap.cells[sim.partsOf(table, slot) + Part.PhaseStart] | 0);
}

export function timeOutPhases(sim: Sim): void {
  const { ships } = sim;
  for (let slot = 0; sim.rules.hasBosses && slot < ships.slots; slot++) {
    const timeout = isSpent(ships, slot) ? undefined : phaseOf(sim, ships, slot)?.definition.timeout;
    if (timeout === undefined || phaseAge(sim, ships, slot) < timeout) continue;
    forfeitBonus(sim, ships, slot);
    kill(sim, ships, slot);
  }
}

/** Ends a boss's phase, and says whether it lives on in another. */
function endPhase(sim: Sim, table: Table, slot: number, phase: PhaseRules): boolean {
  const kind = sim.kinds[table.kind[slot]];
  const { name, bonus = 0, cancelScore = 0 } = phase.definition;
  const won = canWinBonus(sim, table, slot) ? bonus : 0;
  sim.emit('phase-end', table, slot, name).value = won;
  sim.run.score += won;
  sim.amount = LARGEST;
  sim.points = cancelScore;
  cancelShots(sim);
  halt(sim, table, slot);
  runLast(sim, table, slot, phase.onEnd);
  const index = kind.phases.indexOf(phase);
  if (table.flags[slot] & Flag.Gone) return true;
  if (index === sim.plan.lastPhase(kind)) return false;
  table.flags[slot] &= ~Flag.Dying;
  beginPhase(sim, table, slot, index + 1);
  return true;
}

/** Destroys and scores, once each, the objects whose life has run out, and those that their last patterns kill. */
export function resolveDeaths(sim: Sim): void {
  const { dying } = sim;
  for (let i = 0; i < dying.length; i += 2) {
    const table = sim.tables[dying.items[i]];
    const slot = dying.items[i + 1];
    if (table.flags[slot] & Flag.Gone) continue;
    sim.spend(8);
    const phase = phaseOf(sim, table, slot);
    if (phase !== undefined && endPhase(sim, table, slot, phase)) continue;
    const kind = sim.kinds[table.kind[slot]];
    const ship = isShip(sim, table, slot);
    sim.run.score += kind.score;
    sim.emit('destroy', table, slot).value = kind.score;
    if (kind.onDestroy !== undefined) runLast(sim, table, slot, kind.onDestroy);
    retire(sim, table, slot);
    if (ship && sim.run.ending === Ending.None) {
      sim.run.ending = Ending.Over;
      sim.events.add(sim.run.tick, 'game-over');
    }
  }
  dying.length = 0;
}
