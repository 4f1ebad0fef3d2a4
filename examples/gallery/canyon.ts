/** Walls fall across the whole field, and the gap in them winds from side to side. */
import { arena, box, bullet, every, fire, moveTo, repeat, when } from 'hantei';

const stone = bullet({ hit: box(7, 7), look: { color: '#ff8a4d' } });

export default arena([
  moveTo(256, 16, { over: 20 }),
  every(12, (row) =>
    repeat(32, (column) => {
      const x = column.times(16).plus(8);
      const gap = row.times(18).sin().times(110).plus(256);
      return when(x.minus(gap).abs().above(52), fire(stone, { at: [x, 0], direction: 180 }));
    }),
  ),
]);
