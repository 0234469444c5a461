// The game's own part: it steers the walker and the camera, once a tick, through commands.
import type { World } from 'wetlight'
import { GAIT } from '../art/sizes'
import { HANDS, WALKER_START } from './scenario'

/** Each from -1 to 1. */
export interface Steering {
  x: number
  z: number
}

const SPEED = 1.45
const LIMITS = { x: 17, nearZ: 5.6, farZ: 0.9, cameraX: 11.5 }

/** The walker may stray this far from the middle before the camera follows. */
const CAMERA_SLACK = 1.5
const CAMERA_SECONDS = 0.7

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value))
}

export function face(world: World, facing: number): void {
  world.set('walker', { sprite: { flipX: facing < 0 } })
  world.set('umbrella', { position: { rotationDeg: 7 * facing } })
  world.set('torch', { light: { aimX: facing } })
  pose(world, undefined, facing)
}

/** `phase` is the share of a stride, or undefined when standing. The legs' capsules swing too, for the shadow. */
export function pose(world: World, phase: number | undefined, facing: number): void {
  const frame = phase === undefined ? 'stand' : `walk-${Math.floor(phase * GAIT.frames)}`
  const swingDeg = facing * (phase === undefined ? 6 : 22 * Math.cos(2 * Math.PI * phase))
  const bob = phase === undefined ? 0 : 0.02 * Math.cos(4 * Math.PI * (phase - 0.28)) - 0.02
  world.set('walker', { sprite: { frame } })
  // Rounded, because Math.cos may differ in its last bit between browsers and these values reach the hash.
  world.set('near leg', { position: { rotationDeg: 180 + Math.round(swingDeg) } })
  world.set('far leg', { position: { rotationDeg: 180 - Math.round(swingDeg) } })
  for (const [name, { x, y, z }] of Object.entries(HANDS))
    world.move(name, x * facing, y + Math.round(bob * 1000) / 1000, z)
}

export function addWalker(world: World, steer: (x: number, z: number) => Steering): void {
  const seconds = 1 / world.tickRate
  let { x, z } = WALKER_START
  let cameraX = world.camera.x
  let facing = 1
  let walked = 0

  world.on('tick', () => {
    const steering = steer(x, z)
    const step = (SPEED * seconds) / Math.max(1, Math.sqrt(steering.x * steering.x + steering.z * steering.z))
    const [fromX, fromZ] = [x, z]
    x = clamp(x + steering.x * step, -LIMITS.x, LIMITS.x)
    z = clamp(z + steering.z * step, LIMITS.farZ, LIMITS.nearZ)
    if (steering.x * facing < 0) face(world, (facing = -facing))
    if (x !== fromX || z !== fromZ) {
      walked += SPEED * seconds
      world.move('walker', x, 0, z)
      pose(world, (walked / GAIT.strideMeters) % 1, facing)
    } else if (walked > 0) {
      walked = 0
      pose(world, undefined, facing)
    }

    const wanted = clamp(clamp(cameraX, x - CAMERA_SLACK, x + CAMERA_SLACK), -LIMITS.cameraX, LIMITS.cameraX)
    cameraX += ((wanted - cameraX) * seconds) / CAMERA_SECONDS
    world.setCamera({ x: cameraX })
  })
}

/** Down the road and back along the pavement, for as long as nobody steers. */
export function stroll(): (x: number, z: number) => Steering {
  const steering = { x: 1, z: 0 }
  return (x, z) => {
    if (Math.abs(x) > 13) steering.x = -Math.sign(x)
    const offCourse = (steering.x > 0 ? WALKER_START.z : LIMITS.farZ) - z
    steering.z = Math.abs(offCourse) > 0.05 ? 2 * Math.sign(offCourse) : 0
    return steering
  }
}
