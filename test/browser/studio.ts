// Small scenes for pixel tests, through the public entries alone.
import { onTestFinished } from 'vitest'
import { createWorld } from 'wetlight'
import { createRenderer } from 'wetlight/render'
import { borrowCanvas, loseContext } from './canvases'

/** No sky, no town, clear air, and an eye that does not adapt. */
export function darkWorld(camera = {}, options = {}) {
  const world = createWorld(options)
  world.setSky({ sunAltitudeDeg: -90, townLux: 0 })
  world.setCamera({ y: 1, height: 8, exposureLux: 50, aspect: 1.5, ...camera })
  return world
}

export function paint(width, height, draw) {
  const canvas = new OffscreenCanvas(width, height)
  draw(canvas.getContext('2d'))
  return canvas
}

export function fill(color) {
  return paint(4, 4, (context) => Object.assign(context, { fillStyle: color }).fillRect(0, 0, 4, 4))
}

/** The light behind a byte of a grey pixel: sRGB, then the tone map 1 - exp(-light), both undone. */
function lightOfByte(byte) {
  const encoded = Math.min(byte, 254.5) / 255
  return -Math.log(1 - (encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4))
}

class Picture {
  constructor(bytes, width, height, camera) {
    Object.assign(this, { bytes, width, height, camera })
  }

  /** Columns and rows from the bottom left, by a pinhole or a shear worked out apart from the engine. */
  pixelOf(x, y, z) {
    const { camera, width, height } = this
    const scale = camera.projection === 'oblique' ? 1 : camera.distance / (camera.distance - z)
    const frameY =
      camera.projection === 'oblique' ? y - camera.slope * z : camera.eyeHeight + (y - camera.eyeHeight) * scale
    const perMeter = height / camera.height
    return [
      Math.floor(width / 2 + (x - camera.x) * scale * perMeter),
      Math.floor(height / 2 + (frameY - camera.y) * perMeter),
    ]
  }

  light(column, row, channel = 1) {
    return lightOfByte(this.bytes[4 * (row * this.width + column) + channel])
  }

  /** Red, green and blue light, averaged over the pixels round a point of the world. */
  rgbAt(x, y, z, reach = 1) {
    const [column, row] = this.pixelOf(x, y, z)
    if (column < reach || row < reach || column + reach >= this.width || row + reach >= this.height) {
      throw new Error(`(${x}, ${y}, ${z}) is out of the frame`)
    }
    const total = [0, 0, 0]
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++)
        for (let c = 0; c < 3; c++) total[c] += this.light(column + dx, row + dy, c)
    }
    return total.map((value) => value / (2 * reach + 1) ** 2)
  }

  at(...point) {
    return this.rgbAt(...point)[1]
  }

  /** The same without the 6 % of all light that the lens spreads, about equally over five widths from 4 to 64 pixels. */
  unbloomedAt(x, y, z) {
    const [column, row] = this.pixelOf(x, y, z)
    const within = (value, size) => Math.max(0, Math.min(size - 1, Math.round(value)))
    let [spread, total] = [0, 0]
    for (let level = 0; level < 5; level++) {
      for (let i = 0; i < 49; i++) {
        const [dx, dy] = [(i % 7) - 3, Math.floor(i / 7) - 3]
        const weight = 0.85 ** level * Math.exp(-(dx * dx + dy * dy) / 6)
        const step = 3 << level
        spread += weight * this.light(within(column + dx * step, this.width), within(row + dy * step, this.height))
        total += weight
      }
    }
    return (this.at(x, y, z) - (0.06 * spread) / total) / 0.94
  }

  differingBytes(other, by = 0) {
    return this.bytes.reduce((count, byte, i) => count + (Math.abs(byte - other.bytes[i]) > by), 0)
  }
}

function canvasFor({ canvas, transparent, look, sky = look !== 'painted' }) {
  if (canvas) return { canvas, giveBack: () => loseContext(canvas.getContext('webgl2')) }
  return borrowCanvas(transparent || !sky)
}

function open(world, { width = 300, height = 200, create = createRenderer, ...options } = {}) {
  const { canvas, giveBack } = canvasFor(options)
  Object.assign(canvas, { width, height })
  const renderer = create(world, { waitForShaders: true, ...options, canvas })
  const gl = canvas.getContext('webgl2')

  function shoot() {
    renderer.draw()
    const bytes = new Uint8Array(4 * canvas.width * canvas.height)
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
    const error = gl.getError()
    if (error) throw new Error(`GL error ${error}`)
    return new Picture(bytes, canvas.width, canvas.height, { ...world.camera })
  }
  function close() {
    renderer.dispose()
    giveBack()
  }
  return { renderer, canvas, shoot, close }
}

/** A new renderer for this test. Give it a `canvas` of its own if the test loses the context or watches it compile. */
export function studio(world, options) {
  const { close, ...view } = open(world, options)
  onTestFinished(close)
  return view
}

/** One picture from a new renderer, whose canvas is free again at once. */
export function shoot(world, options) {
  const view = open(world, options)
  try {
    return view.shoot()
  } finally {
    view.close()
  }
}
