import { Dice } from './dice'

export type Fill = string | CanvasGradient
export type Point = readonly [x: number, y: number]

export interface Paint {
  /** The daylight colour. Without `glow`, it also covers any glow beneath it. */
  color?: Fill
  /** Metres toward the eye, within `RELIEF_RANGE` either way. */
  relief?: number
  glow?: Fill
}

export const RELIEF_RANGE = 0.25

/** The relief is grey, but for what leans back: that has this much more blue for each unit of slope. */
export const BLUE_PER_LEAN = 80

export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D
}

/** A `#rrggbb` colour made lighter or darker, and optionally see-through. */
export function shade(color: string, factor: number, alpha = 1): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Math.round(parseInt(color.slice(at, at + 2), 16) * factor))
  return `rgb(${red} ${green} ${blue} / ${alpha})`
}

function reliefGrey(meters: number): string {
  const level = 128 + (127 * meters) / RELIEF_RANGE
  return `rgb(${level} ${level} ${level})`
}

export function rect(x: number, y: number, width: number, height: number): Path2D {
  const path = new Path2D()
  path.rect(x, y, width, height)
  return path
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX, turn = 0): Path2D {
  const path = new Path2D()
  path.ellipse(x, y, radiusX, radiusY, turn, 0, 2 * Math.PI)
  return path
}

export function line(...points: Point[]): Path2D {
  const path = new Path2D()
  for (const [x, y] of points) path.lineTo(x, y)
  return path
}

/** A rectangle whose top is an arch that rises by `rise`, within the same height. */
export function arch(x: number, y: number, width: number, height: number, rise: number): Path2D {
  const path = line([x, y], [x + width, y])
  path.ellipse(x + width / 2, y + height - rise, width / 2, rise, 0, 0, Math.PI)
  path.closePath()
  return path
}

/** One piece of art in three layers: colour, relief and glow. It is drawn in metres from its bottom left, y up. */
export class Sheet {
  readonly color: OffscreenCanvasRenderingContext2D
  readonly relief: OffscreenCanvasRenderingContext2D
  readonly glow: OffscreenCanvasRenderingContext2D
  readonly dice: Dice
  /** Rounds the outline off over this many metres, for bodies and posts. */
  puff = 0
  /** How strongly the colour is speckled. */
  grain = 0.05

  private readonly layers: OffscreenCanvasRenderingContext2D[]

  constructor(
    readonly name: string,
    readonly width: number,
    readonly height: number,
    readonly pixelsPerMeter: number,
  ) {
    const across = Math.round(width * pixelsPerMeter)
    const down = Math.round(height * pixelsPerMeter)
    this.layers = [this.color, this.relief, this.glow] = [0, 1, 2].map(() => createContext(across, down))
    this.dice = new Dice(name)
    for (const layer of this.layers) {
      layer.setTransform(across / width, 0, 0, -down / height, 0, down)
      layer.lineCap = layer.lineJoin = 'round'
    }
    this.fill(rect(0, 0, width, height), { relief: 0, glow: '#000' })
  }

  fill(path: Path2D, paint: Paint): void {
    this.eachLayer(paint, (layer, style) => {
      layer.fillStyle = style
      layer.fill(path)
    })
  }

  stroke(path: Path2D, width: number, paint: Paint): void {
    this.eachLayer(paint, (layer, style) => {
      layer.strokeStyle = style
      layer.lineWidth = width
      layer.stroke(path)
    })
  }

  box(x: number, y: number, width: number, height: number, paint: Paint): void {
    this.fill(rect(x, y, width, height), paint)
  }

  /** Tints what is already there, and nothing else. */
  stain(path: Path2D, color: Fill): void {
    this.color.globalCompositeOperation = 'source-atop'
    this.color.fillStyle = color
    this.color.fill(path)
    this.color.globalCompositeOperation = 'source-over'
  }

  /** Turns what is already there toward the sky, by more than its relief could hold. A slope of 1 is 45°. */
  lean(path: Path2D, slope: number): void {
    this.relief.globalCompositeOperation = 'lighter'
    this.relief.fillStyle = `rgb(0 0 ${slope * BLUE_PER_LEAN})`
    this.relief.fill(path)
    this.relief.globalCompositeOperation = 'source-over'
  }

  /** A soft round stain. */
  blot(x: number, y: number, radius: number, color: string, strength: number): void {
    this.stain(ellipse(x, y, radius), this.radial(x, y, radius, shade(color, 1, strength), shade(color, 1, 0)))
  }

  /** Draws only inside a path. */
  within(path: Path2D, draw: () => void): void {
    this.saved((layer) => layer.clip(path), draw)
  }

  /** Draws with the origin moved, and optionally scaled. */
  at(x: number, y: number, draw: () => void, scale = 1): void {
    this.saved((layer) => layer.transform(scale, 0, 0, scale, x, y), draw)
  }

  vertical(bottom: number, top: number, ...colors: string[]): CanvasGradient {
    return withStops(this.color.createLinearGradient(0, bottom, 0, top), colors)
  }

  horizontal(left: number, right: number, ...colors: string[]): CanvasGradient {
    return withStops(this.color.createLinearGradient(left, 0, right, 0), colors)
  }

  radial(x: number, y: number, radius: number, ...colors: string[]): CanvasGradient {
    return withStops(this.color.createRadialGradient(x, y, 0, x, y, radius), colors)
  }

  private saved(change: (layer: OffscreenCanvasRenderingContext2D) => void, draw: () => void): void {
    for (const layer of this.layers) {
      layer.save()
      change(layer)
    }
    draw()
    for (const layer of this.layers) layer.restore()
  }

  private eachLayer(
    { color, relief, glow }: Paint,
    draw: (layer: OffscreenCanvasRenderingContext2D, style: Fill) => void,
  ): void {
    if (color) draw(this.color, color)
    if (relief !== undefined) draw(this.relief, reliefGrey(relief))
    if (glow || color) draw(this.glow, glow ?? '#000')
  }
}

function withStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color))
  return gradient
}
