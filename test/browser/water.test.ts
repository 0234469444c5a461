import { describe, expect, test } from 'vitest'
import { expectWithin } from '../support/numbers'
import { darkWorld, paint, shoot, studio } from './studio'

const PUDDLE = { position: { z: 3.5 }, water: { width: 9, length: 8, waterMm: 20 } }
const glowing = (color, more) => ({ width: 1, height: 1, color, emissiveNits: 20, ...more })

describe.each(['perspective', 'oblique'])('in the %s projection', (projection) => {
  test('a red thing shows red in the puddle below it, mirrored about its own foot', () => {
    const world = darkWorld({ projection, y: 0 })
    world.spawn(PUDDLE)
    world.spawn({ position: { x: -1, z: 2.5 }, sprite: glowing('#f00', { height: 0.6 }) })
    world.spawn({ position: { x: 1, y: 0.8, z: 1 }, sprite: glowing('#00f', { height: 0.6 }) })
    const picture = shoot(world)
    const [red, green, blue] = picture.rgbAt(-1, -0.3, 2.5)
    expect(red).toBeGreaterThan(0.2)
    expect(green + blue).toBeLessThan(red / 10)
    expect(picture.rgbAt(-1, -0.85, 2.5)[0]).toBeLessThan(red / 8)
    // What hangs in the air is mirrored as far below the ground.
    expect(picture.rgbAt(1, -1.1, 1)[2]).toBeGreaterThan(8 * picture.rgbAt(1, -0.5, 1)[2])
  })
})

test("the mirror grows toward the horizon by Fresnel's law", () => {
  const mirrored = (slope) => {
    const world = darkWorld({ projection: 'oblique', y: 0, slope })
    world.spawn(PUDDLE)
    world.spawn({ sprite: glowing('#fff', { width: 6, height: 3, emissiveNits: 10 }) })
    return shoot(world).at(0, 0, 3)
  }
  // 15° and 30° from the surface: the exact shares are 0.2125 and 0.0597.
  expectWithin(mirrored(Math.tan(Math.PI / 12)) / mirrored(Math.tan(Math.PI / 6)), 0.2125 / 0.0597, 0.1)
})

test('a wet road mirrors a blur where a dry one mirrors next to nothing', () => {
  const [dry, wet] = [0, 1].map((waterMm) => {
    const world = darkWorld({ y: 0 })
    world.set('ground', { wettable: { waterMm } })
    world.spawn({ sprite: glowing('#f00', { width: 2, height: 2 }) })
    return shoot(world).rgbAt(0, -1, 0, 4)[0]
  })
  expect(wet).toBeGreaterThan(0.1)
  expect(dry).toBeLessThan(wet / 6)
})

test("a lamp's streak lies under it on a wet road, beyond the reach of its light", () => {
  const world = darkWorld({ y: 0, height: 10 })
  world.set('ground', { wettable: { waterMm: 1 } })
  world.spawn({ position: { x: 2, y: 2.5 }, light: { lumens: 2000, range: 1 } })
  const picture = shoot(world)
  expect(picture.at(2, -2.5, 0, 3)).toBeGreaterThan(0.1)
  expect(picture.at(-1, -2.5, 0, 3)).toBeLessThan(picture.at(2, -2.5, 0, 3) / 20)
})

test('wet brick darkens as a film makes it, and wet metal does not', () => {
  const ratio = (substance) => {
    const [dry, wet] = [0, 2].map((waterMm) => {
      const world = darkWorld()
      world.spawn({ position: { x: 3, y: 2, z: 2 }, light: { lumens: 20_000, bulb: 0, glow: 0 } })
      // Soaked but with no film, which would add glints and rivulets.
      const wet = substance === 'brick' ? { soakedMm: waterMm } : { waterMm }
      world.spawn({ sprite: { width: 9, height: 5, color: '#959595' }, wettable: { substance, ...wet } })
      return shoot(world).at(0, 2, 0)
    })
    return wet / dry
  }
  expectWithin(ratio('brick'), 0.171 / 0.3, 0.04) // #959595 is an albedo of 0.3
  expectWithin(ratio('metal'), 1, 0.03)
})

describe('rings', () => {
  const CAMERA = { projection: 'oblique', slope: 1, y: -1, height: 2, exposureLux: 15 }

  const STRIPED_WALL = { position: { z: -0.5 }, sprite: { width: 6, height: 5, image: 'stripes', emissiveNits: 30 } }

  /** Any slope of the water shifts the stripes that it mirrors. */
  function stripedStudio(world) {
    const set = studio(world)
    const stripes = paint(1, 100, (context) => {
      for (let y = 0; y < 100; y++) Object.assign(context, { fillStyle: y % 2 ? '#fff' : '#000' }).fillRect(0, y, 1, 1)
    })
    set.renderer.setImage('stripes', stripes)
    return set
  }

  /** A pond seen from 45° up, 100 pixels to the metre both ways, and how far it is from flat along z through its middle. */
  function pond(length) {
    const world = darkWorld(CAMERA)
    world.spawn(STRIPED_WALL)
    world.spawn({ position: { z: 1 }, water: { width: 2.6, length, waterMm: 20 } })
    const { shoot } = stripedStudio(world)
    const flat = shoot()
    return {
      world,
      dent: (x, z) => world.disturb({ x, z: 1 + z, radius: 0.05, depthMm: 12 }),
      unrest(ticks) {
        world.step(ticks)
        const picture = shoot()
        const at = (x, z) => Math.abs(picture.at(x, 0, 1 + z, 0) - flat.at(x, 0, 1 + z, 0))
        return (x, fromZ, toZ) =>
          Math.max(...Array.from({ length: Math.round((toZ - fromZ) * 100) }, (_, i) => at(x, fromZ + i / 100)))
      },
    }
  }

  test('a ring spreads at the speed of ripples, and leaves calm behind it', () => {
    const { dent, unrest } = pond(3)
    dent(0, 0)
    const early = unrest(6)
    expect(early(0, 0, 0.12)).toBeGreaterThan(0.03)
    expect(early(0, 0.25, 0.6)).toBeLessThan(0.008)
    unrest(50)
    const late = unrest(40) // 1.6 s at 0.23 m/s is 0.37 m
    expect(late(0, 0.28, 0.44)).toBeGreaterThan(2 * Math.max(late(0, 0, 0.12), late(0, 0.55, 0.8)))
  })

  test('two rings pass through each other', () => {
    const [pair, single] = [pond(3), pond(3)]
    for (const each of [pair, single]) each.dent(0, -0.1)
    pair.dent(0, 0.1)
    // The first ring is now 0.23 m wide and so beyond the second's centre, in the calm that the second has left.
    const [crossed, alone] = [pair, single].map(({ unrest }) => unrest(60)(0, 0.09, 0.16))
    expect(alone).toBeGreaterThan(0.012)
    expectWithin(crossed, alone, 0.5)
  })

  test('a ring returns from the rim', () => {
    const [narrow, wide] = [pond(0.5), pond(2.4)].map(({ dent, unrest }) => {
      dent(0, 0)
      unrest(40)
      return Math.max(...[30, 10, 10, 10].map((ticks) => unrest(ticks)(0, -0.05, 0.05)))
    })
    expect(narrow).toBeGreaterThan(2 * wide)
  })

  test('rain dents a puddle, alike however often it is drawn, and it calms afterwards', { tags: 'slow' }, () => {
    const world = darkWorld(CAMERA)
    world.spawn({ position: { z: 1 }, water: { width: 4, length: 3, waterMm: 20 } })
    world.spawn(STRIPED_WALL)
    world.set('ground', { wettable: { waterMm: 0 } })
    const [often, seldom] = [stripedStudio(world), stripedStudio(world)]
    const calm = often.shoot()
    seldom.shoot()
    world.setWeather({ rainMmPerHour: 15 })
    for (let tick = 0; tick < 60; tick += 3) {
      world.step(3)
      often.renderer.draw()
    }
    expect(often.shoot().differingBytes(seldom.shoot())).toBe(0)
    world.setWeather({ rainMmPerHour: 0 })
    world.step(3)
    while (world.stats.drops + world.stats.droplets > 0) world.step()
    expect(often.shoot().differingBytes(calm, 20)).toBeGreaterThan(5000)
    world.step(600)
    expect(often.shoot().differingBytes(calm, 20)).toBeLessThan(200)
  })
})
