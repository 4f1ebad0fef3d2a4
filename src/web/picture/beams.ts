/** Straight and curved lasers. */
import type { Color, Sprite } from '../../look/art.ts';
import type { Kind } from '../../sim/definition/game.ts';
import type { Layer, Pose } from '../../sim/definition/views.ts';
import { codeAt, type Clip, type Clips } from './clip.ts';
import { addFigure, addLine, withAlpha } from './inks.ts';
import { ADDITIVE, type Quads } from './quads.ts';

/** The cells of a laser. Its coats are opaque, so that the joints of a curve don't show. */
export interface Beam {
  /** 0 for a curved one. */
  readonly length: number;
  readonly width: number;
  readonly warning: number;
  /** Room for a curve's points. */
  readonly points: Float32Array;
  readonly halo: number;
  readonly thread: number;
  /** From the widest inwards. */
  readonly coats: readonly { readonly line: number; readonly joint: number }[];
  /** The author's sprite: stretched along a straight laser, or stamped along a curved one. */
  readonly clip: Clip | undefined;
}

export function addBeam(clips: Clips, { laser, trail }: Kind, color: Color, art: Sprite | undefined): Beam {
  const { page } = clips;
  const width = laser?.width ?? trail?.width ?? 0;
  const coat = (fill: Color, across: number): Beam['coats'][number] => ({
    line: addLine(page, fill, Math.max(0.1, across - 0.7), 0.7),
    joint: addFigure(page, { circle: across / 2, fill }),
  });
  return {
    length: laser?.length ?? 0,
    width,
    warning: laser?.warning ?? 0,
    points: new Float32Array(2 * ((trail?.ticks ?? 0) + 2)),
    halo: addLine(page, withAlpha(color, '70'), width / 2, width * 0.45 + 4) | ADDITIVE,
    thread: addLine(page, color, 0.6, 1),
    coats: [coat(color, width + 1.5), coat('#fff', width * 0.55)],
    clip: art && clips.add(art, { shrinks: laser !== undefined }),
  };
}

function stroke(quads: Quads, pose: Pose, { length }: Beam, code: number): void {
  quads.x = pose.x;
  quads.y = pose.y;
  quads.angle = pose.angle;
  quads.scaleY = length;
  quads.put(code);
}

export function drawStraight(quads: Quads, beam: Beam, pose: Pose, age: number): void {
  const { clip, coats, length } = beam;
  const dx = Math.sin((pose.angle * Math.PI) / 180) * length;
  const dy = -Math.cos((pose.angle * Math.PI) / 180) * length;
  quads.plain();
  if (pose.harmless) {
    // The halo widens as the warning runs out, to show where and when it will burn.
    const ripe = Math.min(1, age / (beam.warning || 1));
    quads.opacity = 0.8;
    stroke(quads, pose, beam, beam.thread);
    quads.scaleX = quads.opacity = ripe * ripe * 0.7;
    stroke(quads, pose, beam, beam.halo);
  } else if (clip) {
    quads.x = pose.x + dx / 2;
    quads.y = pose.y + dy / 2;
    quads.angle = pose.angle;
    quads.scaleY = length / (clip.bounds.bottom - clip.bounds.top);
    quads.put(codeAt(clip, age));
  } else {
    stroke(quads, pose, beam, beam.halo);
    for (let i = 0; i < coats.length; i++) {
      stroke(quads, pose, beam, coats[i].line);
      quads.plain();
      quads.put(coats[i].joint);
      quads.x += dx;
      quads.y += dy;
      quads.put(coats[i].joint);
    }
  }
}

export function drawCurve(quads: Quads, beam: Beam, pose: Pose, age: number, layer: Layer, slot: number): void {
  const { points, coats, clip } = beam;
  const end = 2 * layer.trail(slot, points);
  // The head is drawn between ticks, and the rest of the body lies where the head has been.
  points[0] = pose.x;
  points[1] = pose.y;
  for (let coat = 0; coat < (clip ? 1 : coats.length); coat++) {
    for (let at = 0; at < end; at += 2) {
      quads.plain();
      quads.x = points[at];
      quads.y = points[at + 1];
      // The core thins towards the tail, but the outer coat shows all that hits.
      if (coat > 0) quads.scaleX = quads.scaleY = 1 - (0.8 * at * at) / (end * end);
      quads.put(clip ? codeAt(clip, age) : coats[coat].joint);
      if (clip || at + 2 === end) continue;
      quads.toX = points[at + 2];
      quads.toY = points[at + 3];
      quads.line(coats[coat].line);
    }
  }
}
