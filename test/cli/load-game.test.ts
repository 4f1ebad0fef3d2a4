import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/cli.ts';

const KINDS = `{ owl: { faction: 'enemy', size: [8, 8] } }`;
const PLAIN = `{ field: [99, 99], kinds: ${KINDS}, stages: [{ commands: [{ tick: 0, kind: 'owl', x: 1, y: 2 }] }] }`;
const OWL = [{ tick: 0, type: 'spawn', kind: 'owl', x: 1, y: 2 }];
const XML = '<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>';

describe('a game loads', () => {
  it.each<[string, string, Record<string, string>]>([
    ['a CommonJS module', 'g.cjs', { 'g.cjs': `module.exports = ${PLAIN};` }],
    [
      'modules that import hantei with no node_modules near',
      'a b/g.mjs',
      {
        'a b/g.mjs': `import 'hantei/formats'; export { default } from './inner.mjs';`,
        'a b/inner.mjs': `import { defineGame } from 'hantei'; await 0; export default defineGame(${PLAIN});`,
      },
    ],
    ['a module that logs, which stays out of the JSON', 'g.js', { 'g.js': `console.log(1); export default ${PLAIN};` }],
    [
      'a module that writes to standard output',
      'g.js',
      { 'g.js': `process.stdout.write('1'); export default ${PLAIN};` },
    ],
    ['a module that leaves a timer running', 'g.js', { 'g.js': `setInterval(() => {}, 99); export default ${PLAIN};` }],
    ['a project folder', '.', { 'src/game.ts': `const game: object = ${PLAIN}; export default game;` }],
    [
      'the file that package.json names',
      '.',
      { 'package.json': '{"hantei": "my.yaml"}', 'my.yaml': PLAIN, 'game.ts': '' },
    ],
    [
      'a module that imports its stage table and a sprite',
      'g.ts',
      {
        'g.ts': `import commands from './data/s.csv'; import url from './owl.png';
          export default { ...${PLAIN}, title: url, codes: { 7: { kind: 'owl' } }, stages: [{ commands }] };`,
        'data/s.csv': 'count;code;arg\n0;7;0x00010002',
      },
    ],
    ['a module that imports a YAML game', 'g.js', { 'g.js': `export { default } from './g.yaml';`, 'g.yaml': PLAIN }],
  ])('from %s', (_, name, files) => {
    expect(sandbox(files).json('run', name, '--ticks', '1').events).toEqual(OWL);
  });

  it('from BulletML, directly or imported', () => {
    const box = sandbox({ 'p.xml': XML, 'g.ts': `export { default } from './p.xml';` });
    const direct = box.json('run', 'p.xml', '--ticks', '5');
    expect(direct).toMatchObject({ bullets: 1, player: { x: 256, y: 448 } });
    expect(box.json('run', 'g.ts', '--ticks', '5')).toEqual(direct);
  });
});

describe('a broken module is named with its line', () => {
  it.each<[Record<string, string>, string | RegExp]>([
    [{ 'g.ts': `export default { field: [9, 9], kinds: {}, stage: [] };` }, 'in a module, write stages: [{'],
    [{ 'g.ts': '\nconst a = ;' }, /^g\.ts:2: .*Unexpected token\n$/],
    [{ 'g.ts': `import './b.ts';`, 'b.ts': '\n\nthrow new Error("oops");' }, /^b\.ts:3: oops\n$/],
    [{ 'g.ts': `import './none.ts';` }, /^g\.ts.*Cannot find module '\.\/none\.ts'\n$/],
    [
      { 'g.ts': `import s from './s.csv'; export default s;`, 's.csv': 'tick,kind,x,y\n0,owl,?,0' },
      /^s\.csv:2: x must be/,
    ],
    [{ 'g.ts': `export const game = ${PLAIN};` }, 'g.ts: the module must have a game as its default export'],
  ])('%j', (files, message) => {
    const { status, stderr } = sandbox(files).run('run', 'g.ts');
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });

  it('and a promise that fails later, without a stack trace', () => {
    const game = `{ ...${PLAIN}, kinds: { owl: { faction: 'enemy', size: [8, 8], behaviour: 'hoot' } },
      hooks: { actions: { hoot() { Promise.reject(new Error('oops')); } } } }`;
    const { status, stderr } = sandbox({ 'g.js': `export default ${game};` }).run('run', 'g.js', '--ticks', '2');
    expect(status).toBe(2);
    expect(stderr).toContain('oops');
    expect(stderr).not.toContain('    at ');
  });

  it('and a hook that throws with its kind and tick', () => {
    const game = `{ ...${PLAIN}, kinds: { owl: { faction: 'enemy', size: [8, 8], behaviour: 'hoot' } },
      hooks: { actions: { hoot(self, world) { if (world.tick === 7) throw new Error('oops'); } } } }`;
    const { status, stderr } = sandbox({ 'g.js': `export default ${game};` }).run('run', 'g.js');
    expect(status).toBe(2);
    for (const part of ['owl', 'tick 7', 'oops']) expect(stderr).toContain(part);
  });
});
