/** Lets scripts use the members of `Entity` and `World` themselves, copying values to JavaScript and back. */
import { HanteiError, quote } from './base/errors.ts';
import { List, Type, Word } from './compile/scripts/instructions.ts';
import { memberFault } from './compile/scripts/members.ts';
import type { Camera, TileMap } from './definition/map.ts';
import { MEMBERS, type Member, type Owner } from './definition/script-members.ts';
import type { Other } from './definition/status.ts';
import { Entity } from './entity.ts';
import { kindNamed, optionOf } from './patterns/scripts/births.ts';
import { startOn } from './patterns/scripts/calls.ts';
import { handleTag, isHandle, kindAt, putHandle, slotAt, tableAt } from './patterns/scripts/handles.ts';
import { makeList, resize } from './patterns/scripts/lists.ts';
import { put, putUndefined, scriptsOf, typeAt, wrongType } from './patterns/scripts/values.ts';
import type { Sim } from './play/sim.ts';
import { TaskByte, TaskType } from './store/layout.ts';
import { slotOf } from './store/store.ts';
import type { World } from './world.ts';

/** No member takes anything that is nested deeper, or gives anything deeper than the corners of a map's tiles. */
const DEEPEST = { taken: 3, given: 6 };
/** What a call counts towards `limits.work`. */
const WORK = 32;

const VIEWS: readonly Owner[] = ['world', 'status', 'stage'];

function toJavaScript(world: World, value: number, depth = 0): unknown {
  const { sim } = world;
  const { cells } = sim.heap;
  const [number, type] = [cells[value], typeAt(cells, value)];
  if (isHandle(cells[value + 1])) {
    const table = tableAt(sim, value);
    return new Entity(sim, table, slotAt(sim, table, value), number, kindAt(sim, value));
  }
  if (type <= Type.Undefined) return [number, number !== 0, null, undefined][type];
  if (type === Type.Text) return scriptsOf(sim).texts.names[number];
  if (type <= Type.Stage) return [world, world.status, world.stage][type - Type.World];
  if (type > Type.Object || depth > DEEPEST.taken) return undefined;
  const length = cells[number + List.Length];
  sim.spend(length * 4);
  const items = Array.from({ length }, (_, i) => toJavaScript(world, cells[number + List.Items] + i * 2, depth + 1));
  if (type === Type.Array) return items;
  const fields = items.flatMap((key, i) => (i % 2 === 0 && key !== 'run' ? [[key, items[i + 1]]] : []));
  return Object.fromEntries(fields) as unknown;
}

/** The fields that a script could ask for. Only those are copied, so a field that is added later changes no hash. */
function fieldsOf(sim: Sim, object: object, all: boolean): unknown[] {
  const { mentioned, texts } = scriptsOf(sim);
  const keys = all ? Object.keys(object) : [...mentioned].filter((key) => key in object && !(key in Object.prototype));
  sim.spend(mentioned.size >> 2);
  return keys.sort().flatMap((key) => {
    const value: unknown = object[key as never];
    const isKnown = typeof value !== 'string' || value === '' || texts.indexOf(value) !== 0;
    return typeof value === 'function' || !isKnown ? [] : [key, value];
  });
}

/** `other.get(name, index)` is compiled as `other.get[name][index]`. */
function withVariables(sim: Sim, other: Other): object {
  const { selfVariables } = sim.rules.code;
  const valueOf = (name: string): unknown[] => {
    const array = selfVariables.arrays.get(name);
    if (array !== undefined) return [[name, Array.from({ length: array.length }, (_, i) => other.get(name, i))]];
    return selfVariables.indexOf(name) === 0 ? [] : [[name, other.get(name)]];
  };
  return { ...other, get: Object.fromEntries([...scriptsOf(sim).mentioned].flatMap(valueOf) as [string, unknown][]) };
}

/** What only the picture uses is in neither a hash nor a replay, so a script must not see it. */
function withoutLook(name: string, value: unknown): unknown {
  if (name === 'map' && value !== null) return { ...(value as TileMap), look: undefined };
  return name === 'camera' ? { ...(value as Camera), loopedX: undefined, loopedY: undefined } : value;
}

function fromJavaScript(world: World, to: number, value: unknown, all: boolean, depth = 0): void {
  const { sim } = world;
  const { cells } = sim.heap;
  if (typeof value === 'number') return put(cells, to, value, Type.Number);
  if (typeof value === 'boolean') return put(cells, to, +value, Type.Flag);
  if (typeof value === 'string') {
    const index = scriptsOf(sim).texts.indexOf(value);
    if (index === 0 && value !== '') throw new HanteiError(`a script can't hold the text ${quote(value)}`);
    return put(cells, to, index, Type.Text);
  }
  if (value === null) return put(cells, to, 0, Type.Null);
  if (typeof value !== 'object' || depth > DEEPEST.given) return putUndefined(cells, to);
  if (value === world.status || value === world.stage)
    return put(cells, to, 1, value === world.status ? Type.Status : Type.Stage);
  if (value instanceof Entity) {
    const ref = sim.find(value.id);
    if (ref >= 0) return putHandle(sim, to, sim.tableOf(ref), slotOf(ref));
    const kind = sim.rules.code.kinds.get(value.kind) ?? sim.kinds[0];
    return put(cells, to, value.id, handleTag(Type.Handle, kind.group, kind.index));
  }
  const items: unknown[] = Array.isArray(value) ? value : fieldsOf(sim, value, all);
  const list = makeList(sim, 0, 0, items.length);
  const first = resize(sim, list, items.length);
  sim.spend(items.length * 4);
  for (const [i, item] of items.entries()) fromJavaScript(world, first + i * 2, item, all, depth + 1);
  put(sim.heap.cells, to, list, Array.isArray(value) ? Type.Array : Type.Object);
}

/** What a script has made is from its line, and runs what the options at that address say. */
function adopt(sim: Sim, made: Entity, options: number): void {
  const ref = sim.find(made.id);
  if (ref < 0) return;
  sim.tableOf(ref).origin[slotOf(ref)] = sim.rules.code.siteAt[sim.cursor.pc];
  startOn(sim.cursor, sim.tableOf(ref), slotOf(ref), optionOf(sim.heap.cells, options, Word.Run));
}

/** Reads, writes or calls a member. All but `use`, `text` and `count` are addresses of values. */
export function useMember(
  world: World,
  use: Member['use'],
  to: number,
  owner: number,
  text: number,
  args: number,
  count: number,
): void {
  const { sim } = world;
  const { cells } = sim.heap;
  const name = scriptsOf(sim).texts.names[text];
  const sort = isHandle(cells[owner + 1]) ? 'object' : (VIEWS[cells[owner + 1] - Type.World] as Owner | undefined);
  if (sort === undefined) throw wrongType(cells, owner, `only an object of the world, or the world, has ${name}()`);
  const fault = memberFault(sort, name, use);
  if (fault !== undefined) throw new HanteiError(fault);
  const { gives, isolated } = MEMBERS[sort].get(name) as Member;
  sim.dependedOnPlayer ||= !isolated;
  const searches = sort === 'world' && use === 'call' && !isolated && name !== 'find';
  sim.spend(searches ? WORK + (world.bullets >> 6) : WORK);

  const holder = toJavaScript(world, owner) as Record<string, unknown>;
  const values = Array.from({ length: count }, (_, i) => toJavaScript(world, args + i * 2));
  while (use === 'call' && values.length > 0 && values.at(-1) === undefined) values.pop();
  let result: unknown;
  sim.cursor.inHook = true;
  try {
    if (use === 'write') holder[name] = values[0];
    else result = use === 'read' ? holder[name] : (holder[name] as (...values: unknown[]) => unknown)(...values);
  } catch (error) {
    // A member trusts the types of its arguments, which a script's data need not keep to.
    if (error instanceof TypeError)
      throw new HanteiError(`${name}() is given something that it can't take`, undefined, { cause: error });
    throw error;
  } finally {
    sim.cursor.inHook = false;
  }
  if (sort === 'world') result = withoutLook(name, result);
  if (use === 'write' || sim.heap.bytes[sim.cursor.thread * 8 + TaskByte.Type] === TaskType.Ended) return;

  const options = name === 'fire' ? 1 : name === 'spawn' ? 3 : name === 'reflect' ? Infinity : -1;
  if (options > 0 && result instanceof Entity) adopt(sim, result, count > options ? args + options * 2 : 0);
  const held = name === 'fire' && result === null ? kindNamed(sim, args) : undefined;
  if (held !== undefined) put(sim.heap.cells, to, 0, handleTag(Type.Null, held.group, held.index));
  else
    fromJavaScript(
      world,
      to,
      gives === 'other' && result ? withVariables(sim, result as Other) : result,
      name === 'params' || name === 'kept',
    );
}
