import type { Sprite } from './art.ts';
import type { Music, SoundEffect } from './audio.ts';
import type { Look, Setting } from './look.ts';

const present = <T>(list: readonly (T | undefined)[]): T[] => list.filter((item) => item !== undefined);

function settingsOf(look: Look): Setting[] {
  return present([look.title, ...(look.stages ?? []), ...Object.values(look.bosses ?? {})]);
}

export function spritesOf(look: Look): Sprite[] {
  const sceneries = [
    ...settingsOf(look).map(({ scenery }) => scenery),
    ...present(Object.values(look.bosses ?? {})).flatMap(({ phases = {} }) => Object.values(phases)),
  ];
  const bursts = present(Object.values(look.effects ?? {})).flatMap((effect) => effect.particles ?? []);
  return present([
    ...Object.values(look.kinds ?? {}).flatMap((kind) => [kind, kind.shaped, ...(kind.parts ?? [])]),
    ...sceneries.flatMap((scenery) => scenery?.planes ?? []),
    ...bursts.map(({ shape }) => (typeof shape === 'object' ? shape : undefined)),
    look.hitPoint,
  ]);
}

export function audioOf(look: Look): (SoundEffect | Music)[] {
  return present([...Object.values(look.sounds ?? {}), ...settingsOf(look).map((setting) => setting.music)]);
}

/** Every file that a look needs, once each, as the look writes it. */
export function assetsOf(look: Look): string[] {
  const art = spritesOf(look).flatMap(({ image, atlas }) => [image, atlas]);
  return [...new Set(present([...art, ...audioOf(look).map(({ file }) => file)]))];
}
