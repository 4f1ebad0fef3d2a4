/** Builders that change what an object is, or act on the world. */
import { action, defined, type Action } from './action.ts';
import type { KindRef } from './kinds.ts';
import { checkOptions } from './lowering.ts';
import { caller } from './source.ts';
import { SCHEDULE, type StageAction } from './timeline.ts';
import type { Amount } from './value.ts';

/** Changes to another kind of the same faction, and so to its look, keeping life, motion and threads. */
export function become(kind: KindRef): Action {
  return action(caller(), (lowering) => ({ op: 'become', kind: lowering.kind(kind) }));
}

/** Removes the object, unscored. */
export function vanish(): Action {
  return action(caller(), () => ({ op: 'vanish' }));
}

/** Takes all the object's life, so that it is scored and its `onDestroy` runs. */
export function destroy(): Action {
  return action(caller(), () => ({ op: 'destroy' }));
}

/** Removes enemies' shots: all, or those within `radius` of the object. Each gives `score`. */
export function cancelShots(options: { readonly radius?: Amount; readonly score?: Amount } = {}): Action {
  const source = caller();
  checkOptions(options, ['radius', 'score'], source);
  return action(source, (lowering) => ({
    op: 'cancel',
    radius: lowering.optionalAmount(options.radius),
    score: lowering.optionalAmount(options.score),
  }));
}

/** Adds to the score. */
export function addScore(points: Amount): Action {
  return action(caller(), (lowering) => ({ op: 'score', points: lowering.amount(points) }));
}

/** Sets the rank, which is kept within 0 to 1. */
export function setRank(value: Amount): Action {
  return action(caller(), (lowering) => ({ op: 'rank', value: lowering.amount(value) }));
}

/** Emits a `cue` event from a pattern or a stage, for a sound or an effect. */
export function cue(name: string): Action & StageAction {
  const source = caller();
  return {
    ...action(source, () => ({ op: 'cue', name })),
    [SCHEDULE]: (timeline) => timeline.add(defined({ tick: 0, command: 'cue', params: { name }, source })),
  };
}
