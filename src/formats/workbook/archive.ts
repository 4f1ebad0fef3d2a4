/** A workbook is a zip of XML parts. This unpacks them, within a limit, and walks through one. */
import { CRC32 } from '../../libraries/crc.ts';
import { Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'saxen';
import { HanteiError } from '../../sim/base/errors.ts';
import { decodeAs, wideEncoding } from '../text.ts';

const MAX_UNPACKED = 128 * 1024 * 1024;
/** The zip is fed in chunks, because the sizes that it states can't be trusted. One chunk unpacks to 4 MB at most. */
const CHUNK_BYTES = 4096;
const MAX_DEPTH = 100;

/** What to do with a part's elements. Names come without their namespace prefixes. */
export interface Visitor {
  open?(name: string, attribute: (name: string) => string | undefined, parent: string | undefined): void;
  /** `text` is what stood in the element after its last child. */
  close?(name: string, text: string, parent: string | undefined): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** fflate checks no CRCs, so damage could change a number unseen. This looks for a part's CRC-32 in the zip. */
function listsChecksum(zip: Uint8Array, part: Uint8Array): boolean {
  const sum = new Uint8Array(4);
  new DataView(sum.buffer).setInt32(0, CRC32.buf(part), true);
  for (let at = zip.length - 4; at >= 0; at--) {
    if (zip[at] === sum[0] && sum.every((byte, i) => zip[at + i] === byte)) return true;
  }
  return false;
}

export class Archive {
  /** By their paths, in lower case. */
  private readonly parts = new Map<string, Uint8Array[]>();
  private readonly zip: Uint8Array;
  private readonly fileName: string;

  constructor(zip: Uint8Array, fileName: string) {
    this.zip = zip;
    this.fileName = fileName;
    let unpacked = 0;
    let failure: unknown;
    const unzip = new Unzip((file) => {
      const chunks: Uint8Array[] = [];
      this.parts.set(file.name.toLowerCase().replaceAll('\\', '/').replace(/^\//, ''), chunks);
      if (!/\.(xml|rels)$/i.test(file.name)) return;
      file.ondata = (error, chunk): void => {
        failure ??= error ?? undefined;
        if (error === null) unpacked += chunks[chunks.push(chunk) - 1].length;
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < zip.length; at += CHUNK_BYTES) {
      try {
        unzip.push(zip.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= zip.length);
      } catch (error) {
        failure ??= error;
      }
      if (unpacked > MAX_UNPACKED)
        throw new HanteiError('the workbook is too large: the limit is 128 MB unpacked', fileName);
      if (failure !== undefined) this.damaged('it cannot be unpacked');
    }
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  damaged(cause: string): never {
    throw new HanteiError(`the workbook is damaged (${cause}); save it again from the spreadsheet`, this.fileName);
  }

  /** Walks a part. Each is walked once at most, so that the limit on their size also bounds the work. */
  walk(path: string, visitor: Visitor): void {
    const bytes = joined(this.parts.get(path.toLowerCase()) ?? this.damaged(`it has no ${path}`));
    this.parts.delete(path.toLowerCase());
    if (!listsChecksum(this.zip, bytes)) this.damaged(`${path} is not as it was saved`);
    const open: string[] = [];
    let text = '';
    new Parser()
      .on('openTag', (tag, attributes, decode) => {
        const attribute = (name: string): string | undefined => {
          const all = attributes();
          const key = name in all ? name : Object.keys(all).find((other) => localName(other) === name);
          return key === undefined ? undefined : decode(all[key]);
        };
        visitor.open?.(localName(tag), attribute, open.at(-1));
        if (open.push(localName(tag)) > MAX_DEPTH) this.damaged(`${path} is nested too deep`);
        text = '';
      })
      .on('text', (piece, decode) => (text += decode(piece)))
      .on('cdata', (piece) => (text += piece))
      .on('closeTag', () => {
        const name = open.pop() ?? '';
        visitor.close?.(name, text, open.at(-1));
        text = '';
      })
      .on('error', () => this.damaged(`${path} is not well-formed XML`))
      .parse(decodeAs(bytes, wideEncoding(bytes) ?? 'utf-8'));
  }
}
