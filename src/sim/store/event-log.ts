import type { Events, EventType, GameEvent } from '../definition/events.ts';
import type { Table } from './table.ts';

const enum Cell {
  Tick,
  Kind,
  Id,
  X,
  Y,
  Value,
  Cause,
  Size,
}

type EventDraft = { -readonly [Key in keyof GameEvent]: GameEvent[Key] };

/** Keeps a tick's events as rows of numbers, and makes objects only of those that someone reads. */
export class EventLog implements Events {
  length = 0;
  /** How many of them the game's reactions have seen. */
  reacted = 0;
  /** It starts empty, since V8 discards all the code that reads a field when that is first replaced. */
  private cells = new Float64Array(0);
  private readonly types: EventType[] = [];
  private readonly names: string[] = [];
  private readonly objects: EventDraft[] = [];
  private readonly store: { readonly kinds: readonly { readonly name: string }[]; readonly cause: number };

  constructor(store: EventLog['store']) {
    this.store = store;
  }

  clear(): void {
    this.length = this.reacted = 0;
  }

  typeAt(index: number): EventType {
    return this.types[index];
  }

  /** The index of the kind that an event is about, or -1. */
  kindAt(index: number): number {
    return this.cells[index * Cell.Size + Cell.Kind] | 0;
  }

  /** The store's `cause` when the event happened. */
  causeAt(index: number): number {
    return this.cells[index * Cell.Size + Cell.Cause] | 0;
  }

  /** Adds an event about no object. */
  add(tick: number, type: EventType, name = ''): this {
    const row = this.begin(tick, type, name);
    this.cells[row + Cell.Kind] = -1;
    this.cells[row + Cell.Id] = this.cells[row + Cell.X] = this.cells[row + Cell.Y] = 0;
    return this;
  }

  addAbout(tick: number, type: EventType, name: string, table: Table, slot: number): this {
    const row = this.begin(tick, type, name);
    const { cells } = this;
    cells[row + Cell.Kind] = table.kind[slot];
    cells[row + Cell.Id] = table.id[slot];
    cells[row + Cell.X] = table.x[slot];
    cells[row + Cell.Y] = table.y[slot];
    return this;
  }

  /** Of the event just added. */
  set value(value: number) {
    this.cells[(this.length - 1) * Cell.Size + Cell.Value] = value;
  }

  set x(x: number) {
    this.cells[(this.length - 1) * Cell.Size + Cell.X] = x;
  }

  set y(y: number) {
    this.cells[(this.length - 1) * Cell.Size + Cell.Y] = y;
  }

  at(index: number): GameEvent {
    const { cells, objects } = this;
    if (!(index >= 0 && index < this.length)) throw new RangeError(`there is no event ${index} in this tick`);
    while (objects.length <= index)
      objects.push({ tick: 0, type: 'cue', kind: '', id: 0, x: 0, y: 0, name: '', value: 0 });
    const row = index * Cell.Size;
    const event = objects[index];
    event.tick = cells[row + Cell.Tick] | 0;
    event.type = this.types[index];
    event.kind = cells[row + Cell.Kind] < 0 ? '' : this.store.kinds[cells[row + Cell.Kind] | 0].name;
    event.id = cells[row + Cell.Id];
    event.x = cells[row + Cell.X];
    event.y = cells[row + Cell.Y];
    event.name = this.names[index];
    event.value = cells[row + Cell.Value];
    return event;
  }

  *[Symbol.iterator](): Iterator<GameEvent> {
    for (let i = 0; i < this.length; i++) yield { ...this.at(i) };
  }

  /** Gives back the room that a flood of events took, once it is over. */
  trim(): void {
    if (this.types.length <= 8 * Math.max(this.length, 1024)) return;
    this.types.length = this.names.length = this.length;
    this.objects.length = 0;
    this.cells = this.cells.slice(0, Math.max(this.length, 16) * Cell.Size);
  }

  private begin(tick: number, type: EventType, name: string): number {
    const index = this.length++;
    const row = index * Cell.Size;
    if (index === this.types.length) this.grow();
    this.types[index] = type;
    this.names[index] = name;
    this.cells[row + Cell.Tick] = tick;
    this.cells[row + Cell.Value] = 0;
    this.cells[row + Cell.Cause] = this.store.cause;
    return row;
  }

  private grow(): void {
    this.types.push('cue');
    this.names.push('');
    if (this.types.length * Cell.Size <= this.cells.length) return;
    const bigger = new Float64Array(Math.max(16, this.types.length * 2) * Cell.Size);
    bigger.set(this.cells);
    this.cells = bigger;
  }
}
