/** The two promises: what was written or stored for a release goes on working. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyDeclarations } from '../../scripts/declarations.js';
import { alteredFiles, digestOf, folderOf, frozenVersions, listOf } from '../../scripts/release/frozen.js';
import { listNames, runCommands, runPrograms } from '../../scripts/release/use-package.js';
import { compareApi } from './compare-api.ts';
import { compareJson } from './compare-json.ts';
import { RELEASES } from './releases.ts';

test('every release is frozen, with the list of files that it had then', () => {
  const digests = frozenVersions().map((version: string) => [version, digestOf(listOf(version))]);
  expect(Object.fromEntries(digests)).toEqual(RELEASES);
});

test('no released file is changed or missing', () => {
  expect(alteredFiles()).toEqual([]);
});

describe.each(Object.keys(RELEASES))('since %s', (version) => {
  const folder = folderOf(version);
  const frozen = (name: string) => JSON.parse(readFileSync(`${folder}/${name}.json`, 'utf8'));

  test('the types have only gained', () => {
    expect(compareApi(frozen('declarations'), copyDeclarations('.'))).toEqual([]);
  });

  test('no path to import, exported value, command or option is gone', async () => {
    const names = await listNames('.');
    expect(frozen('names').filter((name: string) => !names.includes(name))).toEqual([]);
  });

  test('its programs compile, and print what they did', async () => {
    expect(await runPrograms('.', folder)).toEqual(frozen('program-output'));
  });

  describe('the exit status is the same and the JSON has only gained', () => {
    let today: Record<string, unknown>;
    beforeAll(async () => void (today = await runCommands('.', folder)));

    test.each(Object.entries<string[]>(frozen('commands')))('hantei %s', (line, varying) => {
      expect(compareJson(frozen('command-output')[line], today[line], varying)).toEqual([]);
    });
  });
});
