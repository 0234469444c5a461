// Random commands, made from the field tables, so that a new component or field is covered without a change here.
import fc from 'fast-check'
import { WetlightError } from 'wetlight'
import { VERBS } from '../../src/commands/verbs'
import { COMPONENT_NAMES, ENTITY_COMPONENTS, SINGLETONS } from '../../src/components'
import { LAYERS } from '../../src/components/effect-layers'
import { WEATHER_PRESETS } from '../../src/components/weather'

const NAMES = ['a', 'b', 'ліхтар', '__proto__']

function numberIn({ min, max }, options = {}) {
  const [low, high] = [Math.max(min, -12), Math.min(max, Math.max(min, 0) + 12)]
  const usual = fc.integer({ min: 0, max: 1000 }).map((step) => Math.min(high, low + ((high - low) * step) / 1000))
  return options.isTame ? usual : fc.oneof({ weight: 30, arbitrary: usual }, fc.constantFrom(min, max))
}

const VALUES = {
  number: numberIn,
  whole: ({ min, max }) => fc.integer({ min, max: Math.min(max, min + 12) }),
  flag: () => fc.boolean(),
  choice: ({ choices }) => fc.constantFrom(...choices),
  color: () => fc.constantFrom('#000', '#FD9', '#3366cc'),
  text: () => fc.constantFrom('', 'x', '壁'),
  date: () => fc.constantFrom('2024-10-12T21:30:00Z', '2031-06-01T14:00+02:00'),
  list: ({ item }) => fc.array(patchOf(item), { maxLength: 2 }),
  points: () => fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { minLength: 3, maxLength: 5 }),
}

/** A few of these keys at a time. */
function someOf(model, most) {
  const entries = Object.entries(model).map(([key, value]) => fc.tuple(fc.constant(key), value))
  return entries.length > 0
    ? fc.array(fc.oneof(...entries), { maxLength: most }).map(Object.fromEntries)
    : fc.constant({})
}

const valuesOf = (fields, names) =>
  Object.fromEntries(names.map((name) => [name, VALUES[fields[name].kind](fields[name])]))
const patchOf = ({ fields, givenNames }) => someOf(valuesOf(fields, givenNames), 4)

const name = fc.constantFrom(...NAMES)
const entity = fc.oneof(name, fc.integer({ min: 1, max: 8 }))
const point = someOf(Object.fromEntries(['x', 'y', 'z'].map((key) => [key, numberIn({ min: -9, max: 9 })])), 3)
const over = numberIn({ min: 0, max: 0.6 }, { isTame: true })

function componentsOf(wrap) {
  const names = COMPONENT_NAMES.filter((part) => part !== 'ground')
  return someOf(
    {
      name,
      parent: entity,
      ...Object.fromEntries(names.map((part) => [part, wrap(patchOf(ENTITY_COMPONENTS[part]))])),
    },
    4,
  )
}

const layer = fc.oneof(...Object.entries(LAYERS).map(([kind, each]) => patchOf(each).map((all) => ({ kind, ...all }))))

/** The arguments that have checks of their own. Fields and components need no line here. */
const ARGUMENTS = {
  checkDescription: componentsOf((patch) => patch),
  checkEntityPatch: componentsOf((patch) => fc.option(patch)),
  checkEntity: entity,
  checkEntityOrNone: fc.option(entity),
  checkPoint: point,
  checkPath: fc.array(point, { minLength: 1, maxLength: 4 }),
  checkWeather: fc.oneof(fc.constantFrom(...Object.keys(WEATHER_PRESETS)), patchOf(SINGLETONS.weather)),
  checkSky: patchOf(SINGLETONS.sky),
  checkRecipe: fc.array(layer, { minLength: 1, maxLength: 3 }).map((layers) => ({ layers })),
  checkRecipeName: fc.constantFrom('impact', 'bonfire', '__proto__'),
  checkEffectId: fc.constantFrom('x', '壁'),
}

function argumentOf(argument) {
  if (typeof argument !== 'function') return argument.fields ? patchOf(argument) : VALUES[argument.kind](argument)
  if (!ARGUMENTS[argument.name]) throw new Error(`Add ${argument.name} to ARGUMENTS in test/support/commands.ts.`)
  return ARGUMENTS[argument.name]
}

function commandOf([verb, { value, oneOf = {}, options = {} }]) {
  const seconds = 'over' in options ? { over } : {}
  const parts = [
    fc.record({ [verb]: argumentOf(value) }, { noNullPrototype: true }),
    someOf({ ...valuesOf(options, Object.keys(options)), ...seconds }, 3),
    ...(Object.keys(oneOf).length > 0
      ? [fc.oneof(...Object.entries(oneOf).map(([key, each]) => fc.record({ [key]: argumentOf(each) })))]
      : []),
  ]
  const weight = { spawn: 4, set: 4, move: 3 }[verb] ?? 1
  return { weight, arbitrary: fc.tuple(...parts).map((all) => Object.assign({}, ...all)) }
}

export const command = fc.oneof(...Object.entries(VERBS).map(commandOf))

/** Commands, given between ticks or inside the next one, and then some ticks. */
export const turn = fc.record({
  commands: fc.array(command, { maxLength: 5 }),
  isInTick: fc.boolean(),
  ticks: fc.integer({ min: 0, max: 9 }),
})

/** Random commands are often refused, as a game's sometimes are. Returns whether this one was taken. */
export function tolerate(act) {
  try {
    act()
    return true
  } catch (error) {
    if ((error.errors ?? [error]).every((each) => each instanceof WetlightError)) return false
    throw error
  }
}

export function play(world, { commands, isInTick, ticks }) {
  const give = () => commands.forEach((each) => tolerate(() => world.apply(each)))
  if (isInTick) {
    const stop = world.on('tick', give)
    tolerate(() => world.step())
    stop()
  } else {
    give()
  }
  for (let i = 0; i < ticks; i++) tolerate(() => world.step())
}

/** Something of everything is under way in its first second. */
export const BUSY = {
  version: 1,
  maxDrops: 60,
  pace: 300,
  weather: 'downpour',
  entities: [
    { name: 'a', position: { z: 2 }, sprite: {}, wettable: {}, viewpoint: { followSeconds: 0.3 } },
    { parent: 'a', position: { y: 2 }, shelter: { shape: 'dome' } },
    { name: 'b', position: { x: 2, y: 3 }, light: {} },
    { position: { z: 3 }, water: {} },
    { parent: 'a', emitter: { preset: 'sparks', start: 0.1, stop: 0.4, once: true }, light: {} },
  ],
  timeline: [
    { at: 0, claim: 'a', smooth: true },
    { at: 0.05, move: 'a', path: [{ x: 3 }, { z: 4 }], over: 1, ease: 'inOut' },
    { at: 0.1, every: 0.2, set: 'b', to: { light: { dimmer: 0.2, color: '#f80' } }, over: 0.15 },
    { at: 0.2, every: 0.2, times: 5, set: 'b', to: { light: { dimmer: 1 } } },
    { at: 0.15, every: 0.25, times: 3, spawn: { water: {} } },
    { at: 0.3, weather: { windX: -5 }, over: 2 },
  ],
}
