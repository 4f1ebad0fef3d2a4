/** The colours of the whole game: dyed cloth, paper and printer's ink. */
import type { Color } from 'hantei';

export const INK = '#0a0b1e';
export const WHITE = '#ffffff';
export const PAPER = '#f4ecd8';
export const INDIGO = '#27408b';
export const SKY = '#7fb2e0';
export const VERMILION = '#dc4632';
export const CRIMSON = '#9c2340';
export const GOLD = '#e6b450';
export const AMBER = '#f08c3a';
export const JADE = '#3f9c7a';
export const PLUM = '#6d4a9c';
export const BLOSSOM = '#f0a6b8';
export const WOOD = '#7a4a32';

/** Only enemies' bullets are as vivid as these. */
export const DYES = { red: '#ff4040', gold: '#ffc414', jade: '#1fe88a', blue: '#38b4ff', pink: '#f85cf0' } as const;

export type Dye = keyof typeof DYES;

const channel = (color: Color, index: number): number => parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16);
const hex = (value: number): string => Math.round(value).toString(16).padStart(2, '0');

/** Both are `#rrggbb`. A `part` of 0 gives the first. */
export function mix(from: Color, to: Color, part: number): Color {
  return `#${[0, 1, 2].map((i) => hex(channel(from, i) * (1 - part) + channel(to, i) * part)).join('')}`;
}

export const faded = (color: Color, opacity: number): Color => color + hex(opacity * 255);
export const lit = (color: Color, part = 0.25): Color => mix(color, '#fff8e8', part);
/** Shadows lean to indigo, never to grey. */
export const shaded = (color: Color, part = 0.25): Color => mix(color, '#1c1a6c', part);
