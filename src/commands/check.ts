// Checks what a command says. Whether the entities it names exist is for `relations.ts`.
import { COMPONENT_NAMES, type ComponentName, ENTITY_COMPONENTS } from '../components'
import { Camera } from '../components/camera'
import { Clock } from '../components/clock'
import { Identity } from '../components/identity'
import { Sky } from '../components/sky'
import { Transition } from '../components/transition'
import { WEATHER_PRESETS, Weather, type WeatherPreset } from '../components/weather'
import { type Data, checkKeys, checkPatch, checkValue, isData } from '../ecs/check'
import { choice, number } from '../ecs/fields'
import { type Fault, didYouMean, joinPath, quote } from '../errors'
import type { Command, Description, Entity, EntityPatch, SkyPatch, Timing, WeatherPatch } from './types'

export const SECONDS = number('Game time.', { unit: 's', min: 0, max: 1e9 })
const PRESET = choice('A named weather.', Object.keys(WEATHER_PRESETS) as WeatherPreset[])
const PATCH_KEYS = ['name', 'parent', ...COMPONENT_NAMES]
const DESCRIPTION_KEYS = PATCH_KEYS.filter((key) => key !== 'ground')
const TIMING_KEYS = ['over', 'ease']

type Check<Clean = unknown> = (input: unknown, path: string, faults: Fault[]) => Clean

export const checkEntity: Check<Entity> = (input, path, faults) => {
  if (typeof input === 'string' && input !== '') return input.normalize('NFC')
  if (Number.isInteger(input) && (input as number) > 0) return input as number
  faults.push({ code: 'bad-value', path, message: `${quote(input)} is not an entity. Give its name or its handle.` })
  return 0
}

function checkComponents(input: unknown, isPatch: boolean, path: string, faults: Fault[]): Data {
  const clean = checkKeys(input, isPatch ? PATCH_KEYS : DESCRIPTION_KEYS, path, faults)
  for (const [key, value] of Object.entries(clean)) {
    const at = joinPath(path, key)
    if (isPatch && value === null && key !== 'name' && key !== 'position') continue
    if (key === 'name') clean.name = checkValue(Identity.fields.name, value, at, faults)
    else if (key === 'parent') clean.parent = checkEntity(value, at, faults)
    else clean[key] = checkPatch(ENTITY_COMPONENTS[key as ComponentName], value, at, faults)
  }
  return clean
}

export const checkDescription: Check<Description> = (input, path, faults) => checkComponents(input, false, path, faults)
export const checkEntityPatch: Check<EntityPatch> = (input, path, faults) => checkComponents(input, true, path, faults)

const checkDestination: Check = (input, path, faults) =>
  checkPatch(ENTITY_COMPONENTS.position, checkKeys(input, ['x', 'y', 'z'], path, faults), path, faults)

export const checkWeather: Check<WeatherPatch> = (input, path, faults) =>
  typeof input === 'string' ? checkValue(PRESET, input, path, faults) : checkPatch(Weather, input, path, faults)

export const checkSky: Check<SkyPatch> = (input, path, faults) => {
  const patch = checkPatch(Sky, input, path, faults)
  if ('utc' in patch && ('sunAltitudeDeg' in patch || 'sunAzimuthDeg' in patch)) {
    const message = "both `utc` and the sun's angles would place the sun. Give one or the other."
    faults.push({ code: 'conflict', path: joinPath(path, 'utc'), message })
  }
  return patch
}

export const checkTiming: Check<Timing> = (input, path, faults) => {
  const timing = checkKeys(input, TIMING_KEYS, path, faults)
  if ('over' in timing) timing.over = checkValue(SECONDS, timing.over, joinPath(path, 'over'), faults)
  if ('ease' in timing) timing.ease = checkValue(Transition.fields.ease, timing.ease, joinPath(path, 'ease'), faults)
  return timing
}

/** For each verb: the check of its own value, of its `to` if it has one, and whether it can take time. */
const VERBS: Record<string, { value: Check; to?: Check; timed: boolean }> = {
  spawn: { value: checkDescription, timed: false },
  set: { value: checkEntity, to: checkEntityPatch, timed: true },
  move: { value: checkEntity, to: checkDestination, timed: true },
  despawn: { value: checkEntity, timed: false },
  weather: { value: checkWeather, timed: true },
  sky: { value: checkSky, timed: true },
  camera: { value: (input, path, faults) => checkPatch(Camera, input, path, faults), timed: true },
  pace: { value: (input, path, faults) => checkValue(Clock.fields.pace, input, path, faults), timed: true },
}
const VERB_NAMES = Object.keys(VERBS)

export const checkCommand: Check<Command> = (input, path, faults) => {
  const keys = isData(input) ? Object.keys(input) : []
  const verbs = keys.filter((key) => VERB_NAMES.includes(key))
  if (verbs.length !== 1) {
    const hint = verbs.length > 0 ? '' : keys.map((key) => didYouMean(key, VERB_NAMES)).find(Boolean)
    const message = `a command is an object with exactly one of: ${VERB_NAMES.join(', ')}.${hint ?? ''}`
    faults.push({ code: 'bad-value', path, message })
    return input as Command
  }
  const [verb] = verbs
  const { value, to, timed } = VERBS[verb]
  const given = checkKeys(input, [verb, ...(to ? ['to'] : []), ...(timed ? TIMING_KEYS : [])], path, faults)
  return {
    [verb]: value(given[verb], joinPath(path, verb), faults),
    ...(to && { to: to(given.to, joinPath(path, 'to'), faults) }),
    ...checkTiming({ over: given.over, ease: given.ease }, path, faults),
  } as Command
}
