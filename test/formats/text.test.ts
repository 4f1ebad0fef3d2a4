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

  it('believes a declared encoding, unless the bytes are Unicode or the name is unknown', () => {
    expect(decodeText(bytes([0xc5, 0xa9, 0xb0, 0xa1]), 'Shift_JIS')).toBe('ﾅｩｰ｡');
    expect(decodeText(bytes('弾'), 'Shift_JIS')).toBe('弾');
    expect(decodeText(bytes([0x93, 0x47]), 'no-such')).toBe('敵');
  });
});
