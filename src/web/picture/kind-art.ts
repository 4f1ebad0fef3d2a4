/** Each kind's appearance, with its defaults filled in and its sprites on a texture page. */
import type { Appearance, Color, Part, Sprite } from '../../look/art.ts';
import type { Look } from '../../look/look.ts';
import { WITH_GROUND, WITH_LASERS, WITH_PARTS } from '../../sim/base/features.ts';
import type { Pair } from '../../sim/definition/kind.ts';
import type { KindInfo } from '../../sim/definition/views.ts';
import type { AnimationClip, ClipFactory } from './animation-clip.ts';
import { defaultArt, defaultColor, facingOf, markOf } from './default-art.ts';
import { addLaserArt, type LaserArt } from './lasers.ts';

export const LAYERS = {
  ground: 5,
  enemy: 10,
  'player-shot': 20,
  item: 30,
  player: 40,
  effects: 50,
  laser: 60,
  'enemy-shot': 70,
};

/** Which of the world's layers holds each faction. */
export const GROUPS = {
  player: 'ships',
  enemy: 'ships',
  'player-shot': 'playerShots',
  'enemy-shot': 'enemyShots',
  item: 'items',
} as const;

/** One of the sprites that an object is drawn with. */
export interface ArtPart {
  readonly clip: AnimationClip;
  /** What the clip was made from. */
  readonly sprite: Sprite;
  readonly size: Pair | undefined;
  readonly x: number;
  readonly y: number;
  /** Whether it is shown while the player holds focus, and while not. */
  readonly focused: boolean;
  readonly unfocused: boolean;
}

export interface KindArt {
  readonly kind: KindInfo;
  readonly color: Color;
  readonly layer: number;
  /** Its objects follow a leader, so the later ones are drawn beneath the earlier. */
  readonly trails: boolean;
  /** From back to front. */
  readonly parts: readonly ArtPart[];
  readonly body: ArtPart | undefined;
  readonly laser: LaserArt | undefined;
  /** From the object's position to its sprite's centre. */
  readonly centreX: number;
  readonly centreY: number;
  /** From there to the centre of its first hit shape. */
  readonly hitX: number;
  readonly hitY: number;
  /** The sprite rotates to the object's direction, although its hit shapes don't. */
  readonly turns: boolean;
  readonly bank: number | 'frames';
  readonly facing: number;
}

const hasArt = ({ draw, frames, image }: Sprite): boolean => Boolean(draw ?? frames ?? image);

function bodyOf(kind: KindInfo, look: Appearance, color: Color, indexInFaction: number, shapes: boolean): Sprite {
  const own = hasArt(look) ? look : { ...defaultArt(kind, color), ...look };
  if (!shapes) return own;
  if (look.shaped) return look.shaped;
  return kind.faction === 'enemy-shot' ? { ...own, draw: [...(own.draw ?? []), ...markOf(kind, indexInFaction)] } : own;
}

/** A kind's appearance as one sprite with parts, with the default art where it has none. */
export function appearanceOf(name: string, kinds: readonly KindInfo[], { kinds: looks = {} }: Look): Appearance {
  const kind = kinds.find((each) => each.name === name);
  if (!kind) return {};
  const look = Object.hasOwn(looks, name) ? looks[name] : {};
  const index = kinds.filter(({ faction }) => faction === kind.faction).indexOf(kind);
  const body = bodyOf(kind, look, look.color ?? defaultColor(kind, index), index, false);
  return { size: kind.definition.size, ...body };
}

function defaultLayer({ faction, definition }: KindInfo): number {
  if (WITH_GROUND && definition.ground) return LAYERS.ground;
  return LAYERS[(definition.laser ?? definition.trail) && faction === 'enemy-shot' ? 'laser' : faction];
}

/** The first kind of its own faction that has it as a part. */
function placeAsPart(kind: KindInfo, kinds: readonly KindInfo[]): { parent: KindInfo; trails: boolean } | undefined {
  for (const parent of kinds) {
    const part = parent.faction === kind.faction && parent.definition.parts?.find((each) => each.kind === kind.name);
    if (part) return { parent, trails: part.follow !== undefined };
  }
  return undefined;
}

/** A part shares its parent's layer, where it is spawned later and so lies on top. One that trails lies just beneath. */
function layerAsPart(kind: KindInfo, kinds: readonly KindInfo[], lookOf: (kind: KindInfo) => Appearance): number {
  const place = placeAsPart(kind, kinds);
  if (!place) return defaultLayer(kind);
  return (lookOf(place.parent).layer ?? layerAsPart(place.parent, kinds, lookOf)) - (place.trails ? 0.001 : 0);
}

export function buildKindArt(
  kinds: readonly KindInfo[],
  { kinds: looks = {} }: Look,
  clipFactory: ClipFactory,
  shapes: boolean,
): KindArt[] {
  const lookOf = ({ name }: KindInfo): Appearance => (Object.hasOwn(looks, name) ? looks[name] : {});
  const counts = new Map<string, number>();
  return kinds.map((kind): KindArt => {
    const { faction, sprite, definition } = kind;
    const indexInFaction = counts.get(faction) ?? 0;
    counts.set(faction, indexInFaction + 1);
    const look = lookOf(kind);
    const color = look.color ?? defaultColor(kind, indexInFaction);
    const toArtPart = (art: Part, size?: Pair): ArtPart => {
      const [x, y] = art.at ?? [0, 0];
      return {
        clip: clipFactory.add(art, { size }),
        sprite: art,
        size,
        x,
        y,
        focused: art.focused !== false,
        unfocused: art.focused !== true,
      };
    };
    const extraParts = (behind: boolean): ArtPart[] =>
      (look.parts ?? []).filter((part) => Boolean(part.behind) === behind).map((part) => toArtPart(part));

    const laserShape = definition.laser ?? definition.trail;
    const body = laserShape ? undefined : toArtPart(bodyOf(kind, look, color, indexInFaction, shapes), definition.size);
    const [centreX, centreY] = laserShape
      ? [0, 0]
      : [(sprite.left + sprite.right) / 2, (sprite.top + sprite.bottom) / 2];
    const [offsetX, offsetY] = [definition.hit].flat()[0]?.offset ?? [0, 0];
    return {
      kind,
      color,
      layer: look.layer ?? (WITH_PARTS ? layerAsPart(kind, kinds, lookOf) : defaultLayer(kind)),
      trails: WITH_PARTS && placeAsPart(kind, kinds)?.trails === true,
      parts: [...extraParts(true), ...(body ? [body] : []), ...extraParts(false)],
      body,
      laser:
        WITH_LASERS && laserShape
          ? addLaserArt(
              clipFactory,
              definition,
              color,
              (shapes ? look.shaped : undefined) ?? (hasArt(look) ? look : undefined),
            )
          : undefined,
      centreX,
      centreY,
      hitX: offsetX,
      hitY: offsetY,
      turns: Boolean(look.turns) && !kind.turns,
      bank: look.bank ?? 0,
      facing: facingOf(kind),
    };
  });
}
