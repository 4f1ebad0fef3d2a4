import { WITH_BOMBS, WITH_GRAZING, WITH_ITEMS } from '../base/features.ts';
import { quote } from '../base/errors.ts';
import type { GameWithHooks } from '../definition/hook-table.ts';
import { PARTS } from '../definition/parts.ts';
import { Button } from '../definition/input.ts';
import { between } from '../definition/ranges.ts';
import type { Player, Ship } from '../definition/player.ts';
import type { Block } from './code.ts';
import type { Compiler } from './compiler.ts';
import { FieldReader, innerFields } from './field-reader.ts';
import { Side, type KindRules } from './kind.ts';
import { ProgramKey, WEAPON_THREAD } from './program-keys.ts';
import type { Validator } from './validator.ts';

interface WeaponRules {
  readonly power: number;
  readonly run: Block;
  readonly focused: Block;
}

/** The weapons that one button fires. */
export interface Trigger {
  /** Its bit in a player's `held`. */
  readonly button: number;
  /** The name of the thread that fires. */
  readonly thread: number;
  /** From the weakest up. */
  readonly weapons: WeaponRules[];
}

/** A ship that replaces some of the player's fields. It shares the compiled programs of the others. */
interface Variant {
  readonly name: string;
  readonly own: Ship;
  readonly base: PlayerRules;
}

function compileTriggers(player: Player, ship: string | undefined, compiler: Compiler, at: Validator): Trigger[] {
  const triggers: Trigger[] = [{ button: Button.fire, thread: compiler.threads.indexOf(WEAPON_THREAD), weapons: [] }];
  at.list('weapons', player.weapons ?? []).forEach((weapon, i) => {
    const fields = new FieldReader(PARTS.weapon, at.object('a weapon', weapon), at);
    const name = fields.text('button');
    const button = at.enter(at.path, weapon).lookup('button', name, compiler.buttons);
    let trigger = triggers.find((other) => other.button === button);
    if (trigger === undefined)
      triggers.push((trigger = { button, thread: compiler.threads.add(`${WEAPON_THREAD} ${name}`), weapons: [] }));
    const power = fields.number('power');
    const run = compiler.root(ProgramKey.weapon(i, ship), `weapon ${i + 1}`, weapon.run, at);
    const key = ProgramKey.focusedWeapon(i, ship);
    const focused = compiler.optionalRoot(key, `focused weapon ${i + 1}`, weapon.focused, at) ?? run;
    trigger.weapons.push({ power, run, focused });
  });
  for (const { weapons } of triggers) weapons.sort((a, b) => a.power - b.power);
  return triggers;
}

/** The settings of the player or of one of the ships, checked and with every default filled in. */
export class PlayerRules {
  /** The ship's name, or empty for the game's `player` itself. */
  readonly name: string;
  /** With the ship's own fields in place. */
  readonly definition: Player;
  readonly kind: KindRules;
  readonly origin: number;
  readonly x: number = 0;
  readonly y: number = 0;
  readonly speed: number = 0;
  readonly focusSpeed: number = 0;
  readonly mercy: number;
  /** The first is `fire`. */
  readonly triggers: readonly Trigger[];
  /** Those on `fire`, from the weakest up. */
  readonly weapons: readonly WeaponRules[];
  /** -1 if the power chooses. */
  readonly firstWeapon: number;
  readonly continues: number;
  readonly maxPower: number = 0;
  readonly grazeRadius: number = 0;
  readonly grazeScore: number = 0;
  readonly grazeRun: Block | undefined = undefined;
  readonly bombRun: Block | undefined = undefined;
  readonly bombs: number = 0;
  readonly bombGrace: number = 0;
  readonly bombMercy: number = 0;
  /** -1 if a hit leaves the ship where it is. */
  readonly respawnDelay: number = -1;
  readonly powerLoss: number = 0;
  readonly extraLives: readonly number[];
  readonly attractRadius: number = 0;
  readonly attractSpeed: number = 0;
  readonly attractLine: number | undefined = undefined;

  constructor(player: Player, compiler: Compiler, at: Validator, variant?: Variant) {
    this.name = variant?.name ?? '';
    this.definition = player;
    const shared = (key: keyof Ship): PlayerRules | undefined =>
      variant?.own[key] === undefined ? variant?.base : undefined;
    this.kind = at.lookup('kind', player.kind, compiler.kinds);
    if (this.kind.side !== Side.Player) at.fail(`its kind "${this.kind.name}" must be of the faction "player"`);
    this.origin = compiler.addSite(at);
    const fields = new FieldReader(PARTS.player, player, at);
    this.x = fields.number('x');
    this.y = fields.number('y');
    this.speed = fields.number('speed');
    this.focusSpeed = fields.number('focusSpeed', this.speed);
    this.mercy = fields.number('mercy');
    this.extraLives = at
      .list('extraLives', player.extraLives ?? [])
      .map((score) => at.number('the score for an extra life', score, PARTS.player.extraLives.of.range))
      .sort((a, b) => a - b);

    this.continues = fields.number('continues');
    this.triggers = shared('weapons')?.triggers ?? compileTriggers(player, variant?.name, compiler, at);
    this.weapons = this.triggers[0].weapons;
    if (player.weapon !== undefined && this.weapons.length === 0) at.fail('"weapon" needs "weapons" to choose from');
    this.firstWeapon =
      player.weapon === undefined ? -1 : at.number('weapon', player.weapon, between(0, this.weapons.length - 1));
    this.maxPower = fields.number(
      'maxPower',
      Math.max(...this.triggers.map(({ weapons }) => weapons.at(-1)?.power ?? 0)),
    );

    const { graze, bomb, respawn, attract } = player;
    if (WITH_GRAZING && graze !== undefined) {
      const inner = innerFields('graze', PARTS.graze, graze, at);
      this.grazeRadius = inner.number('radius');
      this.grazeScore = inner.number('score');
      this.grazeRun =
        shared('graze')?.grazeRun ?? compiler.optionalRoot(ProgramKey.graze(variant?.name), 'graze', graze.run, at);
    }
    if (WITH_BOMBS && bomb !== undefined) {
      const inner = innerFields('bomb', PARTS.bomb, bomb, at);
      this.bombs = inner.number('count');
      this.bombGrace = inner.number('grace');
      this.bombMercy = inner.number('mercy');
      this.bombRun = shared('bomb')?.bombRun ?? compiler.root(ProgramKey.bomb(variant?.name), 'bomb', bomb.run, at);
    }
    if (respawn !== undefined) {
      const inner = innerFields('respawn', PARTS.respawn, respawn, at);
      this.respawnDelay = inner.number('delay');
      this.powerLoss = inner.number('powerLoss');
    }
    if (WITH_ITEMS && attract !== undefined) {
      const inner = innerFields('attract', PARTS.attract, attract, at);
      this.attractRadius = inner.number('radius');
      this.attractSpeed = inner.number('speed');
      if (attract.line !== undefined) this.attractLine = inner.number('line');
    }
  }
}

/** The ships to choose from, in written order. */
export function compileShips(
  { ships, player }: GameWithHooks,
  base: PlayerRules | undefined,
  compiler: Compiler,
  at: Validator,
): PlayerRules[] {
  const entries = Object.entries(at.object('ships', ships ?? {}));
  return entries.map(([name, ship]) => {
    const here = at.enter(`ship ${quote(name)}`, ship);
    // JavaScript puts such keys first, in rising order.
    if (entries.length > 1 && /^(0|[1-9]\d*)$/.test(name))
      here.fail('a name that is a whole number loses its place among the ships; put a letter in it');
    if (player === undefined || base === undefined)
      return here.fail('a ship replaces fields of "player", which the game lacks');
    const own = Object.fromEntries(Object.entries(ship).filter(([, value]) => value !== undefined));
    return new PlayerRules({ ...player, ...own }, compiler, here, { name, own, base });
  });
}
