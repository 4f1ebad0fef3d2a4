/** Draws the world's objects, layer by layer. */
import type { Layer, Layers, Pose } from '../../sim/definition/views.ts';
import type { World } from '../../sim/world.ts';
import { codeAt, type AnimationClip } from './animation-clip.ts';
import type { FrameState } from './frame-state.ts';
import type { KindArt } from './kind-art.ts';
import { drawCurvedLaser, drawStraightLaser } from './lasers.ts';
import { ADDITIVE, ROTATED } from './quad-batch.ts';
import { ShipAnimator } from './ship-animator.ts';

/** The kinds of one of the world's groups that share a draw layer. */
export interface DrawPass {
  readonly layer: number;
  readonly group: keyof Layers;
  /** By kind: its cell code if it is one still, centred sprite; otherwise `COMPLEX` or `OTHER_PASS`. */
  readonly codes: Int32Array;
}

const OTHER_PASS = -1;
const COMPLEX = -2;
const RADIANS = Math.PI / 180;

const GROUPS = {
  player: 'ships',
  enemy: 'ships',
  'player-shot': 'playerShots',
  'enemy-shot': 'enemyShots',
  item: 'items',
} as const;

function codeOf({ kind, parts, body, centreX, centreY, bank, turns }: KindArt): number {
  const still = body && parts.length === 1 && body.clip.frames.length === 1 && !body.clip.spin;
  const plain = still && !centreX && !centreY && !bank && !turns && GROUPS[kind.faction] !== 'ships';
  return plain ? body.clip.frames[0] | (kind.turns ? ROTATED : 0) : COMPLEX;
}

export class ObjectRenderer {
  /** From far to near. */
  readonly passes: DrawPass[] = [];
  readonly shipAnimator: ShipAnimator;
  private shipDrawn: KindArt | undefined = undefined;
  private readonly shipPlace = new Float64Array(2);
  private readonly pose: Pose = { x: 0.5, y: 0.5, angle: 0.5, mirrored: false, harmless: false };

  constructor(
    private readonly artByKind: readonly KindArt[],
    private readonly hitPoint: AnimationClip,
    private readonly frame: FrameState,
  ) {
    this.shipAnimator = new ShipAnimator(artByKind);
    for (const kindArt of artByKind) {
      const { layer, kind } = kindArt;
      const group = GROUPS[kind.faction];
      let pass = this.passes.find((other) => other.layer === layer && other.group === group);
      if (!pass) this.passes.push((pass = { layer, group, codes: new Int32Array(artByKind.length).fill(OTHER_PASS) }));
      pass.codes[kind.index] = codeOf(kindArt);
    }
    this.passes.sort((a, b) => a.layer - b.layer);
  }

  draw(world: World, pass: DrawPass): void {
    const layer = world.layers[pass.group];
    // Objects spawned in the last tick have not moved yet. They come last, as slots are in spawn order.
    let moved = layer.slots;
    while (moved > 0 && layer.born[moved - 1] >= world.tick - 1) moved--;
    for (let slot = 0; slot < layer.slots; slot++) {
      slot = this.drawSimple(layer, pass.codes, slot, moved);
      if (slot === layer.slots || Number.isNaN(layer.x[slot]) || pass.codes[layer.kind[slot]] === OTHER_PASS) continue;
      this.drawOne(world, layer, slot, pass.codes[layer.kind[slot]]);
    }
  }

  /** Marks the hit shape of the ship, if that was drawn in this frame and focus is held. */
  drawHitPoint(world: World): void {
    const { shipDrawn, shipPlace, hitPoint } = this;
    this.shipDrawn = undefined;
    if (!shipDrawn || !world.status.focused) return;
    const { quads, moment } = this.frame;
    quads.resetStyle();
    quads.x = shipPlace[0] + shipDrawn.hitX;
    quads.y = shipPlace[1] + shipDrawn.hitY;
    quads.angle = hitPoint.spin * (world.tick + moment);
    quads.put(codeAt(hitPoint, world.tick));
  }

  /**
   * The hot loop. It writes quads straight from the columns for objects with a simple sprite and straight motion, and
   * returns the first slot that needs `drawOne`. `| 0` avoids overflow checks. Each extra array that it reads slows it
   * measurably.
   */
  private drawSimple(layer: Layer, codes: Int32Array, from: number, to: number): number {
    const { quads } = this.frame;
    const { kind, x, y, vx, vy, direction, extra } = layer;
    const back = 1 - this.frame.moment;
    quads.reserve(to - from);
    const { floats } = quads;
    let at = (quads.count * 4) | 0;
    let slot = from | 0;
    for (const end = to | 0; slot < end; slot = (slot + 1) | 0) {
      const code = codes[kind[slot]];
      if (code < 0 || extra[slot] !== 0) {
        if (code === OTHER_PASS) continue;
        break;
      }
      const across = x[slot];
      floats[at] = across - vx[slot] * back;
      floats[(at + 1) | 0] = y[slot] - vy[slot] * back;
      if (code & ROTATED) floats[(at + 2) | 0] = direction[slot];
      floats[(at + 3) | 0] = code;
      // An empty slot's x is NaN, so the next record overwrites this one.
      if (across === across) at = (at + 4) | 0;
    }
    quads.count = at >> 2;
    return slot;
  }

  private drawOne(world: World, layer: Layer, slot: number, code: number): void {
    const { pose } = this;
    const { quads } = this.frame;
    layer.pose(slot, this.frame.boxedMoment as number, pose);
    if (code !== COMPLEX) {
      quads.x = pose.x;
      quads.y = pose.y;
      quads.angle = pose.angle;
      quads.scaleX = pose.mirrored ? -1 : 1;
      quads.scaleY = quads.opacity = 1;
      quads.put(code);
      return;
    }
    const kindArt = this.artByKind[layer.kind[slot]];
    const { laser } = kindArt;
    const age = Math.max(0, world.tick - 1 - layer.born[slot]);
    if (laser?.length) drawStraightLaser(quads, laser, pose, age);
    else if (laser) drawCurvedLaser(quads, laser, pose, age, layer, slot);
    if (!pose.harmless) this.drawParts(world, kindArt, layer, slot, age);
  }

  private drawParts(world: World, kindArt: KindArt, layer: Layer, slot: number, age: number): void {
    const { pose, shipAnimator, frame } = this;
    const { quads, settings } = frame;
    const { parts, bank, kind } = kindArt;
    const ship = kind.faction === 'player' || kind.faction === 'enemy';
    const entry = ship ? shipAnimator.find(layer, slot) : -1;
    const lean = entry < 0 ? 0 : shipAnimator.lean[entry];
    const flash = entry < 0 || settings.reducedFlashing ? 0 : shipAnimator.flash[entry];
    const side = pose.mirrored ? -1 : 1;
    const angle = pose.angle + (kindArt.turns ? layer.direction[slot] : 0) + (bank === 'frames' ? 0 : bank * lean);
    const cos = angle === 0 ? 1 : Math.cos(angle * RADIANS);
    const sin = angle === 0 ? 0 : Math.sin(angle * RADIANS);
    const { mercy, focused } = world.status;
    const own = ship && layer.id[slot] === world.player?.id;
    if (own) {
      this.shipDrawn = kindArt;
      this.shipPlace[0] = pose.x;
      this.shipPlace[1] = pose.y;
    }
    const opacity = !own || mercy === 0 ? 1 : settings.reducedFlashing ? 0.5 : mercy & 4 ? 0.2 : 0.9;

    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (!(focused ? part.focused : part.unfocused)) continue;
      const { clip } = part;
      const body = part === kindArt.body;
      const banked = body && bank === 'frames';
      const code = banked
        ? clip.frames[Math.round(((side * lean + 1) / 2) * (clip.frames.length - 1))]
        : codeAt(clip, age);
      quads.x = pose.x + side * (kindArt.centreX + part.x * cos) - part.y * sin;
      quads.y = pose.y + kindArt.centreY + side * part.x * sin + part.y * cos;
      quads.angle = angle + side * clip.spin * (age + frame.moment);
      quads.scaleX = side;
      quads.scaleY = 1;
      quads.opacity = opacity;
      quads.put(code);
      if (flash <= 0 || (!body && part.clip.frames[0] & ADDITIVE)) continue;
      quads.opacity = flash;
      quads.put(code | ADDITIVE);
    }
  }
}
