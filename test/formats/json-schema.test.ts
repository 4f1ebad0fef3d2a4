import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import classic from '../../games/classic/index.ts';
import { readGame } from '../../src/formats/index.ts';
import { exactJson } from '../../src/formats/json.ts';
import { gameData } from '../../src/formats/replay/game-data.ts';
import { World } from '../../src/index.ts';
import { bytes } from '../support/bytes.ts';

const fits = new Ajv({ strict: false }).compile(createRequire(import.meta.url)('hantei/game.schema.json'));
const text = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const SAMPLE = text('fixtures/game.yaml');

describe("the package's JSON Schema", () => {
  it.each([
    'fixtures/game.yaml',
    ...['scripts', 'contacts', 'trigonometry'].map((name) => `../golden/scenes/${name}.yaml`),
  ])('passes %s', (path) => expect(fits(parse(text(path))), JSON.stringify(fits.errors?.at(0))).toBe(true));

  it.each([
    ['a key', 'life: 2\n', 'lief: 2\n'],
    ['a size', '[24, 24]', '[24, -24]'],
    ['a step', '{ wait: 6 }', '{ wiat: 6 }'],
    ['the look', 'stage:', 'look: { knids: {} }\nstage:'],
  ])('finds a fault in %s', (_, from, to) => {
    expect(fits(parse(SAMPLE.replace(from, to)))).toBe(false);
  });

  it('passes a TypeScript game written out as JSON, which then plays the same', () => {
    const json = exactJson({ ...gameData(classic), look: classic.look });
    expect(fits(JSON.parse(json))).toBe(true);
    const hashes = [classic, readGame(bytes(json), 'classic.json')].map((game) => {
      const world = new World(game);
      while (world.tick < 300) world.step();
      return world.hash();
    });
    expect(hashes[1]).toBe(hashes[0]);
  });
});
