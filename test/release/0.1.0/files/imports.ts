// Imports each sort of file that a game can.
import { borrow, defineGame, enemy, spawn, type Game, type Stage } from 'hantei';
import moths from './moths.yaml';
import pair from './pair.xml';
import named from './waves.csv';
import numeric from './waves.tsv';
import listed from './waves.yml';

const base: Game = moths;
const tables: Stage['commands'][] = [named, numeric, listed];
const guest = enemy({ name: 'guest', size: [10, 10], run: borrow(pair) });

export default defineGame({
  field: base.field,
  codes: base.codes,
  kinds: { moth: enemy({ size: [20, 20], speed: 1 }) },
  stages: [{ commands: [...tables, spawn(guest, 100, 30)] }],
});
