// The picture's packer: a module of its own, which works in the kernel's memory.
export { packMotions, packPlaces } from './pack.ts';
