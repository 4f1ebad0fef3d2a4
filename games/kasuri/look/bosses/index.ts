import type { Appearance } from 'hantei';
import { carp } from './carp.ts';
import { greatLantern } from './great-lantern.ts';
import { rabbit } from './rabbit.ts';
import { tengu } from './tengu.ts';
import { thunderer } from './thunderer.ts';
import { weaver } from './weaver.ts';

export const bosses: Record<string, Appearance> = {
  'great-lantern': greatLantern,
  carp,
  tengu,
  thunderer,
  rabbit,
  weaver,
};
