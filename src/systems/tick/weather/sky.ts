// How much light the sky gives is physics. Its hues are chosen by eye.
import { cosDeg, sinDeg } from '../../../math/portable'
import { mix, smoothstep } from '../../../math/scalar'
import { type Rgb, linearFromPacked, setLuminance } from '../../../physics/color'
import { cloudDepth, cloudTransmittance, moonLux, skyLux, sunBeamLux, sunColor } from '../../../physics/daylight'
import { sunAndMoon } from '../../../physics/ephemeris'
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
const HORIZON: Hues = { day: [0.76, 1, 1.34], sunset: [2, 0.8, 0.4], twilight: [0.8, 0.9, 1.9], overcast: OVERCAST }

const townHue: Rgb = [0, 0, 0]

/** Fills `out` with the sky's own light plus the town's. */
function blend(out: Rgb, hues: Hues, { sky, weather }: State, naturalLux: number, townLux: number): void {
  const risen = smoothstep(0, 14, sky.sunAltitudeDeg)
  const sunk = 1 - smoothstep(-7, -1, sky.sunAltitudeDeg)
  const grey = weather.cloudCover * weather.cloudCover
  for (let i = 0; i < 3; i++) {
    out[i] = mix(mix(mix(hues.sunset[i], hues.day[i], risen), hues.overcast[i], grey), hues.twilight[i], sunk)
  }
  setLuminance(out, naturalLux)
  for (let i = 0; i < 3; i++) out[i] += townHue[i] * townLux
}

export function refreshSky(state: State): void {
  const { sky, weather, air } = state
  if (sky.followsClock) {
    sunAndMoon(sky.utc, sky.latitudeDeg, sky.longitudeDeg, sky)
  } else {
    sky.moonAltitudeDeg = -90
    sky.moonAzimuthDeg = sky.moonFraction = 0
  }

  const altitude = sky.sunAltitudeDeg
  // Seen from the eye, fronts that face south have the west on the left.
  const turn = sky.sunAzimuthDeg - sky.facingDeg
  air.sunX = -sinDeg(turn) * cosDeg(altitude)
  air.sunY = sinDeg(altitude)
  air.sunZ = cosDeg(turn) * cosDeg(altitude)
  sunColor(altitude, air.sunColor)

  const beam = sunBeamLux(altitude)
  const level = Math.max(0, air.sunY)
  const clear = skyLux(altitude) + moonLux(sky.moonAltitudeDeg, sky.moonFraction)
  const underCloud = (clear + beam * level) * cloudTransmittance(cloudDepth(weather.rainMmPerHour))
  const naturalLux = mix(clear, underCloud, weather.cloudCover)
  air.sunLux = beam * (1 - weather.cloudCover)
  air.diffuseLux = naturalLux + sky.townLux
  sky.lux = air.diffuseLux + air.sunLux * level

  // A clear sky is brightest low down. An overcast one is brightest overhead, unless a town lights it from below.
  setLuminance(linearFromPacked(sky.townColor, townHue), 1)
  blend(air.diffuse, DIFFUSE, state, naturalLux, sky.townLux)
  blend(air.zenith, ZENITH, state, naturalLux * mix(1.2, 1, weather.cloudCover), sky.townLux * 0.55)
  blend(air.horizon, HORIZON, state, naturalLux * mix(2.8, 0.8, weather.cloudCover), sky.townLux * 1.7)
}
