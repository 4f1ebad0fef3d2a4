/** Small games for the studio's tests. */
import { Button, type Definition, type Phase } from 'hantei';
import { bookmark, retake } from '../../src/studio/run/retake.ts';
import { Take } from '../../src/studio/run/take.ts';
import { Tape } from '../../src/studio/run/tape.ts';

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

/** A take that has been flown for some ticks. */
export function flown(game: Definition, ticks: number, inputAt = (_tick: number) => 0, invincible = true): Take {
  const take = new Take(game, {}, Tape.blank(invincible, false));
  for (let tick = 0; tick < ticks; tick++) {
    take.record({ input: inputAt(tick), invincible });
    take.advance();
  }
  return take;
}

export const firing = () => Button.fire;

/** What a save does. The bookmark goes through JSON, as it does across a reload of the page. */
export function edited(old: Take, game: Definition, invincible = true) {
  const take = new Take(game, old.options, Tape.blank(old.tape.rest.invincible, old.tape.autoFire));
  const work = retake(take, JSON.parse(JSON.stringify(bookmark(old, invincible))));
  for (;;) {
    const { done, value } = work.next();
    if (done) return { take, world: take.world, remark: value };
  }
}
