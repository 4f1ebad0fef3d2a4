/** The part of a run that is played again and again. */
import { matchingPhase, isPhase, visitsBefore } from './bookmark.ts';
import type { PhaseSpan } from './log.ts';
import type { SeekableRun } from './seekable-run.ts';

/** Tick counts. */
export type Range = readonly [from: number, to: number];

export interface LoopRegion {
  /** Undefined while the run is not known to get there. The same array for as long as it does not change. */
  rangeIn(run: SeekableRun): Range | undefined;
  /** The same part of the run after an edit, if it is still there. Both runs stand at the same place. */
  carriedOver(old: SeekableRun, run: SeekableRun): LoopRegion | undefined;
}

/** A range of ticks. After an edit it shifts by as much as the start of the present phase has. */
export function loopOfTicks(range: Range): LoopRegion {
  return {
    rangeIn: () => range,
    carriedOver(old, run) {
      const [before, now] = [old, run].map(({ log, world }) => log.spanAt(world.tick));
      const shift = before && now ? now.from - before.from : 0;
      return loopOfTicks([Math.max(0, range[0] + shift), Math.max(1, range[1] + shift)]);
    },
  };
}

/** Follows the start and the end of a boss's phase, whatever moves them. */
class PhaseLoop implements LoopRegion {
  private range: Range | undefined;

  /** `span` is the phase as it was when the loop was set. */
  constructor(
    private readonly span: PhaseSpan,
    private readonly visits: number,
  ) {}

  rangeIn({ log, game, tickRate }: SeekableRun): Range | undefined {
    const { kind, index } = this.span;
    const span = log.spans.filter((other) => isPhase(other, kind, index)).at(this.visits);
    if (!span) return undefined;
    // The log has not got to the phase's end. One with no time limit may have none, and keeps the length that it had.
    const open = span.to === log.length;
    const length = game.kinds[kind].phases?.[index].timeout ?? Math.max(tickRate, this.span.to - this.span.from);
    const to = open ? span.from + length : span.to;
    if (this.range?.[0] !== span.from || this.range[1] !== to) this.range = [span.from, to];
    return this.range;
  }

  carriedOver(_old: SeekableRun, { game }: SeekableRun): LoopRegion | undefined {
    const found = matchingPhase(game, this.span);
    return (
      found &&
      new PhaseLoop({ ...this.span, kind: found.kind, index: found.index, name: found.phase.name }, this.visits)
    );
  }
}

export function loopOfPhase({ log }: SeekableRun, span: PhaseSpan): LoopRegion {
  return new PhaseLoop({ ...span }, visitsBefore(log, span));
}
