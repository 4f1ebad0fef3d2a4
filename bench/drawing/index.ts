/** The workloads that draw, in Chromium: on software GL, or with `--gpu` on a real one. */
import { inBrowser } from '../in-browser.ts';
import type { Row } from '../race.ts';
import type { FrameTimes, Setting } from './frames.ts';

/** With these, headless Chromium uses an NVIDIA GPU. */
const GPU_FLAGS = [
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  '--use-angle=vulkan',
  '--enable-features=Vulkan',
  '--disable-vulkan-surface',
];
const SOFTWARE = /swiftshader|llvmpipe|lavapipe|softpipe|software|basic render|no WebGL2/i;

/** Where the workloads draw. */
export interface Graphics {
  readonly name: string;
  readonly gpu: boolean;
}

export const flagsFor = (gpu: boolean): string[] => (gpu ? GPU_FLAGS : []);

const run = <Result>(page: string, gpu: boolean, setting?: Setting): Promise<Result> =>
  inBrowser(new URL(page, import.meta.url), setting, flagsFor(gpu));

/** Throws if a real GPU is asked for, and Chromium has none. */
export async function findGraphics(gpu: boolean): Promise<Graphics> {
  const name = await run<string>('renderer.ts', gpu);
  if (gpu && SOFTWARE.test(name)) throw new Error(`--gpu needs a real GPU, but Chromium draws with: ${name}`);
  return { name, gpu };
}

async function timesOf(page: string, sizes: number[], { gpu }: Graphics): Promise<(FrameTimes & Setting)[]> {
  const all = [];
  for (const n of sizes)
    for (const times of await run<FrameTimes[]>(page, gpu, { n, gpu })) all.push({ ...times, n, gpu });
  return all;
}

/** Each row's `ms` is the JavaScript time of a frame, `sent` its bytes, and `gpu` what WebGL ran on. */
const javaScriptRows =
  (workload: string, page: string) =>
  async (graphics: Graphics): Promise<Row[]> =>
    (await timesOf(page, [20_000, 200_000], graphics)).map(({ name, n, javaScript, sent }) => ({
      workload,
      n,
      contestant: name,
      ms: javaScript,
      sent,
      gpu: graphics.name,
    }));

export const drawing = javaScriptRows('drawing', 'page.ts');
export const animated = javaScriptRows('animated', 'animated.ts');

/** `million` is a tick and its finished picture, so it needs a real GPU. `million-js` is the JavaScript in that. */
export async function million(graphics: Graphics): Promise<Row[]> {
  const times = await timesOf('page.ts', [1_000_000], graphics);
  const rows = (workload: string, msOf: (times: FrameTimes) => number): Row[] =>
    times.map((each) => ({
      workload,
      n: each.n,
      contestant: each.name,
      ms: msOf(each),
      sent: each.sent,
      gpu: graphics.name,
    }));
  if (!graphics.gpu) console.error('bench: million: the finished picture is measured only with --gpu');
  return [
    ...(graphics.gpu ? rows('million', ({ finished }) => finished) : []),
    ...rows('million-js', ({ tick, javaScript }) => tick + javaScript),
  ];
}
