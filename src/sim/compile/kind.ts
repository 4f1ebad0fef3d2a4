import type { Rect } from '../../geometry/rect.ts';
import { hypot } from '../../geometry/trig.ts';
import { WITH_HOOKS, WITH_WARNINGS } from '../base/features.ts';
import { keyOf } from '../base/hasher.ts';
import type { GameWithHooks, HookFunction } from '../definition/hook-table.ts';
import { defaultDirection, FACTIONS } from '../definition/kind-parts.ts';
import type { Faction, Kind, Phase } from '../definition/kind.ts';
import { PARTS } from '../definition/parts.ts';
import { Time } from '../definition/time.ts';
import type { KindInfo } from '../definition/views.ts';
import type { Block } from './code.ts';
import { FieldReader, innerFields } from './field-reader.ts';
import { Outline } from './shapes.ts';
import type { Validator } from './validator.ts';
import { firstValues } from './variables.ts';
import { hookNamed } from './warnings/hook-checks.ts';
import { warnOfIdleGroundFields } from './warnings/no-ground.ts';

/** The factions in the order of FACTIONS, and then items. */
export const enum Side {
  Player,
  Enemy,
  PlayerShot,
  EnemyShot,
  Item,
}

/** The tables of a world. */
export const enum Group {
  Ships,
  PlayerShots,
  EnemyShots,
  Items,
  /** Unseen objects that run a game's own programs. They never move or touch anything. */
  Directors,
}

export const enum Edge {
  Remove,
  Keep,
  Wrap,
  Bounce,
  /** It differs by side, or its bounces run out: see `KindRules.sides`. */
  BySide,
}

/** In the order of a kind's choices for `terrain`. From Block on, the ground turns the object aside. */
export const enum Terrain {
  Pass,
  Hurt,
  Destroy,
  Block,
  Bounce,
  Follow,
}

/** By Side. */
const DEFAULT_TERRAIN = [Terrain.Hurt, Terrain.Pass, Terrain.Destroy, Terrain.Destroy, Terrain.Pass];

const SIDE_NAMES = ['left', 'top', 'right', 'bottom'] as const;

const DEFAULT_HURT_BY: readonly (readonly Faction[])[] = [
  ['enemy', 'enemy-shot'],
  ['player', 'player-shot'],
  ['enemy'],
  ['player'],
  [],
];

/** A shot that reaches further is tracked on its own, so that it doesn't widen the kernel's test for all the others. */
const LARGE_REACH = 40;
const DEFAULT_SHOT_SPEED = 2;

export interface PhaseRules {
  readonly definition: Phase;
  readonly run: Block;
  readonly onEnd: Block | undefined;
}

export interface PartRules {
  readonly kind: KindRules;
  /** Its offset. */
  readonly x: number;
  readonly y: number;
  /** Of its damage, which its parent loses too. */
  readonly share: number;
  /** Pixels behind its parent along that one's path, or -1 if it is fixed to it. */
  readonly follow: number;
}

/** A kind, checked and in the form that the simulation reads. */
export class KindRules implements KindInfo {
  readonly name: string;
  readonly index: number;
  readonly key: number;
  readonly definition: Kind;
  readonly at: Validator;
  readonly faction: Faction | 'item';
  readonly side: Side;
  group: Group;
  readonly shot: boolean;
  /** On the player's side. */
  readonly friendly: boolean;
  /** A bit for each side that can hurt it. */
  readonly hurtBy: number = 0;
  readonly life: number = NaN;
  readonly damage: number = NaN;
  /** Its damage to a shot, which is at least 1. */
  readonly damageToShots: number = NaN;
  readonly score: number = NaN;
  readonly direction: number = NaN;
  readonly speed: number = NaN;
  /** Its speed when a `fire` step gives none. */
  readonly firedSpeed: number = NaN;
  readonly indestructible: boolean;
  readonly piercing: boolean;
  /** A contact takes life from it and does nothing else: it starts no program and asks no hook. */
  ordinary: boolean;
  readonly edge: Edge;
  /** The rules at the left, top, right and bottom. */
  readonly sides: readonly Edge[];
  /** After this many bounces, a side that bounced it removes it. */
  readonly mostBounces: number;
  /** Its bounces are counted. That costs memory, so it holds only where the kind or a pattern asks. */
  countsBounces = false;
  /** It is Pass in a game that has no ground, and for a straight laser, which the ground only cuts short. */
  readonly terrain: Terrain = Terrain.Pass;
  /** Degrees from level. */
  readonly maxSlope: number = NaN;
  readonly rides: boolean;

  readonly outline: Outline;
  readonly sprite: Rect;
  readonly turns: boolean;
  /** Its hit shapes change with its direction. */
  readonly shapesTurn: boolean;
  /** Its position is in its first hit shape however it is turned. */
  readonly holdsItsPosition: boolean;
  /** It is a laser, straight or curved, that can touch something. */
  readonly isLaser: boolean;
  /** -1 unless it is a straight laser. */
  readonly laserLength: number = NaN;
  readonly stops: boolean;
  /** It is a laser that ends at solid ground. */
  readonly endsAtTerrain: boolean;
  readonly warning: number;
  /** The age at which it vanishes. */
  readonly expiry: number;
  readonly trailTicks: number;
  /** It is moved and tested by itself in every tick, never only by the kernel's loop over its table. */
  readonly everyTick: boolean;
  /** It has one upright shape that its direction doesn't turn. */
  readonly plain: boolean;
  /** It is a plain enemy whose way nothing bends. */
  readonly cruises: boolean;
  /** The kernel's loop over its table can vouch for it while it turns. See `trackTurn`. */
  readonly steers: boolean;
  /** How far its hit shapes reach from its position, for the kernel's test of what may touch. */
  readonly reach: number = NaN;
  /** How far beyond the field's edge its position can be before its edge rule needs a look. */
  readonly slackX: number = NaN;
  readonly slackY: number = NaN;
  /** The reach and the slack of one that may lie at any angle. */
  readonly turnedReach: number = NaN;
  readonly turnedSlack: number = NaN;

  readonly behaviour: HookFunction | undefined = undefined;
  readonly hitTest: HookFunction | undefined = undefined;
  // Filled in once all kinds are known, since programs refer to them.
  run: Block | undefined = undefined;
  onHit: Block | undefined = undefined;
  onContact: Block | undefined = undefined;
  onDestroy: Block | undefined = undefined;
  phases: readonly PhaseRules[] = [];
  parts: readonly PartRules[] = [];
  /** The names of its `state`, with one for each element of an array. */
  readonly stateNames: readonly string[];
  /** First values of its variables, by their index. */
  variables = new Float64Array(0);

  constructor(name: string, index: number, game: GameWithHooks, margin: number, at: Validator, hasGround = false) {
    const kind = game.kinds[name];
    this.name = name;
    this.index = index;
    this.key = keyOf(name);
    this.definition = kind;
    this.at = at;
    if (kind.item !== undefined && kind.faction !== undefined) at.fail('an item has no faction');
    const fields = new FieldReader(PARTS.kind, kind, at);
    this.side = kind.item === undefined ? fields.choice('faction') : Side.Item;
    this.faction = FACTIONS[this.side] ?? 'item';
    this.group = Math.max(Group.Ships, this.side - 1);
    this.shot = this.side === Side.PlayerShot || this.side === Side.EnemyShot;
    this.friendly = this.side === Side.Player || this.side === Side.PlayerShot;
    const isTarget = fields.flag('ground');
    for (const faction of at.list('hurtBy', kind.hurtBy ?? DEFAULT_HURT_BY[this.side])) {
      if (isTarget && kind.hurtBy === undefined && faction === 'player') continue;
      this.hurtBy |= 1 << at.choice('faction', faction, FACTIONS);
    }
    if (kind.item !== undefined) innerFields('item', PARTS.item, kind.item, at).checkAll();

    this.outline = new Outline(kind, game.edges !== 'overlap', at);
    this.sprite = this.outline.sprite;
    const { laser, trail } = kind;
    this.turns = laser !== undefined || fields.flag('turns');
    this.shapesTurn = this.turns && !this.outline.round;
    const beam = innerFields('laser', PARTS.laser, laser ?? {}, at);
    this.laserLength = laser === undefined ? -1 : beam.number('length');
    this.isLaser = (laser ?? trail) !== undefined && this.outline.solid;
    this.stops = beam.flag('stops');
    this.warning = beam.number('warning');
    this.expiry = laser?.duration === undefined ? Time.Never : this.warning + beam.number('duration');
    this.trailTicks = trail ? innerFields('trail', PARTS.trail, trail, at).number('ticks') : 0;

    this.stateNames = firstValues(kind.state, at).map(([variable]) => variable);
    this.life = fields.number('life');
    this.damage = fields.number('damage', isTarget ? 0 : undefined);
    this.damageToShots = Math.max(1, this.damage);
    this.score = fields.number('score');
    this.direction = fields.number('direction', defaultDirection(this.faction));
    this.speed = fields.number('speed');
    this.firedSpeed = this.shot && kind.speed === undefined ? DEFAULT_SHOT_SPEED : this.speed;
    this.piercing = fields.flag('piercing');
    const endless = laser !== undefined || trail !== undefined || (this.piercing && kind.life === undefined);
    this.indestructible = fields.flag('indestructible', endless);
    const edge: Edge = fields.choice('edge');
    const sides = innerFields('sides', PARTS.sides, kind.sides ?? {}, at);
    this.sides = SIDE_NAMES.map((side) => (kind.sides?.[side] === undefined ? edge : sides.choice(side)));
    this.mostBounces = kind.bounces === undefined ? Time.Never : fields.number('bounces');
    const terrain: Terrain = kind.terrain === undefined ? DEFAULT_TERRAIN[this.side] : fields.choice('terrain');
    if (hasGround && laser === undefined) this.terrain = terrain;
    this.endsAtTerrain = hasGround && laser !== undefined && terrain !== Terrain.Pass;
    this.maxSlope = fields.number('maxSlope');
    this.rides = fields.flag('rides', isTarget) && hasGround;
    if (WITH_WARNINGS) warnOfIdleGroundFields(kind, hasGround, at);
    const bounces = this.sides.includes(Edge.Bounce);
    const limited = bounces && kind.bounces !== undefined;
    if (WITH_WARNINGS && !bounces && terrain !== Terrain.Bounce && kind.bounces !== undefined)
      at.warn(
        '"bounces" has no effect unless "edge", "terrain" or one of "sides" is "bounce"',
        at.spot('bounces', kind),
      );
    this.edge = limited || this.sides.some((rule) => rule !== this.sides[0]) ? Edge.BySide : this.sides[0];
    this.countsBounces =
      kind.sides !== undefined || (kind.bounces !== undefined && (bounces || this.terrain === Terrain.Bounce));
    if (WITH_HOOKS && kind.behaviour !== undefined)
      this.behaviour = hookNamed(at, 'action', game.hooks?.actions, kind.behaviour, 'behaviour');
    if (WITH_HOOKS && kind.hitTest !== undefined)
      this.hitTest = hookNamed(at, 'hit test', game.hooks?.hitTests, kind.hitTest, 'hitTest');
    const special = this.side === Side.Player || this.indestructible || this.piercing;
    this.ordinary =
      !special && [kind.hitTest, kind.onHit, kind.onContact, kind.phases].every((part) => part === undefined);

    const { bounds, radius, centreX, centreY, shapes } = this.outline;
    const offCentre = hypot(centreX, centreY);
    const reach = this.shapesTurn
      ? offCentre + radius
      : Math.max(-bounds.left, bounds.right, -bounds.top, bounds.bottom);
    const large = this.group !== Group.Ships && reach > LARGE_REACH;
    const rests = this.terrain === Terrain.Block || this.terrain === Terrain.Follow;
    this.everyTick = large || !!laser || !!trail || this.behaviour !== undefined || this.rides || rests;
    this.plain = this.outline.solid && this.outline.simple && !this.shapesTurn;
    const bends = this.terrain !== Terrain.Pass || this.edge >= Edge.Bounce;
    this.cruises = this.side === Side.Enemy && this.plain && !this.everyTick && !bends;
    this.steers = !this.everyTick && this.group !== Group.Ships && this.terrain === Terrain.Pass;
    const slack = (spread: number, inward: number): number => {
      if (this.everyTick || this.edge === Edge.Keep) return 1e300;
      return this.edge >= Edge.Bounce ? -spread : this.edge === Edge.Wrap ? 0 : margin + inward;
    };
    this.turnedSlack = slack(offCentre + radius, -offCentre - hypot(shapes[0].x, shapes[0].y));
    this.slackX = this.shapesTurn ? this.turnedSlack : slack(reach, Math.min(-bounds.left, bounds.right));
    this.slackY = this.shapesTurn ? this.turnedSlack : slack(reach, Math.min(-bounds.top, bounds.bottom));
    this.turnedReach = this.everyTick ? 0 : offCentre + radius;
    this.holdsItsPosition = offCentre + hypot(shapes[0].x, shapes[0].y) === 0 || (!!laser && offCentre === 0);
    this.reach = this.everyTick ? 0 : reach;
  }
}
