import type { World } from 'wetlight'

/** Where a pixel of the canvas meets level ground, or undefined above the horizon. */
function groundUnder(
  { camera }: World,
  canvas: HTMLElement,
  event: PointerEvent,
): { x: number; z: number } | undefined {
  const metersPerPixel = camera.height / canvas.clientHeight
  const across = (event.offsetX - canvas.clientWidth / 2) * metersPerPixel
  const below = (event.offsetY - canvas.clientHeight / 2) * metersPerPixel - camera.y
  if (camera.projection === 'oblique') return { x: camera.x + across, z: below / camera.slope }
  const spread = camera.eyeHeight / (camera.eyeHeight + below)
  // Within a hair of the horizon, a pixel is further off than any position may be.
  if (spread <= 0 || spread > 100) return undefined
  return { x: camera.x + across * spread, z: camera.distance * (1 - spread) }
}

/** A press plunges a finger into whatever water is there, and a drag trails it. */
export function stirWithPointer(world: World): void {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement
  Object.assign(canvas.style, { touchAction: 'none', cursor: 'pointer' })
  function stir(event: PointerEvent, radius: number, depthMm: number): void {
    const point = groundUnder(world, canvas, event)
    if (point && event.buttons > 0) world.disturb({ ...point, radius, depthMm })
  }
  canvas.addEventListener('pointerdown', (event) => stir(event, 0.12, 60))
  canvas.addEventListener('pointermove', (event) => stir(event, 0.07, 14))
}
