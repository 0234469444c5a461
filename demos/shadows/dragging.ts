// Lets the pointer pick up lamps and things, carry them, and turn them.
import type { World } from 'wetlight'
import type { Knob } from '../shell/knobs'
import type { Hands } from '../shell/panel'
import { fieldKnob } from '../shell/field-knob'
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

const AXES = ['x', 'y', 'z', 'rotationDeg'] as const
const FARTHEST = 1e4

type Axis = (typeof AXES)[number]

/** The pointer works through these, so that a link holds what was dragged. */
export function handleKnobs(world: World, handles: Handle[], onTake: (name: string) => void): Knob[] {
  function knobOf(entity: string, axis: Axis): Knob {
    const { get, set } = fieldKnob(world, entity, 'position', axis)
    function take(value: number): void {
      onTake(entity)
      set(value)
    }
    const name = `${entity}.${axis}`
    return { name, label: name, min: -FARTHEST, max: FARTHEST, step: 0.001, isHidden: true, get, set: take }
  }
  return handles.flatMap(({ name }) => AXES.map((axis) => knobOf(name, axis)))
}

export function dragWithPointer(world: World, handles: Handle[], knobs: Knob[], hands: Hands): void {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement
  let held: { handle: Handle; x: number; y: number } | undefined

  function turn(entity: string, axis: Axis, value: number): void {
    hands.turn(knobs.find(({ name }) => name === `${entity}.${axis}`) as Knob, Number(value.toFixed(3)))
  }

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
    turn(handle.name, 'x', world.get(handle.name).position.x)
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
    turn(name, 'x', x - held.x)
    turn(name, 'y', Math.max(-bottom, y - held.y))
  })
  canvas.addEventListener('wheel', (event) => {
    const handle = held?.handle ?? nearestUnder(event)
    if (!handle) return
    event.preventDefault()
    // With Shift held, some browsers report the wheel as sideways.
    const notch = Math.sign(event.deltaY || event.deltaX)
    const { z, rotationDeg } = world.get(handle.name).position
    const depth = Math.min(DEPTHS.near, Math.max(DEPTHS.far, z + notch * WHEEL.meters))
    if (event.shiftKey) turn(handle.name, 'z', depth)
    else turn(handle.name, 'rotationDeg', rotationDeg - notch * WHEEL.degrees)
  })
}
