import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/formats/text.ts';
import { bytes } from '../support/bytes.ts';

describe('decodeText', () => {
  it.each<[string, Uint8Array, string]>([
    ['UTF-8 with a mark', bytes('\ufeffa 弾'), 'a 弾'],
    ['UTF-16LE with a mark', Buffer.from('\ufeff弾', 'utf16le'), '弾'],
    ['UTF-16BE without one', Buffer.from('<a>弾</a>', 'utf16le').swap16(), '<a>弾</a>'],
    ['Shift_JIS with an ASCII trail byte', bytes('a,', [0x93, 0x47], ',b'), 'a,敵,b'],
    ['EUC-JP', bytes('a,', [0xc3, 0xc6, 0xcb, 0xeb], ',b'), 'a,弾幕,b'],
    ['windows-1252 that is also valid EUC-JP', bytes('gr', [0xf6, 0xdf], 'er'), 'größer'],
    ['windows-1252 that is also valid Shift_JIS', bytes('l', [0xe9], 'ger'), 'léger'],
    ['the signs that windows-1252 adds to Latin-1', bytes([0xe9], ' ', [0x80], ' ', [0xe0]), 'é € à'],
  ])('tells %s by its bytes', (_, contents, text) => {
    expect(decodeText(contents)).toBe(text);
  });

  it.each<[string, number[]]>([
    ['弾幕', [0x92, 0x65, 0x96, 0x8b]],
    ['弾', [0x92, 0x65]],
    ['弾幕', [0xc3, 0xc6, 0xcb, 0xeb]],
    ['é', [0xe9]],
  ])('reads %s (%j) as the only name that is not ASCII, however late in a table', (name, encoded) => {
    for (const rows of [0, 30_000]) {
      const before = `tick,kind,x,y\n${'0,a,10,20\n'.repeat(rows)}0,`;
      expect(decodeText(bytes(before, encoded, ',10,20\n')).slice(before.length)).toBe(`${name},10,20\n`);
    }
  });

  it('believes a declared encoding, unless the bytes are Unicode or the name is unknown', () => {
    expect(decodeText(bytes([0xc5, 0xa9, 0xb0, 0xa1]), 'Shift_JIS')).toBe('ﾅｩｰ｡');
    expect(decodeText(bytes('弾'), 'Shift_JIS')).toBe('弾');
    expect(decodeText(bytes([0x93, 0x47]), 'no-such')).toBe('敵');
  });
});
