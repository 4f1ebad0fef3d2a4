/** What ordinary enemies share. */
import { cancelShots, fire, my, when, type Script } from 'hantei';
import { dot } from './bullets.ts';
import { bigPower, coin, drop, power } from './items.ts';
import { keen, onHard } from './levels.ts';

/** Enemies below this y hold their fire: they are beside or behind the crane. */
const LOWEST_SHOT = 330;

export const ifHigh = (script: Script): Script => when(my.y.below(LOWEST_SHOT), script);

/** Small enemies drop coins, and on hard fire a parting shot. */
export const smallSpoils: Script = [drop(coin, 2), onHard(ifHigh(fire(dot.red, { speed: keen(1.7) })))];

export const fairSpoils: Script = [drop(coin, 3), drop(power)];

/** A heavy enemy cancels the shots around it when it dies. */
export const richSpoils: Script = [cancelShots({ radius: 170, score: 50 }), drop(coin, 12, 5), drop(bigPower)];
