// The kernel for a built game that has no turns which it could take: no changes and no lasers.
export { advance } from './advance.ts';
export { closeUp } from './close-up.ts';
