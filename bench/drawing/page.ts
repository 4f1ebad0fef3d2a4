/** The page's side of `drawing` and `million`: one world, drawn in turn by Hantei and by PixiJS. */
import type { World } from 'hantei';
import { Container, Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { checkPictures, hantei, MOMENT, timeFrames, warmUp, withoutDrawing } from './frames.ts';
import type { FrameTimes, Painter, Setting } from './frames.ts';
import { SIDE, SPRITE, SQUARES, still } from './scenes.ts';

/** PixiJS at its quickest: no application or ticker, one texture, fixed particles, and only positions uploaded. */
async function pixi(world: World, resolution: number): Promise<Painter> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: SIDE, height: SIDE, resolution, antialias: false, background: 0 });
  const side = SPRITE * resolution;
  const art = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = art.getContext('2d') as CanvasRenderingContext2D;
  context.scale(resolution, resolution);
  for (const [length, fillStyle] of SQUARES)
    Object.assign(context, { fillStyle }).fillRect((SPRITE - length) / 2, (SPRITE - length) / 2, length, length);
  const texture = Texture.from({ resource: art, resolution });
  const particles = Array.from({ length: world.bullets }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const dynamicProperties = { position: true, rotation: false, vertex: false, uvs: false, color: false };
  const stage = new Container();
  stage.addChild(new ParticleContainer({ texture, particles, dynamicProperties })).update();
  return {
    name: 'pixi',
    world,
    gl: renderer.gl as WebGL2RenderingContext,
    draw() {
      const { x, y, vx, vy } = world.layers.enemyShots;
      for (let i = 0; i < particles.length; i++) {
        const particle = particles[i];
        particle.x = x[i] - vx[i] * (1 - MOMENT);
        particle.y = y[i] - vy[i] * (1 - MOMENT);
      }
      renderer.render(stage);
    },
  };
}

/** A million are drawn at 1024 × 1024, and software GL draws only their last frame. */
export default async function measure({ n, gpu }: Setting): Promise<FrameTimes[]> {
  const isHuge = n >= 1_000_000;
  const world = still(n);
  const resolution = isHuge ? 2 : 1;
  const painters: [Painter, Painter] = [await hantei('hantei', world, resolution), await pixi(world, resolution)];
  await warmUp(painters, Math.max(60, 24_000_000 / n));
  const time = (): Promise<FrameTimes[]> => timeFrames(painters, gpu || n <= 20_000 ? 61 : isHuge ? 31 : 11);
  const times = await (isHuge && !gpu ? withoutDrawing(painters, time) : time());
  checkPictures(...painters);
  return times;
}
