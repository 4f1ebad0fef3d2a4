import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { World, type Game, type StageCommand } from '../../src/index.ts';

const GAME: Game = { field: [512, 512], kinds: { a: { faction: 'enemy', size: [4, 4], state: { fuel: 0 } } } };

describe('a large stage', () => {
  it('spawns from its last row as from its first', () => {
    const params = { vy: 2, fuel: 7, mirror: true };
    const last: StageCommand = {
      tick: 1,
      kind: 'a',
      x: 5,
      y: 6,
      params,
      run: [{ op: 'score', points: 3 }],
      source: 's.csv:9',
    };
    const cues = Array<StageCommand>(25_000).fill({ tick: 1e6, kind: 'a' });
    const play = (stages: Game['stages'], stage: number) => {
      const world = new World({ ...GAME, stages }, { stage });
      while (world.tick < 5) world.step();
      const [one] = world.objects();
      return [one.x, one.y, one.mirrored, one.get('fuel'), one.params, one.source, world.score];
    };
    const early = play([{ commands: [last] }], 0);
    expect(early.slice(2)).toEqual([true, 7, params, 's.csv:9', 3]);
    expect(play([{ commands: cues }, { commands: [last] }], 1)).toEqual(early);
  });

  it('needs an eighth of 1 GB for an eighth of the most rows', () => {
    const script = `import { World } from 'hantei';
      import { readStage } from 'hantei/formats';
      const commands = readStage(Buffer.from('tick,kind,x,y,vy\\n' + '9,a,1,1,2\\n'.repeat(187_500)), 'big.csv');
      new World({ ...${JSON.stringify(GAME)}, stages: [{ commands }] }).step();
      console.log(commands.length);`;
    const flags = ['--max-old-space-size=128', '--input-type=module', '-e', script];
    expect(execFileSync(process.execPath, flags, { encoding: 'utf8' }).trim()).toBe('187500');
  }, 120_000);
});
