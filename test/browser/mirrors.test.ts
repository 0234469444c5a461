// What water mirrors and shows of its bed, and wet ground place by place.
import { expect, test } from 'vitest'
import { expectWithin } from '../support/numbers'
import { withoutFloats } from './spies'
import { darkWorld, shoot, studio } from './studio'

const BASIN = { kind: 'pond', shape: 'rectangle', ragged: 0, width: 30, length: 10 }
const glowing = (color, more) => ({ width: 1, height: 1, color, emissiveNits: 20, ...more })
const red = (picture, ...point) => picture.rgbAt(...point)[0]

function pondWorld(water = {}, camera = {}) {
  const world = darkWorld({ y: 0, ...camera })
  world.spawn({ name: 'pond', position: { z: 5 }, water: { ...BASIN, ...water } })
  return world
}

test('hidden, not-mirrored and masked things are left out', () => {
  const world = pondWorld({ mirrorMask: 1 })
  const sprites = [{}, { opacity: 0 }, { mirrored: false }, { mirrorMask: 2 }]
  sprites.forEach((more, i) => world.spawn({ position: { x: 2 * i - 3 }, sprite: glowing('#f00', more) }))
  const picture = shoot(world)
  expect(sprites.map((_, i) => red(picture, 2 * i - 3, -0.5, 0) > 0.1)).toEqual([true, false, false, false])
})

test('a water can squash its mirror', () => {
  const world = pondWorld({ squash: 0.5 })
  world.spawn({ position: { y: 2 }, sprite: glowing('#f00') })
  const picture = shoot(world)
  expect(red(picture, 0, -1.25, 0)).toBeGreaterThan(10 * red(picture, 0, -2.5, 0))
})

test('water on a roof mirrors about its own level, and each level takes one picture', () => {
  const world = darkWorld({ y: 1, projection: 'oblique' })
  const { shoot, renderer } = studio(world)
  shoot()
  expect(renderer.stats.mirrors).toBe(0)
  for (const x of [-4, 0]) world.spawn({ position: { x, y: 3, z: 2.1 }, water: { ...BASIN, width: 3, length: 4 } })
  world.spawn({ position: { y: 3.5 }, sprite: glowing('#f00', { height: 0.5 }) })
  const picture = shoot()
  expect(renderer.stats.mirrors).toBe(1)
  expect(red(picture, 0, 2.25, 0)).toBeGreaterThan(5 * red(picture, 0, 2.75, 0))
})

test('50 puddles take as many draws as 2; out of view or removed, they cost nothing', () => {
  const world = darkWorld({ y: 0 })
  const { shoot, renderer } = studio(world)
  const statsNow = () => (shoot(), world.step(), shoot(), { ...renderer.stats })
  const none = statsNow()
  const add = (i) =>
    world.spawn({
      position: { x: (i % 10) - 5, z: 1 + Math.floor(i / 10) },
      water: { width: 0.8, length: 0.8, waterMm: 20 },
    })
  const puddles = [0, 1].map(add)
  const two = statsNow()
  for (let i = 2; i < 50; i++) puddles.push(add(i))
  expect(statsNow()).toMatchObject({ waters: 50, waveFields: 50, mirrors: 1, draws: two.draws })
  for (const puddle of puddles.slice(10)) world.despawn(puddle)
  expect(statsNow().waveFields).toBe(10)
  world.setCamera({ x: 100 })
  expect(statsNow()).toMatchObject({ waters: 0, waveFields: 0, mirrors: 0, draws: none.draws })
})

test('2 cm of pond water shows its bed, and a metre hides it', () => {
  const bedContrast = (capacityMm, medium = 'pond', more = {}) => {
    const [white, black] = ['#fff', '#000'].map((color) => {
      const world = pondWorld({ capacityMm, medium, ...more }, { projection: 'oblique', slope: 2, y: -10 })
      world.setSky({ fixedLux: 40 })
      world.set('ground', { ground: { color } })
      return shoot(world).rgbAt(0, 0, 5, 6)
    })
    return white.map((light, i) => light - black[i])
  }
  expect(bedContrast(20)[1]).toBeGreaterThan(0.3)
  expect(bedContrast(1000)[1]).toBeLessThan(0.015)
  // Clear water takes the red first: down at about 32° and up at 20° is 2.24 m, at 0.34 a metre against 0.0565.
  const [shallow, deep] = [bedContrast(20, 'clear'), bedContrast(1000, 'clear')]
  expectWithin(deep[0] / deep[1] / (shallow[0] / shallow[1]), Math.exp(-2.2 * (0.34 - 0.0565)), 0.06)
  const wine = bedContrast(500, 'own', { tint: '#f04040' })
  expect(wine[0]).toBeGreaterThan(5 * wine[1])
})

test('what the mirror brings in from above the frame is lit like the rest', () => {
  const world = pondWorld({}, { y: -3, projection: 'oblique', slope: 0.7, exposureLux: 5 })
  world.set('ground', { ground: { color: '#000' } })
  world.spawn({ sprite: { width: 30, height: 20 } })
  for (const y of [0.6, 5.6])
    world.spawn({ position: { x: y > 1 ? 3 : -3, y, z: 1.5 }, light: { lumens: 3000, range: 3, bulb: 0, glow: 0 } })
  const picture = shoot(world)
  expectWithin(picture.at(3, -5.6, 0), picture.at(-3, -0.6, 0), 0.15)
})

test('a shop window mirrors what stands before it, and a puddle shows that', () => {
  const world = pondWorld({}, { y: 0.5 })
  world.spawn({ sprite: { width: 8, height: 3, color: '#000', reflectance: 0.5 } })
  world.spawn({ position: { x: 2.4, y: 1, z: 3 }, sprite: glowing('#f00', { width: 0.6 }) })
  const picture = shoot(world)
  // Its image stands as far behind the glass, and the puddle turns the glass over.
  expectWithin(red(picture, 2.4, 1.5, -3), 0.5 * red(picture, 2.4, 1.5, 3), 0.15)
  expect(red(picture, 1.92, -1.8, 0)).toBeGreaterThan(10 * red(picture, -1.92, -1.8, 0))
})

test('a lamp is mirrored above white, and rain and its halo are in the mirror', () => {
  const world = pondWorld({}, { exposureLux: 10 })
  world.set('ground', { ground: { color: '#000' } })
  world.spawn({ position: { y: 2 }, light: { lumens: 3000, range: 4 } })
  const clear = shoot(world)
  expect(clear.bytes[4 * (clear.pixelOf(0, -2, 0)[1] * 300 + 150) + 1]).toBeGreaterThan(250)
  world.setWeather({ hazeVisibility: 60 })
  expect(shoot(world).at(0.9, -2, 0)).toBeGreaterThan(1.5 * clear.at(0.9, -2, 0))

  // Under a roof just over the water, so that no drop comes before it or disturbs it.
  const covered = pondWorld({}, { exposureLux: 3, projection: 'oblique', slope: 0.2, y: -1, height: 1.5 })
  covered.setSky({ townLux: 20 })
  covered.set('ground', { ground: { color: '#000' } })
  covered.spawn({ position: { z: -0.3 }, sprite: { width: 30, height: 30, color: '#000' } })
  covered.spawn({ position: { y: 0.05, z: 5 }, shelter: { width: 40, length: 10 } })
  const dry = shoot(covered)
  covered.setWeather({ rainMmPerHour: 60, gustiness: 0 })
  expect(shoot(covered).differingBytes(dry, 8)).toBeGreaterThan(2000)
})

function stripes(world) {
  for (let i = 0; i < 12; i++)
    world.spawn({ position: { y: 0.3 * i }, sprite: glowing('#fff', { width: 30, height: 0.15 }) })
  return world
}

test('wind ruffles a pond in patches, and feet make waves', () => {
  const world = stripes(pondWorld({ width: 4.6, length: 2.4 }, { y: -1.5, height: 2, projection: 'oblique' }))
  const { shoot } = studio(world)
  const calm = shoot()
  const foot = world.spawn({ position: { x: -1, z: 5 }, capsule: { height: 0.5, radius: 0.06 } })
  world.step()
  world.set(foot, { position: { x: 0 } }, { over: 0.5 })
  world.step(30)
  world.despawn(foot)
  expect(shoot().differingBytes(calm, 20)).toBeGreaterThan(1000)
  world.step(600)
  expect(shoot().differingBytes(calm, 20)).toBe(0)
  world.setWeather({ windX: 7 })
  expect(shoot().differingBytes(calm, 20)).toBeGreaterThan(3000)
})

test.each([10, 30])('300 mm/h and the hardest pushes do not blow the field up at %i ticks a second', (tickRate) => {
  const world = stripes(darkWorld({ y: -1, height: 2, projection: 'oblique' }, { tickRate }))
  world.spawn({ position: { z: 3 }, water: { ...BASIN, width: 1, length: 1 } })
  const { shoot, renderer } = studio(world, { quality: 'medium' })
  world.set('ground', { wettable: { substance: 'gravel', wetRate: 0 } })
  const calm = shoot()
  world.setWeather({ rainMmPerHour: 300 })
  for (let round = 0; round < 4; round++) {
    for (let i = 0; i < 50; i++) world.disturb({ z: 3, depthMm: 500 })
    world.step(10)
    renderer.draw()
  }
  world.setWeather({ rainMmPerHour: 0 })
  const pushed = shoot().differingBytes(calm, 15)
  expect(pushed).toBeGreaterThan(500)
  for (let second = 0; second < 15; second++) {
    world.step(tickRate)
    renderer.draw()
  }
  expect(shoot().differingBytes(calm, 15)).toBeLessThan(pushed / 20)
})

test('the patch under an awning, natural puddles and a polygon are drawn where groundAt has them', () => {
  const world = darkWorld({ projection: 'oblique', slope: 1, y: -5 }, { maxDrops: 0 })
  world.setSky({ fixedLux: 40 })
  world.set('ground', { ground: { color: '#999', hollows: 0.3 }, wettable: { waterMm: 1, pooledMm: 20 } })
  world.spawn({ position: { x: -4, y: 2, z: 3 }, shelter: { width: 3, length: 3 } })
  world.spawn({
    position: { x: 2, z: 6 },
    water: {
      waterMm: 20,
      outline: [
        [0, 0],
        [3, 0],
        [3, 1],
        [1, 1],
        [1, 2.5],
        [0, 2.5],
      ],
    },
  })
  const picture = shoot(world)
  expect(picture.at(-4, 0, 3, 4)).toBeGreaterThan(1.3 * picture.at(-4, 0, 7, 4))

  // A black floor shows only its mirror, which is sharpest and so brightest in standing water.
  world.set('ground', { ground: { color: '#000' }, wettable: { waterMm: 0, soakedMm: 0 } })
  const black = shoot(world)
  const points = Array.from({ length: 900 }, (_, i) => [(i % 30) * 0.37 - 5.5, 1.5 + Math.floor(i / 30) * 0.24])
  const depthsRound = (x, z) =>
    [
      [0, 0],
      [0.5, 0],
      [-0.5, 0],
      [0, 0.5],
      [0, -0.5],
    ].map(([dx, dz]) => world.groundAt(x + dx, z + dz).standingMm)
  const wet = points.filter(([x, z]) => depthsRound(x, z)[0] > 4).map(([x, z]) => black.at(x, 0, z, 0))
  const dry = points.filter(([x, z]) => Math.max(...depthsRound(x, z)) === 0).map(([x, z]) => black.at(x, 0, z, 0))
  expect(wet.length).toBeGreaterThan(50)
  expect(Math.min(...wet)).toBeGreaterThan(3 * dry.sort()[dry.length >> 1])
})

test.each(['perspective', 'oblique'])(
  'light follows uneven ground, and a hill hides what is behind it (%s)',
  (projection) => {
    const world = darkWorld({ projection, y: 20.5, eyeHeight: 8 })
    world.set('ground', {
      ground: {
        color: '#fff',
        farZ: -6,
        profile: [
          [-30, 20],
          [-1, 20],
          [4, 22],
          [4.1, 20],
          [30, 20],
        ],
      },
      wettable: { substance: 'gravel' },
    })
    world.spawn({ position: { x: 1, y: 24, z: 1 }, light: { lumens: 4000, bulb: 0, glow: 0 } })
    world.spawn({ position: { x: 3, y: 20, z: -1 }, sprite: glowing('#f00', { height: 0.8 }) })
    // The eye stands on the mean of the ground, and z = 0 maps 1:1 whatever that is.
    const picture = shoot(world, { quality: 'ultra' })
    const expected = (x, y, slope) =>
      (world.lightAt(x, y, 0).lux * (24 - y - slope * (1 - x))) / Math.hypot(x - 1, y - 24, 1) / Math.hypot(1, slope)
    expectWithin(
      picture.at(2, 21.2, 0, 2) / picture.at(-2, 20, 0, 2),
      expected(2, 21.2, 0.4) / expected(-2, 20, 0),
      0.1,
    )
    const [r, g] = picture.rgbAt(3, 20.4, -1)
    expectWithin(r, g, 0.05)
  },
)

test('rivulets run down a wet wall, in the colour of what lights them', () => {
  const world = darkWorld({ y: 2, height: 2, projection: 'oblique', slope: 0.01 })
  world.spawn({ position: { x: 4, y: 2, z: 4 }, light: { color: '#0f0', lumens: 30_000, bulb: 0, glow: 0 } })
  world.spawn({ sprite: { width: 8, height: 6, color: '#000' }, wettable: { substance: 'brick', waterMm: 2 } })
  const { shoot } = studio(world)
  const before = shoot()
  const row = Array.from({ length: 300 }, (_, column) => [0, 1].map((channel) => before.light(column, 100, channel)))
  const threads = row.filter(([, green], i) => green > 0.02 + Math.max(row[i - 3]?.[1] ?? 9, row[i + 3]?.[1] ?? 9))
  expect(threads.length).toBeGreaterThan(4)
  expect(threads.length).toBeLessThan(40)
  for (const [redLight, green] of threads) expect(redLight).toBeLessThan(green / 10)
  world.step(15)
  expect(shoot().differingBytes(before, 6)).toBeGreaterThan(300)
})

test('without float targets a plainer picture is drawn, with its mirror and with rings', () => {
  const world = stripes(pondWorld({}, { y: -0.5, height: 3, projection: 'oblique' }))
  const full = shoot(world)
  const plain = studio(world, { canvas: withoutFloats() })
  const calm = plain.shoot()
  expect(plain.renderer.stats).toMatchObject({ floatTargets: false, waveFields: 0 })
  for (const y of [0.37, -0.37]) expectWithin(calm.at(0, y, 0), full.at(0, y, 0), 0.1)
  world.setWeather({ rainMmPerHour: 15 })
  expect(plain.shoot().differingBytes(calm, 30)).toBeGreaterThan(2000)
})
