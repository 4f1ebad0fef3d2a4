/** The limits of a bot. They are plausible guesses, not measurements of people. */
export interface Skill {
  readonly name: SkillName;
  /** Seconds from seeing to acting. */
  readonly reaction: number;
  /** The least seconds between two changes of key. */
  readonly hold: number;
  /** Seconds that it looks ahead. */
  readonly foresight: number;
  /** How many hazards it keeps in mind. */
  readonly attention: number;
  /** Standard errors: of a place in pixels, of a velocity as a share of it, and of a key's release in seconds. */
  readonly blur: number;
  readonly misjudgement: number;
  readonly slip: number;
}

/** The bots' levels of skill. */
export type SkillName = 'novice' | 'regular' | 'expert';

// prettier-ignore
export const SKILLS: readonly Skill[] = [
  { name: 'novice',  reaction: 0.36, hold: 0.17, foresight: 1.5, attention: 14, blur: 3.5, misjudgement: 0.09, slip: 0.03 },
  { name: 'regular', reaction: 0.26, hold: 0.11, foresight: 2,   attention: 24, blur: 1.8, misjudgement: 0.05, slip: 0.018 },
  { name: 'expert',  reaction: 0.18, hold: 0.07, foresight: 2.5, attention: 40, blur: 0.8, misjudgement: 0.02, slip: 0.008 },
];
