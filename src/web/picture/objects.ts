/** Draws the world's objects, layer by layer. */
import type { Layer, Layers, Pose } from '../../sim/definition/views.ts';
import type { World } from '../../sim/world.ts';
import { drawCurve, drawStraight } from './beams.ts';
import { codeAt, type Clip } from './clip.ts';
import type { Costume } from './costume.ts';
import type { Frame } from './frame.ts';
import { ADDITIVE, TURNED } from './quads.ts';
import { Reflexes } from './reflexes.ts';

/** The kinds of one of the world's groups that share a draw layer. */
export interface Pass {
  readonly layer: number;
  readonly group: keyof Layers;
  /** For each kind: its code if it is one still, centred sprite; otherwise `ELABORATE` or `ELSEWHERE`. */
  readonly codes: Int32Array;
}

const ELSEWHERE = -1;
const ELABORATE = -2;
const RADIANS = Math.PI / 180;

const GROUPS = {
  player: 'ships',
  enemy: 'ships',
  'player-shot': 'playerShots',
  'enemy-shot': 'enemyShots',
  item: 'items',
} as const;

function codeOf({ kind, pieces, body, centreX, centreY, bank, turns }: Costume): number {
  const still = body && pieces.length === 1 && body.clip.frames.length === 1 && !body.clip.spin;
  const plain = still && !centreX && !centreY && !bank && !turns && GROUPS[kind.faction] !== 'ships';
  return plain ? body.clip.frames[0] | (kind.turns ? TURNED : 0) : ELABORATE;
}

export class Objects {
  /** From far to near. */
  readonly passes: Pass[] = [];
  readonly reflexes: Reflexes;
  private shipDrawn: Costume | undefined = undefined;
  private readonly shipPlace = new Float64Array(2);
  private readonly pose: Pose = { x: 0.5, y: 0.5, angle: 0.5, mirrored: false, harmless: false };

  constructor(
    private readonly costumes: readonly Costume[],
    private readonly hitPoint: Clip,
    private readonly frame: Frame,
  ) {
    this.reflexes = new Reflexes(costumes);
    for (const costume of costumes) {
      const { layer, kind } = costume;
      const group = GROUPS[kind.faction];
      let pass = this.passes.find((other) => other.layer === layer && other.group === group);
      if (!pass) this.passes.push((pass = { layer, group, codes: new Int32Array(costumes.length).fill(ELSEWHERE) }));
      pass.codes[kind.index] = codeOf(costume);
    }
    this.passes.sort((a, b) => a.layer - b.layer);
  }

  draw(world: World, pass: Pass): void {
    const layer = world.layers[pass.group];
    // Those that were spawned in the last tick have not moved yet. They come last, as slots are in spawn order.
    let moved = layer.slots;
    while (moved > 0 && layer.born[moved - 1] >= world.tick - 1) moved--;
    for (let slot = 0; slot < layer.slots; slot++) {
      slot = this.drawCoasting(layer, pass.codes, slot, moved);
      if (slot === layer.slots || Number.isNaN(layer.x[slot]) || pass.codes[layer.kind[slot]] === ELSEWHERE) continue;
      this.drawOne(world, layer, slot, pass.codes[layer.kind[slot]]);
    }
  }

  /** Marks the hit shape of the ship, if that was drawn in this frame and focus is held. */
  drawHitPoint(world: World): void {
    const { shipDrawn, shipPlace, hitPoint } = this;
    this.shipDrawn = undefined;
    if (!shipDrawn || !world.status.focused) return;
    const { quads, moment } = this.frame;
    quads.plain();
    quads.x = shipPlace[0] + shipDrawn.hitX;
    quads.y = shipPlace[1] + shipDrawn.hitY;
    quads.angle = hitPoint.spin * (world.tick + moment);
    quads.put(codeAt(hitPoint, world.tick));
  }

  /**
   * The hot loop. It copies plain, coasting objects straight from the columns, and returns the first slot that is
   * neither. `| 0` spares the checks for overflow, and each further array that it touches slows it measurably.
   */
  private drawCoasting(layer: Layer, codes: Int32Array, from: number, to: number): number {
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
        if (code === ELSEWHERE) continue;
        break;
      }
      const across = x[slot];
      floats[at] = across - vx[slot] * back;
      floats[(at + 1) | 0] = y[slot] - vy[slot] * back;
      if (code & TURNED) floats[(at + 2) | 0] = direction[slot];
      floats[(at + 3) | 0] = code;
      // An empty slot's x is NaN, and its record is written over.
      if (across === across) at = (at + 4) | 0;
    }
    quads.count = at >> 2;
    return slot;
  }

  private drawOne(world: World, layer: Layer, slot: number, code: number): void {
    const { pose } = this;
    const { quads } = this.frame;
    layer.pose(slot, this.frame.boxedMoment as number, pose);
    if (code !== ELABORATE) {
      quads.x = pose.x;
      quads.y = pose.y;
      quads.angle = pose.angle;
      quads.scaleX = pose.mirrored ? -1 : 1;
      quads.scaleY = quads.opacity = 1;
      quads.put(code);
      return;
    }
    const costume = this.costumes[layer.kind[slot]];
    const { beam } = costume;
    const age = Math.max(0, world.tick - 1 - layer.born[slot]);
    if (beam?.length) drawStraight(quads, beam, pose, age);
    else if (beam) drawCurve(quads, beam, pose, age, layer, slot);
    if (!pose.harmless) this.drawPieces(world, costume, layer, slot, age);
  }

  private drawPieces(world: World, costume: Costume, layer: Layer, slot: number, age: number): void {
    const { pose, reflexes, frame } = this;
    const { quads, settings } = frame;
    const { pieces, bank, kind } = costume;
    const ship = kind.faction === 'player' || kind.faction === 'enemy';
    const memory = ship ? reflexes.find(layer, slot) : -1;
    const lean = memory < 0 ? 0 : reflexes.lean[memory];
    const flash = memory < 0 || settings.reducedFlashing ? 0 : reflexes.flash[memory];
    const side = pose.mirrored ? -1 : 1;
    const angle = pose.angle + (costume.turns ? layer.direction[slot] : 0) + (bank === 'frames' ? 0 : bank * lean);
    const cos = angle === 0 ? 1 : Math.cos(angle * RADIANS);
    const sin = angle === 0 ? 0 : Math.sin(angle * RADIANS);
    const { mercy, focused } = world.status;
    const own = ship && layer.id[slot] === world.player?.id;
    if (own) {
      this.shipDrawn = costume;
      this.shipPlace[0] = pose.x;
      this.shipPlace[1] = pose.y;
    }
    const opacity = !own || mercy === 0 ? 1 : settings.reducedFlashing ? 0.5 : mercy & 4 ? 0.2 : 0.9;

    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      if (!(focused ? piece.focused : piece.unfocused)) continue;
      const { clip } = piece;
      const body = piece === costume.body;
      const banked = body && bank === 'frames';
      const code = banked
        ? clip.frames[Math.round(((side * lean + 1) / 2) * (clip.frames.length - 1))]
        : codeAt(clip, age);
      quads.x = pose.x + side * (costume.centreX + piece.x * cos) - piece.y * sin;
      quads.y = pose.y + costume.centreY + side * piece.x * sin + piece.y * cos;
      quads.angle = angle + side * clip.spin * (age + frame.moment);
      quads.scaleX = side;
      quads.scaleY = 1;
      quads.opacity = opacity;
      quads.put(code);
      if (flash <= 0 || (!body && piece.clip.frames[0] & ADDITIVE)) continue;
      quads.opacity = flash;
      quads.put(code | ADDITIVE);
    }
  }
}
