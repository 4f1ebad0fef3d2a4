import { Plan } from '../compile/plan.ts';
import type { Rules } from '../compile/rules.ts';
import { ContactFinder } from '../contacts/finder.ts';
import type { WorldOptions } from '../definition/game.ts';
import { Kernel } from '../kernel/kernel.ts';
import { hasSimd, SimdKernel } from '../kernel/simd.ts';
import { Cursor } from '../patterns/cursor.ts';
import type { HookCaller } from '../patterns/hook-caller.ts';
import { Store } from '../store/store.ts';

/** A world's data, with the parts that work on it. `World` is its public face. */
export class Sim extends Store {
  readonly kernel: Kernel;
  readonly finder: ContactFinder;
  readonly cursor: Cursor;
  readonly hooks: HookCaller;
  /** A tick is in progress, or the deaths that a change between ticks caused. */
  busy = false;
  /** A game's hit test is running. */
  inHitTest = false;
  /** Called when all has moved and before any contact. While it is set, `movers` lists every solid object. */
  observer: (() => void) | undefined = undefined;

  constructor(rules: Rules, options: WorldOptions, hooks: HookCaller) {
    super(rules, new Plan(rules, options), options);
    this.kernel = options.kernel !== 'js' && hasSimd() ? new SimdKernel() : new Kernel();
    this.finder = new ContactFinder(this);
    this.cursor = new Cursor(this, hooks);
    this.hooks = hooks;
  }
}
