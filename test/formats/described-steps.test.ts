import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { irregularSchemas } from '../../src/formats/program-schema.ts';
import { readProgram } from '../../src/formats/program.ts';
import { REGULAR_STEPS } from '../../src/formats/regular-steps.ts';
import { STEPS, type StepDescription } from '../../src/sim/definition/steps.ts';

/** What a file writes for each type of field, and what that comes to. */
function sample(field): [written: unknown, read: unknown] {
  if (field.type === 'list') return sample(field.of).map((value) => [value]) as [unknown, unknown];
  if (field.type === 'named') return sample(field.of).map((value) => ({ n: value })) as [unknown, unknown];
  if (field.type === 'expression') return ['x + 1', ['+', 'x', 1]];
  if (field.type === 'program') return [{ wait: 2 }, [{ op: 'wait', ticks: 2 }]];
  const value = { flag: true, text: 'word', choice: field.choices?.at(-1) }[field.type];
  return [value, value];
}

test.each([...REGULAR_STEPS])('a file can give every field of "%s"', (name, { op, main, description }) => {
  const fields = Object.entries(description.fields).filter(([, field]) => !field.notInFiles);
  const written = Object.fromEntries(fields.map(([key, field]) => [key === main ? name : key, sample(field)[0]]));
  const read = Object.fromEntries(fields.map(([key, field]) => [key, sample(field)[1]]));
  expect(readProgram({ [name]: true, ...written }, () => undefined)).toEqual([{ op, ...read }]);
});

test('the forms of its own that a step is said to have in files exist', () => {
  const forms = Object.values<StepDescription>(STEPS).flatMap(({ inFiles }) => (Array.isArray(inFiles) ? inFiles : []));
  expect(forms).toContain('forever');
  expect(Object.keys(irregularSchemas(z.unknown()))).toEqual(expect.arrayContaining(forms));
});

test("the package's JSON Schema explains fields and steps in the words of their types", () => {
  const { definitions } = createRequire(import.meta.url)('hantei/game.schema.json');
  expect(definitions.Kind.properties.laser.properties.warning.description).toContain('harmless warning line');
  const score = definitions.Step.anyOf.find(({ required }) => required?.includes('addScore'));
  expect(score.properties.addScore.description).toBe('Adds to the score.');
});
