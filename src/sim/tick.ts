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

function prepareTables({ tables }: Sim): void {
  for (let group = 0; group < tables.length; group++) {
    const table = tables[group];
    if (table.slots !== table.count) table.compact();
    table.moving = table.slots;
    table.tracked.length = table.leaving.length = 0;
  }
}

function runAllBehaviours(sim: Sim): void {
  for (let group = 0; group < sim.tables.length; group++) {
    if (sim.tables[group].envelope.wake <= sim.run.tick) runBehaviours(sim, sim.tables[group]);
  }
}

function removeFinished(sim: Sim): void {
  for (let group = 0; group < sim.tables.length; group++) {
    const table = sim.tables[group];
    if (table.leaving.length > 0) removeLeavers(sim, table);
    if (table.retired.length > 0) emptyRetired(sim, table);
  }
}

/** One tick, in the order of the rules. */
export function tick(sim: Sim, input: Input): void {
  sim.events.length = 0;
  sim.fuel = sim.rules.limits.work;
  sim.birthTick = sim.run.tick;
  prepareTables(sim);
  sim.kernel.prepare(sim);

  sim.behaving = true;
  steer(sim, input);
  runDue(sim);
  runAllBehaviours(sim);
  attractItems(sim);
  moveAll(sim);
  sim.observer?.();
  resolveContacts(sim);
  timeOutPhases(sim);
  resolveDeaths(sim);
  removeFinished(sim);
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
    removeFinished(sim);
  } finally {
    sim.busy = false;
    sim.fuel = sim.rules.limits.work;
  }
}
