import { existsSync, statSync, watch, type FSWatcher } from 'node:fs';
import { dirname } from 'node:path';

/** The steps of one save, or the files of one "save all", come within this of each other. */
const SETTLE_MS = 8;
/** An editor that empties or removes a file before it writes the new one is given this long to do so. */
const REFILL_MS = 200;
/** For what gives no notice: a network drive, or a folder that is new or was replaced. */
const POLL_MS = 300;

/** Differs whenever a file does. Empty for a file that is missing or has no contents. */
function stampOf(file: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(file, { bigint: true });
    return size === 0n ? '' : [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return '';
  }
}

/**
 * Tells when any of some files has changed. It listens to their folders and not to the files, which a save through a
 * rename replaces, and never to a whole tree, since a game file may lie in a home folder.
 */
export class Watcher {
  private readonly stamps = new Map<string, string>();
  private readonly folders = new Map<string, FSWatcher | undefined>();
  private readonly poll = setInterval(() => this.look(), POLL_MS);
  private timer: NodeJS.Timeout | undefined;
  /** When a file was first seen to be empty. */
  private emptySince: number | undefined;

  constructor(private readonly onChange: (files: string[]) => void) {}

  has(file: string): boolean {
    return this.stamps.has(file);
  }

  /** Call it before the file is read, so that no change falls between the two. The file need not exist yet. */
  add(file: string): void {
    if (!this.stamps.has(file)) this.stamps.set(file, stampOf(file));
    const folder = dirname(file);
    if (this.folders.has(folder) || !existsSync(folder)) return;
    this.folders.set(folder, this.listen(folder));
  }

  close(): void {
    clearInterval(this.poll);
    clearTimeout(this.timer);
    for (const watcher of this.folders.values()) watcher?.close();
  }

  /** Where the system refuses, polling still finds the changes. */
  private listen(folder: string): FSWatcher | undefined {
    try {
      const watcher = watch(folder, () => this.lookSoon());
      return watcher.on('error', () => watcher.close());
    } catch {
      return undefined;
    }
  }

  private lookSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.look(), SETTLE_MS);
  }

  private look(): void {
    const changed = [...this.stamps.keys()]
      .map((file) => [file, stampOf(file)])
      .filter(([file, stamp]) => stamp !== this.stamps.get(file));
    if (changed.some(([, stamp]) => stamp === '') && Date.now() < (this.emptySince ??= Date.now()) + REFILL_MS)
      return this.lookSoon();
    this.emptySince = undefined;
    for (const [file, stamp] of changed) this.stamps.set(file, stamp);
    if (changed.length > 0) this.onChange(changed.map(([file]) => file));
  }
}
