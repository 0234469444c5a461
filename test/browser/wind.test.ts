import { expect, test } from 'vitest'
import { expectWithin, mean } from '../support/numbers'
import { darkWorld, fill, paint, shoot, studio } from './studio'

const PIXELS_PER_METER = 200 / 8
const BRIGHT = { unlit: true, color: '#fff' }
const PLAIN = { variety: 0, rootHeight: 0 }

function windy(windX, options) {
  const world = darkWorld({ y: 4, projection: 'oblique' }, options)
  world.setWeather({ windX, gustiness: 0 })
  world.set('ground', { ground: { color: '#000', litter: 0 } })
  return world
}

/** The x of the middle of what is bright at a height, in metres. */
function middleAt(picture, y, channel = 1) {
  const [, row] = picture.pixelOf(0, y, 0)
  const columns = Array.from({ length: 300 }, (_, i) => i).filter((i) => picture.light(i, row, channel) > 1)
  return (mean(columns) + 0.5 - 150) / PIXELS_PER_METER
}

function countOf({ bytes }, isCounted) {
  let count = 0
  for (let i = 0; i < bytes.length; i += 4) count += Number(isCounted(bytes[i], bytes[i + 1], bytes[i + 2]))
  return count
}

test('a trunk bends downwind like a beam, from a fixed foot, and half as far under snow', () => {
  const leans = (windX, snowMm) => {
    const world = windy(windX)
    const sprite = { ...BRIGHT, width: 0.4, height: 7 }
    world.spawn({ sprite, foliage: { ...PLAIN, part: 'trunk' }, wettable: { snowMm } })
    const picture = shoot(world)
    return [0.2, 3, 6].map((y) => middleAt(picture, y))
  }
  const [foot, middle, top] = leans(40, 0)
  expect(Math.abs(foot)).toBeLessThan(0.04)
  expect(top).toBeGreaterThan(0.5)
  expectWithin(top / middle, 4, 0.15)
  expect(leans(-40, 0)[2]).toBeLessThan(-0.5)
  expect(leans(0, 0)[2]).toBeCloseTo(0, 1)
  expectWithin(leans(40, 20)[2], top / 2, 0.1)
})

test('branches swing out of phase, and keep their leaves', () => {
  const world = windy(25)
  const trunk = world.spawn({ sprite: { color: '#000', height: 3 }, foliage: { ...PLAIN, part: 'trunk' } })
  const bare = { ...BRIGHT, width: 0.2, height: 3 }
  for (const [x, color] of [
    [-2, '#f00'],
    [2, '#00f'],
  ]) {
    const foliage = { ...PLAIN, part: 'branch' }
    const branch = world.spawn({ parent: trunk, position: { x, y: 2 }, sprite: { ...bare, color }, foliage })
    if (x > 0) continue
    const sprite = { ...bare, color: '#0f0', height: 0.5 }
    world.spawn({ parent: branch, position: { y: 3 }, sprite, foliage: { ...PLAIN, part: 'leaf' } })
  }
  const { shoot } = studio(world, { quality: 'low' })
  const apart = []
  for (let i = 0; i < 8; i++) {
    world.step(12)
    const picture = shoot()
    const { bytes } = picture
    const isPure = (at, channel) => bytes[at + channel] > 150 && bytes[at + ((channel + 1) % 3)] < 130
    const touches = (at) => isPure(at, 1) && [-2400, -2404, -2408, -8].some((by) => isPure(at + by, 0))
    expect(Array.from({ length: 300 * 200 }, (_, n) => 4 * n).some(touches)).toBe(true)
    apart.push(middleAt(picture, 3.8, 2) - middleAt(picture, 3.8, 0))
  }
  expect(Math.max(...apart) - Math.min(...apart)).toBeGreaterThan(0.15)
})

test('a leaf glows when lit from behind, but not where it is thick, and wood never does', () => {
  const world = windy(0)
  world.spawn({ position: { y: 4, z: -3 }, light: { lumens: 12_000, range: 30, bulb: 0, glow: 0 } })
  const spawn = (x, y, foliage) =>
    world.spawn({ position: { x, y }, sprite: { color: '#aaa' }, foliage: { ...PLAIN, ...foliage } })
  spawn(-1, 4.5, { part: 'leaf' })
  spawn(1, 4.5, { part: 'leaf', thicknessImage: 'half' })
  spawn(-1, 2.5, { part: 'leaf', thicknessImage: 'thick' })
  spawn(1, 2.5, { part: 'branch' })
  const { renderer, shoot } = studio(world)
  renderer.setImage('half', fill('#808080'))
  renderer.setImage('thick', fill('#fff'))
  const picture = shoot()
  const thin = picture.at(-1, 5, 0)
  expect(thin).toBeGreaterThan(0.2)
  expectWithin(picture.at(1, 5, 0), thin / 2, 0.15)
  expect(Math.max(picture.at(-1, 3, 0), picture.at(1, 3, 0))).toBeLessThan(0.1 * thin)
})

test("plants differ a little in colour, and their bases take the ground's", () => {
  const world = windy(0)
  world.setSky({ fixedLux: 60 })
  world.set('ground', { ground: { color: '#f00' } })
  const places = [-5, -3, -1, 1, 3, 5]
  for (const x of places)
    world.spawn({ position: { x }, sprite: { color: '#0c0', height: 4 }, foliage: { rootHeight: 2 } })
  const picture = shoot(world)
  const greens = places.map((x) => picture.at(x, 3, 0))
  expect(Math.max(...greens) / Math.min(...greens)).toBeGreaterThan(1.03)
  expect(Math.max(...greens) / Math.min(...greens)).toBeLessThan(1.15 / 0.85)
  const [red, green] = picture.rgbAt(1, 0.2, 0)
  expect(red).toBeGreaterThan(5 * green)
})

test('a body shows more or less of itself as it turns, and is darker wet', () => {
  const world = windy(0)
  world.setSky({ fixedLux: 60 })
  const sprite = { color: '#a00', width: 2, height: 2 }
  const leaf = world.spawn({ position: { y: 4 }, sprite, airBody: {} })
  const { shoot } = studio(world)
  const areas = [0, 45, 90, 135].map((rotationDeg) => {
    world.set(leaf, { position: { rotationDeg } })
    return countOf(shoot(), (red, green) => red > green + 30)
  })
  expect(Math.max(...areas)).toBeGreaterThan(1.5 * Math.min(...areas))
  expect(Math.max(...areas)).toBeLessThanOrEqual(1.1 * (2 * PIXELS_PER_METER) ** 2)
  world.set(leaf, { position: { rotationDeg: 45 * areas.indexOf(Math.max(...areas)) } })
  const dry = shoot().rgbAt(0, 4, 0)[0]
  world.set(leaf, { airBody: { wetness: 1 } })
  // An albedo of 0.402 falls to 0.243 (Lekner and Dorf).
  expectWithin(shoot().rgbAt(0, 4, 0)[0] / dry, 0.243 / 0.402, 0.06)
})

test('a body that lands on water rings it', () => {
  const pictures = [0, 1].map((leaves) => {
    const world = darkWorld({ y: 0, height: 3 })
    world.setSky({ sunAltitudeDeg: 20 })
    world.setCamera({ exposureLux: 30_000 })
    world.spawn({ position: { z: 1 }, water: { kind: 'pond', width: 3, length: 3, capacityMm: 300 } })
    if (leaves) world.spawn({ position: { y: 0.05, z: 1 }, airBody: {} })
    world.step(45)
    return shoot(world)
  })
  expect(pictures[1].differingBytes(pictures[0], 2)).toBeGreaterThan(30)
})

test("a gale's litter is plain leaves, or the game's own frames", () => {
  const world = windy(25)
  world.setSky({ fixedLux: 100 })
  world.setCamera({ y: 1.5, height: 3 })
  world.spawn({ position: { z: -1 }, sprite: { color: '#000', width: 30, height: 30 } })
  world.set('ground', { ground: { litter: 3 } })
  world.step(120)
  const { renderer, shoot } = studio(world)
  const counts = (picture) =>
    [0, 1, 2].map((c) =>
      countOf(picture, (...rgb) => rgb[c] > 1.3 * rgb[(c + 1) % 3] + 15 && rgb[c] > 1.3 * rgb[(c + 2) % 3] + 15),
    )
  expect(counts(shoot())[0]).toBeGreaterThan(100)
  const atlas = paint(64, 32, (context) => {
    Object.assign(context, { fillStyle: '#00f' }).fillRect(0, 0, 40, 32)
    Object.assign(context, { fillStyle: '#0f0' }).fillRect(48, 0, 16, 32)
  })
  const frames = { litterLeaf: { x: 0, y: 0, width: 16, height: 16 }, hero: { x: 48, y: 0, width: 16, height: 16 } }
  renderer.setImage('atlas', atlas, { frames })
  world.set('ground', { ground: { litterImage: 'atlas' } })
  const [, green, blue] = counts(shoot())
  expect(blue).toBeGreaterThan(100)
  expect(green).toBe(0)
})

test('rain that is not simulated leans more in a gust than in a lull, by as much as the wind blows harder', () => {
  const world = darkWorld({ y: 20, height: 2, projection: 'oblique', exposureLux: 5, aperture: 0 }, { maxDrops: 0 })
  world.setSky({ fixedLux: 40 })
  world.setWeather({ rainMmPerHour: 20, windX: 4, gustiness: 1, hazeVisibility: 1e9 })
  world.spawn({ sprite: { width: 900, height: 60, color: '#000' } })
  world.step()
  const windAt = (x) => world.windAt(x, 10, 0).x
  const places = Array.from({ length: 100 }, (_, x) => x).sort((a, b) => windAt(a) - windAt(b))
  const [lull, gust] = [places[0], places[99]]
  const { shoot } = studio(world)
  // How far to the side the picture is most like itself, eight rows lower.
  const leanAt = (x) => {
    world.setCamera({ x })
    const picture = shoot()
    const likeness = Array.from({ length: 16 }, (_, shift) => {
      let sum = 0
      for (let i = 0; i < 280 * 190; i++) {
        const [column, row] = [i % 280, Math.floor(i / 280)]
        sum += picture.light(column, row + 8) * picture.light(column + shift, row)
      }
      return sum
    })
    const peak = likeness.indexOf(Math.max(...likeness))
    const [before, at, after] = likeness.slice(peak - 1)
    return peak + (0.5 * (before - after)) / (before - 2 * at + after)
  }
  expect(windAt(gust)).toBeGreaterThan(1.4 * windAt(lull))
  expectWithin(leanAt(gust) / leanAt(lull), windAt(gust) / windAt(lull), 0.15)
})
