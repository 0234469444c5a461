import { expect, test } from 'vitest'
import { expectWithin, mean } from '../support/numbers'
import { darkWorld, fill, shoot, studio } from './studio'

function snowy() {
  const world = darkWorld({ y: 5, height: 5, projection: 'oblique', exposureLux: 10 })
  world.setSky({ fixedLux: 20 })
  world.setWeather('snow')
  world.setWeather({ temperatureC: -8, windX: 4, hazeVisibility: 1e9 })
  return world
}

test('flakes are round, even in a wind', () => {
  const world = snowy()
  world.spawn({ sprite: { width: 60, height: 30, color: '#000' } })
  const picture = shoot(world, { quality: 'low' })
  const change = (dx, dy) => {
    const at = (i) => [i % 290, Math.floor(i / 290)]
    return mean(
      Array.from({ length: 290 * 190 }, (_, i) =>
        Math.abs(picture.light(...at(i)) - picture.light(at(i)[0] + dx, at(i)[1] + dy)),
      ),
    )
  }
  expect(change(2, 0)).toBeGreaterThan(0.01)
  expectWithin(change(0, 2), change(2, 0), 0.1)
})

test('snow shows on a transparent canvas, premultiplied', () => {
  const { bytes } = shoot(snowy(), { quality: 'low', transparent: true })
  const pixels = Array.from({ length: bytes.length / 4 }, (_, i) => bytes.subarray(4 * i, 4 * i + 4))
  expect(pixels.filter(([, , , alpha]) => alpha > 80).length).toBeGreaterThan(200)
  expect(pixels.filter(([, , , alpha]) => alpha < 30).length).toBeGreaterThan(pixels.length / 2)
  expect(pixels.filter(([, green, , alpha]) => green > alpha + 1)).toEqual([])
})

test('snow whitens the ground and the top edge of a sprite, and not its face', () => {
  const world = darkWorld({ y: 0.5, height: 3, projection: 'oblique' })
  world.setSky({ fixedLux: 40 })
  world.set('ground', { ground: { color: '#000' }, wettable: { snowMm: 10 } })
  world.spawn({ sprite: { color: '#000' }, wettable: { snowMm: 10 } })
  const picture = shoot(world)
  expect(Math.min(picture.at(1, 0, 1), picture.at(0, 0.97, 0, 0))).toBeGreaterThan(0.5)
  expect(picture.at(0, 0.6, 0)).toBeLessThan(0.06)
})

/** Black things under 10 cm of snow, before a black wall. */
function underSnow(...things) {
  const world = darkWorld({ y: 2, height: 3, projection: 'oblique' })
  world.setSky({ fixedLux: 40 })
  world.spawn({ position: { z: -0.1 }, sprite: { width: 9, height: 9, color: '#000' } })
  for (const { sprite, position } of things)
    world.spawn({ position, sprite: { color: '#000', ...sprite }, wettable: { snowMm: 10 } })
  return studio(world)
}

test.each([
  ['upright', { position: { y: 1 } }],
  ['flipped', { position: { y: 1 }, sprite: { flipX: true, flipY: true } }],
  ['on its side', { position: { x: 0.5, y: 1.5, rotationDeg: 90 } }],
  ['upside down', { position: { y: 2, rotationDeg: 180 } }],
])('snow stands on top of a sprite that is %s, no higher than it is deep', (_, box) => {
  const picture = underSnow(box).shoot()
  expect(picture.at(0, 2.035, 0, 0)).toBeGreaterThan(0.5)
  const bare = [2.13, 1.5, 1.02, 0.97].map((y) => picture.at(0, y, 0, 0))
  expect(Math.max(...bare, picture.at(-0.48, 1.5, 0, 0), picture.at(0.48, 1.5, 0, 0))).toBeLessThan(0.06)
})

test('no snow hangs over a wire, and it covers a face that its normal map pitches at 45°', () => {
  const { renderer, shoot } = underSnow(
    { position: { x: -1, y: 2 }, sprite: { height: 0.015 } },
    { position: { x: 1, y: 1 }, sprite: { normalImage: 'pitched' } },
  )
  renderer.setImage('pitched', fill('rgb(128 218 218)'))
  const picture = shoot()
  expect(Math.max(...[2.045, 2.06, 2.075, 2.09, 2.105].map((y) => picture.at(-1, y, 0, 0)))).toBeLessThan(0.06)
  expect(picture.at(1, 1.5, 0)).toBeGreaterThan(0.5)
})

test('deep snow reaches the bottom of the frame, and hides what is buried there', () => {
  const world = darkWorld({ y: 1, height: 8, eyeHeight: 2.5, distance: 12 })
  world.setSky({ fixedLux: 40 })
  world.set('ground', { wettable: { snowMm: 200 } })
  world.spawn({ position: { z: 6 }, sprite: { color: '#000' } })
  expect(shoot(world).at(0, 0.15, 6)).toBeGreaterThan(0.3)
})

test('the heaviest snow hides a wall as its extinction says, evenly and not in blots', () => {
  const world = darkWorld({ y: 20, height: 5, projection: 'oblique', distance: 6, exposureLux: 10 })
  world.setWeather({ rainMmPerHour: 300, temperatureC: -20, hazeVisibility: 1e9 })
  world.spawn({ sprite: { width: 60, height: 60, emissiveNits: 3 } })
  const rowOf = (picture) => Array.from({ length: 300 }, (_, column) => picture.light(column, 100))
  const row = rowOf(shoot(world))
  world.setWeather({ rainMmPerHour: 0 })
  world.step(900)
  // Stoelinga and Warner: 10.36 (300 / 3.6)^0.7776 per km.
  expectWithin(mean(row) / mean(rowOf(shoot(world))), Math.exp(-6 * 0.323), 0.2)
  expect(row.filter((light) => light < 0.5 * mean(row)).length).toBeLessThan(30)
})

test('a walker sinks in, and cuts a trail that stays until it is far out of view', () => {
  const world = darkWorld({ y: 0, height: 3, projection: 'oblique', slope: 0.7 })
  world.setSky({ fixedLux: 40 })
  world.setWeather({ temperatureC: -5, cloudCover: 1 })
  world.set('ground', { wettable: { snowMm: 20 } })
  const foot = world.spawn({
    position: { x: -1.5, z: 1 },
    sprite: { width: 0.4, color: '#000' },
    capsule: { radius: 0.08 },
  })
  const untrodden = shoot(world)
  world.set(foot, { position: { x: 1.5 } }, { over: 1 })
  world.step(61)
  // Its floor is a fifth of the 20 cm that lie round it.
  const trailShare = (picture) => picture.at(0, 0.06, 0.95, 3) / untrodden.at(0, 0.06, 0.95, 3)
  const picture = shoot(world)
  expect(picture.at(1.5, 0.02, 1, 0)).toBeGreaterThan(10 * picture.at(1.5, 0.4, 1))
  expect(trailShare(picture)).toBeLessThan(0.8)
  const after = (x) => {
    world.setCamera({ x })
    world.step(120)
    world.setCamera({ x: 0 })
    return trailShare(shoot(world))
  }
  expect(after(8)).toBeLessThan(0.8)
  expectWithin(after(500), 1, 0.02)
})

test('a frozen puddle is still, and white along its cracks', () => {
  const world = darkWorld({ y: -1, height: 2, projection: 'oblique', slope: 1 })
  world.setSky({ fixedLux: 40 })
  world.setWeather({ temperatureC: -5, windX: 8 })
  world.set('ground', { ground: { color: '#000' } })
  world.spawn({ position: { z: 1 }, water: { kind: 'pond', shape: 'rectangle', width: 4, length: 3 } })
  const before = shoot(world)
  world.disturb({ z: 1, depthMm: 100 })
  world.step(20)
  expect(shoot(world).differingBytes(before, 1)).toBe(0)
  const row = Array.from({ length: 300 }, (_, column) => before.light(column, 100)).sort((a, b) => a - b)
  expect(row[299]).toBeGreaterThan(2 * row[150])
})

/** The height of the snow's outline against a black wall, along the street line. */
function outline(prepare) {
  const world = darkWorld({ y: 0.5, height: 4, aspect: 3, projection: 'oblique', slope: 0.3 })
  world.setSky({ fixedLux: 40 })
  world.setWeather({ temperatureC: -5, cloudCover: 1, windX: 8, gustiness: 0 })
  world.set('ground', { ground: { farZ: -1, litter: 0 }, wettable: { snowMm: 30 } })
  world.spawn({ sprite: { width: 30, height: 9, color: '#000' } })
  prepare?.(world)
  const picture = shoot(world, { width: 600 })
  const heightAt = (x) => {
    let y = 0
    while (picture.at(x, y, 0, 0) > 0.15) y += 0.01
    return y
  }
  return { world, heightAt }
}

test("the ground's outline rises by ten times the melted depth, and by a drift as groundAt says", () => {
  const level = outline()
  const xs = Array.from({ length: 23 }, (_, i) => i / 2 - 5.5)
  expectWithin(mean(xs.map(level.heightAt)), 0.3, 0.15)
  const { world, heightAt } = outline((world) => world.spawn({ block: { width: 0.2, height: 1, length: 0.01 } }))
  for (const x of [-4, -1, 0.7, 2]) {
    const drawn = heightAt(x) / level.heightAt(x)
    expect(Math.abs(drawn - world.groundAt(x, 0).snowMm / 30), `at ${x}`).toBeLessThan(0.25)
  }
  expect(heightAt(0.7)).toBeGreaterThan(4 * heightAt(-1))
})
