import { Heading } from '../../geometry/trig.ts';
import { WITH_PARTS } from '../base/features.ts';
import type { Volley } from '../compile/code.ts';
import { Side } from '../compile/kind.ts';
import { Amount, Launch, Sighting } from '../objects/carriers.ts';
import { halt, setProperty } from '../objects/motion.ts';
import { Mount, mount } from '../objects/parts.ts';
import { addObjects, attach, checkRoom, noteEntering, prepareForKind, setOff, startKind } from '../objects/spawn.ts';
import { holdsFire, sightTarget } from '../objects/targets.ts';
import { startChild } from '../objects/tasks.ts';
import { Flag, Frame, Prop, Thread } from '../store/layout.ts';
import type { Table } from '../store/table.ts';
import type { Cursor } from './cursor.ts';

const launch = /* @__PURE__ */ new Launch();
const heading = /* @__PURE__ */ new Heading();
const sighting = /* @__PURE__ */ new Sighting();
const amount = /* @__PURE__ */ new Amount();
const how = /* @__PURE__ */ new Mount();

function setStyle({ store, stack }: Cursor, { style, kind }: Volley, born: Table, child: number): void {
  for (let i = 0; i < style.length; i++) {
    if (style[i] < 0) continue;
    amount.value = stack[style[i]];
    setProperty(store, born, child, Prop.Scale + i, amount);
  }
  noteEntering(store, born, child, kind);
}

/** Makes what was just fired trail its firer, as far to the side of the path as it was fired from the centre. */
function follow({ store, table, slot, stack, side }: Cursor, volley: Volley, born: Table, child: number): void {
  const { centreX, centreY } = store.kindOf(table, slot).outline;
  how.x = side * (born.x[child] - (table.x[slot] + side * centreX));
  how.y = born.y[child] - (table.y[slot] + centreY);
  how.share = 0;
  how.follow = Math.max(0, stack[volley.follow]);
  halt(store, born, child);
  mount(store, born, child, table, slot, how);
}

/** All that a fired object needs beyond its columns. */
function start(cursor: Cursor, volley: Volley, born: Table, child: number, way: number, mayEnter: boolean): void {
  const { store } = cursor;
  const { kind, run } = volley;
  prepareForKind(store, born, child, kind);
  if (mayEnter) noteEntering(store, born, child, kind);
  if (volley.style.length > 0) setStyle(cursor, volley, born, child);
  if (WITH_PARTS && volley.follow >= 0) follow(cursor, volley, born, child);
  else if (volley.attached) attach(store, born, child, cursor.table, cursor.slot);
  if (!kind.shot) store.emit('spawn', born, child);
  startKind(store, born, child);
  if (run === undefined) return;
  // The way's index is handed over like any other local.
  if (volley.indexed) store.heap.cells[cursor.frame + Frame.Locals + run.given - 1] = way;
  startChild(store, born, child, run, cursor.thread);
}

/** Carries out a `fire` step, whose values are on the stack. Directions are as the firer sees them until they are used. */
export function fire(cursor: Cursor, volley: Volley): void {
  const { store, table, slot, thread, stack, side } = cursor;
  const { kind } = volley;
  const { heap, rules } = store;
  const firer = store.kindOf(table, slot);
  const offsetX = volley.x < 0 ? 0 : side * stack[volley.x];
  const offsetY = volley.y < 0 ? 0 : stack[volley.y];
  const x = offsetX + (volley.absolute ? (side < 0 ? rules.width : 0) : table.x[slot] + side * firer.outline.centreX);
  const y = offsetY + (volley.absolute ? 0 : table.y[slot] + firer.outline.centreY);

  let direction = kind.direction;
  if (volley.direction >= 0) {
    direction = stack[volley.direction];
  } else if (kind.side === Side.EnemyShot && !firer.friendly) {
    sightTarget(store, table, slot, sighting);
    heading.x = side * (sighting.targetX - x);
    heading.y = sighting.targetY - y;
    heading.toDirection();
    direction = heading.direction;
  } else if (kind.side === Side.PlayerShot && kind.definition.direction === undefined) {
    direction = side < 0 ? 360 - table.direction[slot] : table.direction[slot];
  }
  const speed = volley.speed < 0 ? kind.firedSpeed : stack[volley.speed];
  heap.cells[thread + Thread.LastDirection] = direction;
  heap.cells[thread + Thread.LastSpeed] = speed;

  const ways = volley.ways < 0 ? 1 : Math.trunc(stack[volley.ways]);
  const layers = volley.stack < 0 ? 1 : Math.trunc(stack[volley.stack]);
  launch.x = x;
  launch.y = y;
  if (ways < 1 || layers < 1 || holdsFire(store, firer, kind, launch)) return;
  const born = store.tables[kind.group];
  const count = (ways * layers > rules.limits.bullets ? rules.limits.bullets + 1 : ways * layers) | 0;
  checkRoom(store, born, count);
  store.spend(count * (kind.shot ? 2 : 12));

  const arc = volley.arc < 0 || ways === 1 ? 0 : stack[volley.arc];
  const distance = volley.distance < 0 ? 0 : stack[volley.distance];
  const spacing = volley.arc < 0 ? 360 / ways : arc / Math.max(1, ways - 1);
  const speedStep = volley.speedStep < 0 ? 0 : stack[volley.speedStep];
  launch.distance = distance;
  // What brings other objects with it is made one at a time, so that their ids follow its own.
  const isLone = kind.shot && kind.parts.length + kind.phases.length === 0;
  const batch = isLone ? count : 1;
  const acts = volley.run !== undefined || kind.run !== undefined || volley.follow >= 0;
  const flags = side < 0 && (acts || !kind.shot || kind.parts.length > 0) ? Flag.Mirrored : 0;
  const reach = Math.abs(distance);
  const inField = x >= reach && y >= reach && x + reach <= rules.width && y + reach <= rules.height;
  const mayEnter = !inField || !kind.holdsItsPosition;
  const needsMore = acts || mayEnter || !isLone || kind.everyTick || volley.attached || volley.style.length > 0;
  const first = born.slots;
  for (let made = 0, way = 0, layer = 0; made < count; made += batch) {
    const child = addObjects(store, kind, batch, volley.site, flags, volley.tag);
    for (let i = child; i < child + batch; i++) {
      const seen = direction - arc / 2 + spacing * way;
      born.direction[i] = side < 0 ? 360 - seen : seen;
      born.speed[i] = speed + speedStep * layer;
      if (++layer < layers) continue;
      layer = 0;
      way++;
    }
    setOff(born, child, child + batch, launch);
    for (let i = 0; needsMore && i < batch; i++)
      start(cursor, volley, born, child + i, ((made + i) / layers) | 0, mayEnter);
  }
  if (kind.shot) store.emit('fire', born, first, firer.name).value = count;
}
