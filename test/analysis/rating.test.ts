import { Button } from 'hantei';
import { checkGame } from 'hantei/analysis';
import { expect, test } from 'vitest';
import kasuri from '../../games/kasuri/index.ts';
import { Bot } from '../../src/analysis/bots/bot.ts';
import { playBot } from '../../src/analysis/bots/rating.ts';
import { SKILLS } from '../../src/analysis/bots/skills.ts';
import { Scenario } from '../../src/analysis/scenario.ts';
import { field, finish, walls } from './walls.ts';
import { useStepClock } from '../support/step-clock.ts';

useStepClock();

const inputsOf = (scenario: Scenario, skill: (typeof SKILLS)[number]) => {
  const bot = new Bot(scenario, scenario.start(), skill, 1);
  return Array.from({ length: scenario.ticks }, () => bot.step());
};

test("survival falls as a wall's gap narrows, and rises with skill", () => {
  const passed = [64, 24, 12, 6].map((width) => {
    const { rating } = checkGame(walls([{ gap: [160, 160 + width] }]), { bots: 30, budget: 100 });
    return rating!.skills.map(({ unhit }) => unhit.at(-1)!);
  });
  const byGap = passed.map(([novice, regular, expert]) => novice + regular + expert);
  const bySkill = SKILLS.map((_, skill) => passed.reduce((sum, row) => sum + row[skill], 0));
  for (let i = 1; i < byGap.length; i++) expect(byGap[i]).toBeLessThan(byGap[i - 1]);
  for (let i = 1; i < bySkill.length; i++) expect(bySkill[i]).toBeGreaterThan(bySkill[i - 1]);
  expect(passed[0][2]).toBe(1);
  expect(passed[3][0]).toBeLessThan(0.3);
});

test("bots are hit more often on each of Kasuri's difficulties than on the one before", () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map((difficulty) => {
    const scenario = new Scenario(kasuri, { difficulty }, 5000);
    return [0, 1, 2, 3, 4, 5].reduce((sum, run) => sum + finish(playBot(scenario, run)).hits.length, 0);
  });
  expect(easy).toBeLessThan(normal);
  expect(normal).toBeLessThan(hard);
});

test.each(SKILLS)('the $name bot does nothing about a hazard until its reaction time has passed', (skill) => {
  const rock = { tick: 100, kind: 'rock', x: 256, y: 200, params: { vy: 4 } };
  const kinds = { rock: { faction: 'enemy', size: [30, 30] } } as const;
  const [calm, threatened] = [[], [rock]].map((commands) =>
    inputsOf(new Scenario(field(kinds, commands), {}, 160), skill),
  );
  expect(threatened.findIndex((input, tick) => input !== calm[tick])).toBeGreaterThan(100 + skill.reaction * 60);
});

test.each(SKILLS)('the $name bot never bombs, nor changes keys faster than it can', (skill) => {
  const inputs = inputsOf(new Scenario(kasuri, {}, 1200), skill);
  const changes = inputs.flatMap((input, tick) => (tick > 0 && input !== inputs[tick - 1] ? [tick] : []));
  expect(changes.length).toBeGreaterThan(20);
  expect(Math.min(...changes.slice(1).map((tick, i) => tick - changes[i]))).toBeGreaterThanOrEqual(
    Math.round(skill.hold * 60),
  );
  expect(inputs.some((input) => input & Button.bomb)).toBe(false);
});

test("bots step out of a laser's warning line", () => {
  const beam = { faction: 'enemy-shot', laser: { length: 600, width: 12, warning: 70, duration: 30 } } as const;
  const { rating } = checkGame(field({ beam }, [{ tick: 30, kind: 'beam', x: 256, y: 0 }]), { bots: 10, budget: 100 });
  for (const { hits } of rating!.skills) expect(hits).toBeLessThan(0.3);
});

test('the hardest moment is when the wall arrives, and a ship with lives to spare survives it', () => {
  const game = walls([{ tick: 600 }]);
  const lives = { ...game, kinds: { ...game.kinds, ship: { ...game.kinds.ship, life: 2 } } };
  const { hardest, skills } = checkGame(lives, { bots: 3, budget: 100 }).rating!;
  expect(hardest).toHaveLength(1);
  expect(hardest[0].share).toBe(1);
  expect(hardest[0].from).toBeGreaterThan(780);
  expect(skills.map(({ hits, unhit, alive }) => [hits, unhit[0], unhit.at(-1), alive.at(-1)])).toEqual(
    Array(3).fill([1, 1, 0, 1]),
  );
});

test('the trace follows the route, and its map shows the wall but not the gap', () => {
  const { trace, place, tick } = checkGame(walls([{ gap: [40, 80] }]), { trace: true });
  const { cell, columns, values } = trace!.dangerMap;
  const at = (x: number, y: number) => values[Math.floor(y / cell) * columns + Math.floor(x / cell)];
  expect(trace!.path).toHaveLength(tick * 2);
  expect(trace!.path.at(-2)).toBeCloseTo(place[0], 3);
  expect(at(60, 300)).toBe(0);
  expect(at(200, 300) * tick).toBeCloseTo(5, 3);
});
