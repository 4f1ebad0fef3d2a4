import { describe, expect, it } from 'vitest';
import { readBulletML } from '../../src/formats/bulletml/index.ts';
import { action, direction, file, fire, ramp, ref, repeat, speed, top, wait } from '../support/bulletml.ts';
import { watch } from '../support/shots.ts';

const read = (xml: string | Uint8Array) => readBulletML(typeof xml === 'string' ? Buffer.from(xml) : xml, 'p.xml');
const run = (xml: string | Uint8Array, ticks = 1) => watch(read(xml), ticks);

describe('a BulletML file', () => {
  const labelled = (label: Buffer, encoding?: string) =>
    Buffer.concat([
      Buffer.from(
        `<?xml version="1.0"${encoding ? ` encoding="${encoding}"` : ''}?><bulletml><action label="top"><fire><bullet label="`,
      ),
      label,
      Buffer.from('"/></fire></action></bulletml>'),
    ]);
  const utf8 = labelled(Buffer.from('弾幕'));
  const utf16 = Buffer.from(`\ufeff${utf8}`, 'utf16le');

  it.each([
    ['UTF-8', utf8],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${utf8}`)],
    ['UTF-8 that claims to be Shift_JIS', labelled(Buffer.from('弾幕'), 'Shift_JIS')],
    ['UTF-16LE', utf16],
    ['UTF-16BE', Buffer.from(utf16).swap16()],
    ['Shift_JIS', labelled(Buffer.from('9265968b', 'hex'), 'Shift_JIS')],
    ['undeclared Shift_JIS', labelled(Buffer.from('9265968b', 'hex'))],
    ['EUC-JP', labelled(Buffer.from('c3c6cbeb', 'hex'), 'EUC-JP')],
    ['undeclared EUC-JP', labelled(Buffer.from('c3c6cbeb', 'hex'))],
  ])('is read in %s', (_, bytes) => {
    expect(run(bytes).births[0].kind).toBe('bullet:弾幕');
  });

  it.each([
    ['a DOCTYPE that names a DTD', `<!DOCTYPE bulletml SYSTEM "missing.dtd">${top(fire())}`],
    [
      'a comment before the declaration, with dashes in it',
      `<!-- a -- b <c> ---->\n<?xml version="1.0"?>${top(fire())}`,
    ],
    [
      'a namespace and stray attributes',
      file(action('top', '<fire a="/>"><bullet/></fire><wait label="x">1</wait>'), ' xmlns="urn:x"'),
    ],
    ['empty values, which are 0', top(wait(' '), fire(direction('')))],
    ['stray text', top('note', fire())],
    ['CDATA, references and comments in a value', top(repeat('<![CDATA[3]]>&#45;<!-- less -->2', action('', fire())))],
    ['a times after its body', top(`<repeat>${action('', fire())}<times>1</times></repeat>`)],
    ['a missing label that is never reached', file(action('top', fire()) + action('spare', ref('action', 'gone')))],
  ])('may have %s', (_, xml) => {
    expect(run(xml).births).toHaveLength(1);
  });

  it('is refused without a top action', () => {
    expect(() => run(file(action('main', fire())), 5)).toThrow('no action has a label that starts with "top"');
  });

  it('may nest 256 deep, and no deeper', () => {
    const nested = (depth: number) => top('<action>'.repeat(depth - 4), fire(), '</action>'.repeat(depth - 4));
    expect(run(nested(256)).births).toHaveLength(1);
    for (const depth of [257, 100_000])
      expect(() => read(nested(depth))).toThrow('p.xml:1: elements are nested more than 256 deep');
  });

  it.each([
    [top('\n<fire>\n'), 'p.xml:3: malformed XML: missing end tag for element fire'],
    ['', 'p.xml:1: malformed XML: root element is missing'],
    [top('\n<!-- open'), 'p.xml:2: malformed XML: "<!-- open</action></" is never closed'],
    ['<svg/>', 'p.xml:1: this is no BulletML file'],
    [top('<!--\r\n\r\n-->\r\n<fier/>'), 'p.xml:4: unknown element "fier"; did you mean "fire"?'],
    [top('\r<py:if/>'), 'p.xml:2: unknown element "py:if"'],
    [top('\n', fire(direction(1, 'absolut'))), 'p.xml:2: unknown type "absolut"; did you mean "absolute"?'],
    [file(action('spare', '\n', wait('$count'))), 'p.xml:2: in the expression "$count": unknown variable "$count"'],
    [
      `<!DOCTYPE bulletml [\n<!ENTITY n "3">\n]>${top(wait('&n;'))}`,
      "p.xml:3: malformed XML: named entity isn't defined: &n;",
    ],
    [top('<vanish/>'.repeat(200_000)), 'more than 200000 elements'],
    [top(wait(`${'$rand+'.repeat(250)}1`).repeat(801)), 'more than 200000 operations'],
  ])('fault %# is refused when it is read', (xml, words) => {
    expect(() => read(xml)).toThrow(words);
  });

  it('is refused if following its labels would take too long', () => {
    const labels = Array.from({ length: 200 }, (_, i) => `a${i}`);
    const nest = labels.reduce((inner, label) => action(label, inner), wait(0).repeat(20_000));
    expect(() => read(file(action('top', ...labels.map((label) => ref('action', label))) + nest))).toThrow(
      'more than 1000000 steps',
    );
  });

  it.each([
    [ref('action', 'tip'), 'unknown action label "tip"; did you mean "top"?'],
    [fire(ref('bullet', 'top')), 'unknown bullet label "top"'],
    ['<fireRef/>', '<fireRef> needs a label'],
    ['<fire/>', '<fire> needs a <bullet>'],
    [`<changeSpeed>${speed(1)}</changeSpeed>`, '<changeSpeed> needs a <term>'],
    ...['1/0', '-1/0', '0/0'].flatMap((bad) =>
      [
        fire(speed(bad)),
        fire(direction(bad)),
        wait(bad),
        repeat(bad, action('')),
        ramp('changeSpeed', bad, speed(1)),
        ramp('changeDirection', 1, direction(bad)),
      ].map((command) => [command, 'finite']),
    ),
  ])('%s is an error with its line once it is reached', (command, words) => {
    const xml = top(wait(3), '\n', command);
    expect(() => run(xml, 3)).not.toThrow();
    expect(() => run(xml, 4)).toThrow(words);
    expect(() => run(xml, 4)).toThrow(/^p\.xml:2: /);
  });
});
