// How much light the sky gives is physics. Its hues are chosen by eye.
import { cosDeg, exp, sinDeg } from '../../../math/portable'
import { mix, smoothstep } from '../../../math/scalar'
import { CLEAR_EXTINCTION, MIST_DEPTH } from '../../../physics/air'
import { type Rgb, linearFromPacked, setLuminance } from '../../../physics/color'
import {
  airMass,
  THIN_CLOUD_BEAM,
  cloudTransmittance,
  moonBeamLux,
  skyLux,
  sunBeamLux,
  sunColor,
  throughCloud,
} from '../../../physics/daylight'
import { sunAndMoon } from '../../../physics/ephemeris'
import type { Bearing } from '../../../state/air'
import type { State } from '../../../state/state'

interface Hues {
  day: Rgb
  sunset: Rgb
  twilight: Rgb
  overcast: Rgb
}

const OVERCAST: Rgb = [0.9, 1, 1.16]
const DIFFUSE: Hues = {
  day: [0.74, 1, 1.42],
  sunset: [0.92, 0.96, 1.45],
  twilight: [0.5, 0.95, 2.3],
  overcast: OVERCAST,
}
const ZENITH: Hues = { day: [0.34, 0.95, 2.7], sunset: [0.5, 0.95, 2.1], twilight: [0.36, 0.9, 3], overcast: OVERCAST }
const HORIZON: Hues = { day: [0.76, 1, 1.34], sunset: [2, 0.86, 0.3], twilight: [0.8, 0.9, 1.9], overcast: OVERCAST }

/** The moon lights the air as the sun does. This is its sky's light over its beam's. */
const MOON_SKY_SHARE = 0.12

/** Moonlight is a little redder than sunlight, but the night eye sees it blue. */
const MOON_TINT: Rgb = [0.72, 1, 1.6]

const townHue: Rgb = [0, 0, 0]

/** Fills `out` with the sky's own light plus the town's. */
function blend(out: Rgb, hues: Hues, { sky, air: { veiled } }: State, naturalLux: number, townLux: number): void {
  const risen = smoothstep(0, 14, sky.sunAltitudeDeg)
  const sunk = 1 - smoothstep(-7, -1, sky.sunAltitudeDeg)
  for (let i = 0; i < 3; i++) {
    out[i] = mix(mix(mix(hues.sunset[i], hues.day[i], risen), hues.overcast[i], veiled), hues.twilight[i], sunk)
  }
  setLuminance(out, naturalLux)
  for (let i = 0; i < 3; i++) out[i] += townHue[i] * townLux
}

/** Seen from the eye, fronts that face south have the west on the left. */
function setBearing(out: Bearing, altitudeDeg: number, turnDeg: number): void {
  out.x = -sinDeg(turnDeg) * cosDeg(altitudeDeg)
  out.y = sinDeg(altitudeDeg)
  out.z = cosDeg(turnDeg) * cosDeg(altitudeDeg)
}

function placeSunAndMoon({ sky, air }: State): void {
  if (sky.followsClock) {
    sunAndMoon(sky.utc, sky.latitudeDeg, sky.longitudeDeg, sky)
  } else {
    sky.moonAltitudeDeg = -90
    sky.moonAzimuthDeg = sky.moonFraction = 0
  }
  setBearing(air.sun, sky.sunAltitudeDeg, sky.sunAzimuthDeg - sky.facingDeg)
  setBearing(air.moon, sky.moonAltitudeDeg, sky.moonAzimuthDeg - sky.facingDeg)
}

function fixSky({ sky, air }: State): void {
  air.beamLux = 0
  sky.lux = air.diffuseLux = sky.fixedLux
  setLuminance(linearFromPacked(sky.fixedColor, air.diffuse), sky.fixedLux)
  for (let i = 0; i < 3; i++) air.zenith[i] = air.horizon[i] = air.diffuse[i]
}

/** Sets the beam of the sun, or else of the moon, as a clear sky would let it through. Returns its altitude. */
function chooseBeam({ sky, air }: State): number {
  const sunLux = sunBeamLux(sky.sunAltitudeDeg)
  const altitudeDeg = sunLux > 0 ? sky.sunAltitudeDeg : sky.moonAltitudeDeg
  air.beam = sunLux > 0 ? air.sun : air.moon
  air.beamLux = sunLux || moonBeamLux(sky.moonAltitudeDeg, sky.moonFraction)
  sunColor(altitudeDeg, air.beamColor)
  if (sunLux > 0) return altitudeDeg
  for (let i = 0; i < 3; i++) air.beamColor[i] *= MOON_TINT[i]
  setLuminance(air.beamColor, 1)
  return altitudeDeg
}

export function refreshSky(state: State): void {
  const { sky, weather, air } = state
  const { cloudCover } = weather
  placeSunAndMoon(state)
  if (sky.fixedLux > 0) return fixSky(state)

  const altitudeDeg = chooseBeam(state)
  const level = Math.max(0, air.beam.y)
  const clear = skyLux(sky.sunAltitudeDeg) + (air.beam === air.moon ? MOON_SKY_SHARE * air.beamLux : 0)
  const mist = Math.max(0, air.haze - CLEAR_EXTINCTION) * MIST_DEPTH
  const throughMist = exp(-mist * airMass(altitudeDeg))
  const total = (clear + air.beamLux * level) * cloudTransmittance(mist)
  air.beamLux *= cloudCover < 1 ? throughMist : 0
  // What mist takes from the beam, it mostly spreads.
  const underGaps = Math.max(0, total - air.beamLux * level)
  const naturalLux = mix(underGaps, total * throughCloud(cloudCover, weather.rainMmPerHour), cloudCover)
  air.diffuseLux = naturalLux + sky.townLux
  sky.lux = air.diffuseLux + air.beamLux * level * (1 - cloudCover) * (1 + THIN_CLOUD_BEAM * cloudCover)

  // A clear sky is brightest low down. An overcast one is brightest overhead, unless a town lights it from below.
  const veiled = (air.veiled = 1 - (1 - cloudCover * cloudCover) * exp(-mist))
  setLuminance(linearFromPacked(sky.townColor, townHue), 1)
  blend(air.diffuse, DIFFUSE, state, naturalLux, sky.townLux)
  // The light that clouds add does not brighten the blue between them.
  const blue = Math.min(naturalLux, underGaps) * mix(0.6, 1, smoothstep(2, 25, Math.abs(altitudeDeg)))
  blend(air.zenith, ZENITH, state, mix(1.1 * blue, naturalLux, veiled), sky.townLux * 0.55)
  blend(air.horizon, HORIZON, state, mix(3 * blue, 0.8 * naturalLux, veiled), sky.townLux * 1.7)
}
