import { realpathSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { isAbsolute, resolve, sep } from 'node:path';
import { type DevEnvironment, type EnvironmentModuleNode, type Plugin } from 'vite';
import { checkLook } from '../../formats/check-look.ts';
import { assetsOf, mapImagesOf } from '../../look/assets.ts';
import type { MapImage } from '../../look/map-look.ts';
import type { Game } from '../../script/game.ts';
import { HanteiError } from '../../sim/base/errors.ts';
import { collectWarnings } from '../../sim/base/warnings.ts';
import { splitSource, type Excerpt, type Save } from '../../studio/protocol.ts';
import { statOf } from '../files.ts';
import { lookFiles } from '../look-files.ts';
import { onMapFile } from '../map-files.ts';
import { CODE_FILE } from '../own-modules.ts';
import { isWithin, PACKAGE_CODE } from '../serve/access.ts';
import { gameModule, shownPath } from '../serve/game-plugin.ts';
import type { GameSource } from '../serve/game-source.ts';
import { diskPath, vitePath } from '../serve/vite-paths.ts';
import { checkAssetPaths, isRelativeAsset } from './asset-paths.ts';
import { Edits, linesOf } from './edits.ts';
import { findModuleFault } from './module-faults.ts';
import { TrialLoad } from './trial-load.ts';
import { Watcher } from './watcher.ts';

const CODE_OR_DATA = /\.([cm]?[jt]sx?|ya?ml|xml|bulletml|[ct]sv|xls[xm]|tm[xj]|tsj|t[xj])$/i;
/** A workbook has no lines of text to show. */
const WORKBOOK = /\.xls[xm]$/i;
const LINES_AROUND = 2;
const LONGEST_LINE = 400;
/** A fault may be mended by a file that nothing knows of yet, such as the module that an import names. */
const RETRY_MS = 300;

/** Vite knows a module by the file that its links lead to. */
const realPath = (path: string): string => (statOf(path) ? realpathSync(path) : resolve(path));

/** The files of a game that is being edited: it notices saves, invalidates Vite's modules, and tells the pages. */
export class LiveGame {
  readonly trial: TrialLoad;
  private readonly watcher = new Watcher((files) => this.onSave(files));
  private readonly edits = new Edits();
  private readonly pages = new Set<ServerResponse>();
  /** For each file that a map needs, the maps and game files that were made from it. */
  private readonly owners = new Map<string, Set<string>>();
  private readonly stopListening = onMapFile((file, owner) => this.watchMapFile(realPath(file), realPath(owner)));
  private client: DevEnvironment | undefined;
  private time = Date.now();
  private retry: NodeJS.Timeout | undefined;

  /** Learns the game's files as Vite loads them. */
  readonly plugin: Plugin = {
    name: 'hantei:studio',
    configureServer: (vite) => void (this.client = vite.environments.client),
    load: {
      order: 'pre',
      handler: (id) => {
        const file = diskPath(id.split('?')[0]);
        if (isAbsolute(file) && this.isAuthorsFile(file)) this.watch(resolve(file));
      },
    },
  };

  constructor(private readonly source: GameSource) {
    this.trial = new TrialLoad(source);
    this.watcher.add(source.file);
    if (source.stage !== undefined) this.watcher.add(realPath(source.stage));
    this.watchAssets(source.game, mapImagesOf(source.game.stages));
  }

  /** Keeps a response open as a stream of saves. */
  attach(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.on('close', () => this.pages.delete(response));
    this.pages.add(response);
    this.send(response, { time: this.time, files: [], modules: [], assets: false });
  }

  /** Watches the files of the look and the maps that a page has loaded, unless those are faulty. */
  acceptLook({
    mapImages = [],
    ...game
  }: Game & { readonly mapImages?: readonly MapImage[] }): HanteiError | undefined {
    try {
      // This is only a part of the look. The warnings of the whole come from `trial`.
      collectWarnings(() => checkLook(game, () => ''));
      checkAssetPaths([...assetsOf(game.look ?? {}), ...mapImages.map(({ file }) => file)], this.source);
    } catch (error) {
      // A look has no lines. The page names the one that the save changed.
      if (error instanceof HanteiError) return new HanteiError(error.reason);
      throw error;
    }
    this.watchAssets(game, mapImages);
    return undefined;
  }

  /** What keeps the game's modules from being served, if anything does. */
  async findFault(): Promise<HanteiError | undefined> {
    const fault = await this.moduleFault();
    if (fault?.reason.startsWith('cannot find the module')) this.retryWhile(fault);
    return fault;
  }

  /** The lines around `file:line`, if that is one of the game's files. */
  excerpt(source: string): Excerpt | undefined {
    const { file, line } = splitSource(source);
    if (WORKBOOK.test(file)) return undefined;
    if (!(line >= 1 && statOf(file) && this.watcher.has(realPath(file)))) return undefined;
    const first = Math.max(1, line - LINES_AROUND);
    const lines = linesOf(file).slice(first - 1, line + LINES_AROUND);
    return { first, lines: lines.map((text) => text.slice(0, LONGEST_LINE)) };
  }

  close(): void {
    this.stopListening();
    this.trial.forget();
    this.watcher.close();
    clearTimeout(this.retry);
  }

  /** The engine and npm packages are not edited, unless the game itself lies in one, as a shipped game does. */
  private isAuthorsFile(file: string): boolean {
    const inPackage = (path: string): boolean => path.split(/[\\/]/).includes('node_modules');
    if (isWithin(this.source.folder, file) && !inPackage(file.slice(this.source.folder.length))) return true;
    return !inPackage(file) && !isWithin(PACKAGE_CODE, file) && !isWithin(this.client?.config.cacheDir ?? sep, file);
  }

  private watch(file: string): void {
    this.watcher.add(file);
    if (CODE_OR_DATA.test(file) && !WORKBOOK.test(file)) this.edits.remember(file);
  }

  private watchMapFile(file: string, owner: string): void {
    this.watch(file);
    this.owners.set(file, (this.owners.get(file) ?? new Set()).add(owner));
  }

  private watchAssets({ look = {} }: Game, mapImages: readonly MapImage[]): void {
    const paths = [...lookFiles(look, this.source.folder), ...mapImages.map(({ file }) => file)];
    // A file that is imported is watched as a module.
    for (const path of paths.filter(isRelativeAsset)) this.watcher.add(resolve(this.source.folder, path));
  }

  private get virtualModules(): EnvironmentModuleNode[] {
    return [...(this.client?.moduleGraph.idToModuleMap.values() ?? [])].filter(({ id }) => id?.startsWith('\0hantei:'));
  }

  private get entry(): EnvironmentModuleNode | undefined {
    return this.virtualModules.find(({ id }) => id === `\0${gameModule(0)}`);
  }

  /** A page that followed the imports would learn of these one level at a time. */
  private staleModules(): string[] {
    const stale = new Set(this.entry && [this.entry]);
    for (const { importedModules } of stale)
      for (const module of importedModules) if (module.lastHMRTimestamp === this.time) stale.add(module);
    return [...stale]
      .filter(({ url, file }) => CODE_FILE.test(url) && file !== null && statOf(file))
      .map(({ url }) => `${url}?t=${this.time}`);
  }

  private async moduleFault(): Promise<HanteiError | undefined> {
    const { entry } = this;
    return this.client && entry && findModuleFault(this.client, entry, (file) => this.isAuthorsFile(diskPath(file)));
  }

  private retryWhile(fault: HanteiError): void {
    clearTimeout(this.retry);
    const retry = setTimeout(async () => {
      const now = await this.moduleFault();
      if (this.retry !== retry) return;
      if (now?.message === fault.message) this.retryWhile(fault);
      else this.onSave([fault.source === undefined ? this.source.file : resolve(splitSource(fault.source).file)]);
    }, RETRY_MS).unref();
    this.retry = retry;
  }

  private onSave(files: readonly string[]): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.time = Math.max(Date.now(), this.time + 1);
    this.invalidate(files.flatMap((file) => [file, ...(this.owners.get(file) ?? [])]));
    this.trial.forget();
    const stage = this.source.stage === undefined ? undefined : realPath(this.source.stage);
    const assets = files.some((file) => !CODE_OR_DATA.test(file) && file !== this.source.file && file !== stage);
    const [edit] = files.flatMap((file) => {
      const line = this.edits.firstChange(file);
      return line === undefined ? [] : `${shownPath(file)}:${line}`;
    });
    const save = { time: this.time, files: files.map(shownPath), modules: this.staleModules(), edit, assets };
    for (const page of this.pages) this.send(page, save);
  }

  /** Gives these files, and all modules that lead to them, new addresses. A browser keeps the rest as they are. */
  private invalidate(files: readonly string[]): void {
    const graph = this.client?.moduleGraph;
    const stale = files.flatMap((file) => {
      const modules = [...(graph?.getModulesByFile(vitePath(file)) ?? [])];
      // If a file is gone, its importers must be compiled again, so that the error names their lines.
      return statOf(file) ? modules : modules.flatMap((module) => [module, ...module.importers]);
    });
    for (const module of [...stale, ...this.virtualModules]) {
      // The first call also drops a result that is still being made.
      graph?.invalidateModule(module);
      graph?.invalidateModule(module, new Set(), this.time, true);
    }
  }

  private send(page: ServerResponse, save: Save): void {
    page.write(`data: ${JSON.stringify(save)}\n\n`);
  }
}
