import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { HANTEI, sandbox } from '../support/cli.ts';

const REPORT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

test('a bullet that splits for ever beside the ship is stopped within 1 GB', () => {
  const box = sandbox({
    'g.json': {
      field: [512, 512],
      player: { kind: 'ship', x: 256, y: 448, graze: { radius: 50 } },
      kinds: {
        ship: { faction: 'player', size: [4, 4], hurtBy: [] },
        orb: {
          faction: 'enemy-shot',
          size: [6, 6],
          turns: true,
          hurtBy: [],
          run: [{ wait: 5 }, { fire: 'orb', ways: 2, speed: 0.1 }],
        },
      },
      stage: [{ tick: 0, kind: 'orb', x: 256, y: 446 }],
    },
  });
  const args = ['--import', REPORT_PEAK, HANTEI, 'run', box.path('g.json')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('limits.bullets')]);
  expect(Number(stdout) * 1024).toBeLessThan(1e9);
});
