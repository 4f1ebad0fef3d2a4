/** Runs in Chromium: the bytes that a tick and its picture allocate in each boss attack. */
import type { World } from 'hantei';
import { createPicture } from 'hantei/web';
import { endless, fights, stepSideToSide } from '../fights.ts';
import { median } from '../race.ts';

const FRAMES = 100;
const used = (): number => (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;

export default async function measure(): Promise<number[]> {
  const picture = await createPicture(endless);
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
  const worlds = fights();
  worlds.forEach(round);
  return worlds.map(round);
}
