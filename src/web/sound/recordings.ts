/** Sound from files. A build leaves this out of a game that has no files and no code. */
import { audioOf } from '../../look/assets.ts';
import type { Look } from '../../look/look.ts';
import { download, loadAll } from '../picture/assets.ts';
import type { AssetOptions } from '../picture/types.ts';

export function loadRecordings(look: Look, options: AssetOptions): Promise<Map<string, AudioBuffer>> {
  // An offline context needs no gesture, so a bad file is named while loading and not when it is first played.
  const decode = async (path: string): Promise<AudioBuffer> =>
    new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await (await download(path, options)).arrayBuffer());
  const paths = audioOf(look).map(({ file }) => file);
  return loadAll(paths, decode, options.onProgress);
}
