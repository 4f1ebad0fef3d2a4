import { directionOf, hypot } from '../../geometry/trig.ts';
import { isBuilt } from '../base/errors.ts';
import type { Params } from '../definition/game.ts';
import { SPAWN, SPAWN_STYLE } from '../definition/kind-parts.ts';
import { ANY, type Range } from '../definition/ranges.ts';
import type { Block, Code } from './code.ts';
import type { KindRules } from './kind.ts';
import type { Validator } from './validator.ts';

/** A tag or a pattern's name. A table may give a number for one. */
export function nameIn(key: 'tag' | 'pattern', value: unknown, at: Validator): string {
  return isBuilt(value) ? at.text(key, value) : String(value);
}

/** How a stage's name for a parameter of SPAWN_STYLE starts. */
export const STYLE_PREFIX = 'style.';

const STYLE_FIELDS = /* @__PURE__ */ Object.entries(SPAWN_STYLE);

/** A colour may be written as `#rgb` or `#rrggbb`. */
function numberFor(name: string, value: unknown): unknown {
  if (name !== 'tint' || typeof value !== 'string' || !/^#([\da-f]{3}){1,2}$/i.test(value)) return value;
  return parseInt(value.length === 4 ? value.slice(1).replace(/./g, '$&$&') : value.slice(1), 16);
}

/** Whether a value is one that a parameter of SPAWN_STYLE takes. */
export function fitsStyle(name: string, given: unknown, { min, max, whole }: Range): boolean {
  const value = numberFor(name, given);
  return typeof value === 'number' && value >= min && value <= max && (whole !== true || Number.isInteger(value));
}

/** One parameter of SPAWN_STYLE, by its place there. */
interface StyleParam {
  readonly property: number;
  readonly value: number;
  /** It was given without STYLE_PREFIX. */
  readonly plain: boolean;
}

/** A spawn's parameters, checked. Those that mean nothing to a spawn are left for hooks to read. */
export class Placement {
  readonly kind: KindRules;
  readonly x: number = 0;
  readonly y: number = 0;
  readonly direction: number = 0;
  readonly speed: number = 0;
  /** Only if `vx` or `vy` was given. It is kept, since direction and speed would not give back the same bits. */
  readonly velocity: readonly [number, number] | undefined = undefined;
  readonly life: number | undefined;
  readonly mirrored: boolean;
  readonly tag: number;
  readonly variables: readonly (readonly [index: number, value: number])[];
  readonly pattern: Block | undefined = undefined;
  readonly args: readonly number[] = [];
  readonly style: StyleParam[] = [];
  /** The site of the command that it comes from. */
  origin = 0;
  /** Another object fires it. A shot that is fired gets no `spawn` event. */
  fired = false;
  run: Block | undefined = undefined;
  /** Whether it moves with the ground, if not as its kind says. */
  rides: boolean | undefined = undefined;
  /** The index of the map's path that it follows, or -1. */
  path = -1;

  constructor(kind: KindRules, x: unknown, y: unknown, params: Params, code: Code, at: Validator) {
    const given = new Map(at.entries('params', params));
    const number = (name: string, range = ANY): number | undefined =>
      given.get(name) === undefined ? undefined : at.number(name, given.get(name), range);
    this.kind = kind;
    this.x = at.number('x', x);
    this.y = at.number('y', y);
    const mirror = given.get('mirror');
    this.mirrored = mirror === 1 || (mirror !== 0 && at.flag('mirror', mirror));
    this.direction = number('direction') ?? (this.mirrored ? (360 - kind.direction) % 360 : kind.direction);
    this.speed = number('speed') ?? kind.speed;
    if (number('vx') !== undefined || number('vy') !== undefined) {
      const [vx, vy] = (this.velocity = [number('vx') ?? 0, number('vy') ?? 0]);
      this.speed = hypot(vx, vy);
      if (this.speed > 0) this.direction = directionOf(vx, vy);
    }
    this.life = number('life', SPAWN.life.range);
    this.tag = given.has('tag') ? code.tags.indexOf(nameIn('tag', given.get('tag'), at)) : 0;
    for (const name in kind.definition.state)
      if (given.get(name) !== undefined) code.selfVariables.refuseArray(name, at);
    this.variables = kind.stateNames.flatMap((name) => {
      const value = number(name);
      return value === undefined ? [] : [[code.selfVariables.indexOf(name), value] as const];
    });
    if (given.get('pattern') !== undefined) {
      const pattern = at.lookup('pattern', nameIn('pattern', given.get('pattern'), at), code.patterns);
      this.pattern = pattern.block;
      this.args = pattern.params.map(([name, fallback]) => number(name) ?? fallback);
      for (const [name] of pattern.params) given.delete(name);
    }
    for (const name in kind.definition.state) given.delete(name);
    for (const [property, [name, { range }]] of STYLE_FIELDS.entries()) {
      const plain = given.get(STYLE_PREFIX + name) === undefined;
      const key = plain ? name : STYLE_PREFIX + name;
      // A plain name may be the game's own, so no value of it is an error.
      if (plain && !fitsStyle(name, given.get(name), range)) continue;
      this.style.push({ property, value: at.number(key, numberFor(name, given.get(key)), range), plain });
    }
  }
}
