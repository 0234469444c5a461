import { vec3, vec4 } from 'gl-matrix'
import { NOISE_SIZE } from '../../../math/noise'
import { smoothstep, wrap } from '../../../math/scalar'
import { CLEAR_EXTINCTION } from '../../../physics/air'
import { CLOUD_SHADOW_METERS, LOWEST_CLOUD_BEAM, cloudThreshold } from '../../../physics/daylight'
import { fallExtinction } from '../../../physics/snow'
import { LEAN_PER_WIND } from '../../../queries/cover'
import { GUST_METERS, GUST_RANGE } from '../../../queries/wind'
import { budgetShare } from '../../tick/rain-sim/box'
import { FLASH_COLOR } from '../flash'
import type { Gathered } from './gathered'

/** Cells of noise for each metre that the air has drifted: cloud is far off, and the veils of rain are nearer. */
const CLOUD_DRIFT = 0.012
const VEIL_DRIFT = 0.2

/** Painted art has the haze of a clear day painted in, so only air that is some times thicker adds any. */
function paintedHaze(extinction: number): number {
  return extinction * smoothstep(1, 3, extinction / CLEAR_EXTINCTION)
}

/** The uniforms of shaders/lib/air.glsl and shaders/lib/cloud-shadow.glsl. */
export function createAirUniforms({ device, state, sight, exposure, style, rain, flash }: Gathered): () => void {
  const diffuse = device.vector('u_diffuse', 3)
  const openLight = device.vector('u_openLight', 3)
  const hourTint = device.vector('u_hourTint', 3)
  const shade = device.vector('u_shade', 3)
  const leastSky = device.vector('u_leastSky', 3)
  const horizon = device.vector('u_horizon', 3)
  const zenith = device.vector('u_zenith', 3)
  const beamLight = device.vector('u_beamLight', 3)
  const boltLight = device.vector('u_boltLight', 3)
  const beamDirection = device.vector('u_beamDirection', 3)
  const extinctions = device.vector('u_air', 4)
  const clouds = device.vector('u_clouds', 4)
  const cloudShadow = device.vector('u_cloudShadow', 3)
  const veil = device.vector('u_veil', 4)
  const dark = device.vector('u_dark', 4)
  const gusts = device.vector('u_gusts', 4)

  return () => {
    const { air, weather } = state
    const { beam } = air
    vec3.scale(diffuse, air.diffuse, exposure.sky)
    vec3.scale(horizon, air.horizon, exposure.sky)
    vec3.scale(zenith, air.zenith, exposure.sky)
    for (let i = 0; i < 3 && !style.isPainted; i++)
      diffuse[i] = Math.max(diffuse[i], style.ambient[i] / exposure.headroom)
    // A flash is more sky light, so it reaches walls, fog and rain alike.
    vec3.scaleAndAdd(diffuse, diffuse, FLASH_COLOR, flash.light)
    vec3.scaleAndAdd(horizon, horizon, FLASH_COLOR, 0.3 * flash.light)
    vec3.scaleAndAdd(zenith, zenith, FLASH_COLOR, 0.2 * flash.light)
    vec3.scaleAndAdd(hourTint, exposure.tint, FLASH_COLOR, 0.5 * flash.light * exposure.headroom)
    if (style.isPainted) vec3.scale(openLight, hourTint, 1 / exposure.headroom)
    else vec3.copy(openLight, diffuse)
    vec3.scale(leastSky, style.ambient, style.hasSky ? 0 : exposure.ambientInAir / exposure.headroom)
    vec3.scale(dark, style.ambient, 1 / exposure.headroom)
    dark[3] = exposure.lampsInOpen
    vec3.copy(shade, exposure.shade)
    vec3.scale(boltLight, FLASH_COLOR, flash.boltLight)
    vec3.scale(beamLight, air.beamColor, air.beamLux * exposure.sky)
    vec3.set(beamDirection, beam.x, beam.y, beam.z)
    const heaviest = Math.max(0, fallExtinction(rain.mmPerHour, air.snowShare) - rain.whiteout)
    const haze = style.isPainted ? paintedHaze(air.haze) : air.haze
    vec4.set(extinctions, haze + rain.whiteout, heaviest, air.rainExtinction - rain.whiteout, rain.farZ)

    const driftX = weather.driftX - air.windX * sight.rewindSeconds
    const driftZ = weather.driftZ - air.windZ * sight.rewindSeconds
    const cloudZ = wrap(-driftZ * CLOUD_DRIFT, NOISE_SIZE)
    vec4.set(clouds, wrap(driftX * CLOUD_DRIFT, NOISE_SIZE), cloudZ, weather.cloudCover, weather.convection)
    const down = sight.baseY / Math.max(beam.y, LOWEST_CLOUD_BEAM)
    const shadowX = wrap((sight.x - beam.x * down - driftX) / CLOUD_SHADOW_METERS, NOISE_SIZE)
    const shadowZ = wrap((-beam.z * down - driftZ) / CLOUD_SHADOW_METERS, NOISE_SIZE)
    vec3.set(cloudShadow, shadowX, shadowZ, cloudThreshold(weather.cloudCover))
    const veilX = wrap((driftX - sight.x) * VEIL_DRIFT, 2 * NOISE_SIZE)
    const fallen = wrap(sight.seconds, 4 * NOISE_SIZE)
    vec4.set(veil, weather.windX * LEAN_PER_WIND, fallen, veilX, budgetShare(rain.mmPerHour * (1 - air.snowShare)))
    const gustX = wrap((sight.x - driftX) / GUST_METERS, NOISE_SIZE)
    const gustZ = wrap((air.key & 255) - driftZ / GUST_METERS, NOISE_SIZE)
    vec4.set(gusts, gustX, gustZ, 1 / GUST_METERS, weather.gustiness * GUST_RANGE)
    device.uniforms.u_falls = Math.min(1, 4 * veil[3] + (rain.mmPerHour > 0 ? air.snowShare : 0))
    device.uniforms.u_airZ = state.camera.distance * (sight.projection.isTop ? Math.SQRT1_2 : 1)
    device.uniforms.u_snowShare = air.snowShare
  }
}
