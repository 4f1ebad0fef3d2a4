import { resolveContacts } from './contacts/resolve.ts';
import { removeLeavers } from './edges.ts';
import type { Input } from './input.ts';
import { moveAll } from './movement.ts';
import { emptyRetired } from './objects.ts';
import { resolveDeaths, timeOutPhases } from './parts/deaths.ts';
import { attractItems } from './parts/items.ts';
import { awardExtraLives, steer } from './parts/player.ts';
import { advanceStage, runDue } from './parts/timeline.ts';
import { runBehaviours } from './patterns/runner.ts';
import type { Sim } from './sim.ts';
import type { Table } from './store/table.ts';

function forEachTable(sim: Sim, action: (sim: Sim, table: Table) => void): void {
  for (let group = 0; group < sim.tables.length; group++) action(sim, sim.tables[group]);
}

function prepare(_sim: Sim, table: Table): void {
  table.compact();
  table.moving = table.slots;
  table.tracked.length = table.leaving.length = 0;
}

/** One tick, in the order of the rules. */
export function tick(sim: Sim, input: Input): void {
  sim.events.length = 0;
  sim.fuel = sim.rules.limits.work;
  sim.birthTick = sim.run.tick;
  forEachTable(sim, prepare);

  sim.behaving = true;
  steer(sim, input);
  runDue(sim);
  forEachTable(sim, runBehaviours);
  attractItems(sim);
  sim.behaving = false;
  moveAll(sim);
  sim.observer?.();
  resolveContacts(sim);
  timeOutPhases(sim);
  resolveDeaths(sim);
  forEachTable(sim, removeLeavers);
  forEachTable(sim, emptyRetired);
  advanceStage(sim);
  awardExtraLives(sim);
  sim.events.trim();

  if (sim.fuel < 0) sim.exhausted('are there a great many busy objects?');
  sim.work += sim.rules.limits.work - sim.fuel;
  sim.fuel = sim.rules.limits.work;
  sim.run.tick++;
}

/** Finishes the deaths and removals that a change between ticks has caused, so that a snapshot never holds half of one. */
export function settleBetweenTicks(sim: Sim): void {
  if (sim.busy) return;
  sim.busy = true;
  try {
    resolveDeaths(sim);
    forEachTable(sim, emptyRetired);
  } finally {
    sim.busy = false;
    sim.fuel = sim.rules.limits.work;
  }
}
