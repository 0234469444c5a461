import { SECONDS } from '../commands/check'
import { claimInForce } from '../commands/claims'
import { CommandDesk } from '../commands/desk'
import { spawn } from '../commands/entities'
import { CLAIMING, SMOOTHING, TIMING } from '../commands/verbs'
import { Playing } from '../components/effect'
import { checkAlone, checkKeys, checkPatch, checkValue, checked, isData, isInRange } from '../ecs/check'
import { type Component, choice, text, whole } from '../ecs/fields'
import { fail, quote } from '../errors'
import { EVENT_TYPES } from '../state/events'
import { checkScope } from '../state/hash'
import { GROUND, type State, createState } from '../state/state'
import { Loop } from './loop'
import { OPTION_FIELDS, type Settings, checkOptions } from './options'
import { createReading } from './reading'
import { startRecording } from './recorder'
import { writeSnapshot } from './snapshot/write'
import type { World, WorldOptions } from './types'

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

/** A new world has level asphalt, a dusk sky, and dry, calm, clear weather. */
export function createWorld(options: WorldOptions = {}): World {
  const keys = Object.keys(OPTION_FIELDS)
  return worldAround(newState(checked((faults) => checkOptions(checkKeys(options, keys, '', faults), faults))))
}

export function newState({ seed, tickRate, pace, maxDrops }: Settings): State {
  const state = createState(seed)
  Object.assign(state.clock, { tickRate, pace })
  state.rainBox.maxDrops = maxDrops
  spawn(state, { name: 'ground', ground: {}, wettable: { substance: 'asphalt' } }, GROUND)
  return state
}

function requireFunction(value: unknown, path: string): void {
  if (typeof value !== 'function') fail('bad-value', path, `${quote(value)} is not a function.`)
}

export function worldAround(state: State): World {
  const desk = new CommandDesk(state)
  const loop = new Loop(state, desk)
  const give = (command: object, known: Component, options: unknown = {}): void =>
    void desk.submit({ ...command, ...checked((faults) => checkPatch(known, options, '', faults)) })
  const timed = (command: object, timing: unknown): void => give(command, TIMING, timing)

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

    spawn: (description) => desk.submit({ spawn: description }) as number,
    set: (entity, patch, timing) => timed({ set: entity, to: patch }, timing),
    move(entity, x, y, z, options) {
      if (options === undefined) desk.move(entity, x, y, z)
      else give({ move: entity, to: { x: x ?? NaN, y: y ?? NaN, z: z ?? NaN } }, SMOOTHING, options)
    },
    despawn: (entity) => void desk.submit({ despawn: entity }),
    setWeather: (weather, timing) => timed({ weather }, timing),
    setSky: (sky, timing) => timed({ sky }, timing),
    setCamera: (camera, timing) => timed({ camera }, timing),
    setPace: (pace, timing) => timed({ pace }, timing),
    strike: (strike = {}) => void desk.submit({ strike }),
    defineEffect: (name, recipe) => void desk.submit({ defineEffect: name, recipe }),
    playEffect: (name, options) => give({ playEffect: name }, Playing, options),
    stopEffect: (id) => void desk.submit({ stopEffect: id }),
    disturb: (disturb) => void desk.submit({ disturb }),
    claim: (entity, options) => give({ claim: entity }, CLAIMING, options),
    release: (entity, options) => give({ release: entity }, CLAIMING, options),
    possess: (entity) => void desk.submit({ possess: entity }),
    apply: (command) => desk.submit(command),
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
