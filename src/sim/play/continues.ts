/** The wait for a continue, in which ticks go on and nothing else does. */
import { WITH_FLOW } from '../base/features.ts';
import { CONTINUE, WITHDRAW } from '../definition/input.ts';
import { Time } from '../definition/time.ts';
import { remove } from '../objects/remove.ts';
import { Change, Flag, Rare, TaskByte, TaskInt, TaskType, WakeBlock } from '../store/layout.ts';
import { Ending, type PlayerState } from '../store/state.ts';
import type { Store } from '../store/store.ts';
import type { Table } from '../store/table.ts';
import { relaunchShip } from './players.ts';
import { restartStage } from './stages.ts';

const COUNTDOWN_SECONDS = 10;

export function continuesLeft({ plan }: Store, player: PlayerState): number {
  return player.withdrawn ? 0 : (plan.ships[player.index]?.continues ?? 0) - player.continues;
}

function endRun({ run, events }: Store): void {
  run.ending = Ending.Over;
  events.add(run.tick, 'game-over');
}

/** Call it when a ship has been destroyed. If it was the last, the run waits for a continue or is over. */
export function endIfNoShip(store: Store): void {
  const { run, players } = store;
  if (run.ending !== Ending.None || players.some(({ hasShip }) => hasShip)) return;
  const left = Math.max(...players.map((player) => continuesLeft(store, player)));
  if (!WITH_FLOW || left <= 0) return endRun(store);
  run.countdown = COUNTDOWN_SECONDS * store.rules.tickRate;
  store.events.add(run.tick, 'countdown').value = left;
}

/** Takes away the ship of one of two players who has left. A countdown that only this one could have answered ends. */
export function withdrawLeavers(store: Store): void {
  const { players, run } = store;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.input !== WITHDRAW) continue;
    player.input = 0;
    if (player.withdrawn) continue;
    player.withdrawn = 1;
    if (run.countdown > 0 && continuesLeft(store, players[1 - i]) <= 0) run.countdown = 1;
    if (!player.hasShip) continue;
    remove(store, store.ships, player.slot);
    endIfNoShip(store);
  }
}

const later = (tick: number): number => (tick < Time.Never ? tick + 1 : tick);

/** Objects keep their times as ticks of the run, so a tick that they sit out moves each of those on by one. */
function sitOut(store: Store, table: Table): void {
  const { cells, ints, bytes } = store.heap;
  table.edits = undefined;
  table.envelope.wake = later(table.envelope.wake);
  for (let i = 0; i << WakeBlock.Shift < table.slots; i++) table.blockWake[i] = later(table.blockWake[i]);
  for (let slot = 0; slot < table.slots; slot++) {
    if (table.flags[slot] & Flag.Gone) continue;
    table.born[slot]++;
    table.wake[slot] = later(table.wake[slot]);
    const rare = store.rareOf(table, slot);
    if (rare !== 0 && cells[rare + Rare.Phase] !== 0) cells[rare + Rare.PhaseStart]++;
    for (let task = table.tasks[slot]; task !== 0; task = ints[task * 2 + TaskInt.Next]) {
      ints[task * 2 + TaskInt.Wake] = later(ints[task * 2 + TaskInt.Wake]);
      if (bytes[task * 8 + TaskByte.Type] > TaskType.Thread) cells[task + Change.Start]++;
    }
  }
}

/** Takes the continues that are asked for, before the tick begins. While one of two flies, the other may take one at any time. */
export function takeContinues(store: Store): void {
  const { players, run } = store;
  // A game's own button of that name hides the built-in one from input files, so it must serve too.
  const button = CONTINUE | (store.rules.code.buttons.get('continue') ?? 0);
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    const rules = store.plan.ships[i];
    if ((player.held & button) === 0 || player.hasShip || rules === undefined) continue;
    if (run.ending !== Ending.None || continuesLeft(store, player) <= 0) continue;
    run.countdown = 0;
    player.continues++;
    // So that the same press does not skip a line of dialogue too.
    player.wasHeld |= CONTINUE;
    restartStage(store);
    relaunchShip(store, rules, player);
    store.emit('continue', store.ships, player.slot).value = player.continues;
  }
}

export function countDown(store: Store): void {
  for (let group = 0; group < store.tables.length; group++) sitOut(store, store.tables[group]);
  if (--store.run.countdown === 0) endRun(store);
}
