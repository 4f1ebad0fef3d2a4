/** Making and binding WebGL textures. */
import { ROW_LENGTH } from './quad-batch.ts';

/** The length of at least one whole row of texels that hold four numbers each. */
export const lengthInRows = (length: number): number => Math.ceil((length + 1) / 4 / ROW_LENGTH) * ROW_LENGTH * 4;

/** It leaves that unit active. */
export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

export function createTexture(gl: WebGL2RenderingContext, unit: number, filter: number = gl.NEAREST): WebGLTexture {
  const texture = gl.createTexture();
  bindTexture(gl, unit, texture);
  for (const which of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, which, filter);
  return texture;
}
