/** What difficulty and rank change. */
import { byDifficulty, byRank, now, when, type Difficulty, type Script, type Value } from 'hantei';

export const difficulties: Difficulty[] = [
  { name: 'easy', rank: 0 },
  { name: 'normal', rank: 0.2 },
  { name: 'hard', rank: 0.4 },
];

/** For normal and hard. */
export const aboveEasy = (script: Script, otherwise?: Script): Script =>
  when(now.difficulty.above(0), script, otherwise);

export const onHard = (script: Script, otherwise?: Script): Script => when(now.difficulty.is(2), script, otherwise);

/** The speed of an aimed shot. Rank changes only these, so that the woven patterns keep their shapes. */
export const keen = (speed: number): Value => byDifficulty(speed * 0.8, speed, speed * 1.1).times(byRank(0.9, 1.25));
