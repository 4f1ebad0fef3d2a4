import { statSync } from 'node:fs';
import { watch } from 'chokidar';

/** The steps of one save, or the files of one "save all", come within this of each other. */
const SETTLE_MS = 8;
/** An editor that empties or removes a file before it writes the new one is given this long to do so. */
const REFILL_MS = 200;
const POLL_MS = 300;

/** Differs whenever a file does. Empty for a file that is missing or has no contents. */
function versionOf(file: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(file, { bigint: true });
    return size === 0n ? '' : [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return '';
  }
}

/** Reports each save of some files once, however many events it causes. */
export class Watcher {
  private readonly versions = new Map<string, string>();
  private readonly events = watch([], { backend: 'native', atomic: false, depth: 0 })
    .on('all', () => this.compareSoon())
    .on('error', () => undefined);
  /**
   * Events come at once, but none comes from a network drive, when the system refuses to watch, or for a save that lands
   * while a watch is still being set up.
   */
  private readonly poll = setInterval(() => this.compareSoon(), POLL_MS);
  private timer: NodeJS.Timeout | undefined;
  /** When a file was first seen to be empty. */
  private emptySince: number | undefined;

  constructor(private readonly onChange: (files: string[]) => void) {}

  has(file: string): boolean {
    return this.versions.has(file);
  }

  /** Call it before the file is read, so that no change falls between the two. The file need not exist yet. */
  add(file: string): void {
    if (this.has(file)) return;
    this.versions.set(file, versionOf(file));
    if (!this.events.closed) this.events.add(file);
  }

  close(): void {
    clearTimeout(this.timer);
    clearInterval(this.poll);
    void this.events.close();
  }

  private compareSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.compare(), SETTLE_MS);
  }

  private compare(): void {
    const changed = [...this.versions.keys()]
      .map((file) => [file, versionOf(file)])
      .filter(([file, version]) => version !== this.versions.get(file));
    if (changed.some(([, version]) => version === '') && Date.now() < (this.emptySince ??= Date.now()) + REFILL_MS)
      return this.compareSoon();
    this.emptySince = undefined;
    for (const [file, version] of changed) this.versions.set(file, version);
    if (changed.length > 0) this.onChange(changed.map(([file]) => file));
  }
}
