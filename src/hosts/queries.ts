// The world's queries, asked in pixels.

import { checkValue, checked, isInRange } from '../ecs/check'
import type { World } from '../world/types'
import { PLACE } from './options'
import type { Space } from './space'
import type { Attachment } from './types'

/** A host's physics lets a body sink this far into its floor, in pixels. */
const SINKING = 1

type Queries = Pick<
  Attachment<never, never>,
  'toWorld' | 'toPixel' | Extract<keyof Attachment<never, never>, `${string}At`>
>

export function checkPoint(call: string, a: number, b: number, c: number): void {
  if (isInRange(PLACE, a) && isInRange(PLACE, b) && isInRange(PLACE, c)) return
  checked((faults) => [a, b, c].map((value) => checkValue(PLACE, value, call, faults)))
}

export function createQueries(world: World, space: Space): Queries {
  const { pixelsPerMeter, groundY, down } = space
  /** Checks the pixel too. */
  function heightOf(call: string, x: number, y: number): number {
    checkPoint(call, x, y, 0)
    return space.heightOf(y, 0)
  }
  return {
    toWorld(x, y, baseY = groundY, out = { x: 0, y: 0, z: 0 }) {
      checkPoint('toWorld', x, y, baseY)
      return space.toWorld(x, y, baseY, out)
    },
    toPixel(x, y, z, out = { x: 0, y: 0 }) {
      checkPoint('toPixel', x, y, z)
      return space.toPixel(x, y, z, out)
    },
    rainAt: (x, y) => world.rainAt(x / pixelsPerMeter, heightOf('rainAt', x, y), 0),
    lightAt: (x, y, out) => world.lightAt(x / pixelsPerMeter, heightOf('lightAt', x, y), 0, out),
    solidAt: (x, y) => world.solidAt(x / pixelsPerMeter, heightOf('solidAt', x, y), 0),
    loudnessAt: (x, y, out) => world.loudnessAt(x / pixelsPerMeter, heightOf('loudnessAt', x, y), 0, out),
    visibilityAt: (x, y) => pixelsPerMeter * world.visibilityAt(x / pixelsPerMeter, heightOf('visibilityAt', x, y), 0),
    floorAt(x, y, out) {
      const floor = world.floorAt(x / pixelsPerMeter, heightOf('floorAt', x, y) + SINKING / pixelsPerMeter, 0, out)
      floor.y = groundY - down * floor.y * pixelsPerMeter
      return floor
    },
    waterAt(x, y, out) {
      const water = world.waterAt(x / pixelsPerMeter, heightOf('waterAt', x, y), 0, out)
      water.depth *= pixelsPerMeter
      water.surfaceY = groundY - down * water.surfaceY * pixelsPerMeter
      water.flowX *= pixelsPerMeter
      return water
    },
    windAt(x, y, out) {
      const wind = world.windAt(x / pixelsPerMeter, heightOf('windAt', x, y), 0, out)
      wind.x *= pixelsPerMeter
      wind.z *= pixelsPerMeter
      return wind
    },
  }
}
