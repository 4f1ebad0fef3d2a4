/** Keeps the GPU's copies of crowds up to date. Between its calls, texture unit 0 is active. */
import type { CrowdData, Stream } from './crowd-data.ts';
import { ROW_LENGTH, type QuadBatch } from './quad-batch.ts';
import { SAMPLERS } from './shaders.ts';
import { bindTexture, createTexture, lengthInRows } from './textures.ts';

interface Copy {
  readonly crowd: CrowdData;
  readonly rows: number;
  /** Those of its streams, and then that of its art. */
  readonly textures: readonly WebGLTexture[];
}

export class CrowdTextures {
  private readonly firstUnit = SAMPLERS.indexOf('places');
  private readonly grid: WebGLUniformLocation | null;
  /** By Group. */
  private readonly copies: (Copy | undefined)[] = [];
  private bound: Copy | undefined;
  /** What `grid` was last set from. */
  private steps: CrowdData['steps'] | undefined;
  private back = NaN;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    program: WebGLProgram,
  ) {
    this.grid = gl.getUniformLocation(program, 'grid');
    // A sampler of integers needs a texture of integers, even while nothing reads it.
    for (let unit = this.firstUnit; unit < SAMPLERS.length; unit++) this.create(unit, 1, 1);
  }

  /** Sends what has changed of the frame's crowds. */
  send({ crowds, runs }: QuadBatch): void {
    let last: CrowdData | undefined;
    for (let run = 0; run < runs; run++) {
      const crowd = crowds[run];
      if (!crowd || crowd === last) continue;
      last = crowd;
      const { streams } = crowd;
      let copy = this.copies[crowd.group];
      if (copy?.crowd !== crowd || copy.rows !== streams[0].changed.length) copy = this.makeCopy(crowd);
      for (let i = 0; i < streams.length; i++) this.sendRows(copy, streams[i], this.firstUnit + i);
    }
  }

  /** Call it before drawing a stretch of a crowd. */
  use(crowd: CrowdData): void {
    const { steps, back } = crowd;
    this.bind(this.copies[crowd.group] as Copy);
    if (steps === this.steps && back === this.back) return;
    this.gl.uniform4f(this.grid, steps.x, steps.y, 1 / steps.perPixel, back);
    this.steps = steps;
    this.back = back;
  }

  private bind(copy: Copy): void {
    if (copy === this.bound) return;
    const { gl } = this;
    const { textures } = (this.bound = copy);
    for (let i = 0; i < textures.length; i++) bindTexture(gl, this.firstUnit + i, textures[i]);
    gl.activeTexture(gl.TEXTURE0);
  }

  private makeCopy(crowd: CrowdData): Copy {
    const { streams, group, art } = crowd;
    const rows = streams[0].changed.length;
    for (const texture of this.copies[group]?.textures ?? []) this.gl.deleteTexture(texture);
    const textures = streams.map(({ width }, i) => this.create(this.firstUnit + i, width, rows));
    const table = new Int32Array(lengthInRows(art.table.length));
    table.set(art.table);
    textures.push(this.create(this.firstUnit + streams.length, 4, table.length / 4 / ROW_LENGTH, table));
    crowd.touchAll();
    return (this.bound = this.copies[group] = { crowd, rows, textures });
  }

  /** Sends each stretch of rows that has changed. */
  private sendRows(copy: Copy, { words, width, changed }: Stream, unit: number): void {
    const { gl } = this;
    let isActive = false;
    for (let row = 0; row < changed.length; row++) {
      if (!changed[row]) continue;
      if (!isActive) {
        this.bind(copy);
        gl.activeTexture(gl.TEXTURE0 + unit);
        isActive = true;
      }
      const first = row;
      while (row < changed.length && changed[row]) changed[row++] = 0;
      const at = first * ROW_LENGTH * width;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, first, ROW_LENGTH, row - first, this.layoutOf(width), gl.INT, words, at);
    }
    if (isActive) gl.activeTexture(gl.TEXTURE0);
  }

  private layoutOf(width: number): number {
    const { gl } = this;
    return width === 1 ? gl.RED_INTEGER : width === 2 ? gl.RG_INTEGER : gl.RGBA_INTEGER;
  }

  /** A texture of integers, `width` to a texel. */
  private create(unit: number, width: number, rows: number, words: Int32Array | null = null): WebGLTexture {
    const { gl } = this;
    const texture = createTexture(gl, unit);
    const format = width === 1 ? gl.R32I : width === 2 ? gl.RG32I : gl.RGBA32I;
    gl.texImage2D(gl.TEXTURE_2D, 0, format, ROW_LENGTH, rows, 0, this.layoutOf(width), gl.INT, words);
    gl.activeTexture(gl.TEXTURE0);
    return texture;
  }
}
