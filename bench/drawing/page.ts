/** The page's side of the drawing benchmark: one world, drawn in turn by Hantei and by PixiJS. */
import { World } from 'hantei';
import { createPicture } from 'hantei/web';
import { Container, Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { median } from '../race.ts';

const SIDE = 512;
const SPRITE = 8;
const FRAMES = 61;
const WARM_UP = 1200;
/** Between ticks, as most frames are. */
const MOMENT = 0.5;

interface Contestant {
  readonly gl: WebGL2RenderingContext;
  draw(): void;
}

export interface Drawing {
  /** Median JavaScript milliseconds a frame. */
  readonly ms: Record<'hantei' | 'pixi', number>;
  /** The share of pixels in which the two final pictures differ, and the share that bullets cover. */
  readonly mismatch: number;
  readonly covered: number;
  readonly gpu: string;
}

function drift(n: number): World {
  const dot = { draw: [{ box: [SPRITE - 2, SPRITE - 2], fill: '#ffffff30' }] } as const;
  const game = {
    field: [SIDE, SIDE],
    kinds: { dot: { faction: 'enemy-shot', size: [SPRITE, SPRITE], edge: 'wrap' } },
    look: { kinds: { dot }, stages: [{ scenery: {} }] },
  } as const;
  const world = new World(game);
  const draw = (most: number): number => world.random() * most;
  for (let i = 0; i < n; i++) world.spawn('dot', draw(SIDE), draw(SIDE), { vx: draw(4) - 2, vy: draw(4) - 2 });
  world.step();
  return world;
}

async function hantei(world: World): Promise<Contestant> {
  const picture = await createPicture(world.definition);
  return { gl: picture.canvas.getContext('webgl2') as WebGL2RenderingContext, draw: () => picture.draw(world, MOMENT) };
}

/** PixiJS at its quickest: no application or ticker, one texture, fixed particles, and only positions uploaded. */
async function pixi(world: World): Promise<Contestant> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: SIDE, height: SIDE, antialias: false, background: 0 });
  const art = Object.assign(document.createElement('canvas'), { width: SPRITE, height: SPRITE });
  Object.assign(art.getContext('2d') as CanvasRenderingContext2D, { fillStyle: '#ffffff30' }).fillRect(
    1,
    1,
    SPRITE - 2,
    SPRITE - 2,
  );
  const texture = Texture.from(art);
  const particles = Array.from({ length: world.bullets }, () => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const dynamicProperties = { position: true, rotation: false, vertex: false, uvs: false, color: false };
  const stage = new Container();
  stage.addChild(new ParticleContainer({ texture, particles, dynamicProperties })).update();
  return {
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

/** Reading pixels waits for the drawing to end, so that no contestant is timed while the other's work is under way. */
function read({ gl }: Contestant, side: number): Uint8Array {
  const pixels = new Uint8Array(side * side * 4);
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

/** Lets the engine optimise both, as a few seconds of play would. Software GL would take minutes to really draw them. */
async function warmUp(world: World, contestants: Contestant[]): Promise<void> {
  for (const { gl } of contestants) gl.drawElements = () => undefined;
  for (let frame = 0; frame < WARM_UP; frame++) {
    world.step();
    for (const contestant of contestants) contestant.draw();
    if (frame % 20 === 0) await new Promise(requestAnimationFrame);
  }
  for (const { gl } of contestants) Reflect.deleteProperty(gl, 'drawElements');
}

export default async function measure(n: number): Promise<Drawing> {
  const world = drift(n);
  const contestants = [await hantei(world), await pixi(world)];
  const times: number[][] = [[], []];
  await warmUp(world, contestants);
  for (const contestant of contestants) read(contestant, 1);
  for (let frame = 0; frame < FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    for (const index of frame & 1 ? [0, 1] : [1, 0]) {
      world.step();
      const began = performance.now();
      contestants[index].draw();
      times[index].push(performance.now() - began);
      read(contestants[index], 1);
    }
  }
  const [ours, theirs] = contestants.map((contestant) => {
    contestant.draw();
    return read(contestant, SIDE).filter((_, i) => i % 4 === 0);
  });
  const { gl } = contestants[0];
  return {
    ms: { hantei: median(times[0]), pixi: median(times[1]) },
    mismatch: ours.filter((value, i) => Math.abs(value - theirs[i]) > 24).length / ours.length,
    covered: ours.filter((value) => value > 24).length / ours.length,
    gpu: String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
  };
}
