/** The steps of a pattern as a game file writes them. Each has the name of the builder that does the same. */
import { z } from 'zod';
import { EASES, PROPERTIES } from '../sim/definition/program.ts';
import { LARGEST } from '../sim/definition/ranges.ts';
import { LOCAL_NAME } from './expression-names.ts';

const amount = z
  .union([z.number().meta({ minimum: -LARGEST, maximum: LARGEST }), z.string()], {
    error: 'expected a number or an expression',
  })
  .meta({ id: 'Amount', description: 'A number, or an expression such as "aim + random(-5, 5)".' });
const place = z.tuple([amount, amount], { error: 'expected [x, y]' });
const name = z.string().min(1);
const local = z.string().regex(LOCAL_NAME, 'expected a name of letters, digits and "_"');
const amounts = z.record(z.string(), amount);
const timing = { over: amount.optional(), ease: z.enum(EASES).optional() };
const path = { ...timing, via: z.array(place).min(1).max(2).optional() };
const flag = z.boolean().optional();

/** The fields of each step, by the key that tells it from the others. Earlier keys win: `fire` also takes a `speed`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the table is its own type
export function stepSchemas(program: z.ZodType) {
  const loop = { index: local.optional(), run: program };
  return {
    fire: z.strictObject({
      fire: name.describe('Makes objects of this kind: one, a ring of `ways`, or a fan of `ways` across `arc`.'),
      direction: amount.optional(),
      speed: amount.optional(),
      ways: amount.optional(),
      arc: amount.optional(),
      stack: amount.optional(),
      speedStep: amount.optional(),
      offset: place.optional(),
      at: place.optional(),
      distance: amount.optional(),
      attached: flag,
      tag: name.optional(),
      index: local.optional(),
      run: program.optional(),
    }),
    wait: z.strictObject({ wait: amount }),
    waitUntil: z.strictObject({ waitUntil: amount }),
    repeat: z.strictObject({ repeat: amount, ...loop }),
    forever: z.strictObject({ forever: program, index: local.optional() }),
    every: z.strictObject({ every: amount, times: amount.optional(), ...loop }),
    when: z.strictObject({ when: amount, then: program, otherwise: program.optional() }),
    remember: z.strictObject({ remember: z.record(local, amount).describe('Locals for the rest of this list.') }),
    set: z.strictObject({ set: amounts.describe('New values for locals, self.NAME, thread.NAME or game.NAME.') }),
    call: z.strictObject({ call: name, args: amounts.optional() }),
    parallel: z.strictObject({ parallel: z.array(program) }),
    race: z.strictObject({ race: z.array(program) }),
    start: z.strictObject({ start: program, name: name.optional() }),
    stop: z.strictObject({ stop: name }),
    tell: z.strictObject({ tell: name, run: program, replace: flag }),
    speed: z.strictObject({ speed: amount, ...timing }),
    accelerate: z.strictObject({ accelerate: amount, ...timing }),
    face: z.strictObject({ face: amount, ...timing }),
    turn: z.strictObject({ turn: amount, ...timing }),
    curve: z.strictObject({ curve: amount, ...timing }),
    change: z.strictObject({ change: z.enum(PROPERTIES), to: amount, ...timing }),
    home: z.strictObject({ home: amount, over: amount.optional() }),
    moveTo: z.strictObject({ moveTo: place, ...path }),
    moveBy: z.strictObject({ moveBy: place, ...path }),
    become: z.strictObject({ become: name }),
    vanish: z.strictObject({ vanish: z.literal(true) }),
    destroy: z.strictObject({ destroy: z.literal(true) }),
    cancelShots: z.strictObject({ cancelShots: z.literal(true), radius: amount.optional(), score: amount.optional() }),
    addScore: z.strictObject({ addScore: amount }),
    setRank: z.strictObject({ setRank: amount }),
    cue: z.strictObject({ cue: name }),
    hook: z.strictObject({ hook: name, args: z.array(amount).optional() }),
  };
}

/** The steps that need nothing but their name. */
export const BARE_STEPS = ['vanish', 'destroy', 'cancelShots'] as const;

const step: z.ZodType = z
  .lazy(() =>
    z.union([
      z.enum(BARE_STEPS),
      ...Object.values(stepSchemas(programSchema)),
      z.looseObject({ op: z.string() }).describe('A step as plain data, the way defineGame gives it.'),
    ]),
  )
  .meta({ id: 'Step' });

/** A whole program, for the JSON Schema. Reading goes step by step instead, which gives clearer errors. */
export const programSchema: z.ZodType = z
  .lazy(() => z.union([step, z.array(programSchema)]))
  .meta({ id: 'Program', description: 'A step, or a list of steps that run one after the other.' });
