/** The wave pattern seigaiha: rows of arches, each row in the gaps of the last. On hard the rows slide sideways. */
import {
  byDifficulty,
  change,
  every,
  fan,
  fire,
  moveTo,
  parallel,
  phase,
  repeat,
  speed,
  vanish,
  type Amount,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { BOSS, needling, takePlace } from '../boss.ts';
import { dot, orb, petal } from '../bullets.ts';
import { WIDTH } from '../field.ts';
import { aboveEasy } from '../levels.ts';

const ACROSS = 4;
const PITCH = WIDTH / ACROSS;
const TOP = 56;
const UNFOLD = 20;
const PERIOD = byDifficulty(84, 58, 50);
const SINK = byDifficulty(1.2, 1.4, 1.55);

function scale(row: Value): Script {
  const sink = [
    speed(0, { over: UNFOLD }),
    change('driftY', SINK, { over: UNFOLD }),
    change('driftX', byDifficulty(0, 0, row.pick(0.22, -0.22))),
  ];
  const arch = (count: Amount, kind: KindSpec, radius: Amount): Script =>
    fan(count, kind, {
      direction: 0,
      arc: 170,
      speed: byDifficulty(1.7 / UNFOLD, 2 / UNFOLD).times(radius),
      run: sink,
    });
  return [
    arch(byDifficulty(9, 11), petal.blue, 31),
    aboveEasy(arch(7, petal.jade, 19)),
    arch(1, dot.gold, 3),
    vanish(),
  ];
}

const lay = (row: Value, y: Amount): Script =>
  repeat(row.pick(ACROSS, ACROSS + 1), (column) =>
    fire(orb.blue, {
      run: [moveTo(column.plus(row.pick(0.5, 0)).times(PITCH), y, { over: 36, ease: 'out' }), scale(row)],
    }),
  );

/** The first two rows start further down, as if they had already sunk there. */
const rows: Script = [
  repeat(2, (row) => lay(row, row.minus(2).times(PERIOD).times(SINK).times(-1).plus(TOP))),
  every(PERIOD, (row) => lay(row, TOP)),
];

export const scales = phase({
  ...BOSS,
  name: 'scales',
  life: 680,
  run: [takePlace(), parallel(rows, needling(byDifficulty(130, 90, 70), byDifficulty(1, 2, 3)))],
});
