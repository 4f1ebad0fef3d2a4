/** The overlay that shows what really hits, as the simulation itself places it. */
import type { PlacedShape } from '../../sim/views.ts';
import type { World } from '../../sim/world.ts';
import type { Quads } from './quads.ts';

const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

function outline(quads: Quads, { x, y, ux, uy, vx, vy, radius }: PlacedShape, code: number): void {
  const corners = CORNERS.map(([u, v]) => [x + u * ux + v * vx, y + u * uy + v * vy]);
  const point = !ux && !uy && !vx && !vy;
  corners.forEach(([fromX, fromY], index) => {
    const [toX, toY] = corners[(index + 1) % 4];
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (length > 0) {
      const out = radius / length;
      const [dx, dy] = [(toY - fromY) * out, (fromX - toX) * out];
      Object.assign(quads, { x: fromX + dx, y: fromY + dy, toX: toX + dx, toY: toY + dy }).line(code);
    }
    if (radius > 0 && (length > 0 || (point && index === 0))) {
      Object.assign(quads, { x: fromX, y: fromY, toX: fromX + radius, toY: fromY }).ring(code);
    }
  });
}

/** `friend` and `foe` are the codes of the lines for each side. */
export function drawHitBoxes(quads: Quads, world: World, friend: number, foe: number): void {
  quads.plain();
  quads.scaleX = 0.5;
  for (const object of world.objects()) {
    for (const shape of object.hitShapes()) outline(quads, shape, object.faction.startsWith('enemy') ? foe : friend);
  }
}
