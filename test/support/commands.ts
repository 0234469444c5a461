// Random commands, made from the field tables, so that a new component or field is covered without a change here.
import fc from 'fast-check'
import { WetlightError } from 'wetlight'
import { LAYERS } from '../../src/components/effect-layers'
import { TileKind } from '../../src/components/tiles'
import { WEATHER_PRESETS } from '../../src/components/weather'
import { clamp } from '../../src/math/scalar'
import { sectionsOf } from '../../src/state/hash'
import { stateOf } from '../../src/world/surface'
import { kit } from './kit'

const NAMES = ['a', 'b', 'ліхтар', '__proto__']

function numberIn({ min, max }, options = {}) {
  const [low, high] = [Math.max(min, -12), Math.min(max, Math.max(min, 0) + 12)]
  const usual = fc.integer({ min: 0, max: 1000 }).map((step) => Math.min(high, low + ((high - low) * step) / 1000))
  return options.isTame ? usual : fc.oneof({ weight: 30, arbitrary: usual }, fc.constantFrom(min, max))
}

const tileRows = (characters, most) =>
  fc.tuple(fc.integer({ min: 1, max: most }), fc.integer({ min: 1, max: most })).chain(([columns, rows]) => {
    const row = fc.string({ unit: fc.constantFrom(...characters), minLength: columns, maxLength: columns })
    return fc.array(row, { minLength: rows, maxLength: rows })
  })

/** Fields of plain data have checks of their own. Most of these kinds have a name for every cell. */
const DATA = {
  checkKinds(values) {
    const kind = patchOf(values, TileKind)
    return fc.oneof({ weight: 4, arbitrary: fc.record({ '#': kind, 1: kind }) }, fc.record({ '#': kind }))
  },
  checkRows: () => tileRows('..#1', 3),
  checkCells: () => fc.constantFrom([0, 1, 1, 0], [1, 1], '#*4', '0*2 1 # 0*2', '0*2'),
}

function dataOf({ check }, values) {
  if (!DATA[check.name]) throw new Error(`Add ${check.name} to DATA in test/support/commands.ts.`)
  return DATA[check.name](values)
}

/** Cells in a form that is whole, which keys picked one by one seldom are. */
const cellsOf = (most) =>
  fc.oneof(
    fc.record({ rows: tileRows('..#1', most) }),
    fc.record({ columns: fc.constant(2), cells: DATA.checkCells() }),
  )

const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all))

const USUAL = {
  data: dataOf,
  number: numberIn,
  whole: ({ min, max }) => fc.integer({ min, max: Math.min(max, min + 12) }),
  flag: () => fc.boolean(),
  choice: ({ choices }) => fc.constantFrom(...choices),
  color: () => fc.constantFrom('#000', '#FD9', '#3366cc'),
  text: () => fc.constantFrom('', 'x', '壁'),
  date: () => fc.constantFrom('2024-10-12T21:30:00Z', '2031-06-01T14:00+02:00'),
  list: ({ item }, values) => fc.array(patchOf(values, item), { maxLength: 2 }),
  points: () => fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { minLength: 3, maxLength: 5 }),
}

const endOf = ({ min, max }) => fc.constantFrom(min, max)

/** Mostly the ends of each range, and zero and next to it where a range has them. */
const EXTREME = {
  ...USUAL,
  number: (field) =>
    fc.oneof(
      endOf(field),
      endOf(field),
      numberIn(field),
      fc.constantFrom(0, 1e-30).map((value) => clamp(value, field.min, field.max)),
    ),
  whole: (field) => fc.oneof(endOf(field), USUAL.whole(field)),
  date: () => fc.constantFrom('0001-01-01T00:00:00Z', '9999-12-31T23:59:59Z', '2024-06-21T12:00:00Z'),
}

/** A few of these keys at a time. */
function someOf(model, most) {
  const entries = Object.entries(model).map(([key, value]) => fc.tuple(fc.constant(key), value))
  return entries.length > 0
    ? fc.array(fc.oneof(...entries), { maxLength: most }).map(Object.fromEntries)
    : fc.constant({})
}

const valuesOf = (values, fields, names) =>
  Object.fromEntries(names.map((name) => [name, values[fields[name].kind](fields[name], values)]))

function patchOf(values, component) {
  const { fields, givenNames } = component
  const some = someOf(valuesOf(values, fields, givenNames), 4)
  if (component !== kit.components.tiles) return some
  const required = fc.record(valuesOf(values, fields, ['size', 'kinds']), { requiredKeys: ['kinds'] })
  return fc.oneof(some, merged(required, cellsOf(6)))
}

const name = fc.constantFrom(...NAMES)

/** An emitter that removes itself within five ticks, and its entity too unless that is more. */
export const brief = fc.constantFrom(0.02, 0.05).map((life) => ({ once: true, layers: [{ burst: 1, life }] }))
const over = numberIn({ min: 0, max: 0.6 }, { isTame: true })

/** The arguments that have checks of their own. Fields and components need no line here. */
function argumentsOf(values, entities, reach) {
  const entity = fc.oneof(name, fc.integer({ min: 1, max: entities }))
  const point = someOf(Object.fromEntries(['x', 'y', 'z'].map((key) => [key, values.number(reach[key])])), 3)
  const layer = fc.oneof(
    ...Object.entries(LAYERS).map(([kind, each]) => patchOf(values, each).map((all) => ({ kind, ...all }))),
  )
  const parts = kit.componentNames.filter((part) => part !== 'ground')
  const componentsOf = (wrap) =>
    someOf(
      {
        name,
        parent: entity,
        ...Object.fromEntries(parts.map((part) => [part, wrap(patchOf(values, kit.components[part]))])),
      },
      4,
    )
  return {
    checkDescription: fc.oneof(
      { weight: 3, arbitrary: componentsOf((patch) => patch) },
      fc.record({ name, emitter: brief }),
      fc.record({ position: point, tiles: patchOf(values, kit.components.tiles) }),
    ),
    checkEntityPatch: componentsOf((patch) => fc.option(patch)),
    checkEntity: entity,
    checkEntityOrNone: fc.option(entity),
    checkPoint: point,
    checkPath: fc.array(point, { minLength: 1, maxLength: 4 }),
    checkWeather: fc.oneof(fc.constantFrom(...Object.keys(WEATHER_PRESETS)), patchOf(values, kit.singletons.weather)),
    checkSky: patchOf(values, kit.singletons.sky),
    checkRecipe: fc.array(layer, { minLength: 1, maxLength: 3 }).map((layers) => ({ layers })),
    checkRecipeName: fc.constantFrom('impact', 'bonfire', '__proto__'),
    checkEffectId: fc.constantFrom('x', '壁'),
  }
}

function commandOf([verb, { value, oneOf = {}, options = {} }], values, special) {
  function argumentOf(argument) {
    if (typeof argument !== 'function')
      return argument.fields ? patchOf(values, argument) : values[argument.kind](argument, values)
    if (!special[argument.name]) throw new Error(`Add ${argument.name} to argumentsOf in test/support/commands.ts.`)
    return special[argument.name]
  }
  const seconds = 'over' in options ? { over } : {}
  const parts = [
    fc.record({ [verb]: argumentOf(value) }, { noNullPrototype: true }),
    someOf({ ...valuesOf(values, options, Object.keys(options)), ...seconds }, 3),
    ...(Object.keys(oneOf).length > 0
      ? [fc.oneof(...Object.entries(oneOf).map(([key, each]) => fc.record({ [key]: argumentOf(each) })))]
      : []),
  ]
  const weight = { spawn: 4, set: 4, move: 3 }[verb] ?? 1
  return { weight, arbitrary: merged(...parts) }
}

function commandsOf(values, entities, reach) {
  const special = argumentsOf(values, entities, reach)
  const edit = merged(fc.record({ setTiles: fc.constant('level'), column: fc.nat(6), row: fc.nat(3) }), cellsOf(2))
  const change = fc.record({
    set: fc.constant('level'),
    to: fc.record({ tiles: patchOf(values, kit.components.tiles) }),
  })
  const others = Object.entries(kit.verbs).map((entry) => commandOf(entry, values, special))
  return fc.oneof(...others, { weight: 2, arbitrary: edit }, change)
}

const NEAR = { min: -9, max: 9 }
export const command = commandsOf(USUAL, 8, { x: NEAR, y: NEAR, z: NEAR })
const extremeCommand = commandsOf(EXTREME, 18, kit.components.position.fields)

/** Commands, given between ticks or inside the next one, and then some ticks. */
export const turn = fc.record({
  commands: fc.array(command, { maxLength: 5 }),
  isInTick: fc.boolean(),
  ticks: fc.integer({ min: 0, max: 9 }),
})

/** Takes what a world already has to the ends of its ranges, and leaves it where it stands, in sight. */
export function extremeChanges(world) {
  const parts = kit.componentNames.filter((part) => part !== 'position')
  const changeOf = (part) => (set) =>
    patchOf(EXTREME, kit.components[part]).map((patch) => ({ set, to: { [part]: patch } }))
  return fc.tuple(...parts.flatMap((part) => [...world.query(part)].map(changeOf(part))))
}

export const extremeTurn = fc.record({
  commands: fc.array(extremeCommand, { minLength: 6, maxLength: 6 }),
  isInTick: fc.boolean(),
  ticks: fc.integer({ min: 0, max: 3 }),
})

/** The fields of a world's state that hold a NaN or an infinity, and the queries that answer with one. */
export function notFinite(world) {
  const isBad = (value) => typeof value === 'number' && !Number.isFinite(value)
  const fields = sectionsOf(stateOf(world), 'all').flatMap(({ definition, count, columns }) =>
    Object.keys(definition.fields)
      .filter((_, i) => columns[i].slice(0, count).some(isBad))
      .map((field) => `${definition.name}.${field}`),
  )
  const answers = {
    lightAt: world.lightAt(0, 1, 2).lux,
    rainAt: world.rainAt(0, 1, 2),
    windAt: world.windAt(0, 1, 2).x,
    frictionAt: world.frictionAt(0, 2),
    floorAt: world.floorAt(0, 1, 2).friction,
  }
  return [...fields, ...Object.keys(answers).filter((query) => isBad(answers[query]))]
}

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

/** The same among tiles: a ledge, a slope and a pit, with a lift over them. */
export const BUSY_LEVEL = {
  ...BUSY,
  camera: { projection: 'side' },
  entities: [
    ...BUSY.entities,
    {
      name: 'level',
      position: { x: -4, y: 3 },
      tiles: {
        kinds: { '#': {}, 1: { shape: 'slope', substance: 'grass' } },
        rows: ['.##.....', '........', '......1#', '####.###', '####.###'],
      },
    },
    { name: 'lift', position: { y: 4 }, tiles: { size: 0.5, kinds: { '#': { shape: 'platform' } }, rows: ['###'] } },
    { position: { x: -2.5, y: 3.2 }, sprite: {}, airBody: { preset: 'leaf' } },
  ],
  timeline: [...BUSY.timeline, { at: 0.02, move: 'lift', to: { x: 3 }, over: 1 }],
}

/** The same from above: a room, a path and a pond, with an awning that moves over them. */
export const BUSY_TOWN = {
  ...BUSY,
  camera: { projection: 'top', y: 0, z: 2 },
  entities: [
    ...BUSY.entities,
    {
      name: 'level',
      position: { x: -4, z: -1 },
      tiles: {
        plane: 'top',
        kinds: { '#': {}, 1: { height: 0, substance: 'soil' }, i: { height: 0, roof: 2.5 }, '~': { water: 1 } },
        rows: ['####1111', '#ii#11.#', '#i##1111', '111111~~', '1..111~~'],
      },
    },
    { name: 'lift', tiles: { plane: 'top', size: 0.5, overhead: true, kinds: { '#': {} }, rows: ['###'] } },
    { position: { x: -2.5, y: 2.7 }, sprite: {}, airBody: { preset: 'leaf' } },
  ],
  timeline: [...BUSY.timeline, { at: 0.02, move: 'lift', to: { x: 3, z: 2 }, over: 1 }],
}

/** Where a property begins: on the street, or in a level that is seen from the side or from above. */
export const busy = fc.constantFrom(BUSY, BUSY_LEVEL, BUSY_TOWN)
