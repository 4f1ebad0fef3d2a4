/** The page's side of `animated`: bullets that change their picture, beside as many still ones. */
import { checkPictures, hantei, timeFrames, warmUp, withoutDrawing, type FrameTimes, type Setting } from './frames.ts';
import { curving, mixed, still } from './scenes.ts';

export default async function measure({ n, gpu }: Setting): Promise<FrameTimes[]> {
  const painters = [
    await hantei('hantei', mixed(n)),
    await hantei('still', still(n)),
    await hantei('curving', curving(n)),
  ];
  await warmUp(painters, 24_000_000 / n);
  const time = (): Promise<FrameTimes[]> => timeFrames(painters, 61);
  const times = await (gpu || n <= 20_000 ? time() : withoutDrawing(painters, time));
  for (const painter of [painters[0], painters[2]]) {
    const plain = await hantei('quads', painter.world);
    Object.assign(Reflect.get(plain.picture, 'output') as object, { drawsCrowds: false });
    checkPictures(painter, plain);
  }
  return times;
}
