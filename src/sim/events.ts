/**
 * What can happen in a tick.
 *
 * | Type | `kind`, `id`, `x`, `y` | `name` | `value` |
 * |---|---|---|---|
 * | `spawn` | the new object, unless it is a fired shot | | |
 * | `fire` | the first shot of a volley | the firer's kind | shots in the volley |
 * | `hit` | the target | the attacker's kind | damage |
 * | `destroy` | the object whose life ran out | | score |
 * | `graze` | the shot | | score |
 * | `cancel` | a cancelled shot; of very many, an even sample | | score for each |
 * | `collect` | the item | | score |
 * | `struck` | the ship, hit but still able to bomb | the attacker's kind | |
 * | `bomb`, `respawn`, `extra-life` | the ship | | |
 * | `power-up` | the ship | | index of its new weapon |
 * | `phase` | the boss | the phase | its index |
 * | `phase-end` | the boss | the phase | the bonus won, or 0 |
 * | `stage`, `stage-clear` | | the stage | its index |
 * | `cleared`, `game-over` | | | |
 * | `cue` | the object that gave it, if any | the cue | |
 */
export type EventType =
  | 'spawn'
  | 'fire'
  | 'hit'
  | 'destroy'
  | 'graze'
  | 'cancel'
  | 'collect'
  | 'struck'
  | 'bomb'
  | 'respawn'
  | 'extra-life'
  | 'power-up'
  | 'phase'
  | 'phase-end'
  | 'stage'
  | 'stage-clear'
  | 'cleared'
  | 'game-over'
  | 'cue';

/** Something that happened. Fields that its type doesn't use are empty or 0. */
export interface GameEvent {
  readonly tick: number;
  readonly type: EventType;
  readonly kind: string;
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly name: string;
  readonly value: number;
}

/** The events of the last tick, in order. Iterating gives copies that can be kept. */
export interface Events extends Iterable<GameEvent> {
  readonly length: number;
  /** Reads an event without allocating. The next tick overwrites the object. */
  at(index: number): GameEvent;
}

export type EventDraft = { -readonly [Key in keyof GameEvent]: GameEvent[Key] };

export class EventLog implements Events {
  length = 0;
  private readonly pool: EventDraft[] = [];

  at(index: number): GameEvent {
    return this.pool[index];
  }

  /** Adds an event whose other fields hold anything. */
  next(tick: number, type: EventType): EventDraft {
    if (this.length === this.pool.length) this.grow();
    const event = this.pool[this.length++];
    event.tick = tick;
    event.type = type;
    return event;
  }

  /** Adds a blank event for the caller to fill in. */
  add(tick: number, type: EventType): EventDraft {
    const event = this.next(tick, type);
    event.kind = event.name = '';
    event.id = event.x = event.y = event.value = 0;
    return event;
  }

  private grow(): void {
    this.pool.push({ tick: 0, type: 'cue', kind: '', id: 0, x: 0, y: 0, name: '', value: 0 });
  }

  *[Symbol.iterator](): Iterator<GameEvent> {
    for (let i = 0; i < this.length; i++) yield { ...this.pool[i] };
  }
}
