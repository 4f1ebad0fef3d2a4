/** Tools that play a game to find out about it. */
export { checkDeterminism, type DeterminismOptions, type DeterminismReport, type Divergence } from './determinism.ts';
export type { DifficultyRating, HardMoment, SkillRating } from './bots/rating.ts';
export type { SkillName } from './bots/skills.ts';
export { checkGame, type CheckOptions, type CheckResult } from './check-game.ts';
export type { CheckTask } from './checker.ts';
export type { DangerMap, Trace } from './danger-map.ts';
export type { SafeSpots } from './safe-spots.ts';
export type { Judgement, Verdict } from './verdict.ts';
