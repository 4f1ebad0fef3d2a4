import { HanteiError, unknownName } from './base/errors.ts';
import { leftOut, WITH_BOSSES, WITH_GROUND, WITH_QUERIES } from './base/features.ts';
import { Group } from './compile/kind.ts';
import { Placement } from './compile/placement.ts';
import { rulesOf } from './compile/rules.ts';
import { Validator } from './compile/validator.ts';
import { hookPlace } from './compile/warnings/hook-checks.ts';
import { checkParams } from './compile/warnings/params.ts';
import type { Events } from './definition/events.ts';
import type { Params, WorldOptions } from './definition/game.ts';
import type { Input } from './definition/input.ts';
import { FACTIONS } from './definition/kind-parts.ts';
import type { Faction } from './definition/kind.ts';
import type { Camera, TileMap } from './definition/map.ts';
import { FRACTION, LARGEST, NOT_NEGATIVE } from './definition/ranges.ts';
import { FARTHEST_TERRAIN } from './definition/readings.ts';
import type { Dialogue, Outcome, PlayerStatus, StageStatus, TallyLine } from './definition/status.ts';
import type { BossStatus, KindInfo, Layer, Layers } from './definition/views.ts';
import { Entity } from './entity.ts';
import { isBroken } from './ground/tiles.ts';
import { WorldHooks } from './hook-calls.ts';
import type { Definition } from './hooks.ts';
import { isPartners } from './objects/actor.ts';
import { Cancel, cancelShots } from './objects/cancel.ts';
import { ButtonTest } from './compile/code.ts';
import { aimingOf, testButton } from './objects/player-values.ts';
import { place } from './objects/spawn.ts';
import { setInputs } from './play/buttons.ts';
import { Sim } from './play/sim.ts';
import { LayerReader, readBoss, type BossDraft } from './readers.ts';
import { readCamera, readDialogue, readPlayer, readStage } from './status-readers.ts';
import { located } from './store/faults.ts';
import { hashParts, hashWhole } from './store/hash.ts';
import { Snapshots, type Snapshot } from './store/snapshot.ts';
import type { PlayerState } from './store/state.ts';
import { slotOf } from './store/store.ts';
import { isSpent } from './store/table.ts';
import { begin, settleBetweenTicks, tick } from './tick.ts';
import { digAt, feelAt, placeOnGround, scrollCamera } from './world-ground.ts';
import { castRay, findNearest, findWithin, type Area, type QueryOptions, type RayHit } from './world-queries.ts';

const CALLER = /* @__PURE__ */ new Validator('');
const CANCEL_KEYS = ['x', 'y', 'radius', 'score'];
/** In the order of Ending. */
export const OUTCOMES: readonly Outcome[] = ['playing', 'cleared', 'over'];

/** One run of a game. The same definition, options and inputs give the same run, bit for bit, on every engine. */
export class World {
  /** The game that it plays. */
  readonly definition: Definition;
  /** What it was started with. */
  readonly options: WorldOptions;
  /** Every kind, in the order of their names. */
  readonly kinds: readonly KindInfo[];
  /** All objects as columns, for renderers. */
  readonly layers: Layers;
  /** What happened in the last tick. */
  readonly events: Events;
  /** The player's power, bombs and so on. With two players, see `player`. */
  readonly status: PlayerStatus;
  /** That of each player. */
  readonly statuses: readonly PlayerStatus[];
  /** The present stage. */
  readonly stage: StageStatus;
  /** Where the field lies on the stage's map. In a game that does not scroll it stays at (0, 0). */
  readonly camera: Camera;
  /** @internal */
  readonly sim: Sim;

  #snapshots: Snapshots | undefined;
  /** For each player. */
  #ships: (Entity | undefined)[] = [];
  #boss: BossDraft | undefined;
  /** What a tick threw. It left the state half changed, so no other may follow. */
  #failure: { readonly error: unknown } | undefined;

  /** Throws a `HanteiError` if the definition or an option is faulty. */
  constructor(definition: Definition, options: WorldOptions = {}) {
    const rules = rulesOf(definition);
    const sim = new Sim(rules, options, new WorldHooks(this));
    const [ships, playerShots, enemyShots, items] = sim.tables.map((table) => new LayerReader(sim, table));
    this.sim = sim;
    this.definition = definition;
    this.options = { ...options };
    this.kinds = rules.kinds;
    this.layers = { ships, playerShots, enemyShots, items };
    this.events = sim.events;
    this.status = readPlayer(sim, () => sim.actor);
    this.statuses = sim.hasTwo ? sim.players.map((player) => readPlayer(sim, () => player)) : [this.status];
    this.stage = readStage(sim);
    this.camera = readCamera(sim);
    begin(sim, options);
  }

  /**
   * Runs one tick, with one input or a list of one for each player. If a hook throws or a limit is passed it throws a
   * `HanteiError`, and does so again until a `restore`.
   */
  step(input: Input | readonly Input[] = 0): void {
    const { sim } = this;
    if (this.#failure !== undefined) throw this.#failure.error;
    this.#checkBetweenTicks('step');
    setInputs(sim, input);
    sim.busy = true;
    try {
      tick(sim);
    } catch (error) {
      this.#failure = { error: located(sim, error, sim.rules.definition.source) };
      throw this.#failure.error;
    } finally {
      sim.busy = false;
    }
  }

  /** The number of ticks done, which during a tick is that tick's own number. */
  get tick(): number {
    return this.sim.run.tick;
  }

  /** That of all players together. Hooks may add to it. */
  get score(): number {
    return this.sim.run.score;
  }
  set score(value: number) {
    this.sim.setScore(CALLER.number('score', value));
  }

  /** How hard patterns should be, from 0 to 1. */
  get rank(): number {
    return this.sim.run.rank;
  }
  set rank(value: number) {
    this.sim.run.rank = CALLER.number('rank', value, FRACTION);
  }

  /** While it is true the ship neither takes nor deals damage. */
  get invincible(): boolean {
    return this.sim.actor.invincible !== 0;
  }
  set invincible(value: boolean) {
    for (const player of this.sim.players) player.invincible = value ? 1 : 0;
  }

  /** Whether the run is decided. Ticks go on either way. */
  get outcome(): Outcome {
    return OUTCOMES[this.sim.run.ending];
  }

  /** Live shots of both sides. */
  get bullets(): number {
    return this.sim.tables[Group.PlayerShots].count + this.sim.tables[Group.EnemyShots].count;
  }

  /** Shots made so far. */
  get fired(): number {
    return this.sim.run.fired;
  }

  /** Which kernel moves the bullets now. It turns to `js` if WebAssembly can't get the memory that the world needs. */
  get kernel(): 'simd' | 'js' {
    return this.sim.kernel.name;
  }

  #shipOf({ index, hasShip, slot, shipId }: PlayerState): Entity | null {
    if (hasShip && this.#ships[index]?.id !== shipId) this.#ships[index] = new Entity(this.sim, this.sim.ships, slot);
    return hasShip ? (this.#ships[index] ?? null) : null;
  }

  /**
   * The ship, unless the game has none or it is destroyed. Of two players this is the first, except that a hook or a
   * script gets the one whom it concerns. So it is with `status`, `ship`, `tally`, `aiming` and the buttons.
   */
  get player(): Entity | null {
    return this.#shipOf(this.sim.actor);
  }

  /** Each player's ship, or null for one who has none. */
  get players(): (Entity | null)[] {
    return this.sim.players.map((player) => this.#shipOf(player));
  }

  /** The name of the ship that is flown, or empty if the game has no `ships`. */
  get ship(): string {
    return this.status.ship;
  }

  #button(test: ButtonTest, name: string): boolean {
    const { actor, rules } = this.sim;
    return testButton(actor, test, CALLER.lookup('button', name, rules.code.buttons));
  }

  /** Whether a button is down in this tick, a built-in one or one of the game's own. */
  held(button: string): boolean {
    return this.#button(ButtonTest.Held, button);
  }

  /** Whether it went down in this tick. */
  pressed(button: string): boolean {
    return this.#button(ButtonTest.Pressed, button);
  }

  /** Whether it came up in this tick. */
  released(button: string): boolean {
    return this.#button(ButtonTest.Released, button);
  }

  /** The direction that the player last aimed in; until then the ship's own. */
  get aiming(): number {
    return aimingOf(this.sim, this.sim.actor);
  }

  /** Ticks left in which the button `continue` brings the ship back, or 0. While there are any, nothing moves. */
  get countdown(): number {
    return this.sim.run.countdown;
  }

  /** The line of dialogue that is being shown. */
  get dialogue(): Dialogue | null {
    return readDialogue(this.sim);
  }

  /** What the game's `tally` gave for the present stage. It is empty until that is cleared. */
  get tally(): readonly TallyLine[] {
    return this.status.tally;
  }

  /** The name of the stage that the game has chosen to follow the present one, or empty if it has chosen none. */
  get nextStage(): string {
    const { stage, rules } = this.sim;
    return stage.next === 0 ? '' : rules.stages[stage.next - 1].name;
  }
  set nextStage(name: string) {
    const { stage, rules } = this.sim;
    stage.next = name === '' ? 0 : CALLER.lookup('stage', name, rules.code.stageIndexes) + 1;
  }

  /** The map beneath the present stage. */
  get map(): TileMap | null {
    return this.sim.ground?.rules.map?.definition ?? null;
  }

  /** Whether a cell has lost its tile. `layer` is an index into the map's `solid`. */
  isBroken(layer: number, column: number, row: number): boolean {
    return WITH_GROUND && isBroken(this.sim, layer, column, row);
  }

  /**
   * Gives the camera a speed, at once or `over` so many ticks. A speed that is left out stays. With `loop` the camera jumps
   * back each time it has gone that many pixels from here; 0 ends that.
   */
  scroll(options: {
    readonly vx?: number;
    readonly vy?: number;
    readonly over?: number;
    readonly loop?: number;
  }): void {
    if (WITH_GROUND) scrollCamera(this.sim, options);
  }

  /** Whether there is solid terrain at a place on the field. */
  solidAt(x: number, y: number): boolean {
    return WITH_GROUND && feelAt(this.sim, x, y, 0, 0).isBlocked;
  }

  /** Pixels from a place on the field to solid terrain in that direction, or 10,000 if there is none so near. */
  terrainDistance(x: number, y: number, direction: number): number {
    return WITH_GROUND ? feelAt(this.sim, x, y, direction, FARTHEST_TERRAIN).distance : FARTHEST_TERRAIN;
  }

  /** Breaks the breakable tiles within `radius` of a place on the field. Returns how many there were. */
  dig(x: number, y: number, radius: number): number {
    const count = WITH_GROUND ? digAt(this.sim, x, y, radius) : 0;
    this.#react();
    return count;
  }

  /** The oldest live boss. */
  get boss(): BossStatus | null {
    const boss = WITH_BOSSES ? readBoss(this.sim, this.#boss) : undefined;
    this.#boss = boss ?? this.#boss;
    return boss ?? null;
  }

  /** Makes an object. It can be hit where it stands, and first moves in the next tick to begin. */
  spawn(kind: string, x: number, y: number, params: Params = {}): Entity {
    const { sim } = this;
    const rules = CALLER.lookup('kind', kind, sim.rules.code.kinds);
    const placement = new Placement(rules, x, y, params, sim.rules.code, CALLER);
    if (WITH_GROUND) placeOnGround(sim, placement, params);
    checkParams(rules, params, sim.rules.code, hookPlace());
    const slot = place(sim, placement);
    const entity = new Entity(sim, sim.tables[rules.group], slot);
    this.#react();
    return entity;
  }

  /** The live objects, or those of one faction: ships, the player's shots, enemies' shots, items, each oldest first. */
  objects(faction?: Faction | 'item'): Entity[] {
    const { sim } = this;
    const side = faction === undefined ? -1 : CALLER.choice('faction', faction, [...FACTIONS, 'item']);
    const found: Entity[] = [];
    for (const table of side < 0 ? sim.tables.slice(0, Group.Directors) : [sim.tables[Math.max(0, side - 1)]]) {
      for (let slot = 0; slot < table.slots; slot++) {
        if (isSpent(table, slot) || (side >= 0 && sim.kinds[table.kind[slot]].side !== side)) continue;
        if (!isPartners(sim, table, slot)) found.push(new Entity(sim, table, slot));
      }
    }
    return found;
  }

  /** The object with this id, unless it is gone. A hook can keep an id in a `state` variable. */
  find(id: number): Entity | null {
    const ref = this.sim.find(id);
    return ref < 0 ? null : new Entity(this.sim, this.sim.tableOf(ref), slotOf(ref));
  }

  /** The object whose hit shapes are nearest to a place, the oldest on a tie; null if there is none within `radius`. */
  nearest(x: number, y: number, options: QueryOptions & { readonly radius?: number } = {}): Entity | null {
    if (!WITH_QUERIES) throw leftOut('queries');
    return findNearest(this.sim, x, y, options);
  }

  /** The objects whose hit shapes reach into a circle or a rectangle, oldest first. */
  within(area: Area, options: QueryOptions = {}): Entity[] {
    if (!WITH_QUERIES) throw leftOut('queries');
    return findWithin(this.sim, area, options);
  }

  /** The first object that a ray from a place meets within `length`, and how far away it is; or null. */
  raycast(
    x: number,
    y: number,
    direction: number,
    options: QueryOptions & { readonly length?: number } = {},
  ): RayHit | null {
    if (!WITH_QUERIES) throw leftOut('queries');
    return castRay(this.sim, x, y, direction, options);
  }

  /** The object in a slot of one of this world's layers. */
  objectAt(layer: Layer, slot: number): Entity {
    const table = this.sim.tables[Object.values(this.layers).indexOf(layer)];
    if (table === undefined || !(slot >= 0 && slot < table.slots))
      throw new HanteiError(`there is no slot ${slot} in that layer`);
    return new Entity(this.sim, table, slot);
  }

  /** The next number of the run's seeded stream, from 0 up to 1. */
  random(): number {
    return this.sim.fixedRandom < 0 ? this.sim.random.next() : this.sim.fixedRandom;
  }

  /** Reads one of the variables that the game declares in `state`, or the element of an array at `index`. */
  get(name: string, index?: number): number {
    return this.sim.variables[this.sim.rules.code.gameVariables.find('game variable', name, index, CALLER)];
  }

  /** Writes one of the game's variables, or the element of an array at `index`. */
  set(name: string, value: number, index?: number): void {
    const variable = this.sim.rules.code.gameVariables.find('game variable', name, index, CALLER);
    this.sim.variables[variable] = CALLER.number(name, value);
  }

  /** The present values of the variables that the game keeps between runs. Give them to the next as the option `kept`. */
  get kept(): Record<string, number> {
    return Object.fromEntries([...this.sim.rules.kept].map(([name, index]) => [name, this.sim.variables[index]]));
  }

  /** Emits a `cue` event, for a sound or an effect, which can show the value. */
  cue(name: string, value = 0): void {
    const checked = CALLER.number('the value', value);
    this.sim.events.add(this.tick, 'cue', CALLER.text('the name', name)).value = checked;
    this.#react();
  }

  /** Between ticks nothing else would run the game's reactions to a new event. */
  #react(): void {
    if (this.sim.rules.reactions !== undefined) settleBetweenTicks(this.sim);
  }

  /** Removes enemies' shots, all or those within `radius` of a place, for `score` each. Returns how many there were. */
  cancelShots(area: { x?: number; y?: number; radius?: number; score?: number } = {}): number {
    const { sim } = this;
    for (const key in area)
      if (!CANCEL_KEYS.includes(key)) hookPlace().warn(`cancelShots has an ${unknownName('option', key, CANCEL_KEYS)}`);
    const cancel = new Cancel();
    cancel.x = CALLER.number('x', area.x ?? 0);
    cancel.y = CALLER.number('y', area.y ?? 0);
    cancel.radius = CALLER.number('radius', Math.min(LARGEST, area.radius ?? LARGEST), NOT_NEGATIVE);
    cancel.score = CALLER.number('score', area.score ?? 0);
    const count = cancelShots(sim, cancel);
    settleBetweenTicks(sim);
    return count;
  }

  /** Copies the whole state. An old snapshot given as `reuse` lends its memory, and is no longer valid. */
  snapshot(reuse?: Snapshot): Snapshot {
    if (this.#failure !== undefined) throw this.#failure.error;
    this.#checkBetweenTicks('snapshot');
    return (this.#snapshots ??= new Snapshots(this.sim, this.options)).take(reuse);
  }

  /** Goes back, or forward, to a snapshot from any world of the same game. */
  restore(snapshot: Snapshot): void {
    this.#checkBetweenTicks('restore');
    (this.#snapshots ??= new Snapshots(this.sim, this.options)).restore(snapshot);
    this.#failure = undefined;
    // The snapshot may be of an edited game, whose ship started elsewhere.
    this.#ships = this.#ships.map((ship) => (ship?.alive ? ship : undefined));
  }

  /** A second world in the same state, which goes on by itself. */
  fork(): World {
    const copy = new World(this.definition, this.options);
    copy.restore(this.snapshot());
    return copy;
  }

  /** 16 hexadecimal digits that stand for the whole logical state, however it is laid out in memory. */
  hash(): string {
    return hashWhole(this.hashParts());
  }

  /** A hash of each part of the state, to tell where two runs differ. */
  hashParts(): Record<string, string> {
    return hashParts(this.sim);
  }

  #checkBetweenTicks(what: string): void {
    if (this.sim.busy) throw new HanteiError(`${what} can't be called during a tick`);
  }
}
