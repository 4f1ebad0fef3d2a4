/** The views of status.ts, over a world's data. */
import { WITH_DIALOGUE, WITH_FLOW, WITH_GROUND } from './base/features.ts';
import { Party, PlayerValue } from './compile/code.ts';
import { PARTY_VARIABLES } from './compile/lookups.ts';
import { Validator } from './compile/validator.ts';
import { PROPERTY_NAMES } from './definition/readings.ts';
import type { Property } from './definition/program.ts';
import type { Camera } from './definition/map.ts';
import type { Dialogue, Other, PlayerStatus, StageStatus, TallyLine } from './definition/status.ts';
import { Amount } from './objects/carriers.ts';
import { otherOf } from './objects/parties.ts';
import { scoreOf, setPlayerValue, weaponIndex } from './objects/player-values.ts';
import { continuesLeft } from './play/continues.ts';
import type { Sim } from './play/sim.ts';
import { TaskByte, TaskType } from './store/layout.ts';
import type { PlayerState } from './store/state.ts';
import type { Store } from './store/store.ts';

const CALLER = /* @__PURE__ */ new Validator('');
const amount = /* @__PURE__ */ new Amount();

// prettier-ignore
export function readPlayer(store: Store, player: () => PlayerState): PlayerStatus {
  const { run } = store;
  function set(which: PlayerValue, name: string, value: number): void {
    amount.value = CALLER.number(name, value);
    setPlayerValue(store, player(), which, amount);
  }
  return {
    get index() { return player().index; },
    get ship() { return store.plan.ships[player().index]?.name ?? ''; },
    get score() { return scoreOf(store, player()); },
    get tally() { return readTally(store, player()); },
    get power() { return player().power; },
    set power(value) { set(PlayerValue.Power, 'power', value); },
    get weapon() { return Math.max(0, weaponIndex(store, player())); },
    set weapon(value) { set(PlayerValue.Weapon, 'weapon', value); },
    get bombs() { return player().bombs; },
    set bombs(value) { set(PlayerValue.Bombs, 'bombs', value); },
    get grazes() { return player().grazes; },
    get hits() { return player().hits; },
    get focused() { return player().focused !== 0; },
    get mercy() { return Math.max(0, player().mercyUntil - run.tick); },
    set mercy(value) { set(PlayerValue.Mercy, 'mercy', value); },
    get struck() { return player().struckUntil !== 0; },
    get away() { return player().awayUntil !== 0; },
    get speed() { return player().speed; },
    set speed(value) { set(PlayerValue.Speed, 'speed', value); },
    get focusSpeed() { return player().focusSpeed; },
    set focusSpeed(value) { set(PlayerValue.FocusSpeed, 'focusSpeed', value); },
    get continues() { return player().continues; },
    get continuesLeft() { return continuesLeft(store, player()); },
  };
}

// prettier-ignore
export function readStage({ stage }: Store): StageStatus {
  return {
    get index() { return stage.index; },
    get tick() { return stage.tick; },
    get cleared() { return stage.cleared !== 0; },
    get checkpoint() { return stage.checkpoint; },
  };
}

export function readDialogue({ run, rules }: Store): Dialogue | null {
  if (!WITH_DIALOGUE || run.line === 0) return null;
  const { text, speaker, translations, ticks } = rules.code.lines[run.line - 1];
  return { text, speaker, translations, ticks, age: run.lineAge };
}

const NO_TALLY: readonly TallyLine[] = [];

function readTally({ stage, rules, variables }: Store, player: PlayerState): readonly TallyLine[] {
  if (!WITH_FLOW || stage.cleared === 0 || rules.tally === undefined || player.tallied === 0) return NO_TALLY;
  return rules.tally.lines.map(([name, index]) => {
    const [count, points] = variables.subarray(index + player.index * rules.gameVariables.length);
    return { name, count, points, score: count * points };
  });
}

/** The `other` of the thread whose `hook` step is running on the object with this id. */
export function readOther(sim: Sim, id: number): Other | null {
  const { inHook, table, slot, thread } = sim.cursor;
  const isLive = inHook && table.id[slot] === id && sim.heap.bytes[thread * 8 + TaskByte.Type] === TaskType.Thread;
  const party = isLive ? otherOf(sim, thread) : 0;
  if (party === 0) return null;
  const { selfVariables } = sim.rules.code;
  const cells = sim.heap.cells.slice(party, party + PARTY_VARIABLES + selfVariables.names.length);
  const { name: kind, faction } = sim.kinds[cells[Party.Kind] - 1];
  const properties = PROPERTY_NAMES.map((name, i) => [name, cells[Party.Properties + i]]);
  return {
    id: cells[Party.Id],
    kind,
    faction,
    x: cells[Party.X],
    y: cells[Party.Y],
    life: cells[Party.Life],
    age: cells[Party.Age],
    mirrored: cells[Party.Side] < 0,
    damage: cells[Party.Damage],
    score: cells[Party.Score],
    ...(Object.fromEntries(properties) as Record<Property, number>),
    get: (name, index) => cells[PARTY_VARIABLES + selfVariables.find('state variable', name, index, CALLER)],
  };
}

// prettier-ignore
export function readCamera({ ground }: Store): Camera {
  if (!WITH_GROUND || ground === undefined) return { x: 0, y: 0, vx: 0, vy: 0, loopedX: 0, loopedY: 0 };
  const { x, y } = ground;
  return {
    get x() { return x.place; },
    get y() { return y.place; },
    get vx() { return x.moved; },
    get vy() { return y.moved; },
    get loopedX() { return x.looped; },
    get loopedY() { return y.looped; },
  };
}
