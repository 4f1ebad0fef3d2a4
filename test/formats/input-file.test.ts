import { describe, expect, it } from 'vitest';
import { readInputs } from '../../src/formats/input-file.ts';
import { Button } from '../../src/sim/definition/input.ts';
import { bytes } from '../support/bytes.ts';

const HELD = Button.right | Button.fire;

describe('an input file', () => {
  it.each<[string, string | Uint8Array]>([
    ['plainly', '30 right fire\n90\n'],
    ['on Windows', '\ufeff30\tRight  FIRE \r\n\r\n90\r\n'],
    ['in UTF-16', Buffer.from('\ufeff30 right fire\n90', 'utf16le')],
    ['with comments', '# Start\n30 right fire // go\n90 # stop'],
    ['from a spreadsheet', '30,"right",fire\n90,,'],
    ['out of order, with a line replaced', '90\n30 left\n30 right fire'],
  ])('holds buttons from a tick until the next line, written %s', (_, contents) => {
    const inputAt = readInputs(bytes(contents), 'keys.txt');
    expect([0, 29, 30, 89, 90, 1e6].map(inputAt)).toEqual([0, 0, HELD, HELD, 0, 0]);
  });

  it('can press at tick 0, and can be empty', () => {
    expect(readInputs(bytes('0 bomb'), 'keys.txt')(0)).toBe(Button.bomb);
    expect(readInputs(bytes(''), 'keys.txt')(5)).toBe(0);
  });

  it.each([
    ['\n1 fier', 'keys.txt:2: unknown button "fier"; did you mean "fire"?'],
    ['1 constructor', 'keys.txt:1: unknown button "constructor"'],
    ['-1 fire', 'keys.txt:1: a line must start with its tick'],
    ['1.5 fire', 'keys.txt:1: a line must start with its tick'],
    ['fire', 'keys.txt:1: a line must start with its tick'],
  ])('is refused for %j', (text, message) => {
    expect(() => readInputs(bytes(text), 'keys.txt')).toThrow(message);
  });
});
