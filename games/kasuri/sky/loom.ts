/** What the weaver's attacks share. */
import { enemy, seconds, tell, vanish } from 'hantei';
import { BOSS } from '../boss.ts';
import { body } from '../cast.ts';

export const bobbin = enemy({ ...body('bobbin'), edge: 'keep' });

/** The weaver has five attacks, so each is shorter. Her bobbins vanish when an attack ends. */
export const WEAVER = {
  ...BOSS,
  timeout: seconds(20),
  bonus: 50_000,
  onEnd: [tell(bobbin, vanish()), BOSS.onEnd ?? []],
};
