/** What a check found, and the words for it that the summary and the report share. */
import type { DifficultyRating, HardMoment } from '../../analysis/bots/rating.ts';
import type { Course } from '../../analysis/course.ts';
import type { SafeSpots } from '../../analysis/safe-spots.ts';
import type { Judgement } from '../../analysis/verdict.ts';
import type { Pair } from '../../sim/definition.ts';

export interface Outcome {
  readonly course: Course;
  readonly judgement: Judgement;
  /** The route as a replay file, if there is one and it was asked for. */
  readonly replay: Uint8Array | undefined;
  readonly safeSpots: SafeSpots | undefined;
  readonly rating: DifficultyRating | undefined;
  /** The bots' runs that were asked for at each level. */
  readonly bots: number;
}

const LISTED_SPOTS = 4;

export const count = (value: number): string => value.toLocaleString('en');
export const percent = (share = 0): string => `${Math.round(share * 100)}%`;
const placeText = (place: Pair): string => `(${place.map((value) => Math.round(value * 10) / 10).join(', ')})`;

/** As minutes and seconds. */
export function clock({ game }: Course, ticks: number): string {
  const seconds = Math.floor(ticks / (game.tickRate ?? 60));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function verdictText({ course, judgement: { verdict, tick, place, cleared } }: Outcome): string {
  const at = `tick ${count(tick)} (${clock(course, tick)})`;
  if (verdict === 'impossible') return `Whatever the player does short of a bomb, the ship is hit by ${at}.`;
  if (verdict === 'unknown') {
    return `The search got no further than ${at}, at ${placeText(place)}, and could not prove that nothing does.`;
  }
  const length = `${count(tick)} ticks (${clock(course, tick)})`;
  return cleared
    ? `A route of ${length} clears it with no hit and no bomb.`
    : `A route lasts ${length} with no hit and no bomb. The game has not ended by then.`;
}

export function safeSpotsText({ spots, tried, places }: SafeSpots): string {
  if (tried === 0) return 'The list is cut short: the budget ran out before any place was tried.';
  const listed = spots.slice(0, LISTED_SPOTS).map(placeText).join(', ') + (spots.length > LISTED_SPOTS ? ', ...' : '');
  const found = spots.length === 0 ? 'None' : count(spots.length);
  const among = tried === places ? count(places) : `the ${count(tried)}`;
  const rest = tried === places ? '' : ` The list is cut short: ${count(places - tried)} places were not tried.`;
  return `${found} of ${among} places tried${spots.length === 0 ? '.' : `: ${listed}`}${rest}`;
}

export function momentText(course: Course, { from, to, share, during }: HardMoment): string {
  const ticks = from === to ? `tick ${count(from)}` : `ticks ${count(from)} to ${count(to)}`;
  return `at ${clock(course, from)} (${ticks})${during === '' ? '' : ` in ${during}`}: ${percent(share)} of runs hit`;
}

export const RATING_HEADINGS = ['bot', 'runs', 'hits a run', 'never hit', 'survived'];

export function ratingRows({ skills }: DifficultyRating): string[][] {
  return skills.map(({ skill, runs, hits, unhit, alive }) => [
    skill,
    count(runs),
    hits.toFixed(2),
    percent(unhit.at(-1)),
    percent(alive.at(-1)),
  ]);
}

/** Words for a rating that the budget cut short, if it did. */
export function shortfallText({ rating, bots }: Outcome): string | undefined {
  const whole = rating?.skills.length === 3 && rating.skills.every(({ runs }) => runs === bots);
  return whole ? undefined : `The budget ran out before all ${bots} runs of each bot were played.`;
}
