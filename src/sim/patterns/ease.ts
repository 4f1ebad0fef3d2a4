import type { Amount } from '../objects/carriers.ts';

/** Replaces a progress from 0 to 1 by the eased one. The curves are numbered in the order of EASES. */
export function ease(progress: Amount, curve: number): void {
  const t = progress.value;
  const u = t - 1;
  if (curve === 1) progress.value = t * t;
  else if (curve === 2) progress.value = 1 - u * u;
  else if (curve === 3) progress.value = t * t * (3 - 2 * t);
  else if (curve === 4) progress.value = 1 + u * u * (2.7 * u + 1.7);
}
