import { List } from '../ecs/list'
import { lineNoise } from '../math/noise'
import { exp } from '../math/portable'
import { clamp, length2, length3, mix, smoothstep } from '../math/scalar'
import { CLOUD_SHADOW_METERS, LOWEST_CLOUD_BEAM, cloudOpening, cloudTransmittance } from '../physics/daylight'
import { fogTransmittance } from '../physics/fog'
import { luxAlong } from '../physics/glow'
import { LINE_SOFTNESS, SOURCE_KINDS, SUN_DISTANCE, SUN_RADIUS, faceOnLux, shareAlongLine } from '../physics/light'
import { SHARPEST_PENUMBRA, Way, blockDistance, blockVisibility } from '../physics/shadow'
import type { StageBlock, StageLight } from '../state/parts'
import type { State } from '../state/state'
import { addedDepth, extinctionAt } from './air'
import { seenPastCapsules } from './capsule-shadows'
import { isIndoors, overcastAt, skyLightAt } from './cover'

/** Ground and air have this bit of a light's mask. */
export const WORLD_MASK = 1

const lights = new List<StageLight>()
const blocks = new List<StageBlock>()
const way = new Way()

function drivenLevel(state: State, { handle }: StageLight, seconds: number): number {
  const hooks = state.kit.hooks.lightLevel
  let level = 1
  for (let i = 0; i < hooks.length; i++) level = hooks[i](state, handle, seconds, level)
  return level
}

/** What its flicker, its sensor and its fire leave of a light at a game second. */
export function powerOf(state: State, light: StageLight, seconds: number): number {
  const { sky, air } = state
  const { onBelowLux, flicker } = light
  const sensed = onBelowLux > 0 ? 1 - smoothstep(0.9 * onBelowLux, 1.1 * onBelowLux, sky.lux) : 1
  const switched = light.isDriven ? sensed * drivenLevel(state, light, seconds) : sensed
  if (flicker === 0) return switched
  const beat = seconds * light.flickerHz
  const key = air.key + 2 * light.handle
  return switched * (1 - flicker * (0.7 * lineNoise(beat, key) + 0.3 * lineNoise(2.7 * beat, key + 1)))
}

/** A block throws no shadow on a point inside it, nor from a light inside it. */
function unshadowedShare({ stage }: State): number {
  const { x, y, z } = way
  const toX = x + way.alongX
  const margin = way.radius + SHARPEST_PENUMBRA
  let share = seenPastCapsules(stage, way)
  if (share === 0 || stage.blocks.isEmpty) return share
  stage.blocks.find(Math.min(x, toX) - margin, Math.max(x, toX) + margin, blocks)
  for (let i = 0; i < blocks.count; i++) {
    const block = blocks.items[i]
    const seen = blockVisibility(block, way)
    if (seen === 1 || blockDistance(block, x, y, z) < 0) continue
    if (blockDistance(block, toX, y + way.alongY, z + way.alongZ) > 0) share *= seen
  }
  return share
}

function aimWay(alongX: number, alongY: number, alongZ: number, radius: number): void {
  way.alongX = alongX
  way.alongY = alongY
  way.alongZ = alongZ
  way.radius = radius
}

/** Toward the part of a light that casts the shadows. Has a twin in shaders/lib/light.glsl. */
function aimAtLight(light: StageLight): void {
  const { kind, aimX, aimY, radius } = light
  if (kind === SOURCE_KINDS.distant) {
    return aimWay(-aimX * SUN_DISTANCE, -aimY * SUN_DISTANCE, -light.aimZ * SUN_DISTANCE, radius)
  }
  aimWay(light.x - way.x, light.y - way.y, light.z - way.z, radius)
  if (kind !== SOURCE_KINDS.line) return
  const along = clamp(shareAlongLine(light, -way.alongX, -way.alongY), -1, 1)
  way.alongX += aimX * along
  way.alongY += aimY * along
  way.radius += LINE_SOFTNESS * length2(aimX, aimY)
}

/** For the sun, the moon and any light as far off. */
function distantPastLevel({ stage: { level, plan } }: State): number {
  if (plan) return plan.lightPassed(way, true)
  return level && level.skyLight < 1 ? mix(level.lightPassed(way, true), 1, level.skyLight) : 1
}

function beamLux(state: State): number {
  const { air, weather } = state
  const { beam } = air
  const down = way.y / Math.max(beam.y, LOWEST_CLOUD_BEAM)
  const cloudX = (way.x - beam.x * down - weather.driftX) / CLOUD_SHADOW_METERS
  const cloudZ = (way.z - beam.z * down - weather.driftZ) / CLOUD_SHADOW_METERS
  const opening = weather.cloudCover === 0 ? 1 : cloudOpening(cloudX, cloudZ, weather.cloudCover)
  aimWay(beam.x * SUN_DISTANCE, beam.y * SUN_DISTANCE, beam.z * SUN_DISTANCE, SUN_RADIUS)
  // A bank lets most of the beam through, but spread, so that it casts no shadow.
  const depth = addedDepth(state, way)
  const share =
    depth > 0 ? mix(1, unshadowedShare(state), exp(-depth)) * cloudTransmittance(depth) : unshadowedShare(state)
  return air.beamLux * opening * (1 - overcastAt(state, way.x)) * share * distantPastLevel(state)
}

/** At the start of `way`. Games ask this in bulk, so what a level does not use is not even called. */
function lampsLux(state: State, lamps: readonly StageLight[]): number {
  const { air, stage, clock } = state
  const { x, y, z } = way
  const tiles = stage.plan ?? stage.level
  const isObstructed = !stage.capsules.isEmpty || !stage.blocks.isEmpty
  const isOutside = lamps.length === 0 || !stage.hasRooms || !isIndoors(state, x, y, z)
  let sum = 0
  for (let i = 0; i < lamps.length; i++) {
    const light = lamps[i]
    if (x < light.minX || x > light.maxX || !(light.mask & WORLD_MASK)) continue
    let lux = faceOnLux(light, x, y, z)
    if (lux === 0) continue
    aimAtLight(light)
    if (tiles) lux *= light.kind === SOURCE_KINDS.distant ? distantPastLevel(state) : tiles.lightPassed(way, false)
    if (isObstructed && lux !== 0) lux *= unshadowedShare(state)
    if (lux === 0) continue
    const meters = light.kind === SOURCE_KINDS.distant ? 0 : length3(way.alongX, way.alongY, way.alongZ)
    let depth = isOutside ? (air.haze + air.rainExtinction) * meters : 0
    if (isOutside) depth += addedDepth(state, way)
    if (light.flicker + light.onBelowLux > 0 || light.isDriven)
      lux *= powerOf(state, light, clock.tick / clock.tickRate)
    sum += lux * fogTransmittance(depth)
  }
  return sum
}

/** Each light face on, with shadows, plus the sky. */
export function luxAt(state: State, x: number, y: number, z: number): number {
  const { air, stage } = state
  way.x = x
  way.y = y
  way.z = z
  const open = stage.plan?.skyShare(x, y, z) ?? stage.level?.skyShare(x, y) ?? 1
  const sky = air.diffuseLux * open + (air.beamLux > 0 ? beamLux(state) : 0)
  return (
    sky * skyLightAt(state, x, y, z) + lampsLux(state, stage.lights.wide) + lampsLux(state, stage.lights.stripAt(x))
  )
}

/** A level has no end along z, so one point stands for a whole way to the eye. */
function seenPastLevel({ stage: { level } }: State, { x, y }: Way, light: StageLight): number {
  if (!level) return 1
  way.x = x
  way.y = y
  aimAtLight(light)
  return level.lightPassed(way, false)
}

/** The lamplight that the air along a way scatters, as the lux on a white surface that would look as bright. */
export function glowAlong(state: State, sight: Way): number {
  const { stage, clock, camera } = state
  let glow = 0
  stage.lights.find(Math.min(sight.x, sight.x + sight.alongX), Math.max(sight.x, sight.x + sight.alongX), lights)
  for (let i = 0; i < lights.count; i++) {
    const light = lights.items[i]
    const sum = light.kind !== SOURCE_KINDS.distant && light.mask & WORLD_MASK ? luxAlong(light, sight) : 0
    if (sum === 0) continue
    const power = powerOf(state, light, clock.tick / clock.tickRate)
    glow +=
      sum * seenPastLevel(state, sight, light) * light.glow * power * extinctionAt(state, light.x, light.y, light.z)
  }
  // A quarter, since the air scatters over a whole sphere and a white surface over π.
  return (glow * camera.glow) / 4
}
