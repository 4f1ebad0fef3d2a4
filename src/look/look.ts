import type { EventType } from '../sim/definition/events.ts';
import type { Appearance, Color, Sprite } from './art.ts';
import type { Music, SoundEffect } from './audio.ts';
import type { Effect, Scenery } from './effects.ts';

/** Text for players: one string for every language, or English and Japanese. */
export type Localised = string | { readonly en: string; readonly ja?: string };

/**
 * The events that trigger an effect or a sound: a type (`graze`), or a type with a kind, a faction or the name of a
 * cue, phase or stage (`destroy:fairy`, `hit:player`, `cue:charge`). The most specific match is used. Plain `hit` and
 * `destroy` don't match shots.
 */
export type Trigger = EventType | `${EventType}:${string}`;

/** The sounds of the menus. */
export type MenuSound = 'menu-move' | 'menu-select' | 'menu-back';

/** The name, background and music of a stage, a boss or the title screen. */
export interface Setting {
  /** The name shown to players. */
  readonly name?: Localised;
  /** A second line under the name. */
  readonly caption?: Localised;
  /** The background. A boss's fades in over the stage's. */
  readonly scenery?: Scenery;
  /** A boss's replaces the stage's for as long as the boss lives. */
  readonly music?: Music;
}

/** A boss's name, background and music. */
export interface BossSetting extends Setting {
  /** Scenery that takes the place of the boss's own during a phase, by the phase's name. */
  readonly phases?: Readonly<Record<string, Scenery>>;
}

/** The colours and lettering of the menus and the HUD. */
export interface Theme {
  /** Around the field. */
  readonly background?: Color;
  /** Behind menus. */
  readonly panel?: Color;
  /** Ordinary text and numbers. */
  readonly text?: Color;
  /** Labels and hints. */
  readonly muted?: Color;
  /** The chosen entry, and headings. */
  readonly accent?: Color;
  /** Lives, a boss's bar, and warnings. */
  readonly danger?: Color;
  /** A CSS font family. */
  readonly font?: string;
}

/** One of the game's `state` variables, shown in the HUD. */
export interface Gauge {
  /** The variable whose value is shown. */
  readonly variable: string;
  /** The label shown to players. */
  readonly label: Localised;
  /** Written before the value, as in `×3`. */
  readonly prefix?: string;
  /** A variable that runs from 0 to 1, shown as a bar. */
  readonly progress?: string;
}

/** What players see and hear, as plain data. It never affects a run, and whatever it leaves out has a default. */
export interface Look {
  /** By the kind's name. */
  readonly kinds?: Readonly<Record<string, Appearance>>;
  /** In the order of the game's stages. */
  readonly stages?: readonly Setting[];
  /** By the name of the boss's kind. */
  readonly bosses?: Readonly<Record<string, BossSetting>>;
  /** The title screen. Its scenery is the first stage's by default. */
  readonly title?: Setting;
  /** The name shown to players for each boss phase, by the phase's name. */
  readonly phases?: Readonly<Record<string, Localised>>;
  /** Each replaces the default for its events; `{}` shows nothing. */
  readonly effects?: { readonly [On in Trigger]?: Effect };
  /** Each replaces the default for its events; `{}` is silent. */
  readonly sounds?: { readonly [On in Trigger | MenuSound]?: SoundEffect };
  /** Drawn on the ship's hit shape while focus is held. */
  readonly hitPoint?: Sprite;
  /** The game's own values to show in the HUD. */
  readonly gauges?: readonly Gauge[];
  /** For the menus and the HUD. */
  readonly theme?: Theme;
}
