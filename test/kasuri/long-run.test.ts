import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('memory stays flat through thirty minutes of play in one world', () => {
  const output = execFileSync(process.execPath, ['--expose-gc', 'test/kasuri/long-run.js'], { encoding: 'utf8' });
  const { outcome, hits, fired, laps } = JSON.parse(output);
  expect([outcome, hits > 50, fired > 100_000]).toEqual(['playing', true, true]);
  // The first lap grows the tables and compiles the code.
  const [first, ...later] = laps as { process: number; state: number }[];
  expect(later.length).toBeGreaterThanOrEqual(3);
  for (const lap of later) {
    expect(lap.process - first.process).toBeLessThan(1_000_000);
    expect(lap.state).toBeLessThan(first.state * 1.5);
  }
});
