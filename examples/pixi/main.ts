import { aim, arena, bullet, circle, every, fan, parallel, spiral, World } from 'hantei';
import { Application } from 'pixi.js';
import { WorldView } from './view.ts';

const TICK_MS = 1000 / 60;

const seed = bullet({ size: [5, 12], hit: circle(2), turns: true });
const game = arena(
  parallel(spiral(5, seed, { turn: 11, every: 4 }), every(50, fan(7, seed, { direction: aim(), arc: 40, speed: 3 }))),
);
export const world = new World(game, { invincible: true });

export const app = new Application();
await app.init({ width: game.field[0], height: game.field[1], background: '#070918', preference: 'webgl' });
document.body.append(app.canvas);
const view = app.stage.addChild(new WorldView());

let owed = 0;
app.ticker.add(({ deltaMS }) => {
  for (owed += deltaMS / TICK_MS; owed >= 1; owed--) world.step();
  view.show(world, owed);
});
