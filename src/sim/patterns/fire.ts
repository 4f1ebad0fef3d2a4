import { Heading } from '../../geometry/trig.ts';
import type { Volley } from '../compile/code.ts';
import { Side } from '../compile/kind.ts';
import { Launch, Sighting } from '../objects/carriers.ts';
import { attach, checkRoom, spawn, startKind } from '../objects/spawn.ts';
import { holdsFire, sightTarget } from '../objects/targets.ts';
import { startThread } from '../objects/tasks.ts';
import { Flag, Frame, Thread } from '../store/layout.ts';
import type { Cursor } from './cursor.ts';

const launch = /* @__PURE__ */ new Launch();
const heading = /* @__PURE__ */ new Heading();
const sighting = /* @__PURE__ */ new Sighting();

/** Carries out a `fire` step, whose values are on the stack. Directions are as the firer sees them until they are used. */
export function fire({ store, table, slot, thread, frame, stack, side }: Cursor, volley: Volley): void {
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
  const count = Math.min(ways * layers, rules.limits.bullets + 1) | 0;
  checkRoom(store, born, count);
  store.spend(count * (kind.shot ? 2 : 12));

  const arc = volley.arc < 0 || ways === 1 ? 0 : stack[volley.arc];
  const spacing = volley.arc < 0 ? 360 / ways : arc / Math.max(1, ways - 1);
  const speedStep = volley.speedStep < 0 ? 0 : stack[volley.speedStep];
  const distance = volley.distance < 0 ? 0 : stack[volley.distance];
  const mirrored = side < 0 && (volley.run !== undefined || kind.run !== undefined || !kind.shot);
  const first = born.slots;
  born.reserve(first + count);
  for (let way = 0; way < ways; way++) {
    const seen = direction - arc / 2 + spacing * way;
    launch.direction = heading.direction = side < 0 ? 360 - seen : seen;
    if (distance !== 0) {
      heading.toVector();
      launch.x = x + distance * heading.x;
      launch.y = y + distance * heading.y;
    }
    for (let layer = 0; layer < layers; layer++) {
      launch.speed = speed + speedStep * layer;
      const child = spawn(store, kind, launch, volley.site, mirrored ? Flag.Mirrored : 0);
      born.tag[child] = volley.tag;
      if (volley.attached) attach(store, born, child, table, slot);
      if (!kind.shot) store.emit('spawn', born, child);
      startKind(store, born, child);
      if (volley.run === undefined) continue;
      // The way's index is handed over like any other local.
      if (volley.indexed) heap.cells[frame + Frame.Locals + volley.run.given - 1] = way;
      startThread(store, born, child, volley.run, frame);
    }
  }
  if (kind.shot) store.emit('fire', born, first, firer.name).value = count;
}
