// What a context can do. It is tried out, since a driver may offer a format and then refuse to draw into it.

type Gl = WebGL2RenderingContext

const FRAMEBUFFER_COMPLETE = 0x8cd5

/** WebGL2 promises this many texels along a side. */
const LEAST_SIDE = 2048

/** Of the framebuffer that is bound. */
export function isComplete(gl: Gl): boolean {
  return gl.checkFramebufferStatus(gl.FRAMEBUFFER) === FRAMEBUFFER_COMPLETE
}

/** It leaves no texture and no framebuffer bound. */
function canDrawInto(gl: Gl, format: number): boolean {
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()]
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, 1, 1)
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  const can = isComplete(gl)
  gl.deleteFramebuffer(framebuffer)
  gl.deleteTexture(texture)
  return can
}

export function canDrawHalfFloats(gl: Gl): boolean {
  const extension = gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float')
  return !!extension && canDrawInto(gl, gl.RGBA16F)
}

export function canDrawWholeFloats(gl: Gl): boolean {
  return !!gl.getExtension('EXT_color_buffer_float') && canDrawInto(gl, gl.RGBA32F)
}

export function largestSideOf(gl: Gl): number {
  return Math.max(LEAST_SIDE, Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE)))
}
