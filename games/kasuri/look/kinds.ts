import type { Appearance } from 'hantei';
import { carp } from './bosses/carp.ts';
import { greatLantern } from './bosses/great-lantern.ts';
import { rabbit } from './bosses/rabbit.ts';
import { tengu } from './bosses/tengu.ts';
import { thunderer } from './bosses/thunderer.ts';
import { weaver } from './bosses/weaver.ts';
import { bullets } from './bullets.ts';
import { craneAndShots } from './crane.ts';
import { mountainEnemies } from './enemies/mountain.ts';
import { riverEnemies } from './enemies/river.ts';
import { skyEnemies } from './enemies/sky.ts';
import { items } from './items.ts';

export const kinds: Record<string, Appearance> = {
  ...craneAndShots,
  ...items,
  ...riverEnemies,
  ...mountainEnemies,
  ...skyEnemies,
  'great-lantern': greatLantern,
  carp,
  tengu,
  thunderer,
  rabbit,
  weaver,
  ...bullets,
};
