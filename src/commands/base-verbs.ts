// The commands that every world takes.
import { Camera } from '../components/camera'
import { Clock } from '../components/clock'
import { Disturbance } from '../components/disturbance'
import { WEATHER_PRESETS, type Weather } from '../components/weather'
import type { Handle } from '../ecs/entities'
import { type Patch, createSingleton } from '../ecs/fields'
import { joinPath } from '../errors'
import { sunAndMoon } from '../physics/ephemeris'
import { ANY_WATER } from '../state/dents'
import type { Verbs } from '../state/kit'
import type { State } from '../state/state'
import {
  checkDescription,
  checkEntity,
  checkEntityOrNone,
  checkEntityPatch,
  checkPath,
  checkPoint,
  checkSky,
  checkWeather,
} from './check'
import { aimCamera, claim, release } from './claims'
import { followClimate } from './climate'
import { despawn, patchEntity, spawn } from './entities'
import { NO_ENTITY, stopTransitions, writePatch } from './fields'
import { requireLightningIf } from './lacking'
import { startPath } from './paths'
import { checkRelations, refuseGround } from './relations'
import { moveSmoothly } from './slides'
import type { CameraPatch, Command, SkyPatch, Timing, WeatherPatch } from './types'
import { CLAIMING, SMOOTHING, TIMING } from './verbs'

function fieldsOf(weather: WeatherPatch): Patch<typeof Weather> {
  return typeof weather === 'string' ? WEATHER_PRESETS[weather] : weather
}

function setSky(state: State, patch: SkyPatch, timing: Timing): void {
  if ('utc' in patch) {
    state.sky.followsClock = 1
    stopTransitions(state, NO_ENTITY, 'sky', 'sunAltitudeDeg')
    stopTransitions(state, NO_ENTITY, 'sky', 'sunAzimuthDeg')
  } else if ('sunAltitudeDeg' in patch || 'sunAzimuthDeg' in patch) {
    const { sky } = state
    // The sun stays where the clock last put it, even if no tick has run since.
    if (sky.followsClock) sunAndMoon(sky.utc, sky.latitudeDeg, sky.longitudeDeg, sky)
    sky.followsClock = 0
  }
  writePatch(state, NO_ENTITY, 'sky', patch, timing)
  followClimate(state)
}

function setCamera(state: State, patch: CameraPatch, timing: Timing): void {
  writePatch(state, NO_ENTITY, 'camera', patch, timing)
  if (state.rig.isDriving) return aimCamera(state)
  if (state.stepping) return
  // Between ticks it is drawn as given.
  const { motion } = state.view
  if ('x' in patch) motion.x = 0
  if ('y' in patch) motion.y = 0
  if ('z' in patch) motion.z = 0
  if ('height' in patch) motion.height = 0
}

function moveEntity(state: State, handle: Handle, command: Extract<Command, { move: unknown }>): void {
  if (command.path) startPath(state, handle, command.path, command)
  else if (command.smooth) moveSmoothly(state, handle, command.to)
  else writePatch(state, handle, 'position', { ...command.to }, command)
}

export const BASE_VERBS: Verbs = {
  spawn: {
    value: checkDescription,
    fit: (roster, command, _, path) => checkRelations(roster, 0, command.spawn, joinPath(path, 'spawn')),
    apply: (state, command, handle) => spawn(state, command.spawn, handle),
  },
  set: {
    value: checkEntity,
    oneOf: { to: checkEntityPatch },
    options: TIMING.fields,
    fit: (roster, { to }, handle, path) => checkRelations(roster, handle, to, joinPath(path, 'to')),
    apply: (state, command, handle) => patchEntity(state, handle, command.to, command),
  },
  move: {
    value: checkEntity,
    oneOf: { to: checkPoint, path: checkPath },
    options: { ...TIMING.fields, ...SMOOTHING.fields },
    fit: (_, __, handle, path) => refuseGround(handle, joinPath(path, 'move'), 'move'),
    apply: (state, command, handle) => moveEntity(state, handle, command),
  },
  despawn: {
    value: checkEntity,
    fit: (_, __, handle, path) => refuseGround(handle, joinPath(path, 'despawn'), 'be despawned'),
    apply: (state, _, handle) => despawn(state, handle),
  },
  weather: {
    value: checkWeather,
    options: TIMING.fields,
    fit({ state }, { weather }, _, path) {
      const { convection = 0, climate = 'none' } = fieldsOf(weather)
      requireLightningIf(state.kit, convection > 0 || climate !== 'none', joinPath(path, 'weather'))
    },
    apply(state, command) {
      writePatch(state, NO_ENTITY, 'weather', fieldsOf(command.weather), command)
      followClimate(state)
    },
  },
  sky: { value: checkSky, options: TIMING.fields, apply: (state, command) => setSky(state, command.sky, command) },
  camera: {
    value: Camera,
    options: TIMING.fields,
    isLocal: true,
    apply: (state, command) => setCamera(state, command.camera, command),
  },
  pace: {
    value: Clock.fields.pace,
    options: TIMING.fields,
    apply: (state, command) => writePatch(state, NO_ENTITY, 'clock', { pace: command.pace }, command),
  },
  disturb: {
    value: Disturbance,
    isLocal: true,
    apply({ dents, clock, rollback }, { disturb }) {
      if (!rollback) dents.add(clock.tick + 1, { ...createSingleton(Disturbance), ...disturb, water: ANY_WATER })
    },
  },
  claim: {
    value: checkEntity,
    options: CLAIMING.fields,
    isLocal: true,
    apply: (state, command, handle) => claim(state, handle, command),
  },
  release: {
    value: checkEntity,
    options: CLAIMING.fields,
    isLocal: true,
    apply: (state, command, handle) => release(state, handle, command),
  },
  possess: { value: checkEntityOrNone, isLocal: true, apply: (state, _, handle) => (state.possession.body = handle) },
}
