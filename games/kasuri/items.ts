/** What enemies leave behind. */
import {
  aim,
  change,
  face,
  fire,
  home,
  item,
  random,
  repeat,
  speed,
  wait,
  type Amount,
  type Item,
  type KindSpec,
  type Script,
} from 'hantei';
import { body, type CastName } from './cast.ts';
import { multiplied } from './weave.ts';

const COIN_SCORE = 200;

const tossed: Script = [speed(0, { over: 30 }), change('driftY', 1.9, { over: 80, ease: 'in' })];

const prize = (name: CastName, score: number, gives?: Item): KindSpec =>
  item({ ...body(name), score, gives, run: tossed });

export const coin: KindSpec = { ...prize('coin', COIN_SCORE), onDestroy: multiplied(COIN_SCORE) };
export const power = prize('power', 100, { power: 1 });
export const bigPower = prize('big-power', 500, { power: 5 });
export const spareBomb = prize('spare-bomb', 1000, { bombs: 1 });
export const spareLife = prize('spare-life', 1000, { life: 1 });

/** Tosses items upward. */
export const drop = (kind: KindSpec, count: Amount = 1, force = 2.5, run?: Script): Script =>
  repeat(count, fire(kind, { direction: random(-75, 75), speed: random(force / 3, force), run }));

/** A boss's items come to the crane by themselves, so that nobody is lured up into the next attack. */
export const award = (kind: KindSpec, count: Amount = 1): Script =>
  drop(kind, count, 6, [wait(random(32, 50)), face(aim()), speed(9, { over: 20 }), home(15)]);
