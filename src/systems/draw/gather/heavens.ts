import { vec3, vec4 } from 'gl-matrix'
import { RADIANS_PER_DEGREE, smoothstep } from '../../../math/scalar'
import { CLEAR_EXTINCTION, MIST_DEPTH } from '../../../physics/air'
import { type Rgb, luminance } from '../../../physics/color'
import { sunBeamLux, sunColor } from '../../../physics/daylight'
import { siderealDeg } from '../../../physics/ephemeris'
import { limitingMagnitude, starsBrighterThan } from '../../../physics/night'
import type { Scene } from '../scene'

const DISC_RADIANS = 0.26 * RADIANS_PER_DEGREE

/** Each as the lux on a white surface that would look as bright. */
const MOON_LUX = 13_000
const MILKY_WAY_LUX = 0.0011

/** No screen holds the sun's true brightness. This is enough to bloom. */
const BRIGHTEST_SUN = 160

/** Clouds stay in the sun until it is this far down. */
const CLOUD_SUNSET_DEG = 4.5

/** An eye that is adapted to lamps sees stars as if the sky had this share of that light. */
const DAZZLE = 0.003

const FAINTEST_DRAWN = 0.36

const color: Rgb = [0, 0, 0]

/** The uniforms of shaders/lib/clouds.glsl, shaders/lib/heavens.glsl and shaders/stars.glsl. */
export class Heavens {
  /** How many are worth drawing. */
  stars = 0

  private readonly sun: Float32Array
  private readonly moon: Float32Array
  private readonly discs: Float32Array
  private readonly cloudLight: Float32Array
  private readonly starLook: Float32Array
  private readonly axes: Float32Array[]

  constructor(private readonly scene: Scene) {
    const { device } = scene
    this.sun = device.vector('u_sunDirection', 3)
    this.moon = device.vector('u_moonDirection', 3)
    this.discs = device.vector('u_discs', 4)
    this.cloudLight = device.vector('u_cloudLight', 3)
    this.starLook = device.vector('u_stars', 3)
    this.axes = (['u_starAxisX', 'u_starAxisY', 'u_starAxisZ'] as const).map((name) => device.vector(name, 3))
  }

  update(): void {
    const { state, exposure, device, style } = this.scene
    const { air, sky, weather } = state
    const { lamps, headroom } = exposure
    const isOpen = sky.fixedLux === 0 && weather.cloudCover < 1 && !style.isTransparent
    vec3.set(this.sun, air.sun.x, air.sun.y, air.sun.z)
    vec3.set(this.moon, air.moon.x, air.moon.y, air.moon.z)
    const sunShine = isOpen && air.beam === air.sun ? BRIGHTEST_SUN * smoothstep(0, 30, air.beamLux) : 0
    const moonShine = isOpen ? MOON_LUX * lamps : 0
    vec4.set(this.discs, DISC_RADIANS * sky.discScale, sunShine, moonShine, isOpen ? MILKY_WAY_LUX * lamps : 0)
    device.uniforms.u_mist = Math.max(0, air.haze - CLEAR_EXTINCTION) * MIST_DEPTH
    this.lightClouds(isOpen)
    this.turnStars()

    const skyLux = luminance(air.zenith)
    const faintest = limitingMagnitude((skyLux + DAZZLE * exposure.adaptedLux) / Math.PI)
    vec3.set(
      this.starLook,
      faintest,
      Math.max(FAINTEST_DRAWN / headroom, 2.5 * skyLux * exposure.sky),
      air.key & 0xffff,
    )
    this.stars = isOpen && style.hasSky && faintest > -2 ? starsBrighterThan(faintest + 1.3) : 0
  }

  private lightClouds(isOpen: boolean): void {
    const { state, exposure } = this.scene
    const { air, sky, weather } = state
    const scale = isOpen ? exposure.sky * (1 - weather.cloudCover ** 4) : 0
    const altitudeDeg = sky.sunAltitudeDeg
    if (altitudeDeg < -CLOUD_SUNSET_DEG) return void vec3.scale(this.cloudLight, air.beamColor, air.beamLux * scale)
    // Once the sun has set for the ground, the glow on the clouds is kept in step with the fading sky.
    const lux = Math.max(sunBeamLux(altitudeDeg), 3 * air.diffuseLux * smoothstep(-CLOUD_SUNSET_DEG, -1, altitudeDeg))
    vec3.scale(
      this.cloudLight,
      sunColor(Math.max(altitudeDeg, 0) + 2, color),
      Math.min(lux, sunBeamLux(altitudeDeg + 6)) * scale,
    )
  }

  /** The celestial sphere's axes go by east, north and up into the street's own. */
  private turnStars(): void {
    const { sky } = this.scene.state
    const turn = siderealDeg(sky.utc, sky.longitudeDeg) * RADIANS_PER_DEGREE
    const latitude = sky.latitudeDeg * RADIANS_PER_DEGREE
    const facing = sky.facingDeg * RADIANS_PER_DEGREE
    for (let axis = 0; axis < 3; axis++) {
      const pole = axis === 2 ? 1 : 0
      const meridian = pole ? 0 : Math.cos(turn - (axis * Math.PI) / 2)
      const east = pole ? 0 : -Math.sin(turn - (axis * Math.PI) / 2)
      const north = pole * Math.cos(latitude) - meridian * Math.sin(latitude)
      const up = pole * Math.sin(latitude) + meridian * Math.cos(latitude)
      const x = north * Math.sin(facing) - east * Math.cos(facing)
      vec3.set(this.axes[axis], x, up, north * Math.cos(facing) + east * Math.sin(facing))
    }
  }
}
