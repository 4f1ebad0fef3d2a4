/** What follows when life runs out: destruction, a boss's next phase, or the end of the run. */
import { WITH_BOSSES } from '../base/features.ts';
import { Group, type PhaseRules } from '../compile/kind.ts';
import { PARTS } from '../definition/parts.ts';
import { actAs, payBonus } from '../objects/actor.ts';
import { Cancel, cancelShots } from '../objects/cancel.ts';
import { halt } from '../objects/motion.ts';
import { beginPhase, canWinBonus, forfeitBonus, phaseAge, phaseOf } from '../objects/phases.ts';
import { kill, remove } from '../objects/remove.ts';
import { runLast } from '../patterns/runner.ts';
import { Flag } from '../store/layout.ts';
import { slotOf, type Store } from '../store/store.ts';
import { isSpent, type Table } from '../store/table.ts';
import { releaseParty } from '../objects/parties.ts';
import { endIfNoShip } from './continues.ts';
import type { Sim } from './sim.ts';

const everyShot = /* @__PURE__ */ new Cancel();

export function timeOutPhases(store: Store): void {
  const { ships } = store;
  for (let slot = 0; store.rules.hasBosses && slot < ships.slots; slot++) {
    const timeout = isSpent(ships, slot) ? undefined : phaseOf(store, ships, slot)?.definition.timeout;
    if (timeout === undefined || phaseAge(store, ships, slot) < timeout) continue;
    forfeitBonus(store, ships, slot);
    kill(store, ships, slot);
  }
}

/** Ends a boss's phase, and says whether it lives on in another. */
function endPhase(sim: Sim, table: Table, slot: number, phase: PhaseRules, killer: number): boolean {
  const kind = sim.kindOf(table, slot);
  const { name, bonus = PARTS.phase.bonus.default, cancelScore = PARTS.phase.cancelScore.default } = phase.definition;
  const won = canWinBonus(sim, table, slot) ? bonus : 0;
  sim.emit('phase-end', table, slot, name).value = won;
  payBonus(sim, won);
  everyShot.score = cancelScore;
  cancelShots(sim, everyShot);
  halt(sim, table, slot);
  runLast(sim.cursor, table, slot, phase.onEnd, killer);
  const index = kind.phases.indexOf(phase);
  if (table.flags[slot] & Flag.Gone) return true;
  if (index === sim.plan.lastPhase(kind)) return false;
  table.flags[slot] &= ~Flag.Dying;
  table.changed.push(slot);
  beginPhase(sim, table, slot, index + 1);
  return true;
}

function destroy(sim: Sim, table: Table, slot: number, killer: number): void {
  sim.spend(8);
  const phase = phaseOf(sim, table, slot);
  if (WITH_BOSSES && phase !== undefined && endPhase(sim, table, slot, phase, killer)) return;
  const kind = sim.kindOf(table, slot);
  const wasShip = sim.playerOf(table, slot) !== undefined;
  sim.addScore(kind.score);
  if (table.index !== Group.Directors) sim.emit('destroy', table, slot).value = kind.score;
  if (kind.onDestroy !== undefined) runLast(sim.cursor, table, slot, kind.onDestroy, killer);
  remove(sim, table, slot);
  if (wasShip) endIfNoShip(sim);
}

/** Destroys and scores, once each, the objects whose life has run out, and those that their last patterns kill. */
export function resolveDeaths(sim: Sim): void {
  const { dying, causes, killers } = sim;
  for (let i = 0, next = 0; i < dying.length; i++) {
    const ref = dying.items[i];
    const isKilled = next < killers.length && killers.items[next] === ref;
    const killer = isKilled ? killers.items[(next += 2) - 1] : 0;
    const table = sim.tableOf(ref);
    if (sim.hasTwo) actAs(sim, table, slotOf(ref), causes.items[i]);
    if ((table.flags[slotOf(ref)] & Flag.Gone) === 0) destroy(sim, table, slotOf(ref), killer);
    releaseParty(sim, killer);
  }
  dying.length = causes.length = killers.length = 0;
}
