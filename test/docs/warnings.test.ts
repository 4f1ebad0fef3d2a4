import { readFileSync } from 'node:fs';
import { onWarning } from 'hantei';
import { expect, test } from 'vitest';
import { SLIPS } from './slips.ts';

const sections = readFileSync('docs/warnings.md', 'utf8').split(/^## /m);

function reasonsFor(slip: () => unknown): string[] {
  const reasons: string[] = [];
  const stop = onWarning(({ reason }) => reasons.push(reason));
  try {
    slip();
  } finally {
    stop();
  }
  return reasons;
}

test.each(Object.entries(SLIPS))('the warnings under "%s" are quoted as the engine gives them', (heading, slips) => {
  const section = sections.find((text) => text.startsWith(`${heading}\n`))!;
  const quoted = [...section.matchAll(/ \| `([^`]*)` \|$/gm)].map(([, message]) => message);
  expect(slips.flatMap(reasonsFor)).toEqual(quoted);
});
