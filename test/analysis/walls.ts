/** Small games for the tests of `check`. */
import { World, type Definition, type Kind, type StageCommand, type WorldOptions } from 'hantei';

export const SHIP: Kind = { faction: 'player', size: [4, 4] };

/** A 512 × 512 field with a 4 × 4 ship at (256, 448). */
export function field(
  kinds: Record<string, Kind>,
  commands: StageCommand[],
  rest: Partial<Definition> = {},
): Definition {
  const player = { kind: 'ship', x: 256, y: 448, speed: 4, ...rest.player };
  return { field: [512, 512], stages: [{ commands }], ...rest, player, kinds: { ship: SHIP, ...kinds } };
}

export interface Wall {
  tick?: number;
  /** The gap's left and right edge. */
  gap?: [number, number];
  speed?: number;
  thickness?: number;
  y?: number;
  kind?: Partial<Kind>;
}

/** Walls that come down across the whole field, and whatever `rest` adds. */
export function walls(list: Wall[], rest: Partial<Definition> = {}): Definition {
  const kinds: Record<string, Kind> = { ...rest.kinds };
  const commands = list.flatMap(({ tick = 0, gap, speed = 2, thickness = 4, y = 0, kind }, i) => {
    const spans = gap
      ? [
          [0, gap[0]],
          [gap[1], 512],
        ]
      : [[0, 512]];
    return spans
      .filter(([from, to]) => to > from)
      .map(([from, to], j): StageCommand => {
        kinds[`wall${i}-${j}`] = { faction: 'enemy', size: [to - from, thickness], ...kind };
        return { tick, kind: `wall${i}-${j}`, x: (from + to) / 2, y, params: { vy: speed } };
      });
  });
  return field(kinds, [], { ...rest, stages: [{ commands: [...commands, ...(rest.stages?.[0].commands ?? [])] }] });
}

/** The same game of `walls` with x and y swapped. */
export function sideways(game: Definition): Definition {
  const kinds = Object.entries(game.kinds).map(([name, kind]) => [
    name,
    { ...kind, size: [kind.size![1], kind.size![0]] },
  ]);
  const commands = (game.stages![0].commands as StageCommand[]).map((c) => ({
    ...c,
    x: c.y,
    y: c.x,
    params: { vx: c.params!.vy },
  }));
  const player = { ...game.player!, x: game.player!.y, y: game.player!.x };
  return { ...game, player, kinds: Object.fromEntries(kinds), stages: [{ commands }] };
}

/** A fresh world after these inputs. */
export function play(game: Definition, inputs: Iterable<number>, options: WorldOptions = {}): World {
  const world = new World(game, options);
  for (const input of inputs) world.step(input);
  return world;
}

export const isUnhit = ({ status }: World) => status.hits === 0 && !status.struck;

export function finish<Result>(work: Generator<void, Result, void>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
