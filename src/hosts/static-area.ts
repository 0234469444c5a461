import type { Area } from './types'

/** Texels to a pixel of the level for a static picture: as many as wanted, or as the largest texture can hold. */
export function staticResolution(gl: WebGL2RenderingContext, area: Area, wanted: number): number {
  return Math.min(wanted, gl.getParameter(gl.MAX_TEXTURE_SIZE) / Math.max(area.width, area.height))
}

/** Grown to whole pixels, so that art keeps to its grid. */
export function wholeArea(left: number, top: number, right: number, bottom: number): Area {
  const [x, y] = [Math.floor(left), Math.floor(top)]
  return { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y }
}
