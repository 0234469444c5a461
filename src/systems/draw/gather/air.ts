import { vec3, vec4 } from 'gl-matrix'
import { NOISE_SIZE } from '../../../gpu/noise'
import { wrap } from '../../../math/scalar'
import { LEAN_PER_WIND } from '../../../queries/cover'
import { budgetShare } from '../../tick/rain-sim/box'
import type { Scene } from '../scene'

/** Cells of noise for each metre that the air has drifted: cloud is far off, and the veils of rain are nearer. */
const CLOUD_DRIFT = 0.012
const VEIL_DRIFT = 0.2

/** The uniforms of shaders/lib/air.glsl and shaders/sky.glsl. */
export function createAirUniforms({ device, state, sight }: Scene): () => void {
  const diffuse = device.vector('u_diffuse', 3)
  const horizon = device.vector('u_horizon', 3)
  const zenith = device.vector('u_zenith', 3)
  const sunLight = device.vector('u_sunLight', 3)
  const sunDirection = device.vector('u_sunDirection', 3)
  const clouds = device.vector('u_clouds', 4)
  const veil = device.vector('u_veil', 4)
  const { air, weather } = state

  return () => {
    vec3.scale(diffuse, air.diffuse, sight.exposure)
    vec3.scale(horizon, air.horizon, sight.exposure)
    vec3.scale(zenith, air.zenith, sight.exposure)
    vec3.scale(sunLight, air.sunColor, air.sunLux * sight.exposure)
    vec3.set(sunDirection, air.sunX, air.sunY, air.sunZ)
    device.uniforms.u_extinction = air.extinction

    const driftX = weather.driftX - air.windX * sight.rewindSeconds
    const cloudZ = wrap(-weather.driftZ * CLOUD_DRIFT, NOISE_SIZE)
    vec4.set(clouds, wrap(driftX * CLOUD_DRIFT, NOISE_SIZE), cloudZ, weather.cloudCover, sight.eyeZ)
    const fallen = wrap(sight.seconds, 4 * NOISE_SIZE)
    const veilX = wrap((driftX - sight.x) * VEIL_DRIFT, NOISE_SIZE)
    vec4.set(veil, weather.windX * LEAN_PER_WIND, fallen, veilX, budgetShare(weather.rainMmPerHour))
  }
}
