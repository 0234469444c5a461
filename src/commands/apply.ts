import { Disturbance } from '../components/disturbance'
import { WEATHER_PRESETS } from '../components/weather'
import type { Handle } from '../ecs/entities'
import { createSingleton } from '../ecs/fields'
import { sunAndMoon } from '../physics/ephemeris'
import { ANY_WATER } from '../state/dents'
import type { State } from '../state/state'
import { aimCamera, claim, release } from './claims'
import { followClimate } from './climate'
import { defineEffect, playEffect, stopEffect } from './effects'
import { despawn, patchEntity, spawn } from './entities'
import { NO_ENTITY, stopTransitions, writePatch } from './fields'
import { startPath } from './paths'
import { checkFit } from './relations'
import { Roster, resolveEntity } from './roster'
import { moveSmoothly } from './slides'
import { orderStrike } from './strikes'
import type { CameraPatch, Command, SkyPatch, Timing } from './types'
import { subjectOf } from './verbs'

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
  if ('height' in patch) motion.height = 0
}

function moveEntity(state: State, handle: Handle, command: Extract<Command, { move: unknown }>): void {
  if (command.path) startPath(state, handle, command.path, command)
  else if (command.smooth) moveSmoothly(state, handle, command.to)
  else writePatch(state, handle, 'position', { ...command.to }, command)
}

/**
 * Carries out a command that `checkCommand` returned, or throws and changes nothing.
 * A spawn returns its entity, which gets the handle `reserved` if one was promised earlier.
 */
export function applyCommand(state: State, command: Command, path = '', reserved?: Handle): Handle | undefined {
  checkFit(new Roster(state), command, path)
  if ('spawn' in command) return spawn(state, command.spawn, reserved)
  const subject = subjectOf(command)
  const handle = subject === undefined ? NO_ENTITY : resolveEntity(state, subject, path)
  if ('set' in command) {
    patchEntity(state, handle, command.to, command)
  } else if ('move' in command) {
    moveEntity(state, handle, command)
  } else if ('despawn' in command) {
    despawn(state, handle)
  } else if ('weather' in command) {
    const { weather } = command
    writePatch(state, NO_ENTITY, 'weather', typeof weather === 'string' ? WEATHER_PRESETS[weather] : weather, command)
    followClimate(state)
  } else if ('sky' in command) {
    setSky(state, command.sky, command)
  } else if ('camera' in command) {
    setCamera(state, command.camera, command)
  } else if ('strike' in command) {
    orderStrike(state, command.strike)
  } else if ('defineEffect' in command) {
    defineEffect(state, command.defineEffect, command.recipe)
  } else if ('playEffect' in command) {
    playEffect(state, command.playEffect, command)
  } else if ('stopEffect' in command) {
    stopEffect(state, command.stopEffect)
  } else if ('disturb' in command) {
    state.dents.add(state.clock.tick + 1, { ...createSingleton(Disturbance), ...command.disturb, water: ANY_WATER })
  } else if ('claim' in command) {
    claim(state, handle, command)
  } else if ('release' in command) {
    release(state, handle, command)
  } else if ('possess' in command) {
    state.possession.body = handle
  } else {
    writePatch(state, NO_ENTITY, 'clock', { pace: command.pace }, command)
  }
  return undefined
}
