/** The overlay that shows what really hits, as the simulation itself places it. */
import type { PlacedShape } from '../../geometry/sweep.ts';
import type { World } from '../../sim/world.ts';
import type { Frame } from './frame.ts';
import { addInk } from './inks.ts';
import type { Page } from './page.ts';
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

/** The codes of the wash that dims the picture, and of the lines for each side. */
export interface Overlay {
  readonly shade: number;
  readonly friend: number;
  readonly foe: number;
}

export function addOverlay(page: Page): Overlay {
  return { shade: addInk(page, '#0008').flat, friend: addInk(page, '#3dff7a').ring, foe: addInk(page, '#ffee33').ring };
}

export function drawHitBoxes(frame: Frame, world: World, { shade, friend, foe }: Overlay): void {
  const { quads } = frame;
  quads.opacity = 1;
  frame.wash(shade);
  quads.scaleX = 0.5;
  for (const object of world.objects()) {
    for (const shape of object.hitShapes()) outline(quads, shape, object.faction.startsWith('enemy') ? foe : friend);
  }
}
