import { expect, test } from 'vitest'
import { darkWorld, shoot, studio } from './studio'
import { expectWithin, mean } from '../support/numbers'

const BLACK_WALL = { position: { z: -0.5 }, sprite: { width: 60, height: 30, color: '#000' } }

/** Rain under an even sky, before a black wall. */
function rainWorld(weather, options) {
  const world = darkWorld({ y: 5, height: 5, projection: 'oblique', exposureLux: 3 }, options)
  world.setSky({ townLux: 20, townColor: '#fff' })
  world.setWeather({ rainMmPerHour: 15, gustiness: 0, ...weather })
  world.spawn(BLACK_WALL)
  return world
}

function grey({ width, height, bytes }) {
  return Float32Array.from({ length: width * height }, (_, i) => bytes[4 * i + 1])
}

function meanLight(picture, left, right) {
  const values = []
  for (let row = 0; row < picture.height; row++) for (let x = left; x < right; x++) values.push(picture.light(x, row))
  return mean(values)
}

/** How much neighbouring pixels differ. Streaks add to it; haze does not. */
function grain(picture, left, right) {
  const steps = []
  for (let row = 0; row < picture.height; row++) {
    for (let x = left; x < right - 2; x++) steps.push(Math.abs(picture.light(x + 2, row) - picture.light(x, row)))
  }
  return mean(steps)
}

/** The shift, in pixels right and up, that best lays one frame over the next. */
function bestShift(before, after, width, height) {
  const [a, b] = [grey(before), grey(after)]
  const level = mean([...a])
  let best = { score: -Infinity }
  for (let dy = -12; dy <= 12; dy++) {
    for (let dx = -12; dx <= 12; dx++) {
      let score = 0
      for (let y = 12; y < height - 12; y++) {
        for (let x = 12; x < width - 12; x++)
          score += (a[y * width + x] - level) * (b[(y + dy) * width + x + dx] - level)
      }
      if (score > best.score) best = { score, dx, dy }
    }
  }
  return best
}

test.each([-4, 0, 4])('rain moves down, and with a wind of %i m/s', (windX) => {
  const world = rainWorld({ windX })
  const { shoot } = studio(world)
  world.step(60)
  const before = shoot()
  world.step(2)
  const { dx, dy } = bestShift(before, shoot(), 300, 200)
  // At 40 pixels a metre, two ticks at 3.5 to 7.5 m/s are 4.7 to 10 pixels; 90 % of 4 m/s is 4.8.
  expect(-dy).toBeGreaterThanOrEqual(4)
  expect(-dy).toBeLessThanOrEqual(10)
  expect(Math.abs(dx - 1.2 * windX)).toBeLessThanOrEqual(1)
})

test('rain is there on the first frame, as heavy as it will be', () => {
  const world = rainWorld({})
  const { shoot } = studio(world)
  const first = grain(shoot(), 0, 300)
  world.step(120)
  expectWithin(first, grain(shoot(), 0, 300), 0.35) // it comes in sheets about as wide as this frame
  world.setWeather({ rainMmPerHour: 0 })
  world.step(240)
  expect(first).toBeGreaterThan(10 * grain(shoot(), 0, 300))
})

test('neither the drop budget nor the quality changes how heavy it looks', () => {
  const light = (maxDrops, quality) => meanLight(shoot(rainWorld({}, { maxDrops }), { quality }), 0, 300)
  expectWithin(light(1500, 'low'), light(12_000, 'ultra'), 0.12)
})

test('rain is hidden by what stands before it', () => {
  const world = rainWorld({})
  world.spawn({ position: { x: -3, z: 7 }, sprite: { width: 6, height: 30, color: '#000' } })
  const picture = shoot(world)
  expect(meanLight(picture, 0, 130)).toBeLessThan(meanLight(picture, 170, 300) / 4)
})

test('rain is lit where it falls, in the colour of the lamp', () => {
  const world = rainWorld({})
  world.setSky({ townLux: 0 })
  world.spawn({
    position: { x: -2.5, y: 5.5, z: 0.5 },
    light: { lumens: 1500, color: '#0f0', range: 3, bulb: 0, glow: 0 },
  })
  const picture = shoot(world)
  const [red, green] = picture.rgbAt(-2.5, 5.5, 0.5, 25)
  expect(green).toBeGreaterThan(0.01)
  expect(red).toBeLessThan(green / 10)
  expect(picture.rgbAt(2.5, 5.5, 0.5, 25)[1]).toBeLessThan(green / 20)
})

test('no rain is drawn under a roof', () => {
  const world = rainWorld({})
  world.spawn({ position: { x: -5, y: 12 }, shelter: { width: 10, length: 30 } })
  world.step(10)
  const picture = shoot(world)
  expect(grain(picture, 0, 120)).toBeLessThan(grain(picture, 180, 300) / 8)
})

test('a lens widens and fades the streaks off its focus, and keeps their light', () => {
  const [sharp, blurred] = [0, 0.25].map((aperture) => {
    const world = rainWorld()
    world.setCamera({ aperture, focusZ: -20 })
    return shoot(world)
  })
  expectWithin(meanLight(blurred, 0, 300), meanLight(sharp, 0, 300), 0.06)
  expect(grain(blurred, 0, 300)).toBeLessThan(grain(sharp, 0, 300) / 2)
})

test('with no simulated drops at all, streaks make the rain as heavy', () => {
  const [none, many] = [0, 6000].map((maxDrops) => meanLight(shoot(rainWorld({}, { maxDrops })), 0, 300))
  expectWithin(none, many, 0.08)
})

test('the rain is as heavy at once after a teleport, a rise or a zoom, before any tick', () => {
  const world = rainWorld()
  world.spawn({ ...BLACK_WALL, position: { x: 5000, z: -0.5 } })
  world.step(2)
  const { shoot } = studio(world)
  const before = meanLight(shoot(), 0, 300)
  world.setCamera({ x: 5000 })
  expectWithin(meanLight(shoot(), 0, 300), before, 0.08)
  world.setCamera({ y: 20 })
  world.step()
  expectWithin(meanLight(shoot(), 0, 300), before, 0.08)
})

test('streaks and extinction agree: a bright wall is dimmed in step with its distance, across their border', () => {
  const depths = [-3, -5.5, -7, -12].map((z) => {
    const [clear, rainy] = [0, 300].map((rainMmPerHour) => {
      const world = darkWorld({ y: 20, height: 5, projection: 'oblique', slope: 0.01 }, { maxDrops: 1000 })
      world.setWeather({ rainMmPerHour })
      world.spawn({ position: { z }, sprite: { width: 60, height: 60, emissiveNits: 12 } })
      const { shoot } = studio(world, { quality: 'low' })
      // Over some seconds, since gusts bring the rain in sheets.
      return mean(Array.from({ length: rainMmPerHour ? 6 : 1 }, () => (world.step(90), meanLight(shoot(), 0, 300))))
    })
    return Math.log(clear / rainy) / (3.5 - z) // the rain begins 3.5 m before the street line
  })
  for (const perMeter of depths) expectWithin(perMeter, 0.000365 * 300 ** 0.63, 0.15)
})

test('in a pan, far rain slides less than near rain', () => {
  const shiftOf = (isFar) => {
    const world = rainWorld({ rainMmPerHour: 40 })
    world.setCamera({ projection: 'perspective', aspect: 3, aperture: 0 })
    world.despawn(world.query('sprite')[0])
    world.spawn({ position: { z: isFar ? -12 : 0 }, sprite: { width: 200, height: 200, color: '#000' } })
    // A high roof leaves only a slice of the rain.
    for (const z of isFar ? [-9 + 20, -11 - 20] : [3.2 + 20, 2.8 - 20])
      world.spawn({ position: { y: 30, z }, shelter: { width: 99, length: 40 } })
    world.step()
    const { shoot } = studio(world)
    const before = grey(shoot())
    world.setCamera({ x: 0.5 })
    const after = grey(shoot())
    const match = (shift) => mean([...after.subarray(0, -60).map((value, i) => -((value - before[i + shift]) ** 2))])
    const matches = Array.from({ length: 45 }, (_, shift) => match(shift))
    return matches.indexOf(Math.max(...matches))
  }
  // 20 pixels at the street line, times 12 / (12 - z).
  expectWithin(shiftOf(true), (20 * 12) / 22, 0.15)
  expectWithin(shiftOf(false), (20 * 12) / 9, 0.15)
})

test('rain is drawn under a cloud and not beside it', () => {
  const world = rainWorld({ rainMmPerHour: 0 })
  world.spawn({ position: { x: -10 }, cloud: { width: 20, edge: 1 } })
  const picture = shoot(world)
  expect(grain(picture, 190, 300)).toBeLessThan(grain(picture, 0, 110) / 8)
  expectWithin(meanLight(picture, 0, 110), meanLight(shoot(rainWorld()), 0, 110), 0.12)
})

test('heavy rain raises spray along the ground', () => {
  const lowOverHigh = (rainMmPerHour) => {
    const world = rainWorld({ rainMmPerHour })
    world.setCamera({ y: 1.5, height: 3, slope: 0.1 })
    world.set(world.query('sprite')[0], { position: { z: 3 }, wettable: { substance: 'cloth', waterMm: 3 } })
    const picture = shoot(world)
    const rowLight = (y) =>
      mean(Array.from({ length: 300 }, (_, column) => picture.light(column, picture.pixelOf(0, y, 3)[1])))
    return rowLight(0.4) / rowLight(2.5)
  }
  expect(lowOverHigh(60)).toBeGreaterThan(1.15 * lowOverHigh(2))
})

test("a caster's shadow falls on the rain", () => {
  const world = darkWorld({ y: 5, height: 5, projection: 'oblique', slope: 0.01, exposureLux: 10 })
  world.setWeather({ rainMmPerHour: 30, gustiness: 0 })
  world.spawn(BLACK_WALL)
  world.spawn({ position: { y: 12, z: 2 }, light: { lumens: 30_000, range: 30, glow: 0 } })
  world.spawn({ position: { x: -3, y: 9, z: 2 }, block: { width: 6, length: 9 } })
  const picture = shoot(world, { quality: 'low' })
  expect(meanLight(picture, 0, 120)).toBeLessThan(meanLight(picture, 180, 300) / 5)
})
