import type { Player } from '../definition/game.ts';
import { COUNT, NOT_NEGATIVE, POSITIVE } from '../definition/ranges.ts';
import type { Block } from './code.ts';
import type { Compiler } from './compiler.ts';
import { Side, type KindRules } from './kind.ts';
import { ProgramKey, WEAPON_THREAD } from './program-keys.ts';
import type { Validator } from './validator.ts';

interface WeaponRules {
  readonly power: number;
  readonly run: Block;
  readonly focused: Block;
}

/** The player's settings, checked and with every default filled in. */
export class PlayerRules {
  readonly kind: KindRules;
  readonly origin: number;
  readonly x: number = 0;
  readonly y: number = 0;
  readonly speed: number = 0;
  readonly focusSpeed: number = 0;
  readonly mercy: number;
  /** From the weakest up. */
  readonly weapons: readonly WeaponRules[];
  /** The name of the thread that fires. */
  readonly weaponThread: number;
  readonly maxPower: number = 0;
  readonly grazeRadius: number = 0;
  readonly grazeScore: number = 0;
  readonly grazeRun: Block | undefined;
  readonly bombRun: Block | undefined;
  readonly bombs: number = 0;
  readonly bombGrace: number = 0;
  readonly bombMercy: number = 0;
  /** -1 if a hit leaves the ship where it is. */
  readonly respawnDelay: number = -1;
  readonly powerLoss: number = 0;
  readonly extraLives: readonly number[];
  readonly attractRadius: number = 0;
  readonly attractSpeed: number = 0;
  readonly attractLine: number | undefined;

  constructor(player: Player, compiler: Compiler, at: Validator) {
    this.kind = at.lookup('kind', player.kind, compiler.kinds);
    if (this.kind.side !== Side.Player) at.fail(`its kind "${this.kind.name}" must be of the faction "player"`);
    this.origin = compiler.addSite(at);
    this.x = at.number('x', player.x);
    this.y = at.number('y', player.y);
    this.speed = at.number('speed', player.speed ?? 4, NOT_NEGATIVE);
    this.focusSpeed = at.number('focusSpeed', player.focusSpeed ?? this.speed, NOT_NEGATIVE);
    this.mercy = at.number('mercy', player.mercy ?? 0, COUNT);
    this.extraLives = at
      .list('extraLives', player.extraLives ?? [])
      .map((score) => at.number('the score for an extra life', score, POSITIVE))
      .sort((a, b) => a - b);

    this.weaponThread = compiler.threads.indexOf(WEAPON_THREAD);
    this.weapons = at
      .list('weapons', player.weapons ?? [])
      .map((weapon, i) => {
        const power = at.number("a weapon's power", at.object('a weapon', weapon).power ?? 0, NOT_NEGATIVE);
        const run = compiler.root(ProgramKey.weapon(i), `weapon ${i + 1}`, weapon.run, at);
        return {
          power,
          run,
          focused:
            compiler.optionalRoot(ProgramKey.focusedWeapon(i), `focused weapon ${i + 1}`, weapon.focused, at) ?? run,
        };
      })
      .sort((a, b) => a.power - b.power);
    this.maxPower = at.number('maxPower', player.maxPower ?? this.weapons.at(-1)?.power ?? 0, NOT_NEGATIVE);

    const { graze, bomb, respawn, attract } = player;
    if (graze !== undefined) {
      this.grazeRadius = at.number('graze.radius', at.object('graze', graze).radius, POSITIVE);
      this.grazeScore = at.number('graze.score', graze.score ?? 0);
      this.grazeRun = compiler.optionalRoot(ProgramKey.graze(), 'graze', graze.run, at);
    }
    if (bomb !== undefined) {
      this.bombs = at.number('bomb.count', at.object('bomb', bomb).count, COUNT);
      this.bombGrace = at.number('bomb.grace', bomb.grace ?? 0, COUNT);
      this.bombMercy = at.number('bomb.mercy', bomb.mercy ?? 0, COUNT);
      this.bombRun = compiler.root(ProgramKey.bomb(), 'bomb', bomb.run, at);
    }
    if (respawn !== undefined) {
      this.respawnDelay = at.number('respawn.delay', at.object('respawn', respawn).delay, COUNT);
      this.powerLoss = at.number('respawn.powerLoss', respawn.powerLoss ?? 0, NOT_NEGATIVE);
    }
    if (attract !== undefined) {
      this.attractRadius = at.number('attract.radius', at.object('attract', attract).radius, NOT_NEGATIVE);
      this.attractSpeed = at.number('attract.speed', attract.speed ?? 10, POSITIVE);
      if (attract.line !== undefined) this.attractLine = at.number('attract.line', attract.line);
    }
  }
}
