import type { ImageOptions, Renderer } from 'wetlight/render'
import { bake } from './bake'
import { type Sheet, createContext } from './sheet'

type Frames = NonNullable<ImageOptions['frames']>

const ATLAS_WIDTH = 4096

/** Each piece's edge pixels are repeated this far, so that filtering shows no seam between neighbouring houses. */
const GUTTER = 6

/** Glow is soft, so it is kept at half the size. */
const GLOW_SCALE = 0.5

/** Puts each piece, tallest first, at the highest place where it fits. */
function pack(sheets: Sheet[]): { frames: Frames; height: number } {
  const frames: Frames = {}
  const filled = new Uint16Array(ATLAS_WIDTH)
  for (const sheet of [...sheets].sort((a, b) => b.color.canvas.height - a.color.canvas.height)) {
    const { width, height } = sheet.color.canvas
    const across = width + 2 * GUTTER
    let best = { x: 0, y: Infinity }
    for (let x = 0; x + across <= ATLAS_WIDTH; x++) {
      if (x > 0 && filled[x] === filled[x - 1]) continue
      const y = Math.max(...filled.subarray(x, x + across))
      if (y < best.y) best = { x, y }
    }
    filled.fill(best.y + height + 2 * GUTTER, best.x, best.x + across)
    frames[sheet.name] = { x: best.x + GUTTER, y: best.y + GUTTER, width, height }
  }
  return { frames, height: 2 * Math.ceil(Math.max(...filled) / 2) }
}

function putWithGutter(atlas: OffscreenCanvasRenderingContext2D, image: ImageData, x: number, y: number): void {
  const { width, height } = image
  for (let step = GUTTER - 1; step > 0; step--) {
    atlas.putImageData(image, x - step, y, 0, 0, 1, height)
    atlas.putImageData(image, x + step, y, width - 1, 0, 1, height)
    atlas.putImageData(image, x, y - step, 0, 0, width, 1)
    atlas.putImageData(image, x, y + step, 0, height - 1, width, 1)
  }
  atlas.putImageData(image, x, y)
}

/** Gives the renderer the images `name`, `name-normals` and `name-glow`, with a frame for each sheet. */
export function setAtlas(renderer: Renderer, name: string, sheets: Sheet[]): void {
  const { frames, height } = pack(sheets)
  const color = createContext(ATLAS_WIDTH, height)
  const normals = createContext(ATLAS_WIDTH, height)
  const glow = createContext(ATLAS_WIDTH * GLOW_SCALE, height * GLOW_SCALE)
  glow.scale(GLOW_SCALE, GLOW_SCALE)
  for (const sheet of sheets) {
    const { x, y } = frames[sheet.name]
    const baked = bake(sheet)
    putWithGutter(color, baked.color, x, y)
    putWithGutter(normals, baked.normals, x, y)
    glow.drawImage(sheet.glow.canvas, x, y)
  }
  renderer.setImage(name, color.canvas, { frames })
  renderer.setImage(`${name}-normals`, normals.canvas)
  renderer.setImage(`${name}-glow`, glow.canvas)
}

/** Gives the renderer one sheet as the images `name` and `name-normals`. */
export function setSheet(renderer: Renderer, sheet: Sheet): void {
  const { color, normals } = bake(sheet)
  sheet.color.putImageData(color, 0, 0)
  sheet.relief.putImageData(normals, 0, 0)
  renderer.setImage(sheet.name, sheet.color.canvas)
  renderer.setImage(`${sheet.name}-normals`, sheet.relief.canvas)
}
