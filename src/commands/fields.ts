// Writes fields, at once or over time.
import type { Data } from '../ecs/check'
import { type Handle, rowOf } from '../ecs/entities'
import type { Component, Field, Stored } from '../ecs/fields'
import { addRow, columnOf, removeRow, rowAbout } from '../ecs/table'
import { encode } from '../ecs/values'
import { EASINGS, EASING_NAMES } from '../math/easing'
import { mix } from '../math/scalar'
import { type Pools, type State, singletonOf, tableOf } from '../state/state'
import type { Timing } from './types'

/** The target of a write to a singleton. */
export const NO_ENTITY: Handle = 0

type Transitions = Pools['transition']

export function componentOf({ kit }: State, target: Handle, part: string): Component {
  return (target ? kit.components : kit.singletons)[part]
}

function fieldOf(state: State, target: Handle, part: string, name: string): Field {
  return componentOf(state, target, part).fields[name]
}

/** While a claim has the camera, the rig keeps the frame that commands give, for when the claim is released. */
function holderOf(state: State, part: string, name: string): Record<string, Stored> {
  return part === 'camera' && state.rig.isDriving && name in state.rig ? state.rig : singletonOf(state, part)
}

export function readField(state: State, target: Handle, part: string, name: string): Stored {
  if (!target) return holderOf(state, part, name)[name]
  const table = tableOf(state, part)
  return columnOf(table, name)[rowOf(table, target)]
}

function writeField(state: State, target: Handle, part: string, name: string, value: Stored): void {
  if (target) {
    const table = tableOf(state, part)
    columnOf(table, name)[rowOf(table, target)] = value
    state.stage.markStale(target)
  } else {
    holderOf(state, part, name)[name] = value
  }
}

/** Transitions of local state are kept apart, so that they do not disturb the order of the shared ones. */
function transitionsOf(state: State, target: Handle, part: string): Transitions {
  return componentOf(state, target, part).scope === 'local' ? state.pools.localTransition : state.pools.transition
}

/** Stops the transitions of a field, of a whole component, or of a whole entity, where they stand. */
export function stopTransitions(state: State, target: Handle, part?: string, name?: string): void {
  const { transition, localTransition, path } = state.pools
  stopIn(transition, target, part, name)
  stopIn(localTransition, target, part, name)
  const takesOverPath = !part || (part === 'position' && (name === 'x' || name === 'y' || name === 'z'))
  const row = takesOverPath ? rowAbout(path, target) : -1
  if (row >= 0) removeRow(path, row)
}

function stopIn(pool: Transitions, target: Handle, part?: string, name?: string): void {
  for (let row = pool.count - 1; row >= 0; row--) {
    if (pool.target[row] !== target) continue
    if ((!part || pool.part[row] === part) && (!name || pool.field[row] === name)) removeRow(pool, row)
  }
}

export function canTravel({ kind, isStepwise }: Field): boolean {
  return !isStepwise && (kind === 'number' || kind === 'color' || kind === 'date')
}

export function ticksOf(state: State, timing: Timing): number {
  return Math.round((timing.over ?? 0) * state.clock.tickRate)
}

/** The latest word on a field wins: it replaces any transition that the field is in. */
export function writePatch(state: State, target: Handle, part: string, patch: Data, timing: Timing): void {
  const ticks = ticksOf(state, timing)
  // In a fixed order, so that the order of keys in a file changes no hash.
  for (const name of Object.keys(patch).sort()) {
    const field = fieldOf(state, target, part, name)
    if (field.access === 'input') continue
    const value = encode(field, patch[name])
    stopTransitions(state, target, part, name)
    if (ticks === 0 || !canTravel(field)) {
      writeField(state, target, part, name, value)
      continue
    }
    const pool = transitionsOf(state, target, part)
    const row = addRow(pool)
    pool.target[row] = target
    pool.part[row] = part
    pool.field[row] = name
    pool.to[row] = value as number
    pool.ticks[row] = ticks
    pool.ease[row] = EASING_NAMES.indexOf(timing.ease ?? 'linear')
  }
}

function mixColors(from: number, to: number, share: number): number {
  let packed = 0
  for (let shift = 0; shift < 24; shift += 8) {
    packed |= Math.round(mix((from >> shift) & 255, (to >> shift) & 255, share)) << shift
  }
  return packed
}

/** In these fields 0 means "off". A transition to or from there travels by the value that looks the same. */
function valueWhileOff(state: State, part: string, name: string): number {
  if (part === 'viewpoint' && name === 'frameHeight') return (state.rig.isDriving ? state.rig : state.camera).height
  if (part === 'camera' && name === 'exposureLux') return state.eye.adaptedLux
  return part === 'light' && name === 'kelvin' ? 6500 : 0
}

export function advanceTransitions(state: State, pool: Transitions): void {
  for (let row = pool.count - 1; row >= 0; row--) {
    const target = pool.target[row]
    const part = pool.part[row]
    const name = pool.field[row]
    const whileOff = valueWhileOff(state, part, name)
    // Read only now, when what the field shows no longer depends on whether anyone has looked at it.
    if (pool.ticksDone[row] === 0) pool.from[row] = (readField(state, target, part, name) as number) || whileOff
    const isOver = ++pool.ticksDone[row] >= pool.ticks[row]
    const share = EASINGS[EASING_NAMES[pool.ease[row]]](pool.ticksDone[row] / pool.ticks[row])
    const blend = fieldOf(state, target, part, name).kind === 'color' ? mixColors : mix
    writeField(
      state,
      target,
      part,
      name,
      isOver ? pool.to[row] : blend(pool.from[row], pool.to[row] || whileOff, share),
    )
    if (isOver) removeRow(pool, row)
  }
}
