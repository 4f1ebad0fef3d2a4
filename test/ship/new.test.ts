import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from 'hantei/node';
import { sandbox } from '../support/cli.ts';

test('a new project passes its own test before anything is installed, and takes the engine from no registry', () => {
  const box = sandbox();
  box.json('new', 'deep/my-shmup');
  const { dependencies } = JSON.parse(String(box.read('deep/my-shmup/package.json')));
  expect(existsSync(box.path(`deep/my-shmup/${dependencies.hantei.match(/^file:(.*)/)[1]}`))).toBe(true);

  const npm = (...args: string[]) => spawnSync('npm', args, { cwd: box.path('deep/my-shmup'), encoding: 'utf8' });
  expect(npm('test')).toMatchObject({ status: 0, stdout: expect.stringContaining('pass 2') });
  expect(npm('run', 'check', '--', '--ticks', '300', '--no-safe-spots', '--budget', '86400').status).toBe(0);
});

test.each([`it's "$&" \${x} </script>\\`, '弾幕', 'hantei'])('the folder name %s stays text', async (name) => {
  const box = sandbox();
  box.json('new', name);
  const game = await loadGame(box.path(name));
  expect(game.title!.toLowerCase()).toBe(name.split('/').at(-1));
  expect(JSON.parse(String(box.read(`${name}/package.json`))).name).toMatch(/^(?!hantei$)[a-z\d-]+$/);
});

test('with any file in the way nothing is written, and other files are no obstacle', () => {
  const box = sandbox({ 'a/src/boss.ts': 'mine', 'b/test': 'mine', 'c/notes.txt': 'mine', 'd/notes.txt': 'mine' });
  symlinkSync('nowhere', box.path('c/README.md'));
  for (const folder of ['a', 'b', 'b/test', 'c']) expect(box.run('new', folder).status, folder).toBe(2);
  const left = ['a', 'b', 'c'].map((folder) => readdirSync(box.path(folder), { recursive: true }).sort());
  expect(left).toEqual([['src', 'src/boss.ts'], ['test'], ['README.md', 'notes.txt']]);
  expect(String(box.read('a/src/boss.ts'))).toBe('mine');

  expect(box.run('new', 'd').status).toBe(0);
  expect(String(box.read('d/notes.txt'))).toBe('mine');
});

test('two projects of one name get different ids', async () => {
  const box = sandbox();
  const ids: unknown[] = [];
  for (const folder of ['one/my-game', 'two/my-game']) {
    box.json('new', folder);
    ids.push((await loadGame(box.path(folder))).id);
  }
  expect(ids[0]).toMatch(/^my-game-[\da-f]{8}$/);
  expect(ids[1]).not.toBe(ids[0]);
});
