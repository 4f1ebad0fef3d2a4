/** Draws quads and crowds with WebGL2. */
import type { Pair } from '../../sim/definition/kind.ts';
import { WITH_AHEAD, WITH_CROWDS, WITH_EDITS } from '../features.ts';
import { CrowdTextures } from './crowd-textures.ts';
import { ROW_LENGTH, type QuadBatch } from './quad-batch.ts';
import { FRAGMENT, SAMPLERS, vertexShader } from './shaders.ts';
import type { TexturePage } from './texture-page.ts';
import { bindTexture, createTexture, lengthInRows } from './textures.ts';

/** Puts a frame's quads on a canvas. */
export interface Renderer {
  /** The longest side of a page. */
  readonly limit: number;
  /** Whether a frame may hold crowds. */
  readonly drawsCrowds: boolean;
  draw(quads: QuadBatch, field: Pair): void;
  /** The canvas's size or a page has changed. */
  invalidate(): void;
  /** Takes a part of a page that is painted in tiles. The tile may reach beyond the page. */
  putTile(page: TexturePage, tile: HTMLCanvasElement, x: number, y: number): void;
  /** Makes its copy of one page that of another with the same layout, and says whether it had one. */
  readonly handOver?: (from: TexturePage, to: TexturePage) => boolean;
  /** Frees its copy of a page that will not be drawn again. */
  forget(page: TexturePage): void;
}

const [QUADS, CELLS, PAGE] = [0, 1, 2];
const CORNERS = [0, 1, 2, 2, 1, 3];
const CORNER_PLACES = [0, 0, 1, 0, 0, 1, 1, 1];
/** Every draw call uses the same few corners and 16-bit indices, which stay in the GPU's cache. */
const QUADS_PER_CALL = 16000;

export class WebGLRenderer implements Renderer {
  readonly limit: number;
  readonly drawsCrowds = true;
  private readonly view: WebGLUniformLocation | null;
  private readonly span: WebGLUniformLocation | null;
  private readonly crowds: CrowdTextures | undefined;
  private readonly uploaded = new Map<TexturePage, { cells: WebGLTexture; image: WebGLTexture; source: unknown }>();
  private capacity = 0;
  // A WebGL call costs as much as drawing hundreds of bullets, so unchanged state is not set again.
  private bound: TexturePage | undefined;
  private shaken = false;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.limit = Math.min(4096, (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null) ?? 4096);
    const program = gl.createProgram();
    [vertexShader(), FRAGMENT].forEach((source, index) => {
      const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`WebGL: ${gl.getProgramInfoLog(program)}`);
    gl.useProgram(program);
    SAMPLERS.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
    [this.view, this.span] = ['view', 'span'].map((name) => gl.getUniformLocation(program, name));
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.clearColor(0, 0, 0, 1);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    const indices = new Uint16Array(QUADS_PER_CALL * 6).map((_, i) => Math.floor(i / 6) * 4 + CORNERS[i % 6]);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const corners = new Float32Array(QUADS_PER_CALL * 8).map((_, i) => CORNER_PLACES[i % 8]);
    gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STATIC_DRAW);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(0);
    this.crowds = WITH_CROWDS ? new CrowdTextures(gl, program) : undefined;
    createTexture(gl, QUADS);
  }

  draw(quads: QuadBatch, field: Pair): void {
    const { gl } = this;
    const shaken = quads.shakeX !== 0 || quads.shakeY !== 0;
    if (!this.bound) this.refresh(quads);
    if (!this.bound || shaken || this.shaken) gl.uniform4f(this.view, field[0], field[1], quads.shakeX, quads.shakeY);
    this.shaken = shaken;
    const { floats, crowds, starts, runs } = quads;
    // All is sent before anything is drawn, since a texture that changes in between makes the GPU finish what it has.
    this.crowds?.send(quads);
    if (floats.length > this.capacity) this.uploadTable(floats);
    this.capacity = Math.max(this.capacity, floats.length);
    let count = 0;
    for (let run = 0; run < runs; run++) if (!crowds[run] && quads.endOf(run) > starts[run]) count = quads.endOf(run);
    const width = Math.min(count, ROW_LENGTH);
    const rows = Math.ceil(count / ROW_LENGTH);
    if (count > 0) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA, gl.FLOAT, floats, 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let run = 0; run < runs; run++) {
      const crowd = crowds[run];
      const at = starts[run] * 4;
      if (quads.pages[run] !== this.bound) this.usePage(quads.pages[run]);
      if (!WITH_CROWDS || !crowd) this.drawQuads(starts[run], quads.endOf(run), 0, 0, 0);
      else {
        this.crowds?.use(crowd);
        const parts = -floats[at + 3] | 0;
        this.drawQuads((floats[at] | 0) * parts, (floats[at + 1] | 0) * parts, parts, floats[at + 2] | 0, crowd.tick);
      }
    }
  }

  invalidate(): void {
    this.bound = undefined;
  }

  putTile(page: TexturePage, tile: HTMLCanvasElement, x: number, y: number): void {
    if (!WITH_AHEAD) return;
    const { gl, bound } = this;
    const [width, height] = [Math.min(tile.width, page.size[0] - x), Math.min(tile.height, page.size[1] - y)];
    this.usePage(page);
    gl.activeTexture(gl.TEXTURE0 + PAGE);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, tile);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.activeTexture(gl.TEXTURE0 + QUADS);
    // With none bound, the next frame refreshes.
    if (!bound) this.invalidate();
  }

  handOver(from: TexturePage, to: TexturePage): boolean {
    if (!WITH_EDITS) return false;
    const textures = this.uploaded.get(from);
    if (!textures || textures.source !== from.canvas) return false;
    this.forget(to);
    this.uploaded.delete(from);
    this.uploaded.set(to, textures);
    return true;
  }

  forget(page: TexturePage): void {
    const textures = this.uploaded.get(page);
    if (!textures) return;
    this.gl.deleteTexture(textures.cells);
    this.gl.deleteTexture(textures.image);
    this.uploaded.delete(page);
  }

  /** Drops the textures that are out of date, and those that this frame doesn't use and that can be sent again. */
  private refresh({ pages, runs }: QuadBatch): void {
    const { gl } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    const used = new Set(pages.slice(0, runs));
    for (const [page, { source }] of this.uploaded)
      if (source !== page.canvas || (source && !used.has(page))) this.forget(page);
  }

  private drawQuads(from: number, to: number, parts: number, pass: number, tick: number): void {
    const { gl } = this;
    for (; from < to; from += QUADS_PER_CALL) {
      gl.uniform4i(this.span, from, parts, pass, tick);
      gl.drawElements(gl.TRIANGLES, Math.min(to - from, QUADS_PER_CALL) * 6, gl.UNSIGNED_SHORT, 0);
    }
  }

  private usePage(page: TexturePage): void {
    const { gl } = this;
    let textures = this.uploaded.get(page);
    if (!textures) {
      const cells = createTexture(gl, CELLS);
      const table = new Float32Array(lengthInRows(page.table.length));
      table.set(page.table);
      this.uploadTable(table);
      const image = createTexture(gl, PAGE, gl.LINEAR);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      if (page.canvas) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, page.canvas);
      else gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, ...page.size);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
      this.uploaded.set(page, (textures = { cells, image, source: page.canvas }));
    }
    bindTexture(gl, CELLS, textures.cells);
    bindTexture(gl, PAGE, textures.image);
    gl.activeTexture(gl.TEXTURE0 + QUADS);
    this.bound = page;
  }

  private uploadTable(table: Float32Array): void {
    const { gl } = this;
    const rows = table.length / 4 / ROW_LENGTH;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, ROW_LENGTH, rows, 0, gl.RGBA, gl.FLOAT, table);
  }
}
