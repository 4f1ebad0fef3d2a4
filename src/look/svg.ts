/** Gives an SVG file a size in pixels. Without one, browsers and Node each guess their own. */
import { warn } from '../sim/base/warnings.ts';

export interface Svg {
  readonly width: number;
  readonly height: number;
  /** The file's text, such that the whole drawing takes this many pixels. */
  textAt(width: number, height: number): string;
}

/** Pixels in each of CSS's units. */
const UNITS: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
  rem: 16,
  ex: 8,
};
/** What a browser gives an image of no size. */
const DEFAULT_SIZE = [300, 150];
const COMMENT_OR_ROOT = /<!--[^]*?-->|<((?:\w+:)?svg)(?=[\s>/])((?:[^>"']|"[^"]*"|'[^']*')*)>/g;
const ATTRIBUTE = /([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/g;
const SIZE_IN_STYLE = /(^|;)\s*(width|height)\s*:([^;]*)/g;

/** Undefined for a percentage, which has nothing to refer to. */
function pixels(length = ''): number | undefined {
  const [, number, unit] = /^\s*([\d.]+(?:e[+-]?\d+)?)\s*([a-z]*)\s*$/.exec(length.toLowerCase()) ?? [];
  return Number(number) * UNITS[unit] || undefined;
}

/** Undefined if the text is not SVG. */
export function readSvg(text: string, file: string): Svg | undefined {
  const root = [...text.matchAll(COMMENT_OR_ROOT)].find(([, tag]) => tag);
  if (!root) return undefined;
  const [whole, tag, written] = root;
  const attributes = new Map([...written.matchAll(ATTRIBUTE)].map(([, name, value]) => [name, value.slice(1, -1)]));
  const style = attributes.get('style') ?? '';
  const styled = new Map([...style.matchAll(SIZE_IN_STYLE)].map(([, , name, value]) => [name, value]));
  const [across, down] = ['width', 'height'].map((side) => pixels(attributes.get(side)) ?? pixels(styled.get(side)));
  const [, , boxWidth, boxHeight] = (attributes.get('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const hasBox = boxWidth > 0 && boxHeight > 0;
  if (!hasBox && !(across && down))
    warn(`it has no "viewBox", nor a width and a height, so only ${DEFAULT_SIZE.join(' × ')} pixels are shown`, file);

  const width = across ?? (hasBox ? (down ? (down * boxWidth) / boxHeight : boxWidth) : DEFAULT_SIZE[0]);
  const height = down ?? (hasBox ? (width * boxHeight) / boxWidth : DEFAULT_SIZE[1]);
  if (!hasBox) attributes.set('viewBox', `0 0 ${width} ${height}`);
  attributes.set('xmlns', attributes.get('xmlns') ?? 'http://www.w3.org/2000/svg');
  if (style) attributes.set('style', style.replace(SIZE_IN_STYLE, '').replace(/^;/, ''));
  return {
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
    textAt(...size) {
      attributes.set('width', String(size[0])).set('height', String(size[1]));
      const list = [...attributes].map(([name, value]) => ` ${name}="${value.replaceAll('"', '&quot;')}"`).join('');
      const end = written.endsWith('/') ? '/>' : '>';
      return `${text.slice(0, root.index)}<${tag}${list}${end}${text.slice(root.index + whole.length)}`;
    },
  };
}
