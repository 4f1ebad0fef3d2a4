/** The limits of a bot. They are plausible guesses, not measurements of people. */
export interface Skill {
  readonly name: SkillName;
  /** Seconds from seeing to acting. */
  readonly reaction: number;
  /** The shortest time between two changes of key, in seconds. */
  readonly hold: number;
  /** Seconds that it looks ahead. */
  readonly lookahead: number;
  /** How many hazards it can track at once. */
  readonly maxThreats: number;
  /**
   * Standard deviations: of a position in pixels, of a velocity as a share of it, and of a key's release in seconds.
   */
  readonly positionError: number;
  readonly velocityError: number;
  readonly timingError: number;
}

/** The bots' levels of skill. */
export type SkillName = 'novice' | 'regular' | 'expert';

// prettier-ignore
export const SKILLS: readonly Skill[] = [
  { name: 'novice',  reaction: 0.36, hold: 0.17, lookahead: 1.5, maxThreats: 14, positionError: 3.5, velocityError: 0.09, timingError: 0.03 },
  { name: 'regular', reaction: 0.26, hold: 0.11, lookahead: 2,   maxThreats: 24, positionError: 1.8, velocityError: 0.05, timingError: 0.018 },
  { name: 'expert',  reaction: 0.18, hold: 0.07, lookahead: 2.5, maxThreats: 40, positionError: 0.8, velocityError: 0.02, timingError: 0.008 },
];
