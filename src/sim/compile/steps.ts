import { isBuilt } from '../base/errors.ts';
import {
  WITH_CHANGES,
  WITH_DIALOGUE,
  WITH_GROUND,
  WITH_HOOKS,
  WITH_MOVES,
  WITH_QUERIES,
  WITH_SCRIPTS,
  WITH_SUBPATTERNS,
  WITH_WARNINGS,
} from '../base/features.ts';
import type { Expression, Program, Step } from '../definition/program.ts';
import { STEPS } from '../definition/steps.ts';
import { Time } from '../definition/time.ts';
import { Op } from './code.ts';
import type { CodeWriter, Context } from './code-writer.ts';
import { compileValues } from './expressions.ts';
import { compileGroundStep } from './ground-steps.ts';
import { compileCall, compileFire, compileMove, compileSay, compileSet, fieldsOf, withLocals } from './long-steps.ts';
import { compileScript } from './scripts/script-step.ts';
import { warnOfNoGround } from './warnings/no-ground.ts';
import { hookNamed } from './warnings/hook-checks.ts';

const DEEPEST = 1000;

function compileRepeat(compiler: CodeWriter, step: Step & { op: 'repeat' }, context: Context): void {
  const { times, index, run } = step;
  const counter = context.locals.length;
  const site = compiler.site;
  let end = -1;
  let inner = context;
  if (times !== undefined) {
    inner = withLocals(context, index ?? '', '');
    compileValues(compiler, [times], context);
    end = compiler.emit(Op.LoopStart, counter, 0);
  } else if (index !== undefined) {
    inner = withLocals(context, index);
    compileValues(compiler, [0], context);
    compiler.emit(Op.SetLocal, counter);
  }
  const body = compiler.pc;
  compileSteps(compiler, run, inner, false);
  compiler.site = site;
  if (times !== undefined) compiler.emit(Op.LoopNext, counter, body);
  else if (index !== undefined) compiler.emit(Op.Count, counter, body);
  else compiler.emit(Op.Jump, body);
  if (end >= 0) compiler.patchJump(end);
}

/** Returns the context of the steps after it. */
function compileStep(compiler: CodeWriter, step: Step, context: Context, last: boolean): Context {
  const { at } = context;
  const emit = (values: readonly Expression[], ...words: number[]): number => {
    compileValues(compiler, values, context);
    return compiler.emit(...words);
  };
  const textIndex = (text: string): number => compiler.texts.push(text) - 1;

  switch (step.op) {
    case 'fire':
      compileFire(compiler, step, context);
      break;
    case 'move':
      if (WITH_MOVES) compileMove(compiler, step, context);
      break;
    case 'repeat':
      compileRepeat(compiler, step, context);
      break;
    case 'script':
      if (WITH_SCRIPTS) compileScript(compiler, step, context, last, compileSteps);
      break;
    case 'call':
      if (WITH_SUBPATTERNS) compileCall(compiler, step, context, last);
      break;
    case 'change': {
      if (!WITH_CHANGES) break;
      const fields = fieldsOf(step, context);
      const values = [step.to, fields.expression('over'), fields.expression('elapsed')];
      emit(values, Op.Change, fields.choice('property'), fields.choice('ease'), +fields.flag('shared'));
      break;
    }
    case 'wait': {
      const { ticks } = step;
      const whole = typeof ticks === 'number' && Number.isInteger(ticks) && ticks > 0 && ticks < Time.Never;
      if (whole) emit([], Op.WaitWhole, ticks);
      else emit([ticks], Op.Wait);
      break;
    }
    case 'until': {
      const start = compiler.pc;
      const end = emit([['not', step.test]], Op.JumpUnless, 0);
      emit([], Op.Pause, Op.Jump, start);
      compiler.patchJump(end);
      break;
    }
    case 'if': {
      const otherwise = emit([step.test], Op.JumpUnless, 0);
      compileSteps(compiler, step.then, context, last);
      const end = step.else === undefined ? -1 : emit([], Op.Jump, 0);
      compiler.patchJump(otherwise);
      if (step.else === undefined) break;
      compileSteps(compiler, step.else, context, last);
      compiler.patchJump(end);
      break;
    }
    case 'let':
      emit([step.value], Op.SetLocal, context.locals.length);
      return withLocals(context, step.name);
    case 'set':
      compileSet(compiler, step, context);
      break;
    case 'parallel': {
      if (!WITH_SUBPATTERNS) break;
      const blocks = at.list('branches', step.branches).map((branch) => compiler.branch(branch, context));
      const awaited = fieldsOf(step, context).flag('race') ? 1 : blocks.length;
      if (blocks.length > 0) emit([], Op.Parallel, blocks[0].index, blocks.length, awaited);
      break;
    }
    case 'start': {
      if (!WITH_SUBPATTERNS) break;
      const name = step.name === undefined ? 0 : compiler.named(compiler.threads, step.name, at);
      emit([], Op.Start, compiler.branch(step.run, context).index, name);
      break;
    }
    case 'stop':
      emit([], Op.Stop, compiler.named(compiler.threads, step.name, at));
      break;
    case 'tell': {
      if (!WITH_QUERIES) break;
      const block = compiler.branch(step.run, context).index;
      const kind = compiler.kinds.get(step.group)?.index ?? -1;
      const replace = +fieldsOf(step, context).flag('replace');
      if (step.radius === undefined) emit([], Op.Tell, block, compiler.group(step.group, at), kind, replace);
      else emit([step.radius], Op.TellNear, block, compiler.queryGroup(step.group, at), replace);
      break;
    }
    case 'find': {
      const values = [fieldsOf(step, context).expression('radius'), step.along ?? 0];
      emit(values, Op.Find, compiler.queryGroup(step.group, at), +(step.along !== undefined));
      break;
    }
    case 'absorb':
      emit([], Op.Absorb);
      break;
    case 'reflect': {
      const { direction, speed } = step;
      const { index } = at.lookup('kind', step.kind, compiler.kinds);
      emit([direction ?? 0, speed ?? 0], Op.Reflect, index, +(direction !== undefined), +(speed !== undefined));
      break;
    }
    case 'ignore':
      emit([], Op.Ignore);
      break;
    case 'home':
      emit([step.turn, fieldsOf(step, context).expression('over')], Op.Home);
      break;
    case 'become':
      emit([], Op.Become, at.lookup('kind', step.kind, compiler.kinds).index);
      break;
    case 'vanish':
      emit([], Op.Vanish, +fieldsOf(step, context).flag('linger'));
      break;
    case 'destroy':
      emit([], Op.Destroy);
      break;
    case 'cancel': {
      const fields = fieldsOf(step, context);
      emit([fields.expression('radius'), fields.expression('score')], Op.Cancel);
      break;
    }
    case 'score':
      emit([step.points], Op.Score);
      break;
    case 'rank':
      emit([step.value], Op.Rank);
      break;
    case 'cue':
      emit(
        step.value === undefined ? [] : [step.value],
        Op.Cue,
        textIndex(fieldsOf(step, context).text('name')),
        +(step.value !== undefined),
      );
      break;
    case 'say':
      if (WITH_DIALOGUE) compileSay(compiler, step, context);
      break;
    case 'checkpoint':
      emit([step.number], Op.Checkpoint);
      break;
    case 'nextStage':
      emit([], Op.NextStage, at.lookup('stage', step.stage, compiler.stageIndexes));
      break;
    case 'scroll':
    case 'waitCamera':
    case 'followPath':
    case 'dig':
      if (WITH_GROUND && compiler.hasGround) compileGroundStep(compiler, step, context);
      // A loop around a wait must still take time.
      else if (step.op === 'waitCamera' || step.op === 'followPath') emit([], Op.Pause);
      if (WITH_WARNINGS && !compiler.hasGround) warnOfNoGround(step.op, at);
      break;
    case 'fail':
      emit([], Op.Fail, textIndex(fieldsOf(step, context).text('message')));
      break;
    case 'hook': {
      if (!WITH_HOOKS) break;
      const action = hookNamed(at, 'action', compiler.game.hooks?.actions, step.name);
      const args = at.list('args', step.args ?? []);
      if (args.length > 64) at.fail('a hook takes at most 64 values');
      emit(args, Op.Hook, compiler.actions.push({ name: step.name, action }) - 1, args.length);
      break;
    }
    default:
      // A step that has no case above fails to compile here.
      step satisfies never;
      if (isBuilt(step)) at.reject('a step', step, 'plain data here');
      at.choice('step', (step as { op: unknown }).op, Object.keys(STEPS));
  }
  return context;
}

/** `last` says that nothing follows these steps in their block, so that a final call can reuse the frame. */
export function compileSteps(compiler: CodeWriter, program: Program, outer: Context, last: boolean): void {
  if (outer.depth > DEEPEST) outer.at.fail(`steps are nested more than ${DEEPEST} deep`);
  let context = { ...outer, depth: outer.depth + 1 };
  const steps = outer.at.list('a pattern', program);
  for (let i = 0; i < steps.length; i++) {
    const step = outer.at.object('a step', steps[i]);
    context = { ...context, at: outer.at.enter(step.source === undefined ? outer.root.name : '', step) };
    compiler.beginStep(context);
    context = compileStep(compiler, step, context, last && i === steps.length - 1);
  }
}
