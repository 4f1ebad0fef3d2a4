/** The cloth itself comes off the loom, row by row: crosses on easy, well-frames on normal, and both on hard. */
import {
  byDifficulty,
  fire,
  forever,
  parallel,
  phase,
  repeat,
  wait,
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

/** Each band of motifs is shifted from the one before, so that no lane runs straight through. */
function cloth(motif: string, pace: number): Script {
  const stitch = (mark: string, column: number, band: Value): Script => {
    const yarn = YARNS[mark];
    if (yarn === undefined) return [];
    const x = band.times(PITCH * 0.375).plus((column + 0.5) * STITCH);
    return repeat(MOTIFS, (i) =>
      fire(yarn, { at: [i.times(PITCH).plus(x).mod(WIDTH), 0], direction: DOWN, speed: pace }),
    );
  };
  const rows = motif.trim().split(/\s+/).reverse();
  return forever((band) =>
    rows.map((row) => [[...row].map((mark, column) => stitch(mark, column, band)), wait(STITCH / pace)]),
  );
}

export const kasuri = phase({
  ...WEAVER,
  name: 'kasuri',
  life: 1050,
  run: [
    takePlace(),
    parallel(
      onHard(cloth(FRAMES_AND_CROSSES, 1.5), aboveEasy(cloth(WELL_FRAMES, 4 / 3), cloth(CROSSES, 1.2))),
      needling(byDifficulty(130, 110, 80), byDifficulty(1, 2)),
    ),
  ],
});
