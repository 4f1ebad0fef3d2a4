/** What each step of a game file comes to as plain data. */
import type { z } from 'zod';
import { paced, shortWayTo, SPEED_STEP } from '../script/formulas.ts';
import type { Ease, Expression, Program, Property, Scope, Sourced, Step } from '../sim/definition/program.ts';
import type { stepSchemas } from './program-schema.ts';

type Schemas = ReturnType<typeof stepSchemas>;
export type StepName = keyof Schemas;
type Path = readonly PropertyKey[];

/** Reads the fields of the step in hand, by their paths in it. */
export interface Fields {
  readonly at: Sourced;
  amount(...path: Path): Expression;
  optional(...path: Path): Expression | undefined;
  /** With one more local in sight, if `index` names one. */
  program(path: Path, index?: string): Program;
  declare(name: string): void;
  variable(name: string): readonly [Scope, string];
  newLocal(): string;
  fail(reason: string): never;
}

function change(property: Property, to: Expression, { ease }: { ease?: Ease }, fields: Fields): Step {
  return { op: 'change', property, to, over: fields.optional('over'), ease };
}

function move(key: string, step: { via?: unknown[]; ease?: Ease }, fields: Fields, relative?: true): Step {
  return {
    op: 'move',
    x: fields.amount(key, 0),
    y: fields.amount(key, 1),
    via: step.via?.map((_, i) => [fields.amount('via', i, 0), fields.amount('via', i, 1)] as const),
    relative,
    over: fields.optional('over') ?? 0,
    ease: step.ease,
  };
}

export const LOWER_STEP: { [Name in StepName]: (step: z.infer<Schemas[Name]>, fields: Fields) => Step | Program } = {
  fire(step, fields) {
    if (step.at && step.offset) fields.fail('give either "at" or "offset", not both');
    const place = step.at ? 'at' : 'offset';
    return {
      op: 'fire',
      kind: step.fire,
      direction: fields.optional('direction'),
      speed: fields.optional('speed'),
      ways: fields.optional('ways'),
      arc: fields.optional('arc'),
      stack: fields.optional('stack'),
      speedStep: step.stack === undefined ? undefined : (fields.optional('speedStep') ?? SPEED_STEP),
      x: fields.optional(place, 0),
      y: fields.optional(place, 1),
      absolute: step.at && true,
      distance: fields.optional('distance'),
      attached: step.attached,
      tag: step.tag,
      run: step.run === undefined ? undefined : fields.program(['run'], step.index),
      index: step.index,
    };
  },
  wait: (_, fields) => ({ op: 'wait', ticks: fields.amount('wait') }),
  waitUntil: (_, fields) => ({ op: 'until', test: fields.amount('waitUntil') }),
  repeat: ({ index }, fields) => ({
    op: 'repeat',
    times: fields.amount('repeat'),
    index,
    run: fields.program(['run'], index),
  }),
  forever: ({ index }, fields) => ({ op: 'repeat', index, run: fields.program(['forever'], index) }),
  every({ index }, fields) {
    const run = paced(fields.program(['run'], index), fields.amount('every'), fields.newLocal, fields.at);
    return { op: 'repeat', times: fields.optional('times'), index, run };
  },
  when: (step, fields) => ({
    op: 'if',
    test: fields.amount('when'),
    then: fields.program(['then']),
    else: step.otherwise === undefined ? undefined : fields.program(['otherwise']),
  }),
  remember: (step, fields) =>
    Object.keys(step.remember).map((name) => {
      const value = fields.amount('remember', name);
      fields.declare(name);
      return { op: 'let', name, value };
    }),
  set: (step, fields) =>
    Object.keys(step.set).map((key) => {
      const [scope, name] = fields.variable(key);
      return { op: 'set', scope, name, value: fields.amount('set', key) };
    }),
  call: ({ call, args }, fields) => ({
    op: 'call',
    pattern: call,
    args: args && Object.fromEntries(Object.keys(args).map((name) => [name, fields.amount('args', name)])),
  }),
  parallel: (step, fields) => ({
    op: 'parallel',
    branches: step.parallel.map((_, i) => fields.program(['parallel', i])),
  }),
  race: (step, fields) => ({
    op: 'parallel',
    branches: step.race.map((_, i) => fields.program(['race', i])),
    race: true,
  }),
  start: ({ name }, fields) => ({ op: 'start', name, run: fields.program(['start']) }),
  stop: (step) => ({ op: 'stop', name: step.stop }),
  tell: ({ tell, replace }, fields) => ({ op: 'tell', group: tell, run: fields.program(['run']), replace }),
  speed: (step, fields) => change('speed', fields.amount('speed'), step, fields),
  accelerate: (step, fields) => change('acceleration', fields.amount('accelerate'), step, fields),
  face(step, fields) {
    const goal = fields.amount('face');
    return change('direction', step.over === undefined ? goal : shortWayTo(goal), step, fields);
  },
  turn: (step, fields) => change('direction', ['+', 'direction', fields.amount('turn')], step, fields),
  curve: (step, fields) => change('turnRate', fields.amount('curve'), step, fields),
  change: (step, fields) => change(step.change, fields.amount('to'), step, fields),
  home: (_, fields) => ({ op: 'home', turn: fields.amount('home'), over: fields.optional('over') }),
  moveTo: (step, fields) => move('moveTo', step, fields),
  moveBy: (step, fields) => move('moveBy', step, fields, true),
  become: (step) => ({ op: 'become', kind: step.become }),
  vanish: () => ({ op: 'vanish' }),
  destroy: () => ({ op: 'destroy' }),
  cancelShots: (_, fields) => ({ op: 'cancel', radius: fields.optional('radius'), score: fields.optional('score') }),
  addScore: (_, fields) => ({ op: 'score', points: fields.amount('addScore') }),
  setRank: (_, fields) => ({ op: 'rank', value: fields.amount('setRank') }),
  cue: (step) => ({ op: 'cue', name: step.cue }),
  hook: ({ hook, args }, fields) => ({ op: 'hook', name: hook, args: args?.map((_, i) => fields.amount('args', i)) }),
};
