/** Checks a document against a zod schema, and words the first fault for its author. */
import type { z } from 'zod';
import { HanteiError, nearestName, quote, unknownName } from '../sim/base/errors.ts';
import type { Document, Path } from './document.ts';
import { isRecord } from './json.ts';
import { COLOUR_HINT } from './syntax/builder.ts';

type Issue = z.core.$ZodIssue;

const TYPES: Record<string, string> = {
  number: 'a finite number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | null | undefined)?.[key], value);
}

/** Such as `kinds.wall.size[0]`. */
function nameOf(path: Path): string {
  const parts = path.map((key) =>
    typeof key === 'string' && /^[\w$-]{1,60}$/.test(key) ? `.${key}` : `[${quote(key)}]`,
  );
  return parts.join('').replace(/^\./, '') || 'the file';
}

const isOfOtherType = ([first]: readonly Issue[]): boolean =>
  first.code === 'invalid_type' && first.expected !== 'int' && first.path.length === 0;

/** The issue with its whole path. A union's gives way to that of the form which the value was meant as. */
function innermost(issue: Issue, above: Path): Issue {
  const path = [...above, ...issue.path];
  const meant = issue.code === 'invalid_union' ? issue.errors.find((form) => !isOfOtherType(form)) : undefined;
  return meant === undefined ? { ...issue, path } : innermost(meant[0], path);
}

function expectation(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `be ${TYPES[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin === 'array') return `have ${issue.minimum} items`;
      if (issue.minimum === 0 && issue.inclusive) return 'not be negative';
      return `be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return issue.origin === 'array'
        ? `have ${issue.maximum} items${issue.maximum > 3 ? ' at most' : ''}`
        : `be at most ${issue.maximum}`;
    case 'invalid_union':
      return [...new Set(issue.errors.map(([first]) => expectation(first)))].join(' or ');
    case 'invalid_value':
      return `be ${issue.values.map(quote).join(' or ')}`;
    default:
      return `be valid (${issue.message})`;
  }
}

/** Gives the issues that are about unknown names the known ones, as JSON, for their message. */
function listKnownNames(issue: z.core.$ZodRawIssue): string | undefined {
  const { def } = (issue.inst as z.ZodObject | undefined) ?? {};
  return issue.code === 'unrecognized_keys' ? JSON.stringify(Object.keys(def?.shape ?? {})) : undefined;
}

function fault(issue: Issue, document: Document): HanteiError {
  const { path } = issue;
  const fail = (reason: string, at = path): HanteiError => new HanteiError(reason, document.where(at));
  const value = valueAt(document.value, path);
  const [parentPath, key] = [path.slice(0, -1), path.at(-1)];
  if (issue.code === 'unrecognized_keys') {
    const reason = unknownName('key', issue.keys[0], JSON.parse(issue.message) as string[]);
    return fail(path.length === 0 ? reason : `${nameOf(path)}: ${reason}`, [...path, issue.keys[0]]);
  }
  const parent = valueAt(document.value, parentPath);
  if (value === undefined && isRecord(parent)) {
    const near = nearestName(String(key), Object.keys(parent));
    const hint = near === undefined ? '' : `; did you mean it for ${quote(near)}?`;
    return fail(`${nameOf(parentPath)} has no ${quote(key)}${hint}`, [...parentPath, near ?? '']);
  }
  const known = issue.code === 'invalid_value' ? issue.values : 'options' in issue ? issue.options : undefined;
  if (Array.isArray(known)) {
    const what = path.filter((step) => typeof step === 'string').at(-1) ?? 'value';
    return fail(
      `${nameOf(parentPath)}: ${unknownName(
        what,
        value,
        known.filter((name) => typeof name === 'string'),
      )}`,
    );
  }
  const expected = expectation(issue);
  const mayBeColour = value === null && /look|colou?r|tint/i.test(nameOf(path));
  const hint = mayBeColour && !/\.(jsonc?|[cm]?[jt]s)(:\d+)?$/i.test(document.where(path)) ? `; ${COLOUR_HINT}` : '';
  return fail(`${nameOf(path)} must ${expected}, but is ${value === null ? 'empty' : quote(value)}${hint}`);
}

/** Throws unless the value at `path` fits the schema. */
export function checkShape(schema: z.ZodType, document: Document, path: Path = []): void {
  // Without `abortEarly`, a list of a million faulty items would give a million issues.
  const settings = { error: listKnownNames, abortEarly: true };
  const { error } = schema.safeParse(valueAt(document.value, path), settings);
  if (error !== undefined) throw fault(innermost(error.issues[0], path), document);
}
