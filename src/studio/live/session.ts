import { sameData } from '../../formats/json.ts';
import type { Game } from '../../script/game.ts';
import type { WorldOptions } from '../../sim/definition/game.ts';
import { assetUrlOf, type ServedGame } from '../../web/dev/server.ts';
import type { Host } from '../../web/host/host.ts';
import { openHost } from '../../web/host/open-host.ts';
import { Deck } from '../deck.ts';
import type { Fault, Save } from '../protocol.ts';
import { bookmark, retake } from '../run/retake.ts';
import { Take } from '../run/take.ts';
import { Tape } from '../run/tape.ts';
import { fitOptions } from '../settings.ts';
import { faultOf } from './faults.ts';
import { loadVersion, type Version } from './link.ts';
import { recall, remember, type Setup } from './memory.ts';
import { Warnings, type PageWarnings } from './warnings.ts';

/** A replay runs this long at a time, in milliseconds, before the page gets a turn. */
const SLICE_MS = 250;
const START = { tick: 0, beats: [] };
/** The studio has keys of its own for these. */
const BINDINGS = { hitBoxes: [], mute: [], retry: [], saveReplay: [] };

/** What came of the last save or change of settings. */
export interface Report {
  readonly files: readonly string[];
  /** From when the server noticed the save until the picture was drawn. */
  readonly milliseconds: number;
}

const playsAlike = (a: Game, b: Game): boolean => sameData({ ...a, look: 0 }, { ...b, look: 0 });

const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The host's loop asked for its frame first, so it has drawn by then. A hidden tab gets no frames. */
const nextPicture = (): Promise<unknown> =>
  document.hidden ? Promise.resolve() : new Promise((resolve) => requestAnimationFrame(resolve));

/** Keeps the last good version of a game on show, and carries its run over to each new one. */
export class Session {
  /** These three are undefined until the game has loaded once. */
  host: Host | undefined;
  deck: Deck | undefined;
  version: Version | undefined;
  /** Why the files as they are now can't be played. */
  fault: Fault | undefined;
  readonly warnings = new Warnings();
  report: Report | undefined;
  /** Saves and changes of settings that have been dealt with, well or badly. */
  handled = 0;
  busy = false;
  /** The old inputs are replayed with an invincible ship. */
  invincibleReplay = true;
  onChange: (() => void) | undefined;

  /** Saves whose files are not on show yet, as one. */
  private pending: Save | undefined;
  /** They have not been tried yet. */
  private unread = false;
  private changes: Partial<Setup>;
  /** More has been asked for since the present work began. */
  private overtaken = false;
  private life = new AbortController();

  constructor(
    private readonly element: Element,
    private readonly served: ServedGame,
  ) {
    this.changes = recall(served) ?? {};
    window.addEventListener('pagehide', () =>
      remember(served, this.deck ? this.setupOf(this.deck, false) : this.changes),
    );
  }

  save(save: Save): void {
    this.pending = { ...save, assets: save.assets || this.pending?.assets === true };
    void this.work(true);
  }

  /** Replays the run with other options. Another stage or phase starts from its beginning. */
  setOptions(options: WorldOptions): void {
    const elsewhere = 'stage' in options || 'phase' in options;
    const before = this.changes.options ?? this.deck?.take.options;
    this.change({ options: { ...before, ...options }, ...(elsewhere && { mark: START }) });
  }

  change(changes: Partial<Setup>): void {
    this.changes = { ...this.changes, ...changes };
    void this.work(false);
  }

  private async work(saved: boolean): Promise<void> {
    this.unread ||= saved;
    this.overtaken = true;
    if (this.busy) return;
    this.busy = true;
    this.deck?.hold(true);
    this.onChange?.();
    while (this.overtaken) {
      this.overtaken = false;
      const save = this.unread ? this.pending : undefined;
      try {
        await this.bringUpToDate(save);
      } catch (error) {
        const fault = await faultOf(error);
        if (this.overtaken) continue;
        // A fault that knows no place came with the save that first showed it.
        const earlier = this.fault?.reason === fault.reason ? this.fault.source : undefined;
        this.fault = { ...fault, source: fault.source ?? earlier ?? save?.edit ?? save?.files[0] };
        this.unread = false;
        if (!save) this.changes = {};
      }
    }
    this.warnings.followRun();
    this.busy = false;
    this.handled++;
    this.deck?.hold(false);
    this.onChange?.();
  }

  private setupOf({ take, invincible }: Deck, invincibleReplay: boolean): Setup {
    return { options: take.options, autoFire: take.tape.autoFire, invincible, mark: bookmark(take, invincibleReplay) };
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
    const { changes, deck } = this;
    const untouched = deck && Object.keys(changes).length === 0 && playsAlike(version.game, deck.take.game);
    if (!untouched) found.run = this.warnings.collect();
    const { take, remark } = untouched ? { take: deck.take, remark: undefined } : await this.replay(version, changes);
    if (this.overtaken) return;
    // A fault on the way to the present makes the save a broken one. A later one is met when the run gets there.
    if (take.failure && save && deck && !untouched) throw take.failure.error;
    // Drawing the art and synthesising the music take longer than the replay, so they are kept where they can be.
    const newAssets = save?.assets === true || version.dress !== this.version?.dress;
    if (newAssets) found.assets = this.warnings.collect();
    await this.show(version, take, newAssets, changes.mark === undefined);
    this.warnings.show(found);
    if (this.changes === changes) this.changes = {};
    if (save === this.pending) [this.pending, this.unread] = [undefined, false];
    if (!this.pending) this.fault = undefined;
    if (remark !== undefined) this.host?.prompts.toast(remark);
    await nextPicture();
    this.report = { files: save?.files ?? [], milliseconds: Date.now() - began };
    if (save) void this.warnings.askServer();
  }

  /** It gives up halfway if it is overtaken. */
  private async replay(version: Version, changes: Partial<Setup>): Promise<{ take: Take; remark?: string }> {
    const before = this.deck ? this.setupOf(this.deck, this.invincibleReplay) : this.firstSetup(version);
    const { options, autoFire, invincible, mark } = { ...before, ...changes };
    const take = new Take(version.game, fitOptions(options, version.game), Tape.blank(invincible, autoFire));
    const work = retake(take, mark);
    for (let end = performance.now() + SLICE_MS; !this.overtaken;) {
      const { done, value: remark } = work.next();
      if (done) return { take, remark };
      if (performance.now() < end) continue;
      await breathe();
      end = performance.now() + SLICE_MS;
    }
    return { take };
  }

  private async show(version: Version, take: Take, newAssets: boolean, samePlace: boolean): Promise<void> {
    const { game } = version;
    const { modes, view, playback, devices } = (this.host ??= await this.openHost(version));
    const deck = (this.deck ??= new Deck({ modes, view, playback, controls: devices.controls }, take));
    const old = deck.take;
    if (this.version && newAssets) await view.setGame({ ...game, look: { ...game.look } });
    view.game = game;
    deck.loop = samePlace ? deck.loop?.carriedOver(old, take) : undefined;
    if (samePlace && take !== old) take.forecast = old.forecast ?? old.log;
    deck.load(take);
    this.version = version;
  }

  private async openHost({ game }: Version): Promise<Host> {
    this.life.abort();
    this.life = new AbortController();
    let failure: unknown;
    const options = { fullPage: true, bindings: BINDINGS, assetUrl: assetUrlOf(this.served) };
    const onError = (error: unknown): unknown => (failure = error);
    const host = await openHost(this.element, game, { ...options, onError }, this.life.signal);
    if (host) return host;
    this.life.abort();
    throw failure;
  }
}
