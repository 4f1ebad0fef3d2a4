import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readStage, withStage } from '../../src/formats/stage/read-stage.ts';
import type { Game } from '../../src/script/game.ts';
import { HanteiError } from '../../src/sim/base/errors.ts';
import { World } from '../../src/sim/world.ts';
import { bytes } from '../support/bytes.ts';

const read = (contents: string | Uint8Array, name = 's.csv') => readStage(bytes(contents), name);
const spawns = (contents: string | Uint8Array, name?: string) =>
  read(contents, name).map(({ tick, kind, x, y }) => [tick, kind, x, y]);

const TWO = [
  [10, 'fairy', 12.5, -16],
  [1000, 'wisp', 416, 0],
];
const PLAIN = 'tick,kind,x,y\n10,fairy,12.5,-16\n1000,wisp,416,0\n';
const ROWS = PLAIN.slice(PLAIN.indexOf('\n') + 1);

describe('a stage table means the same', () => {
  it.each<[string, string | Uint8Array]>([
    ['as plain CSV', PLAIN],
    ['with CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['with CR alone', PLAIN.replaceAll('\n', '\r')],
    ['without its last newline', PLAIN.trim()],
    ['with Ctrl-Z at its end', `${PLAIN}\x1a`],
    ['with a byte-order mark', `\ufeff${PLAIN}`],
    ['with tabs', PLAIN.replaceAll(',', '\t')],
    ['with bars', PLAIN.replaceAll(',', ' | ')],
    ['aligned with blanks', 'tick  kind   x     y\n  10  fairy  12.5  -16  \n1000  wisp   416   0'],
    ['with a sep= line', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
    ['with every cell quoted', PLAIN.replace(/[^,\n]+/g, '"$&"')],
    ['with blanks around quotes', PLAIN.replace(/[^,\n]+/g, ' "$&" ')],
    ['as UTF-16 with a mark', Buffer.from(`\ufeff${PLAIN}`, 'utf16le')],
    ['as big-endian UTF-16 without one', Buffer.from(PLAIN, 'utf16le').swap16()],
    ['with other names, cases and units', `Frame,Enemy,Pos X (px),pos_y\n${ROWS}`],
    ['with Japanese names', `フレーム,種類,Ｘ座標,Ｙ座標\n${ROWS}`],
    ['under a Japanese comment alone', `/カウンタ,敵の種類,x座標,y座標,アイテム1,2,3\n${ROWS}`],
    ['with numbers and repeats among its names', `tick,kind,x,y,item,item,3\n${ROWS}`],
    ['under a title with a number', `1,Forest\n${PLAIN}`],
    ['with rows and columns in another order', 'y,x,kind,tick\n0,416,wisp,1000\n-16,12.5,fairy,10'],
    ['under titles and among empty rows', `Stage 1, the "sky\n,,,\nType of enemy,by hand\n\n${PLAIN},,,\n`],
    ['shifted right by empty columns', PLAIN.replace(/^(?=.)/gm, ',,')],
    [
      'with captions and comments between rows',
      PLAIN.replace('1000', 'Wave 2,,,\n# a,"b\n// 5,wisp,0,0\n"/c,d",,\n1000'),
    ],
    ['with its header repeated', PLAIN.replace('1000', 'tick,kind,x,y\n1000')],
    ['with its header in a comment', `# Each tick, an enemy\n# ${PLAIN}`],
    ['with a second header in another order', 'tick,kind,x,y\n10,fairy,12.5,-16\nkind,tick,y,x\nwisp,1000,0,416'],
    ['with cells beyond its header', PLAIN.replace('416,0', '416,0,-1,-1')],
    ['with decimal commas and a thousands dot', 'tick;kind;x;y\n10;fairy;12,5;-16\n1.000;wisp;416,0;0'],
    ['with a row of units', PLAIN.replace('\n', '\nticks,,px,px\n')],
    ['with a row of dashes', PLAIN.replace('\n', '\n-,,---,-\n')],
    ['with a thousands comma', PLAIN.replace('1000', '"1,000"')],
    ['with quoted decimal commas', PLAIN.replace('12.5', '"12,5"')],
    ['with numbers as people type them', 'tick,kind,x,y\n１０,fairy,+1.25e1,−16\n1\u00a0000,wisp,0x1A0,0.00 # top'],
    ['after a comment of bytes in no encoding', bytes('/', [0x81, 0xff, 0xfe, 0x85], '\n', PLAIN)],
  ])('%s', (_, contents) => {
    expect(spawns(contents)).toEqual(TWO);
  });

  it('as a JSON or YAML list, whatever the file is called', () => {
    const list = JSON.stringify(TWO.map(([tick, kind, x, y]) => ({ tick, kind, x, y })));
    const yaml = TWO.map(([tick, kind, x, y]) => `- tick: ${tick}\n  kind: ${kind}\n  x: ${x}\n  y: ${y}\n`).join('');
    for (const name of ['s.json', 's.txt']) expect(spawns(list, name)).toEqual(TWO);
    for (const name of ['s.YML', 'stage']) expect(spawns(yaml, name)).toEqual(TWO);
    expect(spawns(`{"stage": ${list}}`, 's.json')).toEqual(TWO);
  });
});

describe('a stage table', () => {
  it('takes a mark in one tick for a thousands mark if other ticks have no decimals', () => {
    expect(read('count;code;arg\n10;1;0\n1.000;1;0').map(({ tick }) => tick)).toEqual([10, 1000]);
  });

  it('keeps written order within a tick', () => {
    expect(read('tick,kind,x,y\n5,c,0,0\n1,b,0,0\n5,a,0,0').map(({ kind }) => kind)).toEqual(['b', 'c', 'a']);
  });

  it('gives other columns as parameters, and numbers for kinds as text', () => {
    const [command] = read('tick,kind,x,y,VY,hp,Note,mirror,tag,none,__proto__\n0,7,0,0,-2,3,"a, ""b""\nc",TRUE,12,,1');
    expect(command.kind).toBe('7');
    expect(JSON.stringify(command.params)).toBe(
      '{"vy":-2,"hp":3,"Note":"a, \\"b\\"\\nc","mirror":true,"tag":"12","__proto__":1}',
    );
  });

  it('takes count and type for parameters beside tick and kind', () => {
    expect(read('count,tick,type,kind,x,y\n5,1,red,a,0,0')[0]).toMatchObject({
      tick: 1,
      params: { count: 5, type: 'red' },
    });
  });

  it('does not take a first column of colours for comments', () => {
    expect(read('colour,tick,kind,x,y\n#ff0000,1,a,0,0')[0].params).toEqual({ colour: '#ff0000' });
  });

  it('needs no kind or place for other commands', () => {
    expect(read('tick,command,kind,x,y,name\n1,Cue,,,,boss\n2,,a,3,4')).toMatchObject([
      { command: 'cue', params: { name: 'boss' } },
      { command: 'spawn', kind: 'a' },
    ]);
  });

  it.each(['count,code,arg\n10,1,0x81a0ffff', '10,1,2174812159', 'Stage\n10;1;-2120155137'])(
    'unpacks the numeric form without a sign: %j',
    (text) => expect(spawns(text)).toEqual([[10, 'enemy1', 0x81a0, 0xffff]]),
  );

  it("takes the meaning of a code from the game's codes", () => {
    expect(readStage(bytes('5,2,0x00010002'), 's.csv', { 2: { kind: 'boss' } })).toMatchObject([
      { kind: 'boss', x: 1, y: 2 },
    ]);
  });

  it.each([
    ['Shift_JIS', [0x97, 0x64, 0x90, 0xb8], '妖精'],
    ['EUC-JP', [0xcd, 0xc5, 0xc0, 0xba], '妖精'],
    ['windows-1252', [0x66, 0xe9, 0x65], 'fée'],
    ['UTF-8', [...Buffer.from('妖精')], '妖精'],
  ])('reads a kind in %s, whatever its comments are in', (_, kind, name) => {
    expect(read(bytes('/', [0xff, 0x81], '\n/cnt,knd,x,y\n1,', kind, ',0,0'))[0].kind).toBe(name);
  });

  it("keeps the columns of another game's sheet", () => {
    const [{ params }] = read('cnt,knd,x,y,pattern,tag,speed,item,item\n1,a,0,0,3,01,fast,7,8');
    expect(params).toEqual({ pattern: 3, tag: '01', speed: 'fast', item: 7, 'item (2)': 8 });
  });

  it('has its pattern column checked only by a game that has patterns', () => {
    const game: Game = { field: [9, 9], kinds: { a: { faction: 'enemy', size: [1, 1] } } };
    const start = (game: Game) => new World(withStage(game, bytes('tick,kind,x,y,pattern\n0,a,0,0,3'), 's.csv'));
    expect(() => start(game)).not.toThrow();
    expect(() => start({ ...game, patterns: { 3: { run: [] } } })).not.toThrow();
    expect(() => start({ ...game, patterns: { 4: { run: [] } } })).toThrow('s.csv:2: unknown pattern "3"');
  });

  it('keeps a commented header that a later comment glosses in Japanese', () => {
    expect(read('/cnt,knd,x,y,hp\n/時刻,種類,x,y,体力\n1,a,0,0,5')[0].params).toEqual({ hp: 5 });
  });

  it.each([
    ['tick,kind,x\n1,a,0', 's.csv:1: missing column "y"'],
    ['Title\ntik,kind,x,y\n1,a,0,0', 's.csv:2: missing column "tick"; did you mean "tick" for "tik"?'],
    ['tick,kind,x\n', 's.csv:1: missing column "y"'],
    ['tick,kind,x,y,hp\n1,a,0,0,nan', 's.csv:2: hp must not be nan'],
    ['tick,kind,x,y,speed\n1,a,0,0,NaN', 's.csv:2: speed must not be NaN'],
    ['tick,kind,x,y,vx,VX\n1,a,0,0', 's.csv:1: two columns are named "vx"'],
    ['count,code\n1,1', 's.csv:1: missing column "arg"'],
    ['tick,kind,x,x\n1,a,0,0', 's.csv:1: two columns are named "x"'],
    ['time (s),kind,x,y\n1,a,0,0', 's.csv:1: the column "time (s)" must count ticks'],
    ['1,a,0,0', 's.csv:1: missing header'],
    ['', 's.csv:1: missing header'],
    [`1,a,0,0\n${PLAIN}`, 's.csv:1: missing header'],
    [`${PLAIN}1,a,NaN,0`, 's.csv:4: x must be a finite number, but is "NaN"'],
    [`${PLAIN}1,a,1e999,0`, 's.csv:4: x must be a finite number'],
    [`${PLAIN}1,a,${'9'.repeat(400)},0`, 's.csv:4: x must be a finite number'],
    [`${PLAIN}#REF!,a,0,0`, 's.csv:4: tick must be a finite number'],
    [`${PLAIN}-1,a,0,0`, 's.csv:4: tick must not be negative'],
    [`${PLAIN}1.5,a,0,0`, 's.csv:4: tick must be a whole number'],
    [`${PLAIN}1,,0,0`, 's.csv:4: the row has no kind'],
    [`${PLAIN}1,a,0`, 's.csv:4: the row has no y'],
    [`${PLAIN}1;a;0;0`, 's.csv:4: tick must be a finite number'],
    [`${PLAIN}1,"a,0,0\n2,b,0,0`, 's.csv:4: a quote is opened and never closed'],
    ['tick,kind,x,y,n\n1,a,0,0,"one\n2,b,0,0,"two\n', 's.csv:2: a quote is opened and never closed'],
    ['tick,kind,x,y,n\n1,a,0,0,"two\r\nlines"\r\n1,a,?,0', 's.csv:4: x must be'],
    ['tick,kind,x,y,vy\n1,a,0,0,fast', 's.csv:2: vy must be a finite number'],
    ['tick;kind;x;y\n1.000;a;0;0', 's.csv:2: tick "1.000" could be 1 or 1000'],
    ['count,code,arg\n1,1,0\n1,9,0', 's.csv:3: unknown code 9'],
    ['count,code,arg\n1,1,00800000', 's.csv:2: arg "00800000" looks hexadecimal'],
    ['count,code,arg\n1,1,0x100000000', 's.csv:2: arg must be a whole number'],
    ['PK\x03\x04\0\0', 's.csv: this is not a text file'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('is refused if it is over 16 MB', () => {
    expect(() => read(new Uint8Array(2 ** 24 + 1))).toThrow('s.csv: the file is too large');
  });

  it('is read or refused with its line, whatever is typed into it', () => {
    const noise = fc.string({ unit: fc.constantFrom(...',;\t"\n\r/# .-0x1ae'), maxLength: 8 });
    const property = fc.property(fc.nat(PLAIN.length), noise, (at, typed) => {
      try {
        for (const { tick, x, y } of read(PLAIN.slice(0, at) + typed + PLAIN.slice(at))) {
          expect([tick, x, y].every(Number.isFinite)).toBe(true);
        }
      } catch (error) {
        expect(error).toBeInstanceOf(HanteiError);
        expect((error as HanteiError).source).toMatch(/^s\.csv:\d+$/);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
