import { Button, type Definition } from 'hantei';
import { describe, expect, test } from 'vitest';
import type { SeekableRun } from '../../src/studio/run/seekable-run.ts';
import { edited, fight, firing, flown, phase } from './games.ts';

const placeOf = ({ world: { boss } }: SeekableRun) => [boss?.phase.name, boss?.phaseTick];
const timed = (first: number, second = 1000) =>
  fight([phase('one', { timeout: first }), phase('two', { timeout: second })]);

describe('outside a boss fight', () => {
  test('the run returns to the same tick, with the same inputs', () => {
    const old = flown(fight([phase('one')], { arrival: 500 }), 80, () => Button.right);
    const { world, remark } = edited(old, fight([phase('one')], { arrival: 20 }));
    expect([world.tick, world.player!.x, world.boss?.phase.name, remark]).toEqual([80, 180, 'one', undefined]);
  });

  test('the replay is invincible unless that is turned off', () => {
    const old = flown(fight([phase('one')], { arrival: 500 }), 200, () => 0, false);
    const deadly = fight([phase('one')], { arrival: 0 });
    expect(edited(old, deadly).world.status.hits).toBe(0);
    expect(edited(old, deadly, false).world.outcome).toBe('over');
  });

  test('a ship that could be hurt before the save can be hurt after the replay', () => {
    const { run } = edited(
      flown(timed(1000), 200, () => 0, false),
      timed(1000),
    );
    run.seek(400);
    expect(run.log.marks.find(({ type }) => type === 'hit')!.tick).toBeGreaterThan(200);
  });
});

describe('in a boss fight', () => {
  test('a save that changes nothing ends on the same hash, and keeps the inputs after the present', () => {
    const old = flown(timed(100), 400, (tick) => (tick % 50 < 25 ? Button.left | Button.fire : Button.right));
    const end = old.world.hash();
    old.seek(300);
    const { run, world } = edited(old, timed(100));
    expect(world.hash()).toBe(old.world.hash());
    run.seek(400);
    expect(world.hash()).toBe(end);
  });

  test.each([40, 160])('the run returns to the same tick of the phase when the one before now lasts %i', (ticks) => {
    const old = flown(timed(100), 250, () => Button.right);
    const { run, world } = edited(old, timed(ticks));
    expect(placeOf(run)).toEqual(placeOf(old));
    expect(world.tick).toBe(250 + ticks - 100);
    expect(world.player!.x).toBe(old.world.player!.x);
    expect(edited(run, timed(20)).world.player!.x).toBe(old.world.player!.x);
  });

  test('an earlier phase that the old shots no longer end is ended for them', () => {
    const old = flown(fight([phase('one', { life: 10 }), phase('two')]), 200, firing);
    expect(old.world.boss!.phase.name).toBe('two');
    expect(placeOf(edited(old, fight([phase('one'), phase('two')])).run)).toEqual(placeOf(old));
  });

  test('so is a wait for an enemy that nothing hits', () => {
    const game = timed(100);
    const blocked: Definition = {
      ...game,
      kinds: { ...game.kinds, rock: { faction: 'enemy', size: [4, 4] } },
      stages: [
        {
          commands: [
            { tick: 0, kind: 'rock', x: 390, y: 9 },
            { tick: 1, command: 'wait-clear' },
            ...game.stages![0].commands,
          ],
        },
      ],
    };
    const old = flown(game, 200);
    expect(placeOf(edited(old, blocked).run)).toEqual(placeOf(old));
  });

  test('the ship holds its fire if the phase would otherwise be over, and the studio says so', () => {
    const old = flown(fight([phase('one')]), 300, firing);
    const { run, remark } = edited(old, fight([phase('one', { life: 20 })]));
    expect(placeOf(run)).toEqual(placeOf(old));
    expect(remark).toContain('held its fire');
  });

  test('a phase that now times out sooner is shown at its last tick', () => {
    const { run, remark } = edited(flown(timed(100), 400), timed(100, 60));
    expect(run.world.boss?.phase.name).toBe('two');
    run.advance();
    expect(run.world.boss).toBeNull();
    expect(remark).toContain('"two" now ends before');
  });

  test('a phase is found when it has moved in the list, or has been renamed in its place', () => {
    const old = flown(timed(100), 200);
    const [, tick] = placeOf(old);
    const [one, two, extra] = ['one', 'two', 'extra'].map((name) => phase(name, { timeout: 100 }));
    expect(placeOf(edited(old, fight([one, extra, two])).run)).toEqual(['two', tick]);
    expect(placeOf(edited(old, fight([one, extra])).run)).toEqual(['extra', tick]);
  });

  test('the second fight with one boss is not taken for the first', () => {
    const twice = (second: number): Definition => ({
      ...fight([phase('one', { timeout: 50 })]),
      stages: [{ commands: [0, second].map((tick) => ({ tick, kind: 'boss', x: 100, y: 40 })) }],
    });
    expect(edited(flown(twice(100), 120), twice(200)).world.tick).toBe(220);
  });

  test('if the phase is gone or is never reached, the run returns to the same tick', () => {
    const old = flown(timed(100), 200);
    for (const game of [fight([phase('one')]), { ...timed(100), stages: [{ commands: [] }] }]) {
      const { world, remark } = edited(old, game);
      expect(world.tick).toBe(200);
      expect(remark).toContain('the same tick of the run');
    }
  });
});

test('a tick that fails on the way leaves the run before it, with the error', () => {
  const broken = fight([
    phase('one', {
      run: [
        { op: 'wait', ticks: 30 },
        { op: 'fail', message: 'no more' },
      ],
    }),
  ]);
  const { run, world } = edited(flown(fight([phase('one')]), 200), broken);
  expect(String(run.failure?.error)).toContain('no more');
  expect(world.tick).toBe(run.failure?.tick);
  expect(run.advance()).toBe(false);
});
