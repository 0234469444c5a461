import type { World } from 'wetlight'
import type { Renderer } from 'wetlight/render'
import { find } from './dom'

const REFRESH_MS = 500

/** Keeps a line under the knobs up to date. */
export function showReadings(read: () => string): void {
  setInterval(() => (find('#readings').textContent = read()), REFRESH_MS)
}

/** Returns what to call after each frame, with the frame's start. */
export function showFrameTime(world: World, { stats }: Renderer): (startMs: number) => void {
  let since = performance.now()
  let frames = 0
  let busyMs = 0
  return (startMs) => {
    const now = performance.now()
    frames++
    busyMs += now - startMs
    if (now - since < REFRESH_MS) return
    const times = `${((now - since) / frames).toFixed(1)} ms a frame · ${(busyMs / frames).toFixed(1)} ms CPU`
    find('#frame-time').textContent = `${times} · ${world.stats.drops} drops · ${stats.quality}`
    since = now
    frames = busyMs = 0
  }
}
