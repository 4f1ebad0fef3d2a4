/**
 * The one program that draws everything. It reads its sprites from data textures, which software renderers draw far
 * faster than instances, and which spare a real GPU instances of only four corners.
 */
import { Pack } from '../../sim/kernel/cells.ts';
import { WITH_CROWDS } from '../features.ts';
import { FRAME_BITS, LookBit, PartBit } from './crowd-art.ts';
import { ADDITIVE, CELL, ROTATED, ROW_LENGTH, STYLED, TINT_OFFSET } from './quad-batch.ts';

/** The samplers, in the order of their texture units. */
export const SAMPLERS = ['quads', 'cells', 'page', 'places', 'motions', 'looks', 'parts'];

// Each of the two sets `code`, `origin`, `angle`, `scale`, `tint` and `opacity` for the sprite `index`, or leaves.
const fromRecord = (): string => `
vec4 record = READ(quads, index);
if (record.w < 0.) return;
code = int(record.w);
vec4 style = (code & ${STYLED}) == 0 ? vec4(1, 1, 1, -1) : READ(quads, index + 1);
origin = record.xy;
angle = (code & ${ROTATED}) == 0 ? 0. : radians(mod(record.z + 180., 360.) - 180.);
scale = style.xy;
opacity = style.z;
tint = int(style.w) - (${TINT_OFFSET});`;

// It does what `ObjectRenderer.drawParts` does. Ticks and angles stay whole numbers, which wrap round and lose nothing
// however long the run is. An angle counts 2^32ths of a turn.
const fromCrowd = (): string => `
#define HALVES(word) (ivec2(word) << ivec2(16, 0) >> 16)
#define TURN 1.4629181e-9
int slot = index / span.y, number = index - slot * span.y;
ivec4 look = READ(looks, slot);
ivec2 at = HALVES(READ(places, slot).x), motion = READ(motions, slot).xy;
if ((look.x >> ${LookBit.PassShift} & 255) != span.z || number >= (look.x >> ${LookBit.PartsShift} & ${LookBit.MostParts}) || max(abs(at.x), abs(at.y)) > 32766) return;
int texel = (look.x & ${LookBit.Texel}) + 2 * number, age = max(0, span.w - look.y), frame = look.w & ${FRAME_BITS};
ivec4 part = READ(parts, texel);
frame = frame > 0 && (part.x & ${PartBit.Body}) != 0 ? part.y + frame - 1 : min(age, part.z) % part.y;
code = part.y > 1 ? READ(parts, (part.x & ${LookBit.Texel}) + frame).x : part.z;
float back = age > 0 ? grid.w : 0., side = (look.x & ${LookBit.Mirrored}) == 0 ? 1. : -1.;
origin = (vec2(at) + grid.xy - back * vec2(HALVES(motion.x))) * grid.z;
angle = (look.x & ${LookBit.Turns} | motion.y & ${Pack.Exact}) == 0 ? 0. : (float(motion.y << 16) - back * float(motion.y >> 17 << 17)) * TURN;
scale = vec2(side, 1) * intBitsToFloat(look.w & ~${FRAME_BITS});
if ((part.x & ${PartBit.Offset}) != 0) {
vec4 offset = intBitsToFloat(READ(parts, texel + 1));
origin += vec2(side, 1) * offset.zw + turned(offset.xy * scale, angle);
}
angle += side * (float(part.w * age) + float(part.w) * (1. - grid.w)) * TURN;
opacity = float(look.z >> 24 & 255) / 255.;
tint = look.z;`;

/**
 * `view` is the field's size and the shake. `span` is the first sprite of the draw call, and for a crowd the quads of a
 * slot, the pass and the last tick. `grid` is the field's middle in steps, a step in pixels, and `Crowd.back`. A `corner`
 * could be worked out from the vertex's number, but some Macs draw slowly unless attribute 0 is an array.
 */
export const vertexShader = (): string => `#version 300 es
uniform highp sampler2D quads, cells, page;
uniform highp isampler2D places, motions, looks, parts;
uniform vec4 view, grid;
uniform ivec4 span;
layout(location = 0) in vec2 corner;
out vec2 place;
out vec4 blend;
#define READ(table, i) texelFetch(table, ivec2((i) & ${ROW_LENGTH - 1}, (i) >> ${Math.log2(ROW_LENGTH)}), 0)
vec2 turned(vec2 p, float angle) { return p * cos(angle) + vec2(-p.y, p.x) * sin(angle); }
void main() {
int index = span.x + (gl_VertexID >> 2), code, tint;
vec2 origin, scale;
float angle, opacity;
gl_Position = blend = vec4(2, 2, 0, 1);
place = corner;
if (span.y == 0) {${fromRecord()}
} else {${WITH_CROWDS ? fromCrowd() : 'return;'}
}
int cell = (code & ${CELL}) * 2;
vec4 source = READ(cells, cell), box = READ(cells, cell + 1);
vec2 p = origin + view.zw + turned((box.xy + corner * box.zw) * scale, angle);
place = (source.xy + corner * source.zw) / vec2(textureSize(page, 0));
blend = vec4(vec3(ivec3(tint) >> ivec3(16, 8, 0) & 255) / 255., (code & ${ADDITIVE}) == 0) * opacity;
gl_Position.xy = (p / view.xy * 2. - 1.) * vec2(1, -1);
}`;

/** Colours are premultiplied, so dropping the alpha makes a quad additive with no change of blending mode. */
export const FRAGMENT = `#version 300 es
precision highp float;
uniform highp sampler2D page;
in vec2 place;
in vec4 blend;
out vec4 color;
void main() { color = texture(page, place) * blend; }`;
