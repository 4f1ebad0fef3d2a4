/** Runs in Chromium: the bytes that a tick and its picture allocate in each of Kasuri's attacks, and last in a fight with every feature. */
import { World, type Game } from 'hantei';
import { createPicture } from 'hantei/web';
import { endless, fights, stepSideToSide } from '../fights.ts';
import { median } from '../race.ts';
import { everyFeature } from './every-feature.ts';

const FRAMES = 100;
const used = (): number => (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;

async function measure(game: Game, worlds: readonly World[]): Promise<number[]> {
  const picture = await createPicture(game);
  // Tiny, since software GL would take minutes otherwise.
  picture.resize(24, 28, 1);
  const stretch = (world: World): number => {
    const before = used();
    for (let frame = 0; frame < FRAMES; frame++) {
      stepSideToSide(world);
      picture.observe(world);
      picture.draw(world, 0.5);
    }
    return (used() - before) / FRAMES;
  };
  // The median ignores stretches that include a garbage collection or paint new art. The first round warms up the JIT.
  const round = (world: World): number => median(Array.from({ length: 9 }, () => stretch(world)));
  worlds.forEach(round);
  return worlds.map(round);
}

export default async function measureAll(): Promise<number[]> {
  return [...(await measure(endless, fights())), ...(await measure(everyFeature, [new World(everyFeature)]))];
}
