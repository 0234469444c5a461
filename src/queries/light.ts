import { List } from '../ecs/list'
import { luminance } from '../physics/color'
import {
  SHARPEST_PENUMBRA,
  SUN_DISTANCE,
  SUN_RADIUS,
  capsuleDistance,
  capsuleVisibility,
  faceOnLux,
} from '../physics/light'
import { Place, type StageCapsule, StageLight } from '../state/stage'
import type { State } from '../state/state'

const lights = new List<StageLight>()
const capsules = new List<StageCapsule>()
const sun = Object.assign(new StageLight(new Place(0)), { radius: SUN_RADIUS })

/** A capsule casts no shadow on a point inside it, nor from a light inside it. */
function unshadowedShare({ stage }: State, source: StageLight, x: number, y: number, z: number): number {
  const margin = source.radius + SHARPEST_PENUMBRA
  stage.capsules.find(Math.min(x, source.x) - margin, Math.max(x, source.x) + margin, capsules)
  let share = 1
  for (let i = 0; i < capsules.count; i++) {
    const capsule = capsules.items[i]
    const seen = capsuleVisibility(capsule, source, x, y, z)
    if (seen === 1 || capsuleDistance(capsule, x, y, z) < 0) continue
    if (capsuleDistance(capsule, source.x, source.y, source.z) > 0) share *= seen
  }
  return share
}

/** Each light face on, with shadows, plus the sky. */
export function luxAt(state: State, x: number, y: number, z: number): number {
  const { air } = state
  let lux = air.diffuseLux
  if (air.sunLux > 0) {
    sun.x = x + air.sunX * SUN_DISTANCE
    sun.y = y + air.sunY * SUN_DISTANCE
    sun.z = z + air.sunZ * SUN_DISTANCE
    lux += air.sunLux * unshadowedShare(state, sun, x, y, z)
  }
  state.stage.lights.find(x, x, lights)
  for (let i = 0; i < lights.count; i++) {
    const light = lights.items[i]
    const open = faceOnLux(light, x, y, z)
    // Its luminance is 1, unless its filter is black.
    if (open > 0) lux += open * luminance(light.color) * unshadowedShare(state, light, x, y, z)
  }
  return lux
}
