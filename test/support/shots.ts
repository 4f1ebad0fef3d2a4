import { World, type Game, type WorldOptions } from 'hantei';

/** Enemies' shots as they stand, oldest first. */
export function shotsOf(world: World) {
  return world
    .objects('enemy-shot')
    .map(({ kind, x, y, direction, speed, age }) => ({ kind, x, y, direction, speed, age }));
}

/** Runs a game with a ship that nothing hurts. `births` holds each shot as it was at the end of the tick that fired it. */
export function watch(game: Game, ticks: number, options: WorldOptions = {}) {
  const world = new World(game, { invincible: true, ...options });
  const births = [];
  let newest = 0;
  for (let tick = 0; tick < ticks; tick++) {
    world.step();
    for (const { id, kind, x, y, direction, speed } of world.objects('enemy-shot')) {
      if (id <= newest) continue;
      births.push({ tick, kind, x, y, direction, speed });
      newest = id;
    }
  }
  return {
    world,
    births,
    ticks: births.map(({ tick }) => tick),
    directions: births.map(({ direction }) => direction),
    speeds: births.map(({ speed }) => speed),
    shots: shotsOf(world),
    emitter: world.objects('enemy')[0],
  };
}

/** Data without the places that it was written at. */
export const unsourced = (data: unknown) =>
  JSON.parse(JSON.stringify(data, (key, value) => (key === 'source' ? undefined : value)));
