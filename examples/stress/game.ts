import { bullet, circle, defineGame, fire, random, repeat, ship, vanish, type Game } from 'hantei';

const FIELD = [800, 600] as const;

const COLORS = ['#ff4d8d', '#4da3ff', '#ffb020', '#3ddc84'];

/** That many bullets drift and wrap round a ship that is tested against each of them, and grazes them, every tick. */
export function stressGame(bullets: number): Game {
  const kinds = COLORS.map((color) =>
    bullet({
      hit: circle(2),
      edge: 'wrap',
      damage: 0,
      indestructible: true,
      look: { draw: [{ circle: 2.2, fill: '#fff', stroke: color, width: 1.6 }] },
    }),
  );
  const sower = bullet({
    hit: [],
    size: [1, 1],
    run: [
      repeat(
        Math.round(bullets / kinds.length),
        kinds.map((kind) =>
          fire(kind, {
            at: [random(0, FIELD[0]), random(0, FIELD[1])],
            direction: random(0, 360),
            speed: random(0.3, 1.6),
          }),
        ),
      ),
      vanish(),
    ],
  });
  return defineGame({
    field: FIELD,
    player: {
      kind: ship({ hit: circle(2), size: [28, 28], look: { layer: 80 } }),
      x: 400,
      y: 500,
      graze: { radius: 20, score: 1 },
    },
    stages: [{ commands: [], placed: [{ kind: sower, x: 0, y: 0 }] }],
    look: { effects: { 'hit:player': {} } },
  });
}
