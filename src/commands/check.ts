// Checks the values that commands take. Whether the entities it names exist is for `relations.ts`.
import { Identity } from '../components/identity'
import { Position } from '../components/position'
import { Sky } from '../components/sky'
import { WEATHER_PRESETS, Weather, type WeatherPreset } from '../components/weather'
import { type Check, type Data, checkKeys, checkList, checkPatch, checkValue } from '../ecs/check'
import { choice, number } from '../ecs/fields'
import { type Fault, joinPath, quote } from '../errors'
import type { Kit } from '../state/kit'
import { withoutLacking } from './lacking'
import type { Description, Entity, EntityPatch, Point, SkyPatch, WeatherPatch } from './types'

export const SECONDS = number('Game time.', { unit: 's', min: 0, max: 1e9 })
export const PRESET = choice('A named weather.', Object.keys(WEATHER_PRESETS) as WeatherPreset[])
export const POINT_KEYS = ['x', 'y', 'z'] as const
export const MOST_PATH_POINTS = 10_000

export const checkEntity: Check<Entity> = (input, path, faults) => {
  if (typeof input === 'string' && input !== '') return input.normalize('NFC')
  if (Number.isInteger(input) && (input as number) > 0) return input as number
  faults.push({ code: 'bad-value', path, message: `${quote(input)} is not an entity. Give its name or its handle.` })
  return 0
}

export const checkEntityOrNone: Check<Entity | null> = (input, path, faults) =>
  input === null ? null : checkEntity(input, path, faults)

function checkComponents(input: unknown, isPatch: boolean, path: string, faults: Fault[], kit: Kit): Data {
  const keys = ['name', 'parent', ...kit.componentNames].filter((key) => isPatch || key !== 'ground')
  const clean = checkKeys(withoutLacking(kit, input, path, faults), keys, path, faults)
  for (const [key, value] of Object.entries(clean)) {
    const at = joinPath(path, key)
    if (isPatch && value === null && key !== 'name' && key !== 'position') continue
    if (key === 'name') clean.name = checkValue(Identity.fields.name, value, at, faults)
    else if (key === 'parent') clean.parent = checkEntity(value, at, faults)
    else clean[key] = checkPatch(kit.components[key], value, at, faults)
  }
  return clean
}

export function checkDescription(input: unknown, path: string, faults: Fault[], kit: Kit): Description {
  return checkComponents(input, false, path, faults, kit)
}

export function checkEntityPatch(input: unknown, path: string, faults: Fault[], kit: Kit): EntityPatch {
  return checkComponents(input, true, path, faults, kit)
}

export const checkPoint: Check<Point> = (input, path, faults) =>
  checkPatch(Position, checkKeys(input, POINT_KEYS, path, faults), path, faults)

export const checkPath: Check<Point[]> = (input, path, faults) => {
  if (Array.isArray(input) && input.length === 0) {
    faults.push({ code: 'bad-value', path, message: 'a path needs a point. Give a list such as [{ "x": 5 }].' })
  }
  return checkList(input, MOST_PATH_POINTS, checkPoint, path, faults)
}

export const checkWeather: Check<WeatherPatch> = (input, path, faults) =>
  typeof input === 'string' ? (checkValue(PRESET, input, path, faults) ?? {}) : checkPatch(Weather, input, path, faults)

export const checkSky: Check<SkyPatch> = (input, path, faults) => {
  const patch = checkPatch(Sky, input, path, faults)
  if ('utc' in patch && ('sunAltitudeDeg' in patch || 'sunAzimuthDeg' in patch)) {
    const message = "both `utc` and the sun's angles would place the sun. Give one or the other."
    faults.push({ code: 'conflict', path: joinPath(path, 'utc'), message })
  }
  return patch
}
