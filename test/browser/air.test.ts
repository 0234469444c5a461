// Fog, glow and the sky, as drawn.
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { expectWithin, mean } from '../support/numbers'
import { darkWorld, shoot, studio } from './studio'

const FLAT = { projection: 'oblique', slope: 0.01 }
const glowing = { width: 40, height: 20, emissiveNits: 12 }

function integrate(from, to, valueAt) {
  const point = (share) => from.map((start, i) => start + (to[i] - start) * share)
  return (
    mean(Array.from({ length: 500 }, (_, i) => valueAt(...point((i + 0.5) / 500)))) *
    Math.hypot(...from.map((start, i) => to[i] - start))
  )
}

test('what is seen through leaning banks is what the integral of visibilityAt leaves', () => {
  const world = darkWorld({ y: 4 })
  world.spawn({ sprite: glowing })
  const clear = shoot(world)
  world.spawn({
    position: { x: -2 },
    fog: { visibility: 30, hasEdge: true, edgeDeg: 30, ease: 6, lean: 0.5, top: 6, softness: 4 },
  })
  world.spawn({ fog: { visibility: 60, top: 3.5, softness: 2 } })
  const foggy = shoot(world)
  for (const [x, y] of [
    [-4, 1.5],
    [0, 2],
    [4, 1.5],
    [3, 4],
    [-3, 6],
  ]) {
    const depth = integrate([x, y, 0], [0, 3, 12], (...point) => 3.912 / world.visibilityAt(...point))
    expectWithin(foggy.unbloomedAt(x, y, 0) / clear.unbloomedAt(x, y, 0), Math.exp(-depth), 0.03)
  }
})

test('a walker in waist-high fog is lost below the belt and sharp above', () => {
  const world = darkWorld({ y: 1, height: 4 })
  world.spawn({ position: { z: 2 }, sprite: { ...glowing, width: 0.5, height: 1.8 } })
  const clear = shoot(world)
  world.spawn({ fog: { visibility: 2, top: 1, softness: 0.2 } })
  const foggy = shoot(world)
  expect(foggy.at(0, 0.5, 2)).toBeLessThan(0.1 * clear.at(0, 0.5, 2))
  expectWithin(foggy.at(0, 1.4, 2), clear.at(0, 1.4, 2), 0.03)
})

test("far things fade into the horizon's light, and the thickest fog is finite", () => {
  const world = darkWorld({ y: 3 })
  world.setSky({ fixedLux: 30 })
  world.setWeather({ hazeVisibility: 100 })
  world.spawn({ position: { x: -100, z: -400 }, sprite: { width: 200, height: 90, color: '#000' } })
  const { shoot } = studio(world)
  expectWithin(shoot().at(-50, 20, -400), shoot().at(50, 20, -400), 0.03)
  world.spawn({ fog: { visibility: 0.5, top: 100_000, softness: 0.001, hasEdge: true, ease: 0.001, lean: -100 } })
  world.spawn({ position: { y: 3, z: 11.9 }, light: {} })
  const { bytes } = shoot()
  expect(bytes.reduce((least, byte) => Math.min(least, byte))).toBeGreaterThan(100)
})

function lampInMist(more = {}) {
  const world = darkWorld({ ...FLAT, y: 8, exposureLux: 4 })
  world.setWeather({ hazeVisibility: 400 })
  world.spawn({ position: { y: 8 }, light: { lumens: 4000, range: 6, bulb: 0, ...more } })
  return world
}

test.each(['physical', 'smooth'])(
  "the glow of a %s lamp is lightAt summed along the eye's way, on any screen",
  (falloff) => {
    const world = lampInMist({ falloff })
    const extinction = 3.912 / 400
    for (const height of [200, 400]) {
      const picture = shoot(world, { width: 1.5 * height, height, quality: 'ultra' })
      for (const [x, y] of [
        [1.5, 8],
        [0, 9.5],
        [-2, 6.5],
      ]) {
        const sum = integrate([x, y, -6], [x, y, 6], (...point) => world.lightAt(...point).lux)
        expectWithin(
          picture.unbloomedAt(x, y, 0),
          (((1.15 / 4) * extinction * sum) / 4) * Math.exp(-12 * extinction),
          0.06,
        )
      }
    }
  },
)

test('a game can scale the glow', () => {
  const world = lampInMist()
  const plain = shoot(world).at(2, 8, 0)
  world.setCamera({ glow: 2 })
  expectWithin(shoot(world).at(2, 8, 0), 2 * plain, 0.03)
})

test.each([
  ['capsule', { position: { x: 0, y: 6.7 }, capsule: { height: 0.6, radius: 0.3 } }],
  ['block', { position: { y: 6.8 }, block: { width: 0.6, height: 0.2, length: 3 } }],
])('at high quality a %s cuts a shaft through fog', (_, caster) => {
  const world = lampInMist({ lumens: 1000 })
  world.setWeather({ hazeVisibility: 40 })
  world.spawn(caster)
  const share = (picture) => picture.at(0, 5.5, 0) / picture.at(2.5, 8, 0)
  expect(share(shoot(world))).toBeLessThan(0.8)
  expectWithin(share(shoot(world, { quality: 'medium' })), 1, 0.05)
})

function skyWorld(sky, weather = {}, camera = {}) {
  const world = createWorld({ maxDrops: 0 })
  world.setSky({ townLux: 0, ...sky })
  world.setWeather(weather)
  world.setCamera({ y: 11, height: 16, eyeHeight: 3, aspect: 1.5, ...camera })
  return world
}

/** The place on z = 0 that shows a bearing, measured up and to the right from straight ahead. */
function toward(altitudeDeg, rightDeg) {
  const [altitude, right] = [altitudeDeg, rightDeg].map((degrees) => (degrees * Math.PI) / 180)
  return [12 * Math.tan(right), 3 + (12 * Math.tan(altitude)) / Math.cos(right), 0]
}

test('the sun stands at its bearing, and deep fog hides it', () => {
  const sky = { sunAltitudeDeg: 25, sunAzimuthDeg: 200, facingDeg: 0, discScale: 4 }
  const contrast = (picture) => picture.at(...toward(25, 20), 0) / picture.at(...toward(25, -20), 0)
  expect(contrast(shoot(skyWorld(sky)))).toBeGreaterThan(5)
  expectWithin(contrast(shoot(skyWorld(sky, { hazeVisibility: 20 }))), 1, 0.05)
})

test("a sunset is warm low down on the sun's side, and noon is blue", () => {
  const warmth = (sunAltitudeDeg, ...point) => {
    const [red, , blue] = shoot(skyWorld({ sunAltitudeDeg, sunAzimuthDeg: 0 })).rgbAt(...toward(...point))
    return red / blue
  }
  expect(warmth(1, 3, 12)).toBeGreaterThan(1.5)
  expect(warmth(1, 45, 12)).toBeLessThan(0.8)
  expect(warmth(70, 15, 12)).toBeLessThan(0.6)
})

test('the moon is lit on the side toward the sun', () => {
  // First quarter, low in the south at dusk: the sun is to the right.
  const world = skyWorld(
    { utc: '2024-10-10T19:00:00Z', latitudeDeg: 35, facingDeg: 0, discScale: 20 },
    {},
    { darkestLux: 1 },
  )
  const { moonAltitudeDeg, moonAzimuthDeg, moonFraction } = world.sky
  expect(moonFraction).toBeCloseTo(0.5, 1)
  const picture = shoot(world)
  const [left, right] = [-3, 3].map((off) => picture.at(...toward(moonAltitudeDeg, moonAzimuthDeg - 180 + off)))
  expect(right).toBeGreaterThan(2 * left)
})

test('stars appear as the sky darkens, follow the seed, and hide behind cloud', () => {
  const stars = (sunAltitudeDeg, weather, seed) => {
    const world = createWorld({ seed })
    world.setSky({ sunAltitudeDeg, townLux: 0 })
    world.setWeather(weather ?? {})
    world.setCamera({ y: 11, height: 16, darkestLux: 0.02 })
    const { bytes, width } = shoot(world, { width: 600, height: 400 })
    const found = []
    for (let at = 4 * width * 9 + 1; at < bytes.length - 16; at += 4)
      if (bytes[at] > Math.max(bytes[at - 12], bytes[at + 12]) + 12) found.push(at)
    return found
  }
  const [day, dusk, night] = [10, -9, -30].map((altitudeDeg) => stars(altitudeDeg))
  expect(day).toEqual([])
  expect(dusk.length).toBeGreaterThan(0)
  expect(night.length).toBeGreaterThan(4 * dusk.length)
  expect(stars(-30, {}, 'other')).not.toEqual(night)
  expect(stars(-30, { cloudCover: 1 })).toEqual([])
})

test('a rainbow stands 42° from the point opposite the sun, red outside, and only in rain', () => {
  const sky = { sunAltitudeDeg: 15, sunAzimuthDeg: 180 }
  const picture = shoot(skyWorld(sky, { rainMmPerHour: 3 }, { exposureLux: 100_000 }), {
    width: 600,
    height: 400,
    quality: 'low',
  })
  const altitudes = Array.from({ length: 80 }, (_, i) => 23 + i / 10)
  const peakOf = (picture, channel) => {
    const lights = altitudes.map((altitude) => picture.rgbAt(...toward(altitude, 0))[channel])
    return altitudes[lights.indexOf(Math.max(...lights))] + 15
  }
  expect(peakOf(picture, 0)).toBeCloseTo(42.4, 0)
  expect(peakOf(picture, 2)).toBeCloseTo(40.9, 0)
  expect(peakOf(shoot(skyWorld(sky)), 0)).toBeLessThan(39)
})

test('cloud shadows lie on the ground where lightAt has them', () => {
  const world = skyWorld(
    { sunAltitudeDeg: 89 },
    { cloudCover: 0.5 },
    { projection: 'oblique', slope: 1, y: -60, height: 100, exposureLux: 150_000 },
  )
  world.set('ground', { ground: { color: '#ccc' } })
  const picture = shoot(world)
  const points = Array.from({ length: 24 }, (_, i) => [(i % 6) * 22 - 55, 0, 25 + Math.floor(i / 6) * 22])
  const luxes = points.map((point) => world.lightAt(...point).lux)
  const scale = mean(points.map((point) => picture.at(...point))) / mean(luxes)
  expect(Math.max(...luxes)).toBeGreaterThan(2 * Math.min(...luxes))
  points.forEach((point, i) => expectWithin(picture.unbloomedAt(...point) / scale, luxes[i], 0.15))
})

test('colour drains toward blue-grey in very dim light', () => {
  const [bright, dim] = [100, 0.005].map((fixedLux) => {
    const world = darkWorld({ y: 5, exposureLux: fixedLux })
    world.setSky({ fixedLux })
    world.spawn({ sprite: { width: 40, height: 20, color: '#d60' } })
    return shoot(world).rgbAt(0, 5, 0)
  })
  expect(bright[2] / bright[0]).toBeLessThan(0.02)
  expect(dim[2] / dim[0]).toBeGreaterThan(0.6)
})

test('lamps vanish at noon, and several in a downpour do not blow out', () => {
  const street = (sunAltitudeDeg, weather, lumens) => {
    const world = createWorld({ maxDrops: 1000 })
    world.setSky({ sunAltitudeDeg })
    world.setWeather(weather)
    world.spawn({ sprite: { width: 40, height: 20, color: '#999' }, wettable: {} })
    for (const x of [-6, -3, 0, 3, 6]) world.spawn({ position: { x, y: 4, z: 1.5 }, light: { lumens, bulb: 0 } })
    return shoot(world, { quality: 'low' })
  }
  expect(street(50, 'clear', 6000).differingBytes(street(50, 'clear', 0), 2)).toBe(0)
  const greens = street(-30, 'downpour', 12_000).bytes.filter((_, i) => i % 4 === 1)
  expect(greens.filter((byte) => byte > 250).length / greens.length).toBeLessThan(0.01)
  expect(mean([...greens])).toBeGreaterThan(60)
})
