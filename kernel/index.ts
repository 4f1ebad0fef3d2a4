// The kernel, in AssemblyScript. src/sim/kernel/kernel.ts says what each function does, and does it in JavaScript.
export { advance } from './advance.ts';
export { closeUp } from './close-up.ts';
export { nextTurn } from './turns.ts';
