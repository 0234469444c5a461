// The game's own part: it steers the walker and the camera, once a tick, through commands.
import type { World } from 'wetlight'
import { GAIT } from '../art/sizes'
import { rewindable } from '../shell/rewindable'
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

/** `phase` is the share of a stride, or undefined when standing. The legs' capsules swing too, for the splashes. */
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

/** Is told where the walker stands, and which way it faces. */
export type Steer = (x: number, z: number, facing: number) => Steering

export function addWalker(world: World, steer: Steer): void {
  const seconds = 1 / world.tickRate
  const own = rewindable(world, { ...WALKER_START, cameraX: world.camera.x, facing: 1, walked: 0 })

  world.on('tick', () => {
    const steering = steer(own.x, own.z, own.facing)
    const step = (SPEED * seconds) / Math.max(1, Math.sqrt(steering.x * steering.x + steering.z * steering.z))
    const x = clamp(own.x + steering.x * step, -LIMITS.x, LIMITS.x)
    const z = clamp(own.z + steering.z * step, LIMITS.farZ, LIMITS.nearZ)
    if (steering.x * own.facing < 0) face(world, (own.facing = -own.facing))
    if (x !== own.x || z !== own.z) {
      own.walked += SPEED * seconds
      world.move('walker', (own.x = x), 0, (own.z = z))
      pose(world, (own.walked / GAIT.strideMeters) % 1, own.facing)
    } else if (own.walked > 0) {
      own.walked = 0
      pose(world, undefined, own.facing)
    }

    const wanted = clamp(clamp(own.cameraX, x - CAMERA_SLACK, x + CAMERA_SLACK), -LIMITS.cameraX, LIMITS.cameraX)
    own.cameraX += ((wanted - own.cameraX) * seconds) / CAMERA_SECONDS
    world.setCamera({ x: own.cameraX })
  })
}

/** Down the road and back along the pavement, for as long as nobody steers. */
export function stroll(): Steer {
  const steering = { x: 1, z: 0 }
  return (x, z, facing) => {
    steering.x = Math.abs(x) > 13 ? -Math.sign(x) : facing
    const offCourse = (steering.x > 0 ? WALKER_START.z : LIMITS.farZ) - z
    steering.z = Math.abs(offCourse) > 0.05 ? 2 * Math.sign(offCourse) : 0
    return steering
  }
}
