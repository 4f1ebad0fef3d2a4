/** Kasuri: a paper crane flies through one night, and scores by grazing. */
import { defineGame } from 'hantei';
import { BULLETS } from './bullets.ts';
import { player } from './crane.ts';
import { HEIGHT, WIDTH } from './field.ts';
import { difficulties } from './levels.ts';
import { look } from './look/index.ts';
import { mountain } from './mountain/index.ts';
import { river } from './river/index.ts';
import { sky } from './sky/index.ts';
import { WEAVE_STATE } from './weave.ts';

export default defineGame({
  id: 'kasuri',
  version: '1',
  title: 'Kasuri',
  field: [WIDTH, HEIGHT],
  holdFire: { outside: true, within: 44 },
  difficulties,
  state: WEAVE_STATE,
  player,
  kinds: BULLETS,
  stages: [river, mountain, sky],
  look,
  shell: {
    difficulties: {
      easy: { caption: { en: 'Open patterns, slow shots', ja: '粗い目、ゆるやかな弾' } },
      normal: { caption: { en: 'Every attack in full', ja: 'すべての技をそのままに' } },
      hard: { caption: { en: 'A second layer, and parting shots', ja: '重ね織りと撃ち返し' } },
    },
  },
});
