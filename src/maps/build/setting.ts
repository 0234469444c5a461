// What a map's own properties give: its weather, its sun and how daylight gets in. And a camera that shows it.
import { checkWeather } from '../../commands/check'
import type { CameraPatch, Description, SkyPatch, WeatherPatch } from '../../commands/types'
import { Camera } from '../../components/camera'
import { Sky } from '../../components/sky'
import { Tiles } from '../../components/tiles'
import { Weather } from '../../components/weather'
import { isData } from '../../ecs/check'
import { type Fault, didYouMean, quote } from '../../errors'
import { clamp } from '../../math/scalar'
import type { EditorMap, Level, Rect } from '../model'
import type { Building } from './building'
import { fieldsFrom, nameAmong, propertyOf } from './properties'

export const SKY_FIELDS = ['sunAltitudeDeg', 'sunAzimuthDeg']
export const LIGHT_FIELDS = ['skyLight', 'lightDepth', 'bounce']
export const TOP_FIELDS = ['skyLight', 'wallHeight']

/** Where a map says nothing. From the side, its art has its daylight painted in, so its tiles keep none out. */
export const USUAL = { weather: 'rain', sunAltitudeDeg: 45, skyLight: 1 } as const

export interface Setting {
  weather: WeatherPatch
  sky: SkyPatch
  /** For its solid maps. */
  light: Description['tiles']
}

export function settingOf(
  { first, levels, tileSize }: EditorMap,
  { notes, isTop, pixelsPerMeter }: Building,
  faults: Fault[],
): Setting {
  const { properties, label } = first
  const ofTiles = isTop ? TOP_FIELDS : LIGHT_FIELDS
  const usual = isTop ? { plane: 'top' as const, wallHeight: tileSize / pixelsPerMeter } : { skyLight: USUAL.skyLight }
  const known = ['weather', ...SKY_FIELDS, ...ofTiles]
  for (const level of levels) {
    for (const key of Object.keys(level.properties)) {
      const isKnown = nameAmong(known, key)
      const hint = didYouMean(key, known).replace(/^ D(.*)/, ' (d$1)')
      if (!isKnown)
        notes.add('Passed over', `the property ${quote(key)}${hint} of ${levels.length > 1 ? 'levels' : label}`)
      else if (level !== first) notes.add('Passed over', `the property ${quote(key)} of levels after the first`)
    }
  }
  const weather = propertyOf(properties, 'weather') || USUAL.weather
  return {
    weather: isData(weather)
      ? fieldsFrom(Weather, weather, `${label}, weather`, faults)
      : checkWeather(weather, `${label}, property weather`, faults),
    sky: { sunAltitudeDeg: USUAL.sunAltitudeDeg, ...fieldsFrom(Sky, properties, label, faults, SKY_FIELDS) },
    light: { ...usual, ...fieldsFrom(Tiles, properties, label, faults, ofTiles) },
  }
}

const ASPECT = 16 / 9
/** In tiles. From farther off, rain is too fine to see. */
const TALLEST_WHOLE = 48
const USUAL_HEIGHT = 24

function heightToShow({ width, height }: Rect): number {
  return Math.max(height, width / ASPECT)
}

/** Of the highest tile in the first screen's width. */
function skylineOf({ layers, bounds }: Level, width: number): number {
  let top = Infinity
  for (const layer of layers.filter(({ role }) => role === 'tiles' || role === 'values')) {
    const right = bounds.x + width - layer.x
    layer.eachStamp((_, x, y) => {
      if (x < right && layer.y + y < top) top = layer.y + y
    })
  }
  return top
}

/** The middle of the first level, which fills the frame: round it there is only bare ground, and puddles on that. */
function viewFromAbove({ first: { bounds }, tileSize }: EditorMap): Rect {
  const height = Math.min(bounds.height, bounds.width / ASPECT, USUAL_HEIGHT * tileSize)
  const width = ASPECT * height
  return { x: bounds.x + (bounds.width - width) / 2, y: bounds.y + (bounds.height - height) / 2, width, height }
}

/** From the side, all of a small map, standing on the frame's bottom edge, or the left end of a large one. */
export function viewOf(map: EditorMap, isTop: boolean): Rect {
  if (isTop) return viewFromAbove(map)
  const { first, tileSize } = map
  const whole = [map.bounds, first.bounds].find((area) => heightToShow(area) <= TALLEST_WHOLE * tileSize)
  const area = whole ?? first.bounds
  const height = whole ? heightToShow(whole) : Math.min(area.height, USUAL_HEIGHT * tileSize)
  const width = ASPECT * height
  const lowest = area.y + area.height - height
  const y = whole ? lowest : clamp(skylineOf(first, width) - height / 3, area.y, lowest)
  return { x: area.x + Math.min(0, (area.width - width) / 2), y, width, height }
}

export function cameraOn({ x, y, width, height }: Rect, { pixelsPerMeter, isTop }: Building): CameraPatch {
  const { min, max } = Camera.fields.height
  const down = (y + height / 2) / pixelsPerMeter
  return {
    ...(isTop ? { projection: 'top', y: 0, z: down } : { projection: 'side', y: 0 - down }),
    x: (x + width / 2) / pixelsPerMeter,
    height: clamp(height / pixelsPerMeter, min, max),
    aperture: 0,
  }
}
