import { existsSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { action, bullet, direction, file, fire, ramp, ref, repeat, speed, top, wait } from '../support/bulletml.ts';
import { sandbox } from '../support/cli.ts';

const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const STREAM = top(repeat(3, action('', fire(direction(90, 'absolute'), speed(10)), wait(2))));

async function pixelsOf(png: Buffer) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const brightness = (x: number, y: number) => Math.max(...context.getImageData(x, y, 1, 1).data.slice(0, 3));
  return { size: [image.width, image.height], brightness };
}

describe('hantei pattern', () => {
  it('counts the shots after each tick, and lists them by birth index', () => {
    const box = sandbox({
      'a.xml': top(fire(bullet(action('', '<vanish/>'))), wait(1), fire(direction(90, 'absolute'), speed(10))),
    });
    expect(box.json('pattern', './a.xml', '--ticks', '3', '--at', '0,3', '--emitter', '10,20')).toEqual({
      file: './a.xml',
      fired: [1, 2, 2],
      live: [1, 1, 1],
      snapshots: { 0: { emitter: [10, 20], bullets: [] }, 3: { emitter: [10, 20], bullets: [[1, 20, 20]] } },
    });
  });

  it('reads the rank, fixes the draws, and aims at the target, also outside the field', () => {
    const box = sandbox({ 'a.xml': top(fire(speed('$rank*8+$rand'))) });
    const { snapshots } = box.json(
      'pattern',
      'a.xml',
      '--rank',
      '1',
      '--rand',
      '0.25',
      '--target',
      '-900,128',
      '--at',
      '2',
    );
    expect(snapshots[2].bullets).toEqual([[0, 247.75, 128]]);
  });

  it('lets shots pass through the target, and culls them unless told not to', () => {
    const box = sandbox({ 'a.xml': top(fire(speed(10))) });
    const { live } = box.json('pattern', 'a.xml', '--ticks', '60');
    expect([live[36], live[59]]).toEqual([1, 0]);
    expect(box.json('pattern', 'a.xml', '--ticks', '60', '--no-cull').live[59]).toBe(1);
  });

  it('adds up the ticks of several --at', () => {
    const box = sandbox({ 'a.xml': '<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>' });
    expect(Object.keys(box.json('pattern', 'a.xml', '--at', '1,3', '--at', '2').snapshots)).toEqual(['1', '2', '3']);
  });

  it('an emitter that has vanished stays where it was', () => {
    const box = sandbox({ 'a.xml': top(ramp('changeSpeed', 1, speed(2)), wait(6), '<vanish/>') });
    expect(box.json('pattern', 'a.xml', '--at', '50').snapshots[50].emitter).toEqual([256, 138]);
  });

  it('runs modules and game files, where other objects take no birth index', () => {
    const box = sandbox({
      'a.ts': `import { arena, bullet, enemy, fire } from 'hantei';
        const [orb, drone] = [bullet, enemy].map((kind) => kind({ size: [4, 4] }));
        export default arena([fire(orb), fire(drone), fire(orb)]);`,
      'b.yaml': `
        field: [200, 200]
        kinds: {orb: {faction: enemy-shot, size: [4, 4]}}
        stage: [{tick: 0, kind: orb, x: 1, y: 1}, {tick: 0, kind: orb, x: 2, y: 2}]
        patterns: {pair: {run: {fire: orb, ways: 2}}}`,
    });
    const births = (...args: string[]) => box.json('pattern', ...args, '--at', '1').snapshots[1].bullets;
    expect(births('a.ts')).toEqual([
      [0, 256, 128],
      [1, 256, 128],
    ]);
    expect(births('b.yaml')).toEqual([
      [0, 1, 1],
      [1, 2, 2],
    ]);
    expect(births('b.yaml', '--pattern', 'pair')).toEqual([
      [0, 100, 50],
      [1, 100, 50],
    ]);
  });

  it('a bad file does not stop the others', () => {
    const box = sandbox({ 'bad.xml': top('\n<fier/>'), 'good.xml': STREAM });
    const { status, stdout, stderr } = box.run('pattern', 'bad.xml', 'gone.xml', 'good.xml', '--ticks', '1', '--json');
    expect(status).toBe(2);
    expect(jsonLines(stdout)).toEqual([
      { file: 'bad.xml', error: 'bad.xml:2: unknown element "fier"; did you mean "fire"?' },
      { file: 'gone.xml', error: expect.stringContaining('gone.xml: no such') },
      { file: 'good.xml', fired: [1], live: [1], snapshots: {} },
    ]);
    expect(stderr).toContain('bad.xml:2: unknown element');
  });

  it('says what happened in a line without --json', () => {
    const { stdout } = sandbox({ 'a.xml': STREAM }).run('pattern', 'a.xml');
    expect(stdout).toBe('a.xml: 3 fired in 300 ticks; 0 live at the end, 3 at most\n');
  });

  it.each([
    [['--ticks', '5', '--at', '6'], 'after the last tick'],
    [['--rand', '2'], 'from 0 to 1'],
    [['a.xml', '--gif', 'a.gif'], '--gif takes one file'],
    [['--png', 'a.xml'], 'read by the same command'],
  ])('refuses %j', (args, words) => {
    const box = sandbox({ 'a.xml': STREAM });
    expect(box.run('pattern', 'a.xml', ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
    expect(String(box.read('a.xml'))).toBe(STREAM);
  });
});

describe('a runaway pattern', () => {
  const loop = (...commands: string[]) => file(`${action('top', ref('action', 'a'))}\n${action('a', ...commands)}`);
  const cell = fire(speed(0), ref('bullet', 'cell'));

  it.each([
    ['recursion that never pauses', loop(ref('action', 'a'))],
    ['recursion that never returns', loop(ref('action', 'a'), wait(1))],
    ['a billion shots in one tick', loop(repeat(1e9, action('', fire())))],
    [
      'bullets that double for ever',
      file(`${action('top', cell)}\n<bullet label="cell">${action('', cell, cell)}</bullet>`),
    ],
  ])('%s ends with its file and line', (_, xml) => {
    const { status, stderr } = sandbox({ 'a.xml': xml }).run('pattern', 'a.xml');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^a\.xml:2: .*limit.*\n$/)]);
  });

  it('is not one that fires 10,000 shots in a tick', () => {
    const box = sandbox({ 'a.xml': top(repeat(10_000, action('', fire(bullet(action('', wait(5), '<vanish/>')))))) });
    expect(box.json('pattern', 'a.xml', '--ticks', '1').live).toEqual([10_000]);
  });
});

describe('pictures', () => {
  it('--png shows the shots where they are', async () => {
    const box = sandbox({ 'a.xml': STREAM });
    expect(box.run('pattern', 'a.xml', '--ticks', '11', '--png', 'a.png').status).toBe(0);
    const { size, brightness } = await pixelsOf(box.read('a.png'));
    expect(size).toEqual([512, 512]);
    expect([356, 346, 336].map((x) => brightness(x, 128) > 200)).toEqual([true, false, true]);
  });

  it('many files make a contact sheet, with a place for one that failed', async () => {
    const box = sandbox({ 'a.xml': STREAM, 'b.xml': '<', 'c.xml': STREAM });
    expect(
      box.run('pattern', 'a.xml', 'b.xml', 'c.xml', '--ticks', '11', '--png', 's.png', '--columns', '3', '--scale', '1')
        .status,
    ).toBe(2);
    const { size, brightness } = await pixelsOf(box.read('s.png'));
    expect(size).toEqual([3 * 518 + 6, 544]);
    expect([0, 1, 2].map((cell) => brightness(6 + cell * 518 + 356, 6 + 128) > 200)).toEqual([true, false, true]);
  });

  it.each([120, 144, 240])('a GIF of two seconds at %d Hz lasts two seconds', (tickRate) => {
    const box = sandbox({ 'a.json': { field: [16, 16], tickRate, kinds: {} } });
    expect(box.run('pattern', 'a.json', '--ticks', String(2 * tickRate - 1), '--gif', 'a.gif').status).toBe(0);
    const blocks = box.read('a.gif').toString('latin1').split('\x21\xf9\x04').slice(1);
    const hundredths = blocks.map((block) => block.charCodeAt(1));
    expect(Math.min(...hundredths)).toBeGreaterThanOrEqual(2);
    expect(Math.abs(hundredths.reduce((sum, delay) => sum + delay) - 200)).toBeLessThan(5);
  });

  it('expands a glob that the shell left alone, unless a file has that name', () => {
    const box = sandbox({ 'p/b.xml': STREAM, 'p/a.xml': STREAM, 'p/[a].xml': STREAM });
    const { stdout, stderr } = box.run('pattern', 'p/?.xml', 'p/[a].xml', 'p/*.yaml', '--ticks', '1', '--json');
    expect(jsonLines(stdout).map(({ file }) => file)).toEqual(['p/a.xml', 'p/b.xml', 'p/[a].xml', 'p/*.yaml']);
    expect(stderr).toContain('p/*.yaml: no such');
  });

  it('--warnings-as-errors holds back every result when a later file warns', () => {
    const box = sandbox({
      'a.xml': STREAM,
      'b.json': { field: [9, 9], kinds: {}, look: { effects: { 'cue:x': {} } } },
    });
    const result = box.run('pattern', 'a.xml', 'b.json', '--ticks', '1', '--png', 'a.png', '--warnings-as-errors');
    expect([result.status, result.stdout, existsSync(box.path('a.png'))]).toEqual([2, '', false]);
  });

  it('--gif has a frame for every third tick', async () => {
    const box = sandbox({ 'a.xml': STREAM });
    expect(box.run('pattern', 'a.xml', '--from', '11', '--ticks', '20', '--gif', 'a.gif').status).toBe(0);
    const gif = box.read('a.gif');
    expect(gif.toString('latin1').split('\x21\xf9\x04')).toHaveLength(1 + 4);
    expect((await pixelsOf(gif)).brightness(356, 128)).toBeGreaterThan(200);
  });

  it('nothing is written for a file that fails', () => {
    const box = sandbox({ 'a.xml': top(wait(9), ref('action', 'gone')) });
    expect(box.run('pattern', 'a.xml', '--png', 'a.png', '--gif', 'a.gif').status).toBe(2);
    expect([existsSync(box.path('a.png')), existsSync(box.path('a.gif'))]).toEqual([false, false]);
  });
});
