import type { Entity, World } from 'wetlight'
import type { Action } from './knobs'

/** A pixel on the plane z = 0, in metres right of the camera and below the ground line. */
function framePoint(
  camera: World['camera'],
  canvas: HTMLElement,
  event: MouseEvent,
): { across: number; below: number } {
  const metersPerPixel = camera.height / canvas.clientHeight
  return {
    across: (event.offsetX - canvas.clientWidth / 2) * metersPerPixel,
    below: (event.offsetY - canvas.clientHeight / 2) * metersPerPixel - camera.y,
  }
}

/** Where a pixel of the canvas meets the upright plane at a depth, in perspective. */
export function pointAtDepth(
  { camera }: World,
  canvas: HTMLElement,
  event: MouseEvent,
  z: number,
): { x: number; y: number } {
  const { across, below } = framePoint(camera, canvas, event)
  const spread = 1 - z / camera.distance
  return { x: camera.x + across * spread, y: camera.eyeHeight - (camera.eyeHeight + below) * spread }
}

/** Where a pixel of the canvas meets level ground, or undefined above the horizon. */
export function groundUnder(
  { camera }: World,
  canvas: HTMLElement,
  event: PointerEvent,
): { x: number; z: number } | undefined {
  const { across, below } = framePoint(camera, canvas, event)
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
  canvas.addEventListener('pointerdown', (event) => stir(event, 0.12, 120))
  canvas.addEventListener('pointermove', (event) => stir(event, 0.07, 14))
}

/** The same for a keyboard: a stone in the middle of a water. */
export function stoneAction(world: World, water: Entity): Action {
  function run(): void {
    const { x, z } = world.get(water).position
    world.disturb({ x, z, radius: 0.12, depthMm: 120 })
  }
  return { name: 'stone', label: 'Drop a stone', run }
}
