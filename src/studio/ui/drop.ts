import { checkFileSize } from '../../formats/text.ts';
import { withReplays } from '../../web/replay/lazy.ts';
import type { Studio } from '../studio.ts';

/** A replay that is dropped on the page gives its inputs and options to the game as it is now. */
export function acceptReplays(studio: Studio): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files.item(0);
    if (event.type !== 'drop' || !file) return;
    void withReplays(studio.deck.cabinet, async ({ unpackReplay }) => {
      checkFileSize(file.size, file.name);
      const { inputs, options } = await unpackReplay(new Uint8Array(await file.arrayBuffer()), file.name);
      studio.follow(inputs, options, 0);
    });
  };
  for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, onDrag);
}
