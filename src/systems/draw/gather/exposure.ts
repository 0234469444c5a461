// From lux to the units of the shaders, in either look.
import { vec3 } from 'gl-matrix'
import { mix, smoothstep } from '../../../math/scalar'
import { type Rgb, luminance } from '../../../physics/color'
import { throughCloud } from '../../../physics/daylight'
import { LOOK, PLAIN_HEADROOM } from '../constants'
import type { Setting } from '../setting'
import { hasLevelLight } from '../switches'
import type { Sight } from './sight'

/** White under the light that the eye is adapted to is drawn this bright. The eye never makes night quite into day. */
const NIGHT_KEY = 1.15
const DAY_KEY = 2.3

/** In the painted look, this much lamplight shows the art's own colour, and so does this much sky or more. */
const PAINTED_LAMP_LUX = 50
const PAINTED_DAY_LUX = 1000

/** Below that, the art dims by this power of the sky's light, and of the share that rain clouds let through. */
const DUSK_POWER = 0.38

/** The sun tints the art between these heights. Above, it is day. */
const SUNSET_DEG = 0
const DAY_DEG = 10

/** The art is tinted by this power of the light's own hue, as if the eye had adapted to the rest. */
const HUE_POWER = 0.7

/** The share of each channel that a shadow takes from the art under a strong sun. It leaves more blue, as the sky does. */
const SHADOW_DEPTH: Rgb = [0.62, 0.58, 0.48]

/** A wall takes about this share of the beam. */
const BEAM_ON_WALLS = 0.5

/** However white `ambient` is, rain and fog at night are lit no more than this. */
const BRIGHTEST_NIGHT_AIR = 0.14

/** Daylight leaves lamps this share, and not none, since their exposure is divided by. */
const LEAST_LAMP_SHARE = 1e-6

export class Exposure {
  /** Of lamps, flashes and all that glows. */
  lamps = 0
  /** Where painted caves or rooms are dark by day, lamps are exposed for those. This is the share that they keep in the open. */
  lampsInOpen = 1
  /** Of the sky, the sun and the moon. */
  sky = 0
  /** From the nits of a fire. */
  fire = 0
  adaptedLux = 0
  /** What the hour and the weather make of painted art in the open: white by day. */
  readonly tint: Rgb = [0, 0, 0]
  /** What the sun's shadow takes from that. */
  readonly shade: Rgb = [0, 0, 0]
  /** How far the sky alone is from showing the art's own colours, from 0 to 1. */
  gloom = 0

  constructor(private readonly scene: Setting & { sight: Sight }) {}

  /** Light is drawn this many times darker than it will be shown. */
  get headroom(): number {
    return this.scene.device.hasFloats ? 1 : PLAIN_HEADROOM
  }

  /** The share of `ambient` that lights rain and fog, and that water mirrors as its sky. */
  get ambientInAir(): number {
    return Math.min(1, BRIGHTEST_NIGHT_AIR / luminance(this.scene.style.ambient))
  }

  private get hasDarkPlaces(): boolean {
    const { stage, tables } = this.scene.state
    for (let row = 0; stage.hasRooms && row < tables.shelter.count; row++)
      if (tables.shelter.skyLight[row] < 1) return true
    if (this.scene.sight.showsPlan) return stage.plan?.skyLight !== 1
    return hasLevelLight(this.scene) && stage.level?.skyLight !== 1
  }

  update(): void {
    const { state, style, device } = this.scene
    const gain = 2 ** state.camera.exposureBias
    this.tintByHour()
    if (style.isPainted) this.exposePainted(gain / this.headroom)
    else this.adapt(gain)
    for (let i = 0; i < 3; i++) this.tint[i] = Math.max(this.tint[i], style.ambient[i]) * gain
    this.shadeBySun(gain)
    device.uniforms.u_daylight = smoothstep(1.7, 3.3, Math.log10(this.adaptedLux))
  }

  private adapt(gain: number): void {
    const { camera, eye } = this.scene.state
    const lux = (this.adaptedLux = camera.exposureLux || eye.adaptedLux)
    const key = mix(NIGHT_KEY, DAY_KEY, smoothstep(2, 4.5, Math.log10(lux)))
    this.lamps = this.sky = (gain * key) / (Math.max(lux, 1e-4) * this.headroom)
    this.fire = this.ofFire(this.lamps)
  }

  /** The eye does not adapt, but a lamp is lost in daylight. */
  private exposePainted(gain: number): void {
    const { state, style } = this.scene
    const lampLux = state.camera.exposureLux || PAINTED_LAMP_LUX
    // A low sun gives level ground little, and is still the light that the sky and the rain are seen beside.
    const { air, weather } = state
    const skyLux = Math.max(state.sky.lux, air.diffuseLux + air.beamLux * (1 - weather.cloudCover), 1e-6)
    this.adaptedLux = lampLux + skyLux / 2
    this.lamps = (gain * Math.max(1 - (1 - this.gloom) ** 2, LEAST_LAMP_SHARE)) / this.adaptedLux
    this.lampsInOpen = this.hasDarkPlaces ? (this.lamps * lampLux) / gain : 1
    this.lamps /= this.lampsInOpen
    this.sky = (gain * Math.max(luminance(this.tint), luminance(style.ambient) * this.ambientInAir)) / skyLux
    this.fire = this.ofFire(gain / lampLux)
  }

  private ofFire(exposure: number): number {
    return (Math.PI * exposure) / (1 + exposure * this.headroom * LOOK.FIRE_GLARE_LUX)
  }

  private tintByHour(): void {
    const { sky, weather, air } = this.scene.state
    const { tint } = this
    const underRain = throughCloud(weather.cloudCover, weather.rainMmPerHour) / throughCloud(weather.cloudCover, 0)
    const level = Math.min(sky.lux / PAINTED_DAY_LUX, sky.fixedLux > 0 ? 1 : underRain) ** DUSK_POWER
    const day = sky.fixedLux > 0 ? 0 : smoothstep(SUNSET_DEG, DAY_DEG, sky.sunAltitudeDeg)
    const beamLux = air.beamLux * (1 - weather.cloudCover) * BEAM_ON_WALLS
    for (let i = 0; i < 3; i++) tint[i] = (air.diffuse[i] + air.beamColor[i] * beamLux + 1e-12) ** HUE_POWER
    const norm = Math.sqrt(Math.max(tint[0], tint[1], tint[2]) * luminance(tint))
    for (let i = 0; i < 3; i++) tint[i] = Math.min(1, level * mix(tint[i] / norm, 1, day))
    this.gloom = 1 - level
  }

  private shadeBySun(gain: number): void {
    const { state, style } = this.scene
    const beamLux = state.air.beamLux * BEAM_ON_WALLS
    const share = beamLux / (beamLux + state.air.diffuseLux + 1e-12)
    for (let i = 0; i < 3; i++) {
      this.shade[i] = Math.min(this.tint[i] * share * SHADOW_DEPTH[i], this.tint[i] - style.ambient[i] * gain)
    }
    vec3.scale(this.shade, this.shade, 1 / this.headroom)
  }
}
