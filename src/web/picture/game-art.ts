/** All that is drawn on top of the scenery, prepared for one definition's kinds. */
import type { Look } from '../../look/look.ts';
import type { KindInfo } from '../../sim/definition/views.ts';
import type { Definition } from '../../sim/hooks.ts';
import type { World } from '../../sim/world.ts';
import { WITH_STYLES, WITH_TEXT } from '../features.ts';
import type { ClipFactory } from './animation-clip.ts';
import { HIT_POINT } from './default-art.ts';
import { Effects } from './effects.ts';
import { EnlargedArt } from './enlarged-art.ts';
import type { FrameState } from './frame-state.ts';
import { addHitBoxOverlay, type HitBoxOverlay } from './hit-boxes.ts';
import { buildKindArt } from './kind-art.ts';
import { Labels } from './labels.ts';
import { Lettering } from './lettering.ts';
import { haloOf, markerOf } from './markers.ts';
import { ObjectRenderer } from './object-renderer.ts';
import { addFlat } from './primitives.ts';
import type { CanvasHost, TexturePage } from './texture-page.ts';

export interface GameArt {
  readonly definition: Definition;
  /** JSON of everything that the picture reads from the kinds, to detect changes. */
  readonly signature: string;
  readonly shapes: boolean;
  readonly players: number;
  /** Undefined if the look has no text in the field. */
  readonly language: string | undefined;
  readonly page: TexturePage;
  readonly enlarged: EnlargedArt | undefined;
  readonly objects: ObjectRenderer;
  readonly effects: Effects;
  readonly labels: Labels | undefined;
  readonly overlay: HitBoxOverlay;
  /** The cell that dims the background. */
  readonly black: number;
}

/** What the art depends on of a world. */
export type Cast = Pick<World, 'definition' | 'kinds'> & { readonly statuses: readonly { readonly index: number }[] };

interface ArtSources {
  readonly look: Look;
  readonly language: GameArt['language'];
  readonly frame: FrameState;
  readonly host: CanvasHost;
  /** Each has a new texture page. */
  readonly newClipFactory: () => ClipFactory;
}

function shownOf({ name, faction, sprite, turns, definition }: KindInfo): unknown {
  const { size, hit, laser, trail, direction, ground, parts = [], state = {} } = definition;
  const family = parts.map(({ kind, follow }) => [kind, follow === undefined]);
  return [name, faction, sprite, turns, size, hit, laser, trail, direction, ground, family, Object.keys(state)];
}

/** Painting is slow, so the `earlier` art is kept if a new definition, as after an edit, changes nothing visible. */
export function prepareArt({ definition, kinds, statuses }: Cast, sources: ArtSources, earlier?: GameArt): GameArt {
  const signature = JSON.stringify(kinds.map(shownOf));
  if (earlier?.signature === signature) return { ...earlier, definition };
  const { look, language, frame, host, newClipFactory } = sources;
  const { shapes } = frame.settings;
  const clipFactory = newClipFactory();
  const { page } = clipFactory;
  const artByKind = buildKindArt(kinds, look, clipFactory, shapes);
  const enlarged = WITH_STYLES ? new EnlargedArt(newClipFactory, frame) : undefined;
  const lettering = WITH_TEXT && language !== undefined ? new Lettering(look, language, page, host) : undefined;
  const [halos, markers] = [haloOf, markerOf].map((art) =>
    statuses.length > 1 ? statuses.map(({ index }) => clipFactory.add(art(index)).frames[0]) : [],
  );
  return {
    definition,
    signature,
    shapes,
    players: statuses.length,
    language,
    page,
    enlarged,
    objects: new ObjectRenderer(
      artByKind,
      { hitPoint: clipFactory.add(look.hitPoint ?? HIT_POINT), halos, markers },
      frame,
      enlarged,
    ),
    effects: new Effects(look, artByKind, clipFactory, lettering),
    labels: WITH_TEXT && lettering ? new Labels(look, artByKind, lettering) : undefined,
    black: addFlat(page, '#000'),
    overlay: addHitBoxOverlay(page),
  };
}
