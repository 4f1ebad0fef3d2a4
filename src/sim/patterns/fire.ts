import { attach, checkRoom, spawn, startKind } from '../objects.ts';
import { Side } from '../rules/kind.ts';
import type { Sim } from '../sim.ts';
import { Flag, Frame, Thread } from '../store/layout.ts';
import { holdsFire, locate } from '../targets.ts';
import type { Volley } from './code.ts';
import { startThread } from './tasks.ts';

/** Carries out a `fire` step, whose values are on the stack. Directions are as the firer sees them until they are used. */
export function fire(sim: Sim, volley: Volley): void {
  const { table, slot, thread, frame, stack, side } = sim.cursor;
  const { birth, heading, sight } = sim;
  const { kind } = volley;
  const firer = sim.kinds[table.kind[slot]];
  const offsetX = volley.x < 0 ? 0 : side * stack[volley.x];
  const offsetY = volley.y < 0 ? 0 : stack[volley.y];
  const x =
    offsetX + (volley.absolute ? (side < 0 ? sim.rules.width : 0) : table.x[slot] + side * firer.outline.centreX);
  const y = offsetY + (volley.absolute ? 0 : table.y[slot] + firer.outline.centreY);

  let direction = kind.direction;
  if (volley.direction >= 0) {
    direction = stack[volley.direction];
  } else if (kind.side === Side.EnemyShot && !firer.friendly) {
    locate(sim, table, slot);
    heading.x = side * (sight.targetX - x);
    heading.y = sight.targetY - y;
    heading.toDirection();
    direction = heading.direction;
  } else if (kind.side === Side.PlayerShot && kind.definition.direction === undefined) {
    direction = side < 0 ? 360 - table.direction[slot] : table.direction[slot];
  }
  const speed = volley.speed < 0 ? kind.firedSpeed : stack[volley.speed];
  sim.heap.cells[thread + Thread.LastDirection] = direction;
  sim.heap.cells[thread + Thread.LastSpeed] = speed;

  const ways = volley.ways < 0 ? 1 : Math.trunc(stack[volley.ways]);
  const layers = volley.stack < 0 ? 1 : Math.trunc(stack[volley.stack]);
  birth.x = x;
  birth.y = y;
  if (ways < 1 || layers < 1 || holdsFire(sim, firer, kind)) return;
  const born = sim.tables[kind.group];
  const count = Math.min(ways * layers, sim.rules.limits.bullets + 1) | 0;
  checkRoom(sim, born, count);
  sim.spend(count * (kind.shot ? 2 : 12));

  const arc = volley.arc < 0 || ways === 1 ? 0 : stack[volley.arc];
  const spacing = volley.arc < 0 ? 360 / ways : arc / Math.max(1, ways - 1);
  const speedStep = volley.speedStep < 0 ? 0 : stack[volley.speedStep];
  const distance = volley.distance < 0 ? 0 : stack[volley.distance];
  const mirrored = side < 0 && (volley.run !== undefined || kind.run !== undefined || !kind.shot);
  const first = born.slots;
  born.reserve(first + count);
  for (let way = 0; way < ways; way++) {
    const seen = direction - arc / 2 + spacing * way;
    birth.direction = heading.direction = side < 0 ? 360 - seen : seen;
    if (distance !== 0) {
      heading.toVector();
      birth.x = x + distance * heading.x;
      birth.y = y + distance * heading.y;
    }
    for (let layer = 0; layer < layers; layer++) {
      birth.speed = speed + speedStep * layer;
      const child = spawn(sim, kind, volley.site, mirrored ? Flag.Mirrored : 0);
      born.tag[child] = volley.tag;
      if (volley.attached) attach(sim, born, child, table, slot);
      if (!kind.shot) sim.emit('spawn', born, child);
      startKind(sim, born, child);
      if (volley.run === undefined) continue;
      // The way's index is handed over like any other local.
      if (volley.indexed) sim.heap.cells[frame + Frame.Locals + volley.run.given - 1] = way;
      startThread(sim, born, child, volley.run, frame, 0);
    }
  }
  if (!kind.shot) return;
  sim.emit('fire', born, first, firer.name).value = count;
}
