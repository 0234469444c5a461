// What is solid, what is a floor and what gives shelter in a map that is seen from above.
import { describe, expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { createMixer } from 'wetlight/audio'
import { COURT, PATH, POND, ROOM, YARDS, planOf, townOf } from '../support/towns'

const RAIN = { rainMmPerHour: 10, temperatureC: 15 }
const floorOf = (world, ...point) => (({ y, substance }) => [y, substance])(world.floorAt(...point))

describe('a cell', () => {
  test.each([
    ['#', 2.5, 'brick'],
    ['H', 4, 'metal'],
    ['f', 1, 'wood'],
    ['w', 2.5, 'glass'],
  ])('of "%s" is solid up to %d m, over its own square alone, and its top is a floor', (cell, height, substance) => {
    const world = townOf(['ppp', 'ppp', `p${cell}p`, 'ppp'])
    expect([0.01, height - 0.01, height + 0.01].map((y) => world.solidAt(1.5, y, 2.5))).toEqual([true, true, false])
    const across = [-0.01, 0.01, 0.99, 1.01]
    expect(across.map((by) => world.solidAt(1 + by, 0.5, 2.5))).toEqual([false, true, true, false])
    expect(across.map((by) => world.solidAt(1.5, 0.5, 2 + by))).toEqual([false, true, true, false])
    for (const y of [height, 50]) expect(floorOf(world, 1.5, y, 2.5)).toEqual([height, substance])
  })

  test('under a roof is free, and its floor is the roof only from above that', () => {
    const world = townOf(YARDS)
    expect([0, 1, 2.4, 2.6].map((y) => world.solidAt(3.5, y, 3.5))).toEqual([false, false, false, false])
    expect([0, 2.4, 2.5, 9].map((y) => world.floorAt(3.5, y, 3.5).y)).toEqual([0, 0, 2.5, 2.5])
  })

  test("that is empty, or off the map, has the street's ground", () => {
    const world = townOf(['g.'])
    world.set('ground', { wettable: { substance: 'sand' } })
    expect([0.5, 1.5, -3].map((x) => floorOf(world, x, 1, 0.5)[1])).toEqual(['grass', 'sand', 'sand'])
  })

  test('of painted art is as high as the front of its walls, unless it has a height', () => {
    const world = townOf(['#H'])
    world.set('town', { tiles: { wallHeight: 1.5 } })
    expect([0.5, 1.5].map((x) => world.floorAt(x, 9, 0.5).y)).toEqual([1.5, 4])
  })
})

describe('a map', () => {
  test('lies at its position, with cells of its size, and moves', () => {
    const world = createWorld({ maxDrops: 0 })
    world.spawn(planOf(['..', '.f'], { size: 0.5 }, { position: { x: -10, y: 2, z: 500 } }))
    expect([500.4, 500.6, 500.9, 501.1].map((z) => world.floorAt(-9.25, 9, z).y)).toEqual([0, 3, 3, 0])
    expect([1.9, 2.1].map((y) => world.solidAt(-9.25, y, 500.75))).toEqual([false, true])
    world.move('town', -10, 0, -40)
    expect([500.75, -39.25].map((z) => world.floorAt(-9.25, 9, z).y)).toEqual([0, 1])
  })

  test('is scaled in height as in plan', () => {
    const world = createWorld({ maxDrops: 0 })
    world.spawn(planOf(['..', 'if'], {}, { position: { scale: 2 } }))
    expect([1, 3, 4.1].map((x) => world.floorAt(x, 9, 3.9).y)).toEqual([5, 2, 0])
  })

  test('that is laid over another gives the floor where it has one', () => {
    const world = townOf(['ppH'])
    world.spawn(planOf(['g.g'], {}, { name: 'lawn' }))
    expect([0.5, 1.5, 2.5].map((x) => floorOf(world, x, 9, 0.5)[1])).toEqual(['grass', 'stone', 'metal'])
  })

  test('that is overhead is walked under, and keeps the rain off', () => {
    const world = townOf(['ggg'], RAIN)
    world.spawn(planOf(['H.x'], { overhead: true }, { name: 'trees' }))
    expect([world.solidAt(0.5, 1, 0.5), floorOf(world, 0.5, 1, 0.5)]).toEqual([false, [0, 'grass']])
    expect([0.5, 1.5, 2.5].map((x) => world.rainAt(x, 1, 0.5))).toEqual([0, 10, 10])
    expect([3.9, 4.1].map((y) => world.rainAt(0.5, y, 0.5))).toEqual([0, 10])
  })

  test('follows edits at once', () => {
    const world = townOf(YARDS, RAIN)
    world.setTiles('town', { column: 3, row: 3, rows: ['pH'] })
    expect([world.rainAt(...ROOM), world.solidAt(4.5, 3.9, 3.5), world.rainAt(3.5, 0, 2.5)]).toEqual([10, true, 0])
    world.despawn('town')
    expect([world.solidAt(4.5, 1, 3.5), world.rainAt(3.5, 0, 2.5)]).toEqual([false, 10])
  })

  test('can be turned to the side and back', () => {
    const world = townOf(['#', '#'])
    const solids = () => [world.solidAt(0.5, 1, 1.5), world.solidAt(0.5, -1.5, 70) && !world.solidAt(5, -1.5, 70)]
    world.step()
    world.set('town', { tiles: { plane: 'side' } })
    expect(solids()).toEqual([false, true])
    world.step()
    world.set('town', { tiles: { plane: 'top' } })
    expect(solids()).toEqual([true, false])
  })
})

describe('rain', () => {
  test.each([0, 12])('falls in a courtyard and on a roof, and not in a room, in a wind of %i m/s', (windX) => {
    const world = townOf(YARDS, { ...RAIN, windX, windZ: windX })
    world.step()
    expect([PATH, COURT, [3.5, 2.5, 3.5], ROOM].map((point) => world.rainAt(...point))).toEqual([10, 10, 10, 0])
  })

  test('is kept off by a bare roof, which leaves the floor under it, and passes a grating', () => {
    const world = townOf(['ggg'], RAIN)
    world.spawn(planOf(['rx'], {}, { name: 'roof' }))
    expect([0.5, 1.5].map((x) => world.rainAt(x, 0, 0.5))).toEqual([0, 10])
    expect([1, 9].map((y) => floorOf(world, 0.5, y, 0.5))).toEqual([
      [0, 'grass'],
      [3, 'metal'],
    ])
  })
})

describe('a pond', () => {
  test('is as deep as its share of a cell, and bears ice in a frost', () => {
    const world = townOf(YARDS, { temperatureC: 15 })
    expect(world.floorAt(...POND)).toMatchObject({ y: 0, substance: 'water', waterMm: 500 })
    expect([POND, PATH].map((point) => world.waterAt(...point).surfaceY)).toEqual([0, -Infinity])
    world.setWeather({ temperatureC: -10 })
    world.step()
    expect(world.floorAt(...POND)).toMatchObject({ substance: 'ice', waterMm: 0 })
    expect(world.floorAt(...POND).friction).toBeLessThanOrEqual(0.1)
    expect(world.waterAt(...POND).surfaceY).toBe(-Infinity)
  })

  test('is found on a raised map, and not under its bed or beside it', () => {
    const world = townOf(['~'], { temperatureC: 15 })
    world.move('town', 0, 2, 0)
    expect(world.waterAt(0.5, 1.9, 0.5)).toMatchObject({ surfaceY: 2, depth: expect.closeTo(0.1) })
    expect(world.waterAt(0.5, 3, 0.5)).toMatchObject({ surfaceY: 2, depth: 0 })
    expect(world.waterAt(0.5, 1, 0.5).surfaceY).toBe(-Infinity)
    expect(world.waterAt(9, 2, 9).surfaceY).toBe(-Infinity)
  })
})

describe('sound', () => {
  function listening([x, y, z]) {
    const world = townOf(YARDS, RAIN)
    world.possess(world.spawn({ position: { x, y, z }, capsule: { height: 2, radius: 0.2 } }))
    return { world, mixer: createMixer(world) }
  }

  test('of rain is muffled in a room and drums on its roof, and is whole in a courtyard', () => {
    const [inside, court, outside] = [ROOM, COURT, PATH].map((point) => listening(point).mixer.read())
    expect([inside.cover, court.cover, outside.cover]).toEqual([1, 0, 0])
    expect(inside.cutoffHz).toBeLessThan(outside.cutoffHz / 10)
    expect(inside.layers.lightRain).toBeLessThan(outside.layers.lightRain / 2)
    expect([inside.layers.roofWood > 0, court.layers.roofWood, court.cutoffHz]).toEqual([true, 0, outside.cutoffHz])
  })

  test('of a fire is muffled by a house in the way, and not by one beside the way', () => {
    const mufflingFrom = (z) => {
      const { world, mixer } = listening([0.5, 0, z])
      mixer.addSource({ entity: world.spawn({ position: { x: 6.5, y: 1, z } }), sound: 'fire' })
      return mixer.read().sources[0].muffling
    }
    expect(mufflingFrom(7.5)).toBe(0)
    expect(mufflingFrom(3.5)).toBeGreaterThan(0.5)
  })
})
