/** The warnings of the version on show. Each list is replaced after a save, so a mended warning goes away. */
import { onWarning } from '../../sim/base/warnings.ts';
import type { Fault } from '../protocol.ts';
import { asWritten } from './faults.ts';
import { fetchLoadReport } from './server-link.ts';

/** What the page found, by the work that found it: importing the game, loading its art and sounds, and playing it. */
export type PageWarnings = Record<'load' | 'assets' | 'run', Fault[]>;

const textOf = ({ source, reason }: Fault): string => `${source}: ${reason}`;

export class Warnings {
  /** The same list for as long as it does not change. */
  all: readonly Fault[] = [];
  onChange: (() => void) | undefined;

  private page: PageWarnings = { load: [], assets: [], run: [] };
  /** The server reads the tables and game files, and runs every module, where the page runs only those that changed. */
  private server: readonly Fault[] = [];
  private requestCount = 0;
  private stopListening: (() => void) | undefined;

  /** Gives the list that takes all warnings from now on. */
  collect(list: Fault[] = []): Fault[] {
    this.stopListening?.();
    this.stopListening = onWarning((warning) => {
      void asWritten(warning).then((written) => {
        list.push(written);
        this.merge();
      });
    });
    return list;
  }

  /** Puts these lists on show, in place of the ones of the same work. */
  show(found: Partial<PageWarnings>): void {
    this.page = { ...this.page, ...found };
    this.merge();
  }

  /** From now on, warnings come from the run that is on show. */
  followRun(): void {
    this.collect(this.page.run);
  }

  /** The server needs a moment to answer, so the picture does not wait for it. */
  async askServer(): Promise<void> {
    const request = ++this.requestCount;
    const answer = await fetchLoadReport();
    if (request !== this.requestCount) return;
    this.server = answer?.warnings ?? [];
    this.merge();
  }

  private merge(): void {
    const { server, page } = this;
    // The page knows only where a definition starts, so the server's place is the better one.
    const known = new Set(server.map(({ reason }) => reason));
    const loaded = [...page.load, ...page.assets].filter(({ reason }) => !known.has(reason));
    // Each new world tells its definition's warnings again.
    const told = new Set(page.load.map(textOf));
    const played = page.run.filter((warning) => !told.has(textOf(warning)));
    const all = [...new Map([...server, ...loaded, ...played].map((warning) => [textOf(warning), warning])).values()];
    if (JSON.stringify(all) === JSON.stringify(this.all)) return;
    this.all = all;
    this.onChange?.();
  }
}
