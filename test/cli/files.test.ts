import { lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { writeFile } from '../../src/cli/files.ts';
import { sandbox } from '../support/cli.ts';

describe('writeFile', () => {
  it('replaces what a link points to, and leaves no draft', () => {
    const box = sandbox({ real: 'old' });
    symlinkSync('real', box.path('link'));
    writeFile(box.path('link'), 'new');
    expect(box.read('real').toString()).toBe('new');
    expect(lstatSync(box.path('link')).isSymbolicLink()).toBe(true);
    expect(readdirSync(box.dir).sort()).toEqual(['link', 'real']);
  });

  it('leaves the old file and no draft if the write fails', () => {
    const box = sandbox({ out: 'old' });
    expect(() => writeFile(box.path('out'), {} as Uint8Array)).toThrow();
    expect(box.read('out').toString()).toBe('old');
    expect(readdirSync(box.dir)).toEqual(['out']);
  });

  it('does not replace a folder', () => {
    const box = sandbox({ 'out/kept': '' });
    expect(() => writeFile(box.path('out'), 'new')).toThrow('this is a folder');
  });
});
