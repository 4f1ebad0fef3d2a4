import { renameSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Watcher } from '../../src/cli/studio/watcher.ts';
import { sandbox } from '../support/cli.ts';

test('a file is reported when it is made, written, renamed over, removed, or comes back in a new folder', async () => {
  const box = sandbox();
  const file = box.path('new [1]/a.csv');
  const reported: string[] = [];
  const watcher = new Watcher((files) => reported.push(...files));
  onTestFinished(() => watcher.close());
  watcher.add(file);
  const renameOver = (from: string, to: string) => renameSync(box.path(from), box.path(to));
  const saves = [
    () => box.write('new [1]/a.csv', 'made'),
    () => box.write('new [1]/a.csv', 'written'),
    () => (box.write('new [1]/draft', 'renamed'), renameOver('new [1]/draft', 'new [1]/a.csv')),
    () => rmSync(box.path('new [1]'), { recursive: true }),
    () => box.write('new [1]/a.csv', 'back'),
    () => (box.write('other/a.csv', 'moved in'), renameOver('new [1]', 'old'), renameOver('other', 'new [1]')),
    () => box.write('new [1]/a.csv', 'written again'),
  ];
  for (const save of saves) {
    save();
    await expect.poll(() => reported, { timeout: 30_000 }).toEqual([file]);
    reported.length = 0;
  }
});
