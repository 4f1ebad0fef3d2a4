import type * as Fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { checkWritable } from '../../src/cli/files.ts';
import { sandbox } from '../support/cli.ts';

// As on NTFS: the two files' numbers differ only in bits that a double does not hold.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof Fs>();
  const statSync = (path: string, options?: Fs.StatSyncOptions) => {
    const stats = fs.statSync(path, options);
    const ino = 2n ** 60n + (path.endsWith('a.txt') ? 1n : 2n);
    return stats && Object.assign(stats, { ino: options?.bigint ? ino : Number(ino) });
  };
  return { ...fs, statSync };
});

test('files with neighbouring 64-bit inode numbers are told apart', () => {
  const box = sandbox({ 'a.txt': 'a', 'b.txt': 'b' });
  expect(() => checkWritable(box.path('a.txt'), [box.path('b.txt')])).not.toThrow();
  expect(() => checkWritable(box.path('a.txt'), [box.path('a.txt')])).toThrow('read by the same command');
});
