import { SECONDS } from '../commands/check'
import { claimInForce } from '../commands/claims'
import { CommandDesk } from '../commands/desk'
import { spawn } from '../commands/entities'
import { checkAlone, checkKeys, checkValue, checked, isData, isInRange } from '../ecs/check'
import { choice, text, whole } from '../ecs/fields'
import { fail, quote, requireFunction } from '../errors'
import { assemble } from '../features/assemble'
import { EVENT_TYPES } from '../state/events'
import { checkScope } from '../state/hash'
import type { Kit, Manifest } from '../state/kit'
import { GROUND, type State, createState } from '../state/state'
import { createCommanding } from './commanding'
import { Loop } from './loop'
import { OPTION_FIELDS, type Settings, checkOptions } from './options'
import { createReading } from './reading'
import { startRecording } from './recorder'
import { writeSnapshot } from './snapshot/write'
import type { World } from './types'

const TICKS = whole('How many ticks to run.')
const EVENT = choice('A kind of event.', EVENT_TYPES)
const SYSTEM_NAME = text("A system's name.")

/** Registered, so that entries bundled apart still recognise each other's worlds. */
const LOOP = Symbol.for('wetlight.loop')

export function isWorld(value: unknown): value is World {
  return isData(value) && LOOP in value
}

export function loopOf(world: World): Loop {
  if (!isWorld(world))
    fail('bad-value', 'world', `${quote(world)} is not a world. Make one with createWorld or loadScenario.`)
  return (world as World & { [LOOP]: Loop })[LOOP]
}

/** For the renderer and the other entries. Users never see the state. */
export function stateOf(world: World): State {
  return loopOf(world).state
}

export function newWorld(builtIn: readonly Manifest[], options: unknown): World {
  const keys = [...Object.keys(OPTION_FIELDS), 'features']
  const [settings, features] = checked((faults) => {
    const given = checkKeys(options, keys, '', faults)
    return [checkOptions(given, faults), given.features] as const
  })
  return worldAround(newState(assemble(builtIn, features), settings))
}

export function newState(kit: Kit, { seed, tickRate, pace, maxDrops }: Settings): State {
  const state = createState(kit, seed)
  Object.assign(state.clock, { tickRate, pace })
  state.rainBox.maxDrops = maxDrops
  spawn(state, { name: 'ground', ground: {}, wettable: { substance: 'asphalt' } }, GROUND)
  return state
}

export function worldAround(state: State): World {
  const desk = new CommandDesk(state)
  const loop = new Loop(state, desk)

  const world: World = {
    ...createReading(state),
    get tick() {
      return state.clock.tick
    },
    get tickRate() {
      return state.clock.tickRate
    },
    get pace() {
      return state.clock.pace
    },
    get possessed() {
      return state.possession.body || undefined
    },
    get claimed() {
      const row = claimInForce(state)
      return row < 0 ? undefined : state.pools.claim.target[row]
    },
    get images() {
      return state.images
    },
    step(ticks = 1) {
      if (!isInRange(TICKS, ticks) || !Number.isInteger(ticks)) checkAlone(TICKS, ticks, 'step')
      loop.step(ticks)
    },
    advance(seconds) {
      if (!isInRange(SECONDS, seconds)) checkAlone(SECONDS, seconds, 'advance')
      return loop.advance(seconds)
    },

    ...createCommanding(desk, state.kit),
    has: (entity) => desk.has(entity),

    snapshot(scope = 'all') {
      loop.refuseInsideTick('snapshot')
      return writeSnapshot(state, checkScope(scope, 'snapshot'))
    },
    record: (options) => startRecording(loop, options),

    on(type, listener) {
      const known = checked((faults) => checkValue(EVENT, type, 'on', faults))
      requireFunction(listener, 'listener')
      return loop.addListener(known, listener)
    },
    addSystem(system) {
      // A system that is an instance of a class may keep its own fields beside these.
      const isPlain = !isData(system) || Object.getPrototypeOf(system) === Object.prototype
      if (isPlain) checked((faults) => checkKeys(system, ['name', 'after', 'run'], '', faults))
      const name = checked((faults) => checkValue(SYSTEM_NAME, system.name, 'name', faults))
      requireFunction(system.run, 'run')
      return loop.addSystem({ name, run: () => system.run(world) }, system.after)
    },
  }
  return Object.defineProperty(world, LOOP, { value: loop })
}
