// Turns the art into plain canvases, such as a game would load from files.
import { bake } from '../art/bake'
import { drawDistance } from '../art/distance'
import { drawFurniture } from '../art/furniture'
import { drawHouse } from '../art/house'
import { drawRoad } from '../art/road'
import { Sheet, ellipse, line, shade } from '../art/sheet'
import { GAIT } from '../art/sizes'
import { drawWalker } from '../art/walker'
import { HOUSES } from '../rainy-night/houses'

export interface Picture {
  color: HTMLCanvasElement
  normals: HTMLCanvasElement
  glow: HTMLCanvasElement
}

/** A piece of art by name, and its bottom centre in metres from a picture's bottom left. */
export type Placing = [name: string, x: number, y?: number, scale?: number]

const MAPS = ['color', 'normals', 'glow'] as const

export function newContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
}

function drawLantern(): Sheet {
  const sheet = Object.assign(new Sheet('lantern', 0.44, 0.64, 200), { grain: 0.02 })
  const paper = ellipse(0.22, 0.38, 0.2, 0.19)
  sheet.stroke(line([0.22, 0.2], [0.22, 0.12]), 0.01, { color: '#c89a3c' })
  sheet.fill(line([0.22, 0.14], [0.25, 0.01], [0.19, 0.01]), { color: '#c83020', glow: '#501008' })
  sheet.fill(paper, {
    color: sheet.radial(0.22, 0.38, 0.21, '#ffb040', '#f06828', '#c83020'),
    glow: sheet.radial(0.22, 0.36, 0.22, '#ffe0a0', '#ff7c28', '#901808'),
  })
  for (const radius of [0.05, 0.12, 0.175]) {
    sheet.stroke(ellipse(0.22, 0.38, radius, 0.188), 0.007, { color: shade('#c83020', 0.8), glow: '#b03808' })
  }
  for (const y of [0.175, 0.55]) sheet.box(0.145, y, 0.15, 0.035, { color: '#3a2418' })
  return sheet
}

/** Each map has the outline of the colour, so that overlapping pieces hide each other in all three. */
function pictureOf(sheet: Sheet): Picture {
  const { color, normals } = bake(sheet)
  const glow = sheet.glow.getImageData(0, 0, color.width, color.height)
  const [first, second, third] = [color, normals, glow].map((pixels) => {
    for (let at = 3; at < pixels.data.length; at += 4) pixels.data[at] = color.data[at]
    const context = newContext(color.width, color.height)
    context.putImageData(pixels, 0, 0)
    return context.canvas
  })
  return { color: first, normals: second, glow: third }
}

/** Hard edges and few shades. */
function pixelate(context: CanvasRenderingContext2D, step: number): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height)
  const { data } = pixels
  for (let at = 0; at < data.length; at++) {
    data[at] = at % 4 === 3 ? 255 * Number(data[at] > 48) : Math.round(data[at] / step) * step
  }
  context.putImageData(pixels, 0, 0)
}

export class Painter {
  private readonly sheets = new Map<string, Sheet>()
  private readonly baked = new Map<string, Picture>()

  constructor(
    readonly pixelsPerMeter: number,
    private readonly isPixelArt = false,
    more: Sheet[] = [],
  ) {
    const sheets = [...drawFurniture(), ...drawDistance(), ...drawWalker(), ...HOUSES.map(drawHouse)]
    for (const sheet of [...sheets, ...more, drawRoad(), drawLantern()]) this.sheets.set(sheet.name, sheet)
  }

  /** A picture of some metres, with the later pieces in front. `squash` foreshortens it, as the ground is. */
  paint(width: number, height: number, placings: Placing[], squash = 1): Picture {
    const { pixelsPerMeter } = this
    const [color, normals, glow] = MAPS.map((map) => {
      const context = newContext(Math.round(width * pixelsPerMeter), Math.round(height * squash * pixelsPerMeter))
      context.imageSmoothingQuality = 'high'
      for (const [name, x, y = 0, scale = 1] of placings) {
        const sheet = this.sheets.get(name) as Sheet
        if (!this.baked.has(name)) this.baked.set(name, pictureOf(sheet))
        const [left, right] = [-0.5, 0.5].map((side) => Math.round((x + side * sheet.width * scale) * pixelsPerMeter))
        const [top, tall] = [height - y - sheet.height * scale, sheet.height * scale].map(
          (meters) => meters * squash * pixelsPerMeter,
        )
        context.drawImage((this.baked.get(name) as Picture)[map], left, top, right - left, tall)
      }
      if (this.isPixelArt) pixelate(context, map === 'normals' ? 16 : 10)
      return context.canvas
    })
    return { color, normals, glow }
  }

  /** The frames of a walk with an umbrella, and last the one that stands. Her feet are at the bottom centre. */
  walker(): HTMLCanvasElement[] {
    const names = [...Array.from({ length: GAIT.frames }, (_, i) => `walk-${i}`), 'stand']
    const umbrella: Placing = ['umbrella', 1.03, 1.27]
    return names.map((name) => this.paint(1.7, 2.3, [umbrella, [name, 0.85]]).color)
  }

  lantern(): HTMLCanvasElement {
    return this.paint(0.44, 0.64, [['lantern', 0.22]]).color
  }
}
