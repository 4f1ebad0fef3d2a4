import { describe, expect, it } from 'vitest';
import { readGame } from '../../src/formats/read-game.ts';
import { gameData } from '../../src/formats/replay/game-data.ts';
import { World } from '../../src/sim/world.ts';
import { bytes } from '../support/bytes.ts';

const JSON_GAME = `{
  "field": [512, 512],
  "player": { "kind": "ship", "x": 256, "y": 448, "speed": 4 },
  "kinds": {
    "ship": { "faction": "player", "life": 3, "size": [4, 4] },
    "wall": { "faction": "enemy", "size": [100, 4], "anchor": "center", "score": 10 },
    "dart": { "faction": "player-shot", "size": [2, 2] }
  },
  "stage": [
    { "tick": 0, "kind": "wall", "x": 256, "y": 100 },
    { "tick": 0, "kind": "dart", "x": 256, "y": 400, "vy": -40 }
  ]
}`;

const YAML_GAME = `field: [512, 512]
player: { kind: ship, x: 256, y: 448, speed: 4 }
kinds:
  ship: &ship { faction: 1, life: 3, size: [4, 4] }
  wall: { faction: -1, size: [100, 4], anchor: center, score: 10 }
  dart:
    faction: 2
    size: [2, 2]
stage:
  - { tick: 0, kind: wall, x: 256, y: 100 }
  - { tick: 0, kind: dart, x: 256, y: 400, vy: -40 }
`;

const json = (text: string | Uint8Array) => readGame(bytes(text), 'g.json');
const yaml = (text: string) => readGame(bytes(text), 'g.yaml');

describe('a game file', () => {
  it("has its one stage, with an entry's other keys as parameters", () => {
    expect(gameData(json(JSON_GAME)).stages).toEqual([
      {
        commands: [
          { tick: 0, command: 'spawn', kind: 'wall', x: 256, y: 100, params: {} },
          { tick: 0, command: 'spawn', kind: 'dart', x: 256, y: 400, params: { vy: -40 } },
        ],
      },
    ]);
  });

  it('may give a kind its velocity', () => {
    const withKind = (keys: string) => json(JSON_GAME.replace(', "vy": -40', '').replace('[2, 2]', `[2, 2], ${keys}`));
    const world = new World(withKind('"vy": -40'));
    world.step();
    world.step();
    expect(world.objects('player-shot')).toMatchObject([{ x: 256, y: 360 }]);
    expect(() => withKind('"vy": 1, "speed": 2')).toThrow('g.json:7: give "vx" and "vy" or');
  });

  it('may leave its player and its stage empty', () => {
    expect(gameData(yaml('field: [9, 9]\nkinds: {}\nplayer:\nstage:'))).toEqual({ field: [9, 9], kinds: {} });
  });

  it("may write a numeric command's argument as hexadecimal text", () => {
    const game = json('{ "field": [9, 9], "kinds": {}, "stage": [[10, 1, "0x01a00002"]] }');
    expect(game.stages?.[0].commands).toMatchObject([{ tick: 10, x: 416, y: 2 }]);
  });

  it('means the same in YAML, with numbers for factions', () => {
    expect(gameData(yaml(YAML_GAME))).toEqual(gameData(json(JSON_GAME)));
  });

  it('means the same in YAML with any line ends, and between empty documents', () => {
    for (const text of [
      YAML_GAME.replaceAll('\n', '\r'),
      YAML_GAME.replaceAll('\n', '\r\n'),
      `---\n${YAML_GAME}---\n`,
    ]) {
      expect(yaml(text)).toMatchObject({ kinds: { dart: { size: [2, 2] } } });
    }
  });

  it('means the same with a byte-order mark, in UTF-16, and with comments and trailing commas', () => {
    const loose = `// A game\n${JSON_GAME.replace('-40 }', '-40, },')}`;
    for (const contents of [`\ufeff${JSON_GAME}`, Buffer.from(JSON_GAME, 'utf16le'), loose]) {
      expect(gameData(json(contents))).toEqual(gameData(json(JSON_GAME)));
    }
  });

  it("takes mercy at the top too, where the player's own wins", () => {
    expect(yaml(`${YAML_GAME}mercy: 30`).player?.mercy).toBe(30);
    expect(yaml(`${YAML_GAME.replace('speed: 4', 'mercy: 5')}mercy: 30`).player?.mercy).toBe(5);
  });

  it('spells out numeric entries by its codes', () => {
    const { stages } = yaml(`${YAML_GAME}  - [10, 2, 0x01a00005]\ncodes: { 2: { kind: wall } }`);
    expect(stages?.[0].commands[2]).toMatchObject({ tick: 10, kind: 'wall', x: 416, y: 5, source: 'g.yaml:12' });
  });

  it('merges YAML anchors', () => {
    const { kinds } = yaml(YAML_GAME.replace('stage:', '  twin: { life: 9, <<: *ship }\nstage:'));
    expect(kinds.twin).toMatchObject({ faction: 'player', life: 9, size: [4, 4] });
  });

  it('may call a kind __proto__', () => {
    const game = json(JSON_GAME.replaceAll('"wall"', '"__proto__"'));
    const world = new World(game);
    for (let i = 0; i < 10; i++) world.step();
    expect(world.score).toBe(10);
    expect(() => json(JSON_GAME.replace('"wall": {', '"__proto__": { "lief": 1,'))).toThrow('did you mean "life"?');
  });

  it("labels its parts, so that the simulation's errors name their lines", () => {
    const game = yaml(YAML_GAME.replace('size: [2, 2]', 'size: [2, 2]\n    run:\n      - wait: 1\n      - fire: drat'));
    expect(() => new World(game)).toThrow(/^g\.yaml:11: .*unknown kind "drat"; did you mean "dart"\?/);
  });

  it.each([
    ['"life": 3', '"lief": 3', 'g.json:5: kinds.ship: unknown key "lief"; did you mean "life"?'],
    ['"field"', '"feild"', 'g.json:2: the file has no "field"; did you mean it for "feild"?'],
    ['"field": [512, 512],', '', 'g.json:1: the file has no "field"'],
    ['[512, 512]', '[512]', 'g.json:2: field must have 2 items'],
    ['[512, 512]', '[0, 512]', 'g.json:2: field[0] must be at least 1, but is 0'],
    ['[100, 4]', '[100, -4]', 'g.json:6: kinds.wall.size[1] must not be negative, but is -4'],
    ['"enemy"', '"enmy"', 'g.json:6: kinds.wall: unknown faction "enmy"; did you mean "enemy"?'],
    ['"center"', '"centre"', 'g.json:6: kinds.wall: unknown anchor "centre"; did you mean "center"?'],
    ['"score": 10', '"hit": { "shape": "circel" }', 'unknown shape "circel"; did you mean "circle"?'],
    ['"score": 10', '"hit": [{ "shape": "circle" }]', 'g.json:6: kinds.wall.hit[0] has no "radius"'],
    ['"kind": "dart"', '\n"kind": "drat"', 'g.json:12: unknown kind "drat"; did you mean "dart"?'],
    ['"kind": "ship"', '"kind": "toString"', 'g.json:3: unknown kind "toString"'],
    ['"tick": 0', '"tick": -1', 'g.json:10: stage[0].tick must not be negative, but is -1'],
    ['"tick": 0', '"tick": 0.5', 'g.json:10: stage[0].tick must be a whole number, but is 0.5'],
    ['"tick": 0', '"tikc": 0', 'g.json:10: stage[0] has no "tick"; did you mean it for "tikc"?'],
    [', "y": 100', '', 'g.json:10: the spawn has no "y"'],
    ['-40', '"fast"', 'g.json:11: stage[1].vy must be a finite number, but is "fast"'],
    ['-40', '1e999', 'g.json:11: stage[1].vy must be a finite number, but is Infinity'],
    ['-40', 'NaN', 'g.json:11: not valid JSON: invalid symbol at "NaN"'],
    ['100 },', '100 }', 'g.json:11: not valid JSON: comma expected'],
    ['"dart": {', '"wall": {', 'g.json:7: the key "wall" is already used on line 6'],
    ['"stage": [', '"stages": [], "stage": [', 'g.json:9: give "stage" or "stages", not both'],
    ['"stage": [', '"stage": [[1, 7, 0],', 'g.json:9: unknown code 7'],
    [JSON_GAME, 'null', 'g.json:1: the file must be an object'],
    [JSON_GAME, ' ', 'g.json:1: the file is empty'],
    [JSON_GAME, '[]', 'give it with --stage'],
  ])('is refused when %s becomes %s', (from, to, message) => {
    expect(() => json(JSON_GAME.replace(from, to))).toThrow(message);
  });

  it.each([
    ['-40', '.nan', 'g.yaml:11: stage[1].vy must be a finite number, but is NaN'],
    ['    size: [2, 2]', '\tsize: [2, 2]', 'g.yaml:8: not valid YAML'],
    ['    size: [2, 2]', '    size:', 'g.yaml:8: kinds.dart.size must be a list, but is empty'],
    ['[2, 2]', '&loop [*loop]', 'g.yaml:8: no anchor "loop" ends above this alias'],
    ['stage:', '---\nstage:', 'g.yaml:9: a second YAML document'],
  ])('is refused in YAML when %j becomes %j', (from, to, message) => {
    expect(() => yaml(YAML_GAME.replace(from, to))).toThrow(message);
  });

  it('is refused if its aliases stand for a billion values', () => {
    const levels = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(10).fill(`*a${i}`)}]`);
    expect(() => yaml(['a0: &a0 0', ...levels].join('\n'))).toThrow('g.yaml:7: aliases stand for more than');
  });

  it('is refused if it nests too deep, by brackets or by aliases', () => {
    const brackets = `{"field": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
    const chain = Array.from({ length: 300 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}]`).join('\n');
    expect(() => json(brackets)).toThrow('g.json:1: values are nested more than 256 deep');
    expect(() => yaml(brackets)).toThrow('g.yaml:1: values are nested more than 256 deep');
    expect(() => yaml(`a0: &a0 0\n${chain}`)).toThrow('values are nested more than 256 deep');
  });
});
