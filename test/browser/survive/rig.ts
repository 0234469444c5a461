// A renderer of the world with everything in it. Compiling takes most of the time, so tests of a file may share one.
import { expect } from 'vitest'
import { restoreWorld } from 'wetlight'
import { createRenderer } from 'wetlight/render'
import { everything, setImages } from '../../support/everything'
import { keepForFile } from '../canvases'

export { difference } from '../../support/difference'

export const [WIDTH, HEIGHT] = [96, 64]

export const warnings = () => console.warn.mock?.calls.map(([text]) => text).filter((text) => !/software/.test(text))

export function newContext(width = WIDTH, height = HEIGHT) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  return keepForFile(canvas.getContext('webgl2', { antialias: false, alpha: false, depth: false }))
}

export function pixelsOf(gl) {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl
  const bytes = new Uint8Array(4 * width * height)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
  expect(gl.getError()).toBe(0)
  return bytes
}

export function rig({ world = everything(), gl = newContext(), ...options } = {}) {
  const renderer = createRenderer(world, { canvas: gl.canvas, waitForShaders: true, streaks: 2000, ...options })
  setImages(renderer)
  const start = world.snapshot()
  function shoot() {
    renderer.draw()
    return pixelsOf(gl)
  }
  /** Plays a few ticks from a snapshot. A flash of lightning depends on the frame before, so that is drawn too. */
  function show(snapshot = start) {
    restoreWorld(snapshot, { into: world })
    renderer.draw()
    world.step(4)
    return shoot()
  }
  return { world, gl, renderer, shoot, show }
}

/** The picture in 12 by 8 blocks, which keeps the scene and loses single drops. */
export function blocksOf(bytes, width = WIDTH) {
  const height = bytes.length / 4 / width
  const [sums, counts] = [new Float64Array(4 * 96), new Float64Array(4 * 96)]
  bytes.forEach((byte, i) => {
    const [x, y] = [(i >> 2) % width, Math.floor(i / 4 / width)]
    const at = 4 * (12 * Math.floor((8 * y) / height) + Math.floor((12 * x) / width)) + (i & 3)
    sums[at] += byte
    counts[at]++
  })
  return sums.map((sum, i) => sum / counts[i])
}
