/** Why something could not be read or kept. */
export type StorageFault = 'blocked' | 'full' | 'corrupt' | 'newer';

/** One kind of stored data, kept as the JSON `{version, data}`. */
export interface Format<Data> {
  readonly name: string;
  readonly version: number;
  readonly empty: Data;
  isValid(data: unknown): data is Data;
}

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** One key of the browser's storage. Whatever goes wrong there, `value` works, and what can't be read is left alone. */
export class StorageSlot<Data> {
  value: Data;
  /** What went wrong in the last read or write. */
  fault: StorageFault | undefined;
  private readonly key: string;
  /** Changes that are not stored yet. They are applied to what is stored, which another tab may have added to. */
  private unsaved: ((data: Data) => Data)[] = [];

  /** `store` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly store: () => Store,
    gameId: string,
    private readonly format: Format<Data>,
  ) {
    this.key = `hantei:${gameId}:${format.name}`;
    this.value = this.read();
  }

  update(change: (data: Data) => Data): void {
    this.unsaved.push(change);
    this.value = this.unsaved.reduce((data, apply) => apply(data), this.read());
    if (this.fault) return;
    try {
      this.store().setItem(this.key, JSON.stringify({ version: this.format.version, data: this.value }));
      this.unsaved = [];
    } catch (error) {
      this.fault = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  /** Only when the player asks for it: it also removes what could not be read. */
  erase(): void {
    this.unsaved = [];
    try {
      this.store().removeItem(this.key);
    } catch {
      // Reading again says that it is blocked.
    }
    this.value = this.read();
  }

  private read(): Data {
    const { version, empty } = this.format;
    this.fault = 'blocked';
    try {
      const text = this.store().getItem(this.key);
      this.fault = 'corrupt';
      const stored = text === null ? { version, data: empty } : (JSON.parse(text) as Record<string, unknown>);
      if (typeof stored.version === 'number' && stored.version > version) this.fault = 'newer';
      if (stored.version !== version || !this.format.isValid(stored.data)) return empty;
      this.fault = undefined;
      return stored.data;
    } catch {
      return empty;
    }
  }
}
