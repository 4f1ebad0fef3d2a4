/** Tools that play a game to find out about it. */
export { checkDeterminism, type DeterminismOptions, type DeterminismReport, type Divergence } from './determinism.ts';
