/** The cloth itself comes off the loom, row by row: crosses on easy, well-frames on normal, and both on hard. */
import {
  byDifficulty,
  fire,
  forever,
  parallel,
  phase,
  repeat,
  speed,
  tell,
  wait,
  when,
  type KindSpec,
  type Script,
  type Value,
} from 'hantei';
import { needling, takePlace } from '../boss.ts';
import { dot, star } from '../bullets.ts';
import { DOWN, WIDTH } from '../field.ts';
import { aboveEasy, onHard } from '../levels.ts';
import { WEAVER } from './loom.ts';

const CROSSES = `
  ..o.....
  ..o.....
  oo*oo...
  ..o.....
  ..o.....
  ........
  ........
  ........
  ........`;

const WELL_FRAMES = `
  .o..o...
  oooooo..
  .o..o...
  .o..o...
  oooooo..
  .o..o...
  ........
  ........
  ...*....
  ........`;

const FRAMES_AND_CROSSES = `
  .o..o...
  oooooo..
  .o**o...
  .o**o...
  oooooo..
  .o..o...
  ........
  ....*...
  ...*.*..
  ........`;

const YARNS: Record<string, KindSpec | undefined> = { o: dot.blue, '*': star.gold };
const MOTIFS = 4;
const PITCH = WIDTH / MOTIFS;
const STITCH = PITCH / 8;
/** The first bands are thrown out, at this many ticks a row, so that the cloth soon reaches the crane. */
const THROW = 3;
const THROWN_BANDS = 2;

/** A band of motifs, at `ticks` a row. Each is shifted from the one before, so that no lane runs straight through. */
function band(motif: string, ticks: number, index: Value): Script {
  const thrown = index.below(THROWN_BANDS);
  const stitch = (mark: string, column: number): Script => {
    const yarn = YARNS[mark];
    if (yarn === undefined) return [];
    const x = index.times(PITCH * 0.375).plus((column + 0.5) * STITCH);
    return repeat(MOTIFS, (i) =>
      fire(yarn, {
        at: [i.times(PITCH).plus(x).mod(WIDTH), 0],
        direction: DOWN,
        speed: thrown.pick(STITCH / ticks, STITCH / THROW),
        tag: 'cloth',
      }),
    );
  };
  const rows = motif.trim().split(/\s+/).reverse();
  return rows.map((row) => [[...row].map(stitch), wait(thrown.pick(ticks, THROW))]);
}

const cloth = (motif: string, ticks: number): Script =>
  forever((index) => [when(index.is(THROWN_BANDS), tell('cloth', speed(STITCH / ticks))), band(motif, ticks, index)]);

export const kasuri = phase({
  ...WEAVER,
  name: 'kasuri',
  life: 1160,
  run: [
    takePlace(),
    parallel(
      onHard(cloth(FRAMES_AND_CROSSES, 8), aboveEasy(cloth(WELL_FRAMES, 9), cloth(CROSSES, 10))),
      needling(byDifficulty(130, 110, 80), byDifficulty(1, 2)),
    ),
  ],
});
