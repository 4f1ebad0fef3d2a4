import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** How many threads can run at once. Node 20 counts all of a host's cores even in a container that may use only a few. */
export function usableCores(): number {
  try {
    const [quota, period] = readFileSync('/sys/fs/cgroup/cpu.max', 'utf8').split(' ').map(Number);
    return Math.min(availableParallelism(), Math.ceil(quota / period) || Infinity);
  } catch {
    // Only Linux has the file.
    return availableParallelism();
  }
}
