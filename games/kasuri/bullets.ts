/** Enemies' shots, each named shape-colour. Red is kept for those that are aimed at the crane. */
import { box, bullet, capsule, circle, type KindSpec } from 'hantei';

export const COLOURS = ['red', 'gold', 'jade', 'blue', 'pink'] as const;

export type Colour = (typeof COLOURS)[number];

function family(shape: string, spec: KindSpec): Record<Colour, KindSpec> {
  const kinds = COLOURS.map((colour) => [colour, bullet({ ...spec, name: `${shape}-${colour}` })]);
  return Object.fromEntries(kinds) as Record<Colour, KindSpec>;
}

// Every hit shape is well inside its sprite, so that a near miss looks like one.
export const dot = family('dot', { size: [9, 9], hit: circle(2.5) });
export const orb = family('orb', { size: [16, 16], hit: circle(5) });
export const moon = family('moon', { size: [34, 34], hit: circle(12) });
export const star = family('star', { size: [16, 16], hit: circle(3.5) });
export const petal = family('petal', { size: [9, 14], hit: circle(2.5), turns: true });
export const needle = family('needle', { size: [6, 22], hit: capsule(12, 1.5), turns: true });
export const card = family('card', { size: [10, 15], hit: box(6, 10), turns: true });

export const BEAM_WARNING = 55;
export const THREAD_WARNING = 60;

export const beam = family('beam', { laser: { length: 660, width: 14, warning: BEAM_WARNING, duration: 30 } });
export const thread = family('thread', { laser: { length: 660, width: 3, warning: THREAD_WARNING, duration: 130 } });
export const ribbon = family('ribbon', { trail: { ticks: 26, width: 5 } });

/** Every bullet by name, so that the look can generate their art. */
export const BULLETS: Record<string, KindSpec> = Object.fromEntries(
  [dot, orb, moon, star, petal, needle, card, beam, thread, ribbon]
    .flatMap(Object.values)
    .map((kind) => [kind.name, kind]),
);
