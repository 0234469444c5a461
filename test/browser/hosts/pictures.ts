import { beforeEach, onTestFinished, vi } from 'vitest'

beforeEach(() => {
  const spy = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => spy.mockRestore())
})

/** What was warned of, apart from drawing in software. */
export const warnings = () => console.warn.mock.calls.map(([text]) => text).filter((text) => !/software/.test(text))

export function paint(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  draw(canvas.getContext('2d'))
  return canvas
}

export function box(color, width, height) {
  return paint(width, height, (context) => Object.assign(context, { fillStyle: color }).fillRect(0, 0, width, height))
}

/** A canvas as the page shows it, with rows from the top. */
export function snap(canvas) {
  const { width, height } = canvas
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  context.drawImage(canvas, 0, 0)
  const { data } = context.getImageData(0, 0, width, height)
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)]
  return {
    data,
    width,
    height,
    at,
    crop: (...rectangle) => context.getImageData(...rectangle).data,
    /** The middle of the box round the pixels that pass a test. */
    middleOf(passes) {
      const [xs, ys] = [[], []]
      for (let i = 0; i < width * height; i++) {
        if (!passes(data[4 * i], data[4 * i + 1], data[4 * i + 2], data[4 * i + 3])) continue
        xs.push(i % width)
        ys.push(Math.floor(i / width))
      }
      return [xs, ys].map((values) => (Math.min(...values) + Math.max(...values) + 1) / 2)
    },
  }
}

export const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]))
