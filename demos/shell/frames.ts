// The loop of a page, and the size of its picture.
import type { World } from 'wetlight'
import type { Renderer } from 'wetlight/render'

/** More than about 1440p costs time and shows little. */
const MOST_PIXELS = { gpu: 2560 * 1440, software: 960 * 540 }

/** Calls back in every frame with the seconds since the last, a quarter at most. */
export function everyFrame(update: (seconds: number) => void): void {
  let lastMs: number | undefined
  requestAnimationFrame(function frame(nowMs) {
    requestAnimationFrame(frame)
    const seconds = Math.min(0.25, (nowMs - (lastMs ?? nowMs)) / 1000)
    lastMs = nowMs
    update(seconds)
  })
}

/** The size in pixels of a picture that fills an element. */
export function pixelsFor({ clientWidth, clientHeight }: Element, isSoftware = false): [number, number] {
  const most = MOST_PIXELS[isSoftware ? 'software' : 'gpu']
  const ratio = Math.min(devicePixelRatio, Math.sqrt(most / (clientWidth * clientHeight)))
  return [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)]
}

/** Returns whether its size has changed. */
export function fitCanvas(canvas: HTMLCanvasElement, { stats }: Renderer): boolean {
  const [width, height] = pixelsFor(canvas, stats.software)
  if (canvas.width === width && canvas.height === height) return false
  Object.assign(canvas, { width, height })
  return true
}

/** Makes it rain on the whole of a canvas, however wide. */
export function widenRain(world: World, { width, height }: HTMLCanvasElement, leastAspect: number): void {
  const aspect = Math.min(10, Math.max(leastAspect, width / height || 0))
  if (aspect !== world.camera.aspect) world.setCamera({ aspect })
}
