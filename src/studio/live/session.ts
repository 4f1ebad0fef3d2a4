import { sameData } from '../../formats/json.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { assetUrlOf, type ServedGame } from '../../web/dev/server.ts';
import type { Host } from '../../web/host/host.ts';
import { openHost } from '../../web/host/open-host.ts';
import { Flight } from '../flight.ts';
import { Playhead } from '../playhead.ts';
import type { Fault, Save } from '../protocol.ts';
import { bookmarkOf, replayToBookmark } from '../run/bookmark.ts';
import { InputTrack } from '../run/input-track.ts';
import { SeekableRun } from '../run/seekable-run.ts';
import { fitOptions } from '../settings.ts';
import { faultOf } from './faults.ts';
import { takeSavedSetup, saveSetup, type Setup } from './saved-setup.ts';
import { loadVersion, type Version } from './server-link.ts';
import { Warnings, type PageWarnings } from './warnings.ts';

/** A replay runs this long at a time, in milliseconds, before the page gets a turn. */
const SLICE_MS = 250;
/** Work that is over sooner is not announced. Each change of the page takes a frame's time from it. */
const QUIET_MS = 250;
const START = { tick: 0, inputs: [] };
/** The studio has keys of its own for these. */
const BINDINGS = { hitBoxes: [], mute: [], retry: [], saveReplay: [] };

/** What came of the last save or change of settings. */
export interface UpdateReport {
  readonly files: readonly string[];
  /** From when the server noticed the save until the picture was drawn. */
  readonly milliseconds: number;
}

const playsAlike = (a: Game, b: Game): boolean => sameData({ ...a, look: 0 }, { ...b, look: 0 });

const yieldToPage = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The host's loop asked for its frame first, so it has drawn by then. A hidden tab gets no frames. */
const nextPicture = (): Promise<unknown> =>
  document.hidden ? Promise.resolve() : new Promise((resolve) => requestAnimationFrame(resolve));

/** Keeps the last good version of a game on show, and carries its run over to each new one. */
export class Session {
  /** These three are undefined until the game has loaded once. */
  host: Host | undefined;
  playhead: Playhead | undefined;
  version: Version | undefined;
  /** Why the files as they are now can't be played. */
  fault: Fault | undefined;
  readonly warnings = new Warnings();
  report: UpdateReport | undefined;
  /** Saves and changes of settings that have been dealt with, well or badly. */
  handled = 0;
  busy = false;
  /** The old inputs are replayed with an invincible ship. */
  invincibleReplay = true;
  onChange: (() => void) | undefined;

  /** The saves whose files are not on show yet, merged into one. */
  private pending: Save | undefined;
  private pendingIsUntried = false;
  private changes: Partial<Setup>;
  /** More has been asked for since the present work began. */
  private overtaken = false;
  private hostLife = new AbortController();

  constructor(
    private readonly element: Element,
    private readonly served: ServedGame,
  ) {
    this.changes = takeSavedSetup(served) ?? {};
    window.addEventListener('pagehide', () =>
      saveSetup(served, this.playhead ? this.setupOf(this.playhead, false) : this.changes),
    );
  }

  save(save: Save): void {
    this.pending = { ...save, assets: save.assets || this.pending?.assets === true };
    void this.work(true);
  }

  /** Replays the run with other options. Another stage or phase starts from its beginning. */
  setOptions(options: WorldOptions): void {
    const elsewhere = 'stage' in options || 'phase' in options;
    const before = this.changes.options ?? this.playhead?.run.options;
    this.change({ options: { ...before, ...options }, ...(elsewhere && { mark: START }) });
  }

  change(changes: Partial<Setup>): void {
    this.changes = { ...this.changes, ...changes };
    void this.work(false);
  }

  private async work(saved: boolean): Promise<void> {
    this.pendingIsUntried ||= saved;
    this.overtaken = true;
    if (this.busy) return;
    this.busy = true;
    this.playhead?.setReplaying(true);
    const announcement = setTimeout(() => this.onChange?.(), this.playhead ? QUIET_MS : 0);
    while (this.overtaken) {
      this.overtaken = false;
      const save = this.pendingIsUntried ? this.pending : undefined;
      try {
        await this.bringUpToDate(save);
      } catch (error) {
        const fault = await faultOf(error);
        if (this.overtaken) continue;
        // A fault with no file and line is blamed on the save that first showed it.
        const earlier = this.fault?.reason === fault.reason ? this.fault.source : undefined;
        this.fault = { ...fault, source: fault.source ?? earlier ?? save?.edit ?? save?.files[0] };
        this.pendingIsUntried = false;
        if (!save) this.changes = {};
      }
    }
    clearTimeout(announcement);
    this.warnings.followRun();
    this.busy = false;
    this.handled++;
    this.playhead?.setReplaying(false);
    this.onChange?.();
  }

  private setupOf({ run, invincible }: Playhead, invincibleReplay: boolean): Setup {
    return { options: run.options, autoFire: run.track.autoFire, invincible, mark: bookmarkOf(run, invincibleReplay) };
  }

  private firstSetup({ game }: Version): Setup {
    const stage = (game.stages?.length ?? 0) > 1 ? 0 : undefined;
    return { options: { stage, ...this.served.start }, autoFire: false, invincible: true, mark: START };
  }

  private async bringUpToDate(save: Save | undefined): Promise<void> {
    const began = save?.time ?? Date.now();
    const found: Partial<PageWarnings> = save ? { load: this.warnings.collect() } : {};
    const version = save ? await loadVersion(this.served, save, this.version) : this.version;
    if (!version || this.overtaken) return;
    const { changes, playhead } = this;
    const untouched = playhead && Object.keys(changes).length === 0 && playsAlike(version.game, playhead.run.game);
    if (!untouched) found.run = this.warnings.collect();
    const { run, remark } = untouched ? { run: playhead.run, remark: undefined } : await this.replay(version, changes);
    if (this.overtaken) return;
    // A fault on the way to the present makes the save a broken one. A later one is met when the run gets there.
    if (run.failure && save && playhead && !untouched) throw run.failure.error;
    // Drawing the art and synthesising the music take longer than the replay, so they are kept where they can be.
    const newAssets = save?.assets === true || version.appearance !== this.version?.appearance;
    if (newAssets) found.assets = this.warnings.collect();
    await this.show(version, run, newAssets, changes.mark === undefined);
    this.warnings.show(found);
    if (this.changes === changes) this.changes = {};
    if (save === this.pending) [this.pending, this.pendingIsUntried] = [undefined, false];
    if (!this.pending) this.fault = undefined;
    if (remark !== undefined) this.host?.prompts.toast(remark);
    await nextPicture();
    this.report = { files: save?.files ?? [], milliseconds: Date.now() - began };
    if (save) void this.warnings.askServer();
  }

  /** Stops halfway if another save or change comes in. */
  private async replay(version: Version, changes: Partial<Setup>): Promise<{ run: SeekableRun; remark?: string }> {
    const before = this.playhead ? this.setupOf(this.playhead, this.invincibleReplay) : this.firstSetup(version);
    const { options, autoFire, invincible, mark } = { ...before, ...changes };
    const run = new SeekableRun(
      version.game,
      fitOptions(options, version.game),
      InputTrack.blank(invincible, autoFire),
    );
    run.isHurried = true;
    const work = replayToBookmark(run, mark, this.playhead?.run);
    for (let end = performance.now() + SLICE_MS; !this.overtaken;) {
      const { done, value: remark } = work.next();
      run.isHurried = !done;
      if (done) return { run, remark };
      if (performance.now() < end) continue;
      await yieldToPage();
      end = performance.now() + SLICE_MS;
    }
    return { run };
  }

  private async show(version: Version, run: SeekableRun, newAssets: boolean, samePlace: boolean): Promise<void> {
    const { game } = version;
    const { modes, view, playback, devices, outputs } = (this.host ??= await this.openHost(version));
    const flight = this.playhead?.flight ?? new Flight(devices, outputs.words);
    const playhead = (this.playhead ??= new Playhead({ modes, view, playback, flight }, run));
    const old = playhead.run;
    if (this.version && newAssets) await view.setGame({ ...game, look: { ...game.look } });
    view.game = game;
    playhead.loop = samePlace ? playhead.loop?.carriedOver(old, run) : undefined;
    if (samePlace && run !== old) run.forecast = old.forecast ?? old.log;
    playhead.load(run);
    this.version = version;
  }

  private async openHost({ game }: Version): Promise<Host> {
    this.hostLife.abort();
    this.hostLife = new AbortController();
    let failure: unknown;
    const options = { fullPage: true, bindings: BINDINGS, assetUrl: assetUrlOf(this.served) };
    const onError = (error: unknown): unknown => (failure = error);
    const host = await openHost(this.element, game, { ...options, onError }, this.hostLife.signal);
    if (host) return host;
    this.hostLife.abort();
    throw failure;
  }
}
