/** The part of a run that is played again and again. */
import type { Span } from './log.ts';
import { counterpart, isOf, visitsBefore } from './retake.ts';
import type { Take } from './take.ts';

/** Tick counts. */
export type Range = readonly [from: number, to: number];

export interface Loop {
  /** Undefined while the take is not known to get there. The same array for as long as it does not change. */
  rangeIn(take: Take): Range | undefined;
  /** The same part of the run after an edit, if it is still there. Both takes stand at the same place. */
  carriedOver(old: Take, take: Take): Loop | undefined;
}

/** It moves with the phase that the run stands in. */
export function loopOfTicks(range: Range): Loop {
  return {
    rangeIn: () => range,
    carriedOver(old, take) {
      const [before, now] = [old, take].map(({ log, world }) => log.spanAt(world.tick));
      const shift = before && now ? now.from - before.from : 0;
      return loopOfTicks([Math.max(0, range[0] + shift), Math.max(1, range[1] + shift)]);
    },
  };
}

/** It follows the start and the end of a boss's phase, whatever moves them. */
class PhaseLoop implements Loop {
  private range: Range | undefined;

  /** `span` is the phase as it was when the loop was set. */
  constructor(
    private readonly span: Span,
    private readonly visits: number,
  ) {}

  rangeIn({ log, game, tickRate }: Take): Range | undefined {
    const { kind, index } = this.span;
    const span = log.spans.filter((other) => isOf(other, kind, index)).at(this.visits);
    if (!span) return undefined;
    // The log has not got to the phase's end. One with no time limit may have none, and keeps the length that it had.
    const open = span.to === log.length;
    const length = game.kinds[kind].phases?.[index].timeout ?? Math.max(tickRate, this.span.to - this.span.from);
    const to = open ? span.from + length : span.to;
    if (this.range?.[0] !== span.from || this.range[1] !== to) this.range = [span.from, to];
    return this.range;
  }

  carriedOver(_old: Take, { game }: Take): Loop | undefined {
    const found = counterpart(game, this.span);
    return (
      found &&
      new PhaseLoop({ ...this.span, kind: found.kind, index: found.index, name: found.phase.name }, this.visits)
    );
  }
}

export function loopOfPhase({ log }: Take, span: Span): Loop {
  return new PhaseLoop({ ...span }, visitsBefore(log, span));
}
