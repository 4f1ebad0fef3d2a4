/** Builders that change what an object is, or act on the world. */
import { action, type Action } from './action.ts';
import { called } from './builder-call.ts';
import { checkOptions } from './lowering.ts';
import type { KindRef } from './specs.ts';
import { stageAction, type StageAction } from './timeline.ts';
import type { Amount } from './value.ts';

/** Changes to another kind of the same faction, and so to its look, keeping life, motion and threads. */
export function become(kind: KindRef): Action {
  return action(called(become, arguments, 1), (lowering) => ({ op: 'become', kind: lowering.kind(kind) }));
}

/** Removes the object, and gives no score for it. */
export function vanish(): Action {
  return action(called(vanish, arguments, 0), () => ({ op: 'vanish' }));
}

/** Takes all the object's life, so that it is scored and its `onDestroy` runs. */
export function destroy(): Action {
  return action(called(destroy, arguments, 0), () => ({ op: 'destroy' }));
}

/** Removes enemies' shots: all, or those within `radius` of the object. Each gives `score`. */
export function cancelShots(options: { readonly radius?: Amount; readonly score?: Amount } = {}): Action {
  const call = called(cancelShots, arguments, 1);
  checkOptions(options, ['radius', 'score'], call.source);
  return action(call, (lowering) => ({
    op: 'cancel',
    radius: lowering.optionalAmount(options.radius),
    score: lowering.optionalAmount(options.score),
  }));
}

/** Adds to the score. */
export function addScore(points: Amount): Action {
  return action(called(addScore, arguments, 1), (lowering) => ({ op: 'score', points: lowering.amount(points) }));
}

/** Sets the rank, which is kept within 0 to 1. */
export function setRank(value: Amount): Action {
  return action(called(setRank, arguments, 1), (lowering) => ({ op: 'rank', value: lowering.amount(value) }));
}

/** Emits a `cue` event from a pattern or a stage, for a sound or an effect. */
export function cue(name: string): Action & StageAction {
  const call = called(cue, arguments, 1);
  return {
    ...action(call, () => ({ op: 'cue', name })),
    ...stageAction(call, (timeline) =>
      timeline.add({ tick: 0, command: 'cue', params: { name }, source: call.source }),
    ),
  };
}
