import { warn } from '../sim/base/warnings.ts';
import { isStep } from '../sim/compile/warnings/hook-checks.ts';
import type { Script } from './action.ts';
import { checkArguments } from './builder-call.ts';
import { checked, lowerGame, type GameSpec } from './define-game.ts';
import type { Game } from './game.ts';
import { caller } from './source.ts';
import type { KindSpec } from './specs.ts';

/** It touches nothing, and may leave the field and come back. */
export const EMITTER: KindSpec = {
  faction: 'enemy',
  size: [24, 24],
  hit: [],
  hurtBy: [],
  damage: 0,
  edge: 'keep',
  look: {
    spin: 1,
    draw: [
      { circle: 9, stroke: '#9aa8ff', width: 1.5, glow: 6 },
      {
        polygon: [
          [0, -15],
          [3, -10],
          [-3, -10],
        ],
        fill: '#9aa8ff',
        copies: 6,
      },
      { circle: 3, fill: '#fff', glow: 4 },
    ],
  },
};

/** Without `run`, the emitter's kind is to run a pattern named `top`, which is then what `borrow` takes. */
export function lowerArena(run: Script | undefined, spec: Partial<GameSpec>, source: string | undefined): Game {
  return lowerGame(
    {
      field: [512, 512],
      player: { kind: 'ship', x: 256, y: 448, speed: 4, focusSpeed: 2 },
      stages: [{ commands: [], placed: [{ kind: 'emitter', x: 256, y: 128, run, source }] }],
      ...spec,
      kinds: { ship: { faction: 'player', size: [4, 4] }, emitter: EMITTER, ...spec?.kinds },
    },
    source,
  );
}

/**
 * A whole game for trying one script: a harmless emitter at (256, 128) runs it in a 512 × 512 field, against a 4 × 4
 * ship at (256, 448). `spec` adds to the game, or replaces parts of it.
 */
export function arena(run: Script, spec: Partial<GameSpec> = {}): Game {
  checkArguments(arena, arguments, 2);
  const source = caller();
  if (isStep([spec].flat()[0]))
    warn('arena() takes one script, and then parts of a game; put several steps in a list', source);
  return checked(lowerArena(run, spec, source));
}
