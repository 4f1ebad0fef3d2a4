/** Draws the world's objects, layer by layer. */
import { WITH_LASERS, WITH_PARTS } from '../../sim/base/features.ts';
import type { Layer, Layers } from '../../sim/definition/views.ts';
import type { World } from '../../sim/world.ts';
import { WITH_CROWDS, WITH_STYLES } from '../features.ts';
import { codeAt, codeFor, type AnimationClip } from './animation-clip.ts';
import { Crowds, MAX_RUNS } from './crowds.ts';
import { MAX_STRETCH, type EnlargedArt } from './enlarged-art.ts';
import { blankPose, type FrameState } from './frame-state.ts';
import { GROUPS, type KindArt } from './kind-art.ts';
import { drawCurvedLaser, drawStraightLaser } from './lasers.ts';
import { HALO_RADIUS, MARKER_REACH } from './markers.ts';
import { ADDITIVE, ROTATED, WHITE } from './quad-batch.ts';
import { ShipAnimator } from './ship-animator.ts';
import type { TexturePage } from './texture-page.ts';

/** The kinds of one of the world's groups that share a draw layer. */
export interface DrawPass {
  readonly layer: number;
  readonly group: keyof Layers;
  /** Drawn from the last spawned to the first. */
  readonly backwards: boolean;
  /** By kind: its cell code if it is one still, centred sprite; otherwise `COMPLEX` or `OTHER_PASS`. */
  readonly codes: Int32Array;
}

/** What is drawn with the players' ships. */
interface PlayerArt {
  readonly hitPoint: AnimationClip;
  /** Cell codes, by player. One player has none. */
  readonly halos: readonly number[];
  readonly markers: readonly number[];
}

/** Markers have their own size on a field whose longer side is this. */
const USUAL_FIELD = 512;
/** A ship's art may be larger than its kind's size, or the kind have none. */
const LEAST_SHIP_RADIUS = 12;
const OTHER_PASS = -1;
const COMPLEX = -2;
const RADIANS = Math.PI / 180;

function codeOf({ kind, parts, body, centreX, centreY, bank, turns }: KindArt): number {
  const still = body && parts.length === 1 && body.clip.frames.length === 1 && !body.clip.spin;
  const plain = still && !centreX && !centreY && !bank && !turns && GROUPS[kind.faction] !== 'ships';
  return plain ? body.clip.frames[0] | (kind.turns ? ROTATED : 0) : COMPLEX;
}

export class ObjectRenderer {
  /** From far to near. */
  readonly passes: DrawPass[] = [];
  readonly shipAnimator: ShipAnimator;
  /** A bit for each player whose ship was drawn in this frame. */
  private shipsDrawn = 0;
  /** The x and y of each one's first hit shape. */
  private readonly shipPlaces = new Float64Array(4);
  private readonly pose = blankPose();
  private readonly crowds: Crowds | undefined;

  constructor(
    private readonly artByKind: readonly KindArt[],
    private readonly playerArt: PlayerArt,
    private readonly frame: FrameState,
    private readonly enlarged: EnlargedArt | undefined,
  ) {
    this.shipAnimator = new ShipAnimator(artByKind);
    for (const kindArt of artByKind) {
      const { layer, kind, trails: backwards } = kindArt;
      const group = GROUPS[kind.faction];
      let pass = this.passes.find(
        (other) => other.layer === layer && other.group === group && other.backwards === backwards,
      );
      if (!pass)
        this.passes.push(
          (pass = { layer, group, backwards, codes: new Int32Array(artByKind.length).fill(OTHER_PASS) }),
        );
      pass.codes[kind.index] = codeOf(kindArt);
    }
    this.passes.sort((a, b) => a.layer - b.layer);
    if (!WITH_CROWDS) return;
    const { passes } = this;
    this.crowds = new Crowds(
      artByKind,
      artByKind.map((_, kind) => passes.findIndex(({ codes }) => codes[kind] !== OTHER_PASS)),
      frame.quads,
      (world, pass, from, to) => this.drawSlots(world, passes[pass], from, to),
    );
  }

  /** Call it in each frame, before drawing. */
  packCrowds(world: World, page: TexturePage, wanted: boolean): void {
    this.crowds?.update(world, page, this.frame, wanted);
  }

  draw(world: World, pass: DrawPass): void {
    const layer = world.layers[pass.group];
    if (WITH_PARTS && pass.backwards) {
      for (let slot = layer.slots - 1; slot >= 0; slot--) this.drawOne(world, layer, slot, pass);
    } else if (!this.crowds?.draw(world, pass.group, this.passes.indexOf(pass)))
      this.drawSlots(world, pass, 0, layer.slots);
  }

  /** Marks the hit shape of each ship that was drawn in this frame, if its player holds focus. */
  drawHitPoints({ statuses, tick }: World): void {
    const { shipsDrawn, shipPlaces } = this;
    const { hitPoint } = this.playerArt;
    const { quads, moment } = this.frame;
    this.shipsDrawn = 0;
    for (let player = 0; player < statuses.length; player++) {
      if (!(shipsDrawn & (1 << player)) || !statuses[player].focused) continue;
      quads.resetStyle();
      quads.x = shipPlaces[2 * player];
      quads.y = shipPlaces[2 * player + 1];
      quads.angle = hitPoint.spin * (tick + moment);
      quads.put(codeAt(hitPoint, tick));
    }
  }

  private drawSlots(world: World, pass: DrawPass, from: number, to: number): void {
    const layer = world.layers[pass.group];
    // Objects spawned in the last tick have not moved yet. They come last, as slots are in spawn order.
    let moved = to;
    while (moved > from && layer.born[moved - 1] >= world.tick - 1) moved--;
    for (let slot = from; slot < to; slot++) {
      slot = this.drawSimple(layer, pass.codes, slot, moved);
      if (slot < to) this.drawOne(world, layer, slot, pass);
    }
  }

  /**
   * It writes quads straight from the columns for objects with a simple sprite and straight motion, and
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

  private drawOne(world: World, layer: Layer, slot: number, pass: DrawPass): void {
    const code = pass.codes[layer.kind[slot]];
    if (code === OTHER_PASS || Number.isNaN(layer.x[slot])) return;
    const { pose } = this;
    const { quads } = this.frame;
    this.frame.pose(layer, slot, pose);
    if (!(pose.scale > 0 && pose.opacity > 0)) return;
    quads.tint = pose.tint & WHITE;
    quads.fade = Math.min(1, pose.opacity);
    if (code === COMPLEX || pose.scale > MAX_STRETCH) this.drawComplex(world, layer, slot);
    else {
      quads.x = pose.x;
      quads.y = pose.y;
      quads.angle = pose.angle;
      quads.scaleX = pose.mirrored ? -pose.scale : pose.scale;
      quads.scaleY = pose.scale;
      quads.opacity = 1;
      quads.put(code);
    }
    quads.tint = WHITE;
    quads.fade = 1;
  }

  private drawComplex(world: World, layer: Layer, slot: number): void {
    const { pose } = this;
    const { quads } = this.frame;
    const kindArt = this.artByKind[layer.kind[slot]];
    const { laser } = kindArt;
    const age = Math.max(0, world.tick - 1 - layer.born[slot]);
    if (WITH_LASERS && laser?.straight) drawStraightLaser(quads, laser, pose, age);
    else if (WITH_LASERS && laser) drawCurvedLaser(quads, laser, pose, age, layer, slot);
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
    const { scale } = pose;
    const side = pose.mirrored ? -1 : 1;
    const angle = pose.angle + (kindArt.turns ? layer.direction[slot] : 0) + (bank === 'frames' ? 0 : bank * lean);
    const cos = angle === 0 ? 1 : Math.cos(angle * RADIANS);
    const sin = angle === 0 ? 0 : Math.sin(angle * RADIANS);
    const hasTwo = world.statuses.length > 1;
    const player = hasTwo && kind.faction.startsWith('player') ? world.objectAt(layer, slot).owner : 0;
    const { mercy, focused } = world.statuses[player];
    const own = kind.faction === 'player' && layer.id[slot] === (player ? world.players[player] : world.player)?.id;
    if (own) {
      this.shipsDrawn |= 1 << player;
      this.shipPlaces[2 * player] = pose.x + kindArt.centreX + kindArt.hitX * scale;
      this.shipPlaces[2 * player + 1] = pose.y + kindArt.centreY + kindArt.hitY * scale;
      if (hasTwo) this.drawHalo(kindArt, player);
    }
    const opacity = !own || mercy === 0 ? 1 : settings.reducedFlashing ? 0.5 : mercy & 4 ? 0.2 : 0.9;
    const times = scale > 2 * MAX_STRETCH ? 4 : 2;
    const isLarge = WITH_STYLES && scale > MAX_STRETCH && quads.runs < MAX_RUNS;
    const enlarged = isLarge && this.enlarged?.provide(parts, times) ? this.enlarged : undefined;
    const page = quads.pages[quads.runs - 1];
    if (enlarged) quads.usePage(enlarged.page);

    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (!(focused ? part.focused : part.unfocused)) continue;
      const clip = enlarged ? enlarged.clipOf(part, times) : part.clip;
      const body = part === kindArt.body;
      const banked = body && bank === 'frames' && pose.frame < 0;
      const code = banked
        ? clip.frames[Math.round(((side * lean + 1) / 2) * (clip.frames.length - 1))]
        : body
          ? codeFor(clip, pose, age)
          : codeAt(clip, age);
      quads.x = pose.x + side * kindArt.centreX + (side * part.x * cos - part.y * sin) * scale;
      quads.y = pose.y + kindArt.centreY + (side * part.x * sin + part.y * cos) * scale;
      quads.angle = angle + side * clip.spin * (age + frame.moment);
      quads.scaleY = enlarged ? scale / times : scale;
      quads.scaleX = side * quads.scaleY;
      quads.opacity = opacity;
      quads.put(code);
      if (flash <= 0 || (!body && part.clip.frames[0] & ADDITIVE)) continue;
      quads.opacity = flash;
      quads.put(code | ADDITIVE);
    }
    if (enlarged) quads.usePage(page);
    if (own && hasTwo) this.drawMarker(kindArt, player);
  }

  /** How much larger than on a usual field the markers are. */
  private get zoom(): number {
    return Math.max(this.frame.field[0], this.frame.field[1]) / USUAL_FIELD;
  }

  private radiusOf({ body }: KindArt): number {
    return Math.max(LEAST_SHIP_RADIUS * this.zoom, 0.9 * (body?.clip.bounds.bottom ?? 0) * this.pose.scale);
  }

  private drawHalo(kindArt: KindArt, player: number): void {
    this.putAtShip(this.playerArt.halos[player], kindArt, 0, (1.7 * this.radiusOf(kindArt)) / HALO_RADIUS);
  }

  /** Behind the ship, or on the outer sides of two that fly across. It stays in the field, and does not blink. */
  private drawMarker(kindArt: KindArt, player: number): void {
    const { zoom } = this;
    const cos = Math.cos(kindArt.facing * RADIANS);
    const reach = MARKER_REACH * zoom;
    const way = Math.abs(cos) > 0.5 ? Math.sign(cos) : 2 * player - 1;
    const down = way * (this.radiusOf(kindArt) + reach);
    const y = this.pose.y + kindArt.centreY + down;
    const fits = y > reach && y < this.frame.field[1] - reach;
    this.putAtShip(this.playerArt.markers[player], kindArt, fits ? down : -down, zoom);
  }

  private putAtShip(code: number, { centreX, centreY }: KindArt, down: number, scale: number): void {
    const { quads } = this.frame;
    quads.x = this.pose.x + centreX;
    quads.y = this.pose.y + centreY + down;
    quads.angle = 0;
    quads.opacity = 1;
    quads.scaleX = quads.scaleY = scale;
    quads.put(code);
  }
}
