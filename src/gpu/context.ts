import { fail, quote } from '../errors'

export type Canvas = HTMLCanvasElement | OffscreenCanvas

const ATTRIBUTES: WebGLContextAttributes = {
  antialias: false,
  depth: false,
  powerPreference: 'high-performance',
}

export function contextOf(canvas: Canvas, alpha: boolean): WebGL2RenderingContext {
  if (typeof canvas?.getContext !== 'function') {
    fail('bad-value', 'canvas', `${quote(canvas)} is not a canvas. Give { canvas }, or a WebGL2 context as { gl }.`)
  }
  const gl = canvas.getContext('webgl2', { ...ATTRIBUTES, alpha }) as WebGL2RenderingContext | null
  const causes = 'The browser lacks it or has it switched off, or this canvas already has a context of another kind.'
  return gl ?? fail('no-webgl2', 'canvas', `wetlight needs WebGL2, and this canvas gave none. ${causes}`)
}

export function checkContext(gl: WebGL2RenderingContext): WebGL2RenderingContext {
  if (typeof gl?.texStorage2D !== 'function') {
    fail(
      'no-webgl2',
      'gl',
      "wetlight needs WebGL2, and this is not a WebGL2 context. Make it with getContext('webgl2').",
    )
  }
  return gl
}

export function gpuName(gl: WebGL2RenderingContext): string {
  const plain = String(gl.getParameter(gl.RENDERER))
  // Firefox tells the truth here and warns about the extension; Chromium and Safari need it.
  const info = plain.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info')
  return info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : plain
}

export function isSoftware(name: string): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name)
}
