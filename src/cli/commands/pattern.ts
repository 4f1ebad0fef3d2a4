/** `hantei pattern`: runs patterns against a target that stands still, and reports or draws their shots. */
import { basename, dirname, extname } from 'node:path';
import { Option, type Command } from 'commander';
import { HanteiError } from '../../sim/base/errors.ts';
import { tickRateOf } from '../../sim/definition/tick-rate.ts';
import { checkWritable, writeFile } from '../files.ts';
import { loadGame, locateGame } from '../load-game.ts';
import { addWorldOptions, listOf, numberIn, point, wholeNumber, worldOptions, type WorldFlags } from '../options.ts';
import { print, printError, printJson } from '../output.ts';
import { GifWriter } from '../pattern/gif-writer.ts';
import { expandGlobs } from '../pattern/globs.ts';
import { PatternRun, patternGame, type PatternRunOptions, type Snapshot } from '../pattern/pattern-run.ts';
import { copyOf, sheetPng, sheetScale, type Cell } from '../pattern/contact-sheet.ts';
import { stopIfWarned, warningsOption } from '../warnings.ts';

const DEFAULT_TICKS = 300;
const MAX_TICKS = 10_000_000;
/** Snapshots are held in memory, and printed as one string. */
const MAX_LISTED_BULLETS = 4_000_000;
const MAX_GIF_TICKS = 3600;
const MAX_CELLS = 2000;

interface Flags extends WorldFlags, PatternRunOptions {
  readonly ticks?: number;
  readonly rand?: number;
  readonly at?: number[];
  readonly png?: string;
  readonly gif?: string;
  readonly from?: number;
  readonly scale?: number;
  readonly columns?: number;
  readonly hitBoxes?: boolean;
  readonly json?: boolean;
  readonly warningsAsErrors?: boolean;
}

/** What is asked of each file. */
interface Plan extends Flags {
  readonly ticks: number;
  /** The ticks after which `--png` takes a picture. */
  readonly stills: ReadonlySet<number>;
  readonly scale: number;
}

interface Result {
  readonly patternRun: PatternRun;
  readonly snapshots: Record<number, Snapshot>;
  readonly cells: Cell[];
  readonly gifWriter: GifWriter | undefined;
}

function plan(files: readonly string[], flags: Flags): Plan {
  const { at = [], png, gif, from = 0 } = flags;
  const latest = at.reduce((most, tick) => Math.max(most, tick), 0);
  const ticks = flags.ticks ?? Math.max(flags.at ? latest : DEFAULT_TICKS, gif ? from + DEFAULT_TICKS : 0);
  if (latest > ticks) throw new HanteiError(`--at ${latest} is after the last tick; raise --ticks from ${ticks}`);
  if (gif !== undefined) {
    if (files.length > 1) throw new HanteiError('--gif takes one file; for many, --png makes a contact sheet');
    if (from > ticks) throw new HanteiError(`--from ${from} is after the last tick; raise --ticks from ${ticks}`);
    if (ticks - from > MAX_GIF_TICKS)
      throw new HanteiError(`a GIF holds at most ${MAX_GIF_TICKS} ticks; lower --ticks or raise --from`);
  }
  const stills = new Set(png === undefined ? [] : (flags.at ?? [ticks]));
  const cells = stills.size * files.length;
  if (cells > MAX_CELLS) throw new HanteiError(`a contact sheet holds at most ${MAX_CELLS} pictures, not ${cells}`);
  for (const out of [png, gif]) if (out !== undefined) checkWritable(out, files);
  return { ...flags, ticks, stills, scale: flags.scale ?? sheetScale(cells) };
}

const titleOf = (file: string): string => basename(file, extname(file));

async function runFile(file: string, plan: Plan): Promise<Result> {
  const { ticks, stills, gif, from = 0, scale, hitBoxes = false } = plan;
  const options = { ...worldOptions(plan), fixedRandom: plan.rand, target: plan.target };
  const game = patternGame(await loadGame(file), plan, options.stage);
  const patternRun = new PatternRun(game, options);
  const drawing = stills.size > 0 || gif !== undefined ? await import('../headless-picture.ts') : undefined;
  const picture = await drawing?.headlessPicture(game, { scale, hitBoxes, folder: dirname(locateGame(file).path) });
  const result: Result = {
    patternRun,
    snapshots: {},
    cells: [],
    gifWriter: gif === undefined ? undefined : new GifWriter(tickRateOf(game)),
  };
  const sampled = new Set(plan.json ? plan.at : []);
  let listed = 0;
  for (let tick = 0; tick <= ticks; tick++) {
    if (tick > 0) {
      patternRun.step();
      picture?.observe(patternRun.world);
    }
    if (sampled.has(tick)) {
      if ((listed += patternRun.world.bullets) > MAX_LISTED_BULLETS) {
        throw new HanteiError(
          `the snapshots hold more than ${MAX_LISTED_BULLETS} bullets; ask for fewer with --at`,
          file,
        );
      }
      result.snapshots[tick] = patternRun.snapshot();
    }
    if (picture && stills.has(tick)) {
      const caption = stills.size > 1 ? `${titleOf(file)}, tick ${tick}` : titleOf(file);
      result.cells.push({ caption, picture: await copyOf(picture.draw(patternRun.world)) });
    }
    const { gifWriter } = result;
    if (picture && gifWriter && tick >= from && (tick - from) % gifWriter.ticksPerFrame === 0)
      gifWriter.add(picture.draw(patternRun.world));
  }
  return result;
}

/** Gives the function that prints a file's line. It does not keep the world alive. */
function reporter(file: string, { patternRun: { fired, live, world }, snapshots }: Result, json?: boolean): () => void {
  if (json) return () => printJson({ file, fired, live, snapshots });
  const most = live.reduce((a, b) => Math.max(a, b), 0);
  const line = `${file}: ${world.fired} fired in ${world.tick} ticks; ${world.bullets} live at the end, ${most} at most`;
  return () => print(line);
}

async function run(names: string[], flags: Flags): Promise<void> {
  const files = expandGlobs(names);
  const asked = plan(files, flags);
  const cells: Cell[] = [];
  // A later file's warning must keep the earlier ones' results back too.
  const held: (() => void)[] = [];
  const give = (output: () => void): void => (flags.warningsAsErrors ? void held.push(output) : output());
  for (const file of files) {
    let result: Result;
    try {
      result = await runFile(file, asked);
    } catch (error) {
      if (process.env.HANTEI_DEBUG) console.error(error);
      const named = error instanceof HanteiError && error.source !== undefined;
      const message = named
        ? error.message
        : `${file}: ${error instanceof HanteiError ? error.message : String(error)}`;
      process.exitCode = 2;
      printError(message);
      if (flags.json) give(() => printJson({ file, error: message }));
      cells.push(...[...asked.stills].map(() => ({ caption: titleOf(file) })));
      continue;
    }
    const { gifWriter } = result;
    give(reporter(file, result, flags.json));
    cells.push(...result.cells);
    if (gifWriter) give(() => writeFile(flags.gif as string, gifWriter.finish()));
  }
  stopIfWarned();
  for (const output of held) output();
  if (flags.png !== undefined && cells.some(({ picture }) => picture)) {
    const byMoment = files.length > 1 && asked.stills.size > 1 ? asked.stills.size : undefined;
    writeFile(flags.png, await sheetPng(cells, flags.columns ?? byMoment));
  }
}

export function define(command: Command): void {
  command
    .summary('run bullet patterns, and count or draw their shots')
    .description('Run each file against a target that stands still and is never hurt, and count or draw its shots.')
    .argument(
      '<files...>',
      'BulletML files, or games in any form: a module that exports arena(...), a game file, kasuri',
    )
    .option(
      '--ticks <number>',
      `how many ticks to run (default: ${DEFAULT_TICKS}, or the last of --at)`,
      wholeNumber(0, MAX_TICKS),
    )
    .option('--rand <number>', 'give every random draw this value, from 0 to 1', numberIn(0, 1))
    .addOption(new Option('--emitter <x,y>', 'where the first enemy starts').argParser(point).conflicts('phase'))
    .option('--target <x,y>', 'a place to aim at, instead of the ship', point)
    .option('--no-cull', 'keep shots that leave the field')
    .option(
      '--at <ticks>',
      'after these ticks, list the shots (--json) or take a picture (--png)',
      listOf(wholeNumber(0, MAX_TICKS)),
    )
    .addOption(
      new Option('--pattern <name>', "run one of the game's named patterns alone").conflicts(['phase', 'startStage']),
    );
  addWorldOptions(command)
    .option('--png <file>', 'write a picture of the last tick; of many files or ticks, a contact sheet')
    .option('--gif <file>', 'write an animation of one file')
    .option('--from <tick>', 'where the animation starts (default: 0)', wholeNumber(0, MAX_TICKS))
    .option('--scale <number>', "pixels to one of the field's (default: 1, less on a sheet)", numberIn(0.05, 4))
    .option('--columns <number>', 'pictures across a contact sheet', wholeNumber(1, 100))
    .option('--hit-boxes', 'draw the hit shapes too')
    .addOption(warningsOption())
    .option('--json', 'print a line a file: {file, fired, live, snapshots} or {file, error}')
    .addHelpText(
      'after',
      `
A bad file doesn't stop the others, and makes the exit status 2.

Examples:
  hantei pattern spiral.ts --gif spiral.gif
  hantei pattern "bulletml/*.xml" --ticks 120 --png sheet.png
  hantei pattern boss.xml --rank 1 --rand 0.5 --no-cull --at "30,60" --json`,
    )
    .action(run);
}
