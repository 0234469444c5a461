// A picture that is drawn a pixel at a time, y down, with no smoothing. Colours are 0xrrggbb.

/** Colours of one thing, from its darkest to its lightest. */
export type Ramp = readonly number[]

/** Gives a pixel's colour, or undefined to leave it. */
export type Painter = (x: number, y: number) => number | undefined

export function tone(ramp: Ramp, step: number): number {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(step)))]
}

export function mix(from: number, to: number, share: number): number {
  const part = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift
  return part(16) | part(8) | part(0)
}

const CLEAR = -1

export class Pixels {
  private readonly colors: Int32Array

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.colors = new Int32Array(width * height).fill(CLEAR)
  }

  get(x: number, y: number): number | undefined {
    const color = this.holds(x, y) ? this.colors[x + y * this.width] : CLEAR
    return color === CLEAR ? undefined : color
  }

  has(x: number, y: number): boolean {
    return this.get(x, y) !== undefined
  }

  set(x: number, y: number, color: number | undefined): void {
    const column = Math.round(x)
    const row = Math.round(y)
    if (color !== undefined && this.holds(column, row)) this.colors[column + row * this.width] = color
  }

  /** A painter is given places from the box's top left. */
  box(left: number, top: number, width: number, height: number, paint: number | Painter): this {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.set(left + x, top + y, typeof paint === 'number' ? paint : paint(x, y))
    }
    return this
  }

  fill(paint: Painter): this {
    return this.box(0, 0, this.width, this.height, paint)
  }

  /** A painter is given places from the middle, as shares of the radii. */
  oval(middleX: number, middleY: number, radiusX: number, radiusY: number, paint: number | Painter): this {
    for (let y = Math.ceil(middleY - radiusY); y <= middleY + radiusY; y++) {
      for (let x = Math.ceil(middleX - radiusX); x <= middleX + radiusX; x++) {
        const [u, v] = [(x - middleX) / radiusX, (y - middleY) / radiusY]
        if (u * u + v * v < 1) this.set(x, y, typeof paint === 'number' ? paint : paint(u, v))
      }
    }
    return this
  }

  line(fromX: number, fromY: number, toX: number, toY: number, color: number, width = 1): this {
    const steps = Math.max(1, Math.round(Math.abs(toX - fromX)), Math.round(Math.abs(toY - fromY)))
    const back = Math.floor(width / 2)
    for (let i = 0; i <= steps; i++) {
      const [x, y] = [fromX + ((toX - fromX) * i) / steps, fromY + ((toY - fromY) * i) / steps]
      this.box(x - back, y - back, width, width, color)
    }
    return this
  }

  /** Draws rows of characters. One that has no ink is left clear. */
  stamp(left: number, top: number, rows: readonly string[], inks: Record<string, number>): this {
    return this.box(left, top, Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => inks[rows[y][x]])
  }

  draw(other: Pixels, left: number, top: number): this {
    return this.box(left, top, other.width, other.height, (x, y) => other.get(x, y))
  }

  /** Rings what is drawn with its own colours, darkened. */
  outline(ink: number, share = 0.75): this {
    const ring = new Pixels(this.width, this.height).fill((x, y) => {
      const beside = this.get(x, y + 1) ?? this.get(x + 1, y) ?? this.get(x - 1, y) ?? this.get(x, y - 1)
      return beside === undefined || this.has(x, y) ? undefined : mix(beside, ink, share)
    })
    return this.draw(ring, 0, 0)
  }

  toImageData(): ImageData {
    const image = new ImageData(this.width, this.height)
    const view = new DataView(image.data.buffer)
    for (let i = 0; i < this.colors.length; i++) {
      if (this.colors[i] !== CLEAR) view.setUint32(4 * i, (this.colors[i] << 8) | 255)
    }
    return image
  }

  toCanvas(): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement('canvas'), { width: this.width, height: this.height })
    canvas.getContext('2d')?.putImageData(this.toImageData(), 0, 0)
    return canvas
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }
}
