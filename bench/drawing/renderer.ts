/** Runs in Chromium: the name of what WebGL2 runs on. */
export default function rendererName(): string {
  const gl = document.createElement('canvas').getContext('webgl2');
  const name = gl?.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  return gl ? String(gl.getParameter(name ?? gl.RENDERER)) : 'no WebGL2';
}
