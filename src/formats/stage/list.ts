/** Reads stage commands from a list in JSON or YAML, once `commandsSchema` has passed it. */
import type { NumericCommand, Params, StageCommand } from '../../sim/definition.ts';
import { HanteiError, nearestName, quote } from '../../sim/errors.ts';
import { valueAt } from '../check-shape.ts';
import type { Document, Path } from '../document.ts';
import { readProgram } from '../program.ts';
import type { Entry } from './entry.ts';

type Written = Omit<StageCommand, 'kind' | 'source'> & { readonly kind?: string | number };

/** One command. The keys that are not its own become its parameters. */
export function readCommand(document: Document, path: Path): StageCommand {
  const { tick, command = 'spawn', kind, x, y, params, run, ...others } = valueAt(document.value, path) as Written;
  const source = document.where(path);
  const missing =
    command === 'spawn' ? Object.entries({ kind, x, y }).find(([, value]) => value === undefined) : undefined;
  if (missing !== undefined) {
    const near = nearestName(missing[0], Object.keys(others));
    const hint = near === undefined ? '' : `; did you mean it for ${quote(near)}?`;
    throw new HanteiError(`the spawn has no ${quote(missing[0])}${hint}`, source);
  }
  return {
    tick,
    command,
    kind: kind?.toString(),
    x,
    y,
    params: { ...(others as Params), ...params },
    run: run === undefined ? undefined : readProgram(run, (inner) => document.where([...path, 'run', ...inner])),
    source,
  };
}

/** The list's commands, in written order. */
export function readList(document: Document, path: Path): Entry[] {
  return (valueAt(document.value, path) as unknown[]).map((item, index) =>
    Array.isArray(item)
      ? { numeric: item.map(Number) as unknown as NumericCommand, source: document.where([...path, index]) }
      : readCommand(document, [...path, index]),
  );
}
