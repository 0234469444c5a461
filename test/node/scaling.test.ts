// What saves work in a large level must give what the long way gives.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createWorld, defineComponent, defineFeature, field, restoreWorld } from 'wetlight'
import { probe } from '../../bench/heap/run'
import { isAll } from '../../src/ecs/columns'
import { List } from '../../src/ecs/list'
import { chanceOf } from '../../src/math/noise'
import { Way, capsuleDistance, capsuleVisibility } from '../../src/physics/shadow'
import { seenPastCapsules } from '../../src/queries/capsule-shadows'
import { Filed, Strips } from '../../src/state/strips'
import { stateOf } from '../../src/world/surface'

const seed = Number(process.env.WETLIGHT_SEED ?? 3)
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100)
const itemsOf = (list) => list.items.slice(0, list.count)

test('a search by x and y finds all that overlaps, and nothing a metre away', () => {
  const span = (most) => fc.tuple(between(-40, 40), between(0, most)).map(([from, size]) => [from, from + size])
  const box = fc.tuple(fc.oneof(span(10), span(400)), span(20))
  const property = fc.property(fc.array(fc.tuple(fc.nat(15), box), { maxLength: 40 }), box, (moves, [xs, ys]) => {
    const [strips, found, boxes] = [new Strips(), new List(), new Map()]
    const items = Array.from({ length: 16 }, (_, i) => new Filed(i + 1))
    for (const [i, [x, y]] of moves) {
      strips.file(items[i], ...x, ...y)
      boxes.set(items[i], [x, y])
    }
    strips.find(...xs, found, ...ys)
    const meets = (a, b, gap) => a[0] <= b[1] + gap && b[0] <= a[1] + gap
    for (const [item, [x, y]] of boxes) {
      const times = itemsOf(found).filter((each) => each === item).length
      if (meets(x, xs, 0) && meets(y, ys, 0)) expect(times).toBe(1)
      if (!meets(x, xs, 0) || !meets(y, ys, 1)) expect(times).toBe(0)
    }
  })
  fc.assert(property, { seed, numRuns: 300 })
})

function seenPastEach(stage, way) {
  const { x, y, z, alongX, alongY, alongZ, radius } = way
  const near = new List()
  stage.capsules.find(x + Math.min(0, alongX) - (radius + 0.015), x + Math.max(0, alongX) + (radius + 0.015), near)
  return itemsOf(near)
    .filter((each) => capsuleDistance(each, x, y, z) >= 0)
    .filter((each) => capsuleDistance(each, x + alongX, y + alongY, z + alongZ) > 0)
    .reduce((share, each) => share * capsuleVisibility(each, way), 1)
}

test('capsules shade a way as if each along it were asked in turn, to the last bit', () => {
  const point = (reach) => fc.record({ x: between(-reach, reach), y: between(-reach, reach), z: between(-1, 1) })
  const figure = fc.record({
    at: point(9),
    rotationDeg: fc.oneof(between(0, 360), fc.constant(0)),
    // The longest are too wide for strips.
    height: fc.oneof({ weight: 30, arbitrary: between(0.1, 12) }, { weight: 1, arbitrary: between(200, 300) }),
    radius: between(0.02, 0.4),
  })
  const along = fc.oneof(
    point(12),
    point(1),
    point(12).map((to) => ({ ...to, z: 0 })),
    point(400),
  )
  const sources = fc.array(fc.tuple(along, fc.oneof(between(0, 2), fc.constant(0))), { minLength: 20, maxLength: 20 })
  let shaded = 0
  const property = fc.property(
    fc.array(figure, { maxLength: 120, size: 'max' }),
    fc.constantFrom(0, 1),
    point(9),
    sources,
    (figures, depth, from, all) => {
      const world = createWorld({ maxDrops: 0 })
      const handles = figures.map(({ at, rotationDeg, ...capsule }) =>
        world.spawn({ position: { ...at, z: at.z * depth, rotationDeg }, capsule }),
      )
      const { stage } = stateOf(world)
      all.forEach(([{ x, y, z }, radius], i) => {
        // An index that outlived one of these changes would be wrong.
        if (i < handles.length && i % 4 === 1) world.move(handles[i], figures[i].at.x, from.y, figures[i].at.z * depth)
        if (i < handles.length && i % 4 === 3) world.despawn(handles[i])
        world.step()
        const way = Object.assign(new Way(), from, { alongX: x, alongY: y, alongZ: z, radius })
        const expected = seenPastEach(stage, way)
        if (expected > 0 && expected < 1) shaded++
        expect(seenPastCapsules(stage, way)).toBe(expected)
      })
    },
  )
  fc.assert(property, { seed, numRuns: 200 })
  expect(shaded).toBeGreaterThan(500)
})

test('so they do in a throng, though the one that last hid a light has moved, gone or been rolled back', () => {
  const world = createWorld({ maxDrops: 0 })
  const spotOf = (i) => ({ x: 16 * chanceOf(i, 1) - 8, y: 20 * chanceOf(i, 2), z: 2 * chanceOf(i, 3) - 1 })
  const handles = Array.from({ length: 400 }, (_, i) => world.spawn({ position: spotOf(i), capsule: {} }))
  // Some start or end inside a capsule.
  const ways = Array.from({ length: 1500 }, (_, i) =>
    Object.assign(new Way(), spotOf(1000 + i), {
      alongX: spotOf(i).x / 3,
      alongY: (i % 5) - 2,
      alongZ: (i % 7) - 3,
      radius: (i % 3) / 5,
    }),
  )
  const bytes = world.snapshot('shared')
  const changes = [
    () => {},
    () => {},
    () => handles.forEach((handle, i) => world.move(handle, spotOf(i).x + 0.3, spotOf(i).y, spotOf(i).z)),
    () => handles.slice(0, 40).forEach((handle) => world.despawn(handle)),
    () => handles.slice(40, 80).forEach((handle) => world.set(handle, { capsule: null })),
    () => restoreWorld(bytes, { into: world, keepLocal: true }),
  ]
  const { stage } = stateOf(world)
  for (const change of changes) {
    change()
    world.step()
    expect(ways.map((way) => seenPastCapsules(stage, way))).toEqual(ways.map((way) => seenPastEach(stage, way)))
  }
  expect(stage.blockers.filter(Boolean).length).toBeGreaterThan(300)
})

/** A new world knows of nothing that has stood still, so one that is made anew for each tick takes no short cut. */
function expectAsIfNew(build, changes, ticks) {
  const world = createWorld({ maxDrops: 0, pace: 3000 })
  build(world)
  let renewed = restoreWorld(world.snapshot())
  for (let tick = 0; tick < ticks; tick++) {
    for (const each of [world, renewed]) {
      changes[tick]?.(each)
      each.step()
    }
    renewed = restoreWorld(renewed.snapshot())
    expect([tick, world.hash()]).toEqual([tick, renewed.hash()])
  }
}

test('steady emitters run as others do, through every kind of change', () => {
  const emitter = { layers: [{ rate: 5, life: 0.3 }] }
  const build = (world) => {
    world.setWeather({ windX: 9, gustiness: 0.8 })
    world.spawn({ name: 'cart' })
    for (const name of 'abcd') world.spawn({ name, parent: 'cart', emitter })
    world.spawn({ emitter: { layers: [] } })
    world.spawn({ emitter: { ...emitter, start: 0.5 } })
    world.spawn({ emitter: { ...emitter, stop: 0.5 } })
    world.spawn({ position: { y: 30 }, sprite: {}, airBody: { preset: 'leaf' }, emitter })
  }
  const changes = {
    20: (world) => world.move('cart', 1, 0, 0),
    30: (world) => world.set('b', { emitter: { on: false } }),
    40: (world) => world.despawn('a'),
    50: (world) => [world.despawn('c'), world.spawn({ emitter })],
    60: (world) => world.set('d', { emitter: { rate: 0.3 } }, { over: 0.1 }),
    75: (world) => world.move('cart', 30, 0, 0),
    90: (world) => world.set('b', { emitter: { on: true } }),
  }
  expectAsIfNew(build, changes, 160)
})

test('the ground gets its cells under a cloud that moves, comes or gives no rain', () => {
  const build = (world) => {
    world.spawn({ name: 'wet', cloud: { width: 4 } })
    world.spawn({ position: { x: 50 }, cloud: { width: 4, rainMmPerHour: 0 } })
  }
  const changes = {
    5: (world) => world.set('wet', { position: { x: 20 } }, { over: 0.2 }),
    30: (world) => world.spawn({ position: { x: -30 }, cloud: { width: 4 } }),
    40: (world) => [world.move('wet', 90, 0, 0), world.hash(), world.despawn('wet')],
  }
  expectAsIfNew(build, changes, 80)
})

test("in a system, rowOf is right in any order of asking, and after a table's last row has gone", () => {
  const Mark = defineComponent('mark', { value: field.number() })
  const seen = []
  const run = (world) => {
    const { mark } = world.components
    const owners = Array.from(mark.entity).slice(0, mark.count)
    const asked = [...world.query('position').slice(1), ...owners.toReversed()]
    seen.push([asked.map((entity) => mark.rowOf(entity)), asked.map((entity) => owners.indexOf(entity))])
  }
  const feature = defineFeature({ name: 'marking', components: [Mark], systems: [{ name: 'look', run }] })
  const world = createWorld({ features: [feature] })
  const handles = Array.from({ length: 6 }, () => world.spawn({ mark: {} }))
  for (const handle of [handles[5], handles[1]]) {
    world.step()
    world.set(handle, { mark: null })
  }
  world.step()
  expect(seen).toHaveLength(3)
  for (const [rows, expected] of seen) expect(rows).toEqual(expected)
})

test('so is a rowOf that the game has kept while the table grew, among handles whose low bits are alike', () => {
  const Mark = defineComponent('mark', { value: field.number() })
  let kept
  let checked = 0
  const run = ({ components: { mark } }) => {
    kept ??= mark.rowOf
    for (let row = 0; row < mark.count; row++, checked++)
      expect([kept(mark.entity[row]), mark.rowOf(mark.entity[row])]).toEqual([row, row])
  }
  const feature = defineFeature({ name: 'marking', components: [Mark], systems: [{ name: 'look', run }] })
  const world = createWorld({ features: [feature] })
  const spawnMarks = (count) =>
    Array.from({ length: 64 * count }, (_, i) => world.spawn(i % 64 ? {} : { mark: {} })).filter((_, i) => i % 64 === 0)
  const [first] = spawnMarks(4)
  world.step()
  spawnMarks(20)
  world.despawn(first)
  world.step()
  expect(checked).toBe(4 + 23)
})

test('of a tower, the storeys in the frame are submitted, and those that the wet ground mirrors', async () => {
  const storeys = async (...args) => (await probe('tower', ...args)) / 23
  // The frame is 12 m high. Up to three storeys more only come near it.
  const aloft = await storeys(200)
  expect([aloft >= 12, aloft <= 15]).toEqual([true, true])
  // From 9 m below the street line to 3 m above, so the ground mirrors 9 storeys.
  expect(await storeys(-3)).toBeGreaterThanOrEqual(9)
  expect(await storeys(-3, { weather: 'clear' })).toBeLessThanOrEqual(6)
})

test('with a pane, so are the storeys that it mirrors, and no more', async () => {
  const camera = { y: 200, height: 12, distance: 20, eyeHeight: 0.1, projection: 'perspective' }
  const withPane = (z) => probe('tower', 200, { camera, entities: [{ position: { z }, sprite: { reflectance: 0.5 } }] })
  const alone = await probe('tower', 200, { camera })
  expect(await withPane(0)).toBe(alone)
  // The image stands 1 m back, where the frame's top of 206 m is 216.3 m up.
  expect(((await withPane(-0.5)) - alone) / 23).toBe(10)
})

test('a long column is all one value only if no row differs, even by the sign of a zero', () => {
  for (const Kind of [Float64Array, Float32Array, Uint32Array, Uint8Array]) {
    for (const rows of [7, 129, 130, 143]) {
      for (let odd = 0; odd <= rows; odd++) {
        const column = new Kind(200)
        column[odd] = Kind.name.startsWith('Float') ? -0 : 1
        expect([Kind.name, rows, odd, isAll(column, rows, 0)]).toEqual([Kind.name, rows, odd, odd === rows])
      }
    }
  }
})
