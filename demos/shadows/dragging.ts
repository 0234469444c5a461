// Lets the pointer pick up lamps and things, carry them, and turn them.
import type { World } from 'wetlight'
import { pointAtDepth } from '../shell/pointer'

/** A rectangle that the pointer can take hold of, from the entity's position and before its scale and turn. */
export interface Handle {
  name: string
  width: number
  bottom: number
  top: number
}

const DEPTHS = { far: 0.06, near: 5.5 }
const WHEEL = { degrees: 5, meters: 0.15 }

export function dragWithPointer(world: World, handles: Handle[], onTake: (name: string) => void): void {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement
  let held: { handle: Handle; x: number; y: number } | undefined

  function offsetOf(event: MouseEvent, { name }: Handle): { x: number; y: number } {
    const { x, y, z } = world.get(name).position
    const point = pointAtDepth(world, canvas, event, z)
    return { x: point.x - x, y: point.y - y }
  }

  function isUnder(event: MouseEvent, handle: Handle): boolean {
    const { scale, rotationDeg } = world.get(handle.name).position
    const { x, y } = offsetOf(event, handle)
    const turn = (rotationDeg * Math.PI) / 180
    const across = (x * Math.cos(turn) + y * Math.sin(turn)) / scale
    const up = (y * Math.cos(turn) - x * Math.sin(turn)) / scale
    return Math.abs(across) < handle.width / 2 && up > handle.bottom && up < handle.top
  }

  function nearestUnder(event: MouseEvent): Handle | undefined {
    const depth = ({ name }: Handle): number => world.get(name).position.z
    return handles.filter((handle) => isUnder(event, handle)).sort((a, b) => depth(b) - depth(a))[0]
  }

  canvas.style.touchAction = 'none'
  canvas.addEventListener('pointerdown', (event) => {
    const handle = nearestUnder(event)
    if (!handle) return
    onTake(handle.name)
    held = { handle, ...offsetOf(event, handle) }
    canvas.setPointerCapture(event.pointerId)
  })
  canvas.addEventListener('lostpointercapture', () => (held = undefined))
  canvas.addEventListener('pointermove', (event) => {
    canvas.style.cursor = held ? 'grabbing' : nearestUnder(event) ? 'grab' : ''
    if (!held) return
    const { name, bottom } = held.handle
    const { z } = world.get(name).position
    const { x, y } = pointAtDepth(world, canvas, event, z)
    world.move(name, x - held.x, Math.max(-bottom, y - held.y), z)
  })
  canvas.addEventListener('wheel', (event) => {
    const handle = held?.handle ?? nearestUnder(event)
    if (!handle) return
    event.preventDefault()
    onTake(handle.name)
    // With Shift held, some browsers report the wheel as sideways.
    const notch = Math.sign(event.deltaY || event.deltaX)
    const { z, rotationDeg } = world.get(handle.name).position
    const position = event.shiftKey
      ? { z: Math.min(DEPTHS.near, Math.max(DEPTHS.far, z + notch * WHEEL.meters)) }
      : { rotationDeg: rotationDeg - notch * WHEEL.degrees }
    world.set(handle.name, { position })
  })
}
