/** The thunderer's drums, which fire for him. */
import { enemy, tell, vanish } from 'hantei';
import { BOSS } from '../boss.ts';
import { body } from '../cast.ts';

export const drum = enemy({ ...body('drum'), edge: 'keep' });

/** The settings of an attack that uses drums, and removes them afterwards. */
export const WITH_DRUMS = { ...BOSS, onEnd: [tell(drum, vanish()), BOSS.onEnd ?? []] };
