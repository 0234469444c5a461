// Where the listener is, how fast things move, and where on the screen they sound.
import { rowOf } from '../ecs/entities'
import { clamp, length3 } from '../math/scalar'
import type { State } from '../state/state'

export interface Spot {
  x: number
  y: number
  z: number
}

const EAR_SHARE_OF_HEIGHT = 0.9
const STANDING_EAR_HEIGHT = 1.6

function heightOf({ tables: { capsule, sprite } }: State, body: number): number {
  if (rowOf(capsule, body) >= 0) return capsule.height[rowOf(capsule, body)]
  return rowOf(sprite, body) >= 0 ? sprite.height[rowOf(sprite, body)] : 0
}

/** At the possessed body's head, or else in the middle of the frame. */
export function findEar(state: State, out: Spot): void {
  const { possession, stage, camera } = state
  if (possession.body) {
    const place = stage.placeOf(possession.body)
    const up = EAR_SHARE_OF_HEIGHT * place.scale * heightOf(state, possession.body)
    out.x = place.x - place.sin * up
    out.y = place.y + place.cos * up
    out.z = place.z
  } else {
    out.x = camera.x
    out.y = Math.max(camera.y, stage.lowestBetween(camera.x, camera.x) + STANDING_EAR_HEIGHT)
    out.z = state.view.projection.baseZ
  }
}

/** A sound in one ear alone is unpleasant on headphones. */
const WIDEST_PAN = 0.8

/** By where a point shows in the frame, so that what is seen on the left is heard there. */
export function panAt({ camera, view }: State, x: number, z: number): number {
  const halfWidth = (Math.max(0.1, view.projection.spreadAt(z)) * camera.height * camera.aspect) / 2
  return WIDEST_PAN * clamp((x - camera.x) / halfWidth, -1, 1)
}

/** Anything faster, in m/s, has been put somewhere else and has not travelled. */
const JUMP_SPEED = 150

/** A game that moves things once a frame moves them in only some ticks, so speeds are means over about this long. */
const MEAN_SECONDS = 0.15

/** Follows a point from tick to tick, for its velocity. */
export class Track {
  private readonly last: Spot = { x: NaN, y: NaN, z: NaN }
  private readonly velocity: Spot = { x: 0, y: 0, z: 0 }

  forget(): void {
    this.last.x = NaN
    this.velocity.x = this.velocity.y = this.velocity.z = 0
  }

  follow({ x, y, z }: Spot, tickRate: number): void {
    const { last, velocity } = this
    if (length3(x - last.x, y - last.y, z - last.z) * tickRate < JUMP_SPEED) {
      const share = 1 - Math.exp(-1 / (tickRate * MEAN_SECONDS))
      velocity.x += share * ((x - last.x) * tickRate - velocity.x)
      velocity.y += share * ((y - last.y) * tickRate - velocity.y)
      velocity.z += share * ((z - last.z) * tickRate - velocity.z)
    }
    last.x = x
    last.y = y
    last.z = z
  }

  /** Its speed in the direction from one point to another. */
  speedAlong(from: Spot, to: Spot): number {
    const { x, y, z } = this.velocity
    const meters = length3(to.x - from.x, to.y - from.y, to.z - from.z)
    return meters === 0 ? 0 : (x * (to.x - from.x) + y * (to.y - from.y) + z * (to.z - from.z)) / meters
  }
}
