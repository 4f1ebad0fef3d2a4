/** The shape of a game file. The reader and the JSON Schema both come from it; the simulation checks what it means. */
import { z } from 'zod';
import { ANCHORS } from '../../geometry/rect.ts';
import type { Faction } from '../../sim/definition/game.ts';
import { COUNT, LARGEST } from '../../sim/definition/ranges.ts';

/** The factions' numbers, which a file may give for their names. */
export const FACTION_NUMBERS = new Map<unknown, Faction>([
  [1, 'player'],
  [2, 'player-shot'],
  [-1, 'enemy'],
  [-2, 'enemy-shot'],
]);

// These ranges are those of the rules. A test compares the two for every field.
const number = z.number().min(-LARGEST).max(LARGEST);
const amount = z.number().nonnegative().max(LARGEST);
const positive = z.number().positive().max(LARGEST);
const between = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
const count = between(0, COUNT.max);
const side = z.number().min(1).max(1e6);
const flag = z.boolean();
const name = z.string();
const pair = z.tuple([number, number]);
const size = z.tuple([amount, amount]);
const variables = z.record(name, number);
const faction = z.literal([...FACTION_NUMBERS.values(), 1, 2, -1, -2]);
const kindName = z.union([name, z.int()]);
const param = z.union([z.number(), name, flag]);

/** Parts that have readers of their own, which also check them. The ids let the JSON Schema fill them in. */
const program = z.unknown().meta({ id: 'Program' });
const look = z.unknown().meta({ id: 'Look' });

type Fields = Record<string, z.ZodType>;

/** An object with the `required` fields, any of the `optional` ones, and no others. */
function fields(required: Fields, optional: Fields = {}): z.ZodObject {
  return z.strictObject({ ...required, ...z.object(optional).partial().shape });
}

const shape = z
  .discriminatedUnion('shape', [
    fields({ shape: z.literal('box'), size }, { offset: pair, angle: number }),
    fields({ shape: z.literal('circle'), radius: amount }, { offset: pair }),
    fields({ shape: z.literal('capsule'), length: amount, radius: amount }, { offset: pair, angle: number }),
  ])
  .meta({ id: 'Shape' });

const phase = fields(
  { name, life: positive, run: program },
  { timeout: between(1, COUNT.max), bonus: number, shield: count, cancelScore: number, onEnd: program },
);

export const kindSchema = fields(
  {},
  {
    faction: faction.describe('player (1), player-shot (2), enemy (-1) or enemy-shot (-2).'),
    item: fields({}, { power: amount, life: amount, bombs: amount }).describe(
      'Makes it an item, which has no faction.',
    ),
    size: size.describe("The sprite's width and height."),
    anchor: z.enum(Object.keys(ANCHORS)).describe("The sprite's point that stands at the object's position."),
    hit: z.union([shape, z.array(shape).max(256)]).describe("Hit shapes; by default the sprite's rectangle."),
    laser: fields({ length: amount, width: amount }, { warning: count, duration: count }),
    trail: fields({ ticks: between(1, 1024), width: amount }).describe('Makes it a curved laser.'),
    turns: flag.describe("The sprite and hit shapes point along the object's direction."),
    life: positive.describe('1 by default.'),
    damage: amount.describe('1 by default.'),
    score: number.describe('Given when its life runs out.'),
    hurtBy: z.array(faction).describe('The factions that can hurt it.'),
    indestructible: flag,
    piercing: flag.describe('It trades with each target only once.'),
    edge: z.enum(['remove', 'keep', 'wrap', 'bounce']).describe("What happens at the field's edge."),
    direction: number.describe('Degrees clockwise from up.'),
    speed: number.describe('Pixels a tick.'),
    vx: number.describe('With vy, in place of direction and speed.'),
    vy: number.describe('With vx, in place of direction and speed.'),
    state: variables.describe("Each object's own variables, with their first values."),
    run: program,
    onHit: program,
    onDestroy: program,
    behaviour: name,
    hitTest: name,
    phases: z.array(phase).describe('Makes it a boss.'),
  },
).meta({ id: 'Kind' });

export const patternSchema = z.union([z.array(program), fields({ run: program }, { params: variables })]);

const mercy = count.describe('Ticks after a hit in which the ship trades nothing.');

const player = fields(
  { kind: kindName, x: number, y: number },
  {
    speed: amount.describe('Pixels a tick; 4 by default.'),
    focusSpeed: amount,
    mercy,
    weapons: z.array(fields({ run: program }, { power: amount, focused: program })),
    maxPower: amount,
    graze: fields({ radius: positive }, { score: number, run: program }),
    bomb: fields({ count, run: program }, { grace: count, mercy: count }),
    respawn: fields({ delay: count }, { powerLoss: amount }),
    extraLives: z.array(positive).describe('Scores at which the ship gains a life.'),
    attract: fields({ radius: amount }, { speed: positive, line: number }),
  },
);

const spawnFields = {
  kind: kindName,
  x: number,
  y: number,
  vx: number.describe('Pixels a tick.'),
  vy: number.describe('Pixels a tick, downward.'),
  direction: number,
  speed: number,
  life: number,
  params: z.record(name, param),
  run: program,
};

/** What only a spawn needs. A game's own command may mean anything by these names, so the reader leaves them to the rules. */
const SPAWN_RANGES = { life: { type: 'number', exclusiveMinimum: 0 }, mirror: { enum: [true, false, 1, 0] } };
const SPAWN_NEEDS = {
  required: ['kind', 'x', 'y'],
  properties: { ...SPAWN_RANGES, params: { properties: SPAWN_RANGES } },
};

const command = fields({ tick: count }, { command: name.describe('spawn by default.'), ...spawnFields })
  .catchall(param)
  .meta({ if: { properties: { command: { const: 'spawn' } } }, then: SPAWN_NEEDS });
// JSON has no hexadecimal numbers.
const argument = z.union([
  between(-(2 ** 31), 2 ** 32 - 1),
  z.string().regex(/^0[xX][0-9a-fA-F]{1,8}$/, 'such as "0x01a00000"'),
]);
const numericCommand = z.tuple([count, z.int().nonnegative(), argument]).describe('Count, code and argument.');

/** A stage's commands, as a game file or a file of their own holds them. */
export const commandsSchema = z.array(z.union([command, numericCommand])).meta({ id: 'Commands' });

const stage = fields(
  { commands: commandsSchema },
  {
    name,
    placed: z.array(
      fields({}, spawnFields)
        .catchall(param)
        .meta({ allOf: [SPAWN_NEEDS] }),
    ),
    bonus: number,
    rest: count,
  },
);

const localised = z.union([z.string(), fields({ en: z.string() }, { ja: z.string() })]);

const shell = fields(
  {},
  {
    credit: localised,
    demo: fields(
      {},
      {
        // Only a page starts the demo, so the reader lets these pass and editors mark them.
        seed: z
          .int()
          .nonnegative()
          .meta({ maximum: 2 ** 32 - 1 }),
        difficulty: name,
        rank: z.number().nonnegative().meta({ maximum: 1 }),
        stage: count,
        singleStage: flag,
        phase: name,
        power: amount,
        invincible: flag,
      },
    ),
    difficulties: z.record(name, fields({}, { name: localised, caption: localised })),
  },
);

export const gameSchema = fields(
  {
    field: z.tuple([side, side]).describe('Width and height, in pixels.'),
    kinds: z.record(name, kindSchema).describe('What all objects of one sort share, by name.'),
  },
  {
    $schema: z.string(),
    id: name.describe("Names the game in replays and in the browser's storage."),
    version: z.union([z.string(), z.number()]),
    title: z.string(),
    edges: z.enum(['touch', 'overlap']).describe('Whether shapes that only touch are in contact.'),
    tickRate: between(1, 1000),
    margin: z.number().min(0).max(1e6).describe('How far beyond the field an object is removed.'),
    flyIn: count.describe('Ticks that an object spawned beyond the margin has to come inside it.'),
    holdFire: fields({}, { outside: flag, within: amount }),
    player: player.nullable(),
    mercy,
    patterns: z.record(name, patternSchema).describe('Programs that others can call by name.'),
    stage: commandsSchema.nullable(),
    stages: z.array(stage),
    codes: z
      .record(name, fields({}, { command: name, kind: name }))
      .describe('What the codes of numeric commands mean.'),
    difficulties: z.array(fields({ name }, { rank: z.number().min(0).max(1) })),
    state: variables.describe("The game's own variables, with their first values."),
    limits: fields(
      {},
      { bullets: between(1, 40e6), work: between(1, 1e9), depth: between(1, 10e6), memory: between(1, 4096) },
    ),
    look,
    shell: z.union([flag, shell]).describe('A title screen, menus and high scores.'),
  },
).meta({ title: 'Hantei game' });
