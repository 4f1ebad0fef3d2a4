/** Small games for the studio's tests. */
import { Button, type Definition, type Phase } from 'hantei';
import { bookmarkOf, replayToBookmark } from '../../src/studio/run/bookmark.ts';
import { SeekableRun } from '../../src/studio/run/seekable-run.ts';
import { InputTrack } from '../../src/studio/run/input-track.ts';

const RAIN: Phase['run'] = [
  {
    op: 'repeat',
    times: 1e6,
    run: [
      { op: 'fire', kind: 'orb', speed: 3 },
      { op: 'wait', ticks: 10 },
    ],
  },
];

export const phase = (name: string, fields: Partial<Phase> = {}): Phase => ({ name, life: 1e6, run: RAIN, ...fields });

/** A boss that stands above the ship, which fires one bolt every other tick. */
export function fight(phases: Phase[], { arrival = 50 } = {}): Definition {
  return {
    field: [400, 200],
    player: {
      kind: 'ship',
      x: 100,
      y: 180,
      speed: 1,
      weapons: [
        {
          run: [
            { op: 'fire', kind: 'bolt', speed: 20 },
            { op: 'wait', ticks: 2 },
          ],
        },
      ],
    },
    kinds: {
      ship: { faction: 'player', size: [4, 4], life: 3 },
      bolt: { faction: 'player-shot', size: [2, 2] },
      orb: { faction: 'enemy-shot', size: [4, 4] },
      boss: { faction: 'enemy', size: [40, 20], phases },
    },
    stages: [{ commands: [{ tick: arrival, kind: 'boss', x: 100, y: 40, source: 'stage.csv:2' }] }],
  };
}

/** A run that has been flown for some ticks. */
export function flown(game: Definition, ticks: number, inputAt = (_tick: number) => 0, invincible = true): SeekableRun {
  const run = new SeekableRun(game, {}, InputTrack.blank(invincible, false));
  for (let tick = 0; tick < ticks; tick++) {
    run.record({ input: inputAt(tick), invincible });
    run.advance();
  }
  return run;
}

export const firing = () => Button.fire;

/** What a save does. The bookmark goes through JSON, as it does across a reload of the page. */
export function edited(old: SeekableRun, game: Definition, invincible = true) {
  const run = new SeekableRun(game, old.options, InputTrack.blank(old.track.idle.invincible, old.track.autoFire));
  run.isHurried = true;
  const work = replayToBookmark(run, JSON.parse(JSON.stringify(bookmarkOf(old, invincible))), old);
  for (let replayed = 0; ; replayed++) {
    const { done, value } = work.next();
    run.isHurried = !done;
    if (done) return { run, world: run.world, remark: value, replayed };
  }
}
