import { ACTIONS, isPadButton, type Control, type Bindings } from './bindings.ts';

/**
 * Makes `code` the one key, or the one gamepad button, of `action`. An action that thereby loses its last one gets
 * `action`'s old ones. The result is undefined if there are none to give, since a player could then be locked out.
 */
export function rebind(bindings: Bindings, action: Control, code: string): Bindings | undefined {
  const isAlike = (other: string): boolean => isPadButton(other) === isPadButton(code);
  const next = { ...bindings, [action]: [code, ...bindings[action].filter((other) => !isAlike(other))] };
  const owner = ACTIONS.find((other) => other !== action && bindings[other].includes(code));
  if (owner === undefined) return next;
  if (owner === 'confirm') return undefined;
  const left = bindings[owner].filter((other) => other !== code);
  next[owner] = left.some(isAlike) ? left : [...bindings[action].filter(isAlike), ...left];
  return next[owner].some(isAlike) ? next : undefined;
}
