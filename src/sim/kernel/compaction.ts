/** Closing up a table's empty slots. */
import { WITH_CROWDS } from '../base/features.ts';
import { Time } from '../definition/time.ts';
import { Block, Flag, WakeBlock } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import { Batch } from './cells.ts';
import type { Kernel } from './kernel.ts';

/** One tick passes over this many slots, or a sixteenth of the table if that is more. */
const LEAST_STRIDE = 1 << 16;
/** Such a velocity widens the kernel's boxes by too little to pay for a search. */
const SMALL_STEP = 4;

/** The slots that objects have moved out of become empty. Their ids must still ascend, and be nobody's. */
function emptyGap(table: Table, from: number): void {
  const { gapStart, gapEnd } = table.envelope;
  for (let slot = Math.max(from, gapStart); slot < gapEnd; slot++) {
    table.clear(slot);
    table.extra[slot] = table.tasks[slot] = 0;
  }
  table.id.fill(gapStart === 0 ? 0 : table.id[gapStart - 1] + 0.5, gapStart, gapEnd);
}

/** Blocks that objects have moved into learn their waking times. One that is left too early only costs a look. */
function noteWakes({ wake, blockWake }: Table, from: number, to: number): void {
  for (let slot = from; slot < to; slot++)
    if (wake[slot] < blockWake[slot >> WakeBlock.Shift]) blockWake[slot >> WakeBlock.Shift] = wake[slot];
}

/** Draws the envelope in again, since it only widens otherwise. */
function tighten({ vx, vy, envelope, slots }: Table): void {
  if (slots > 0 && envelope.step <= SMALL_STEP) return;
  let step = 0;
  for (let slot = 0; slot < slots; slot++) {
    const across = Math.abs(vx[slot]);
    const down = Math.abs(vy[slot]);
    if (across > step) step = across;
    if (down > step) step = down;
  }
  envelope.step = step;
  if (slots > 0) return;
  envelope.reach = envelope.carriers = 0;
  envelope.slackX = envelope.slackY = 1e300;
}

/**
 * Closes up the empty slots if there are enough to pay for it. A large table takes some ticks, so that none stalls: a gap
 * of empty slots slides towards its end. But at most half of a table stays empty, since passing over slots counts as work.
 */
export function compact(table: Table, kernel: Kernel): void {
  const { envelope, slots, count } = table;
  const isSparse = count * 2 < slots;
  const resumes = envelope.gapEnd > 0 && !isSparse;
  while (count > 0 && table.flags[table.oldest] & Flag.Gone) table.oldest++;
  if (!resumes && count > 0 && slots - count <= 8 + (slots >> 2)) return;
  const from = resumes ? envelope.gapEnd : count > 0 ? table.oldest : slots;
  const start = resumes ? envelope.gapStart : 0;
  const to = isSparse ? slots : Math.min(slots, (from + Math.max(LEAST_STRIDE, slots >> 4)) & -Batch.Slots);
  const kept = kernel.closeUp(table, from, to, start);
  if (envelope.wake !== Time.Never) noteWakes(table, start, kept);
  table.oldest = 0;
  table.forget();
  for (let slot = start & -Block.Slots; WITH_CROWDS && slot < to; slot += Block.Slots) table.restyle(slot);
  if (to < slots) {
    envelope.gapStart = kept;
    envelope.gapEnd = to;
    emptyGap(table, from);
  } else {
    envelope.gapStart = envelope.gapEnd = 0;
    table.slots = kept;
    tighten(table);
  }
}
