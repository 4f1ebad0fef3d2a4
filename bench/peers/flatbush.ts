import Flatbush from 'flatbush';
import type { Contestant } from '../race.ts';
import { SIZE, type Scene } from '../scene.ts';
import { countingContestant, drift } from './typed-arrays.ts';

/** The hand-written loop moves everything, and a new index of the enemies finds each shot's overlaps. */
export function flatbushMelee(scene: Scene, nodeSize: number): Contestant {
  const { bullets, shots, enemies } = scene;
  const reach = (SIZE.enemy + SIZE.shot) / 2;
  let hits = 0;
  // Counting in the filter avoids building a list of results.
  const count = (): boolean => (hits++, false);
  return countingContestant(`flatbush/${nodeSize}`, scene, () => {
    hits = drift(bullets) + drift(shots) + drift(enemies);
    const index = new Flatbush(enemies.x.length, nodeSize);
    for (let i = 0; i < enemies.x.length; i++) index.add(enemies.x[i], enemies.y[i]);
    index.finish();
    const { x, y } = shots;
    for (let i = 0; i < x.length; i++) index.search(x[i] - reach, y[i] - reach, x[i] + reach, y[i] + reach, count);
    return hits;
  });
}
