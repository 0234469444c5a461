// The world's queries, asked in pixels.

import { checkValue, checked, isInRange } from '../ecs/check'
import type { Vector, World } from '../world/types'
import { PLACE } from './options'
import type { Space } from './space'
import type { Attachment } from './types'

/** A host's physics lets a body sink this far into its floor, in pixels. */
const SINKING = 1

/** From above, a query is asked this far over the ground, in metres. */
const OFF_GROUND = 0.01
/** But the wind this far, since the ground itself has none. */
const WALKING_HEIGHT = 1.5

type Queries = Pick<
  Attachment<never, never>,
  'toWorld' | 'toPixel' | Extract<keyof Attachment<never, never>, `${string}At`>
>

export function checkPoint(call: string, a: number, b: number, c: number): void {
  if (isInRange(PLACE, a) && isInRange(PLACE, b) && isInRange(PLACE, c)) return
  checked((faults) => [a, b, c].map((value) => checkValue(PLACE, value, call, faults)))
}

export function createQueries(world: World, space: Space): Queries {
  const { pixelsPerMeter, groundY, down, isTop } = space
  const at: Vector = { x: 0, y: 0, z: 0 }
  /** Checks a pixel, and puts its point in `at`. */
  function aim(call: string, x: number, y: number): void {
    checkPoint(call, x, y, 0)
    at.x = x / pixelsPerMeter
    at.y = isTop ? OFF_GROUND : space.heightOf(y, 0)
    at.z = isTop ? space.depthOf(y) : 0
  }
  /** On which a height over `at` shows. */
  const rowOf = (height: number): number => groundY - down * (height - at.z) * pixelsPerMeter
  return {
    toWorld(x, y, baseY = isTop ? y : groundY, out = { x: 0, y: 0, z: 0 }) {
      checkPoint('toWorld', x, y, baseY)
      return space.toWorld(x, y, baseY, out)
    },
    toPixel(x, y, z, out = { x: 0, y: 0 }) {
      checkPoint('toPixel', x, y, z)
      return space.toPixel(x, y, z, out)
    },
    rainAt(x, y) {
      aim('rainAt', x, y)
      return world.rainAt(at.x, at.y, at.z)
    },
    lightAt(x, y, out) {
      aim('lightAt', x, y)
      return world.lightAt(at.x, at.y, at.z, out)
    },
    solidAt(x, y) {
      aim('solidAt', x, y)
      return world.solidAt(at.x, at.y, at.z)
    },
    loudnessAt(x, y, out) {
      aim('loudnessAt', x, y)
      return world.loudnessAt(at.x, at.y, at.z, out)
    },
    visibilityAt(x, y) {
      aim('visibilityAt', x, y)
      return pixelsPerMeter * world.visibilityAt(at.x, at.y, at.z)
    },
    floorAt(x, y, out) {
      aim('floorAt', x, y)
      const floor = world.floorAt(at.x, at.y + SINKING / pixelsPerMeter, at.z, out)
      floor.y = rowOf(floor.y)
      return floor
    },
    waterAt(x, y, out) {
      aim('waterAt', x, y)
      // From above, the depth is that of the pond's bed.
      const water = world.waterAt(at.x, at.y, at.z, out)
      if (isTop && water.surfaceY > -Infinity) water.depth = world.floorAt(at.x, at.y, at.z).waterMm / 1000
      water.depth *= pixelsPerMeter
      water.surfaceY = rowOf(water.surfaceY)
      water.flowX *= pixelsPerMeter
      return water
    },
    windAt(x, y, out) {
      aim('windAt', x, y)
      const wind = world.windAt(at.x, isTop ? WALKING_HEIGHT : at.y, at.z, out)
      wind.x *= pixelsPerMeter
      wind.z *= pixelsPerMeter
      return wind
    },
  }
}
