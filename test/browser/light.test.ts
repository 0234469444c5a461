import { describe, expect, test } from 'vitest'
import { expectWithin } from '../support/numbers'
import { darkWorld, fill, shoot, studio } from './studio'

const WALL = { sprite: { width: 40, height: 20 } }
const UNSEEN = { bulb: 0, glow: 0 }

/** What one lux on white looks like, from a wall that glows as brightly as 20 lux would make it. */
function lightPerLux(camera) {
  const world = darkWorld({ ...camera, y: 8 })
  world.spawn({ sprite: { ...WALL.sprite, emissiveNits: 20 / Math.PI } })
  return shoot(world).at(0, 8, 0) / 20
}

describe.each(['perspective', 'oblique'])('in the %s projection', (projection) => {
  test.each([
    { shape: 'point', lumens: 4000 },
    { shape: 'cone', lumens: 2000, aimX: 0.2, aimZ: -1, coneDeg: 130, softness: 0.6, spill: 0.2 },
    { shape: 'area', lumens: 1200, aimZ: -1, width: 2, height: 1, range: 7 },
  ])('the drawn light of %j equals lightAt', (light) => {
    const world = darkWorld({ projection, y: 4 })
    const lamp = { x: -0.5, y: 4, z: 3 }
    world.spawn(WALL)
    world.spawn({ position: lamp, light: { ...light, ...UNSEEN } })
    const picture = shoot(world, { quality: 'ultra' })
    const scale = lightPerLux({ projection })
    for (const [x, y] of [
      [-0.5, 4],
      [1.5, 4.5],
      [-2.5, 2.5],
      [0, 6],
      [2, 2.5],
    ]) {
      const cosine = lamp.z / Math.hypot(x - lamp.x, y - lamp.y, lamp.z)
      // Bloom moves a few per cent of the light from the bright middle outward.
      expectWithin(picture.at(x + 0.02, y + 0.02, 0) / scale, world.lightAt(x + 0.04, y + 0.04, 0).lux * cosine, 0.045)
    }
  })

  test.each([-1, 1])('the shadow lies opposite a lamp on side %i, on the ground and up the wall', (side) => {
    const world = darkWorld({ projection })
    world.spawn(WALL)
    world.set('ground', { ground: { color: '#fff' } })
    world.spawn({ position: { x: 2 * side, y: 2.5, z: 4.5 }, light: { lumens: 5000, ...UNSEEN } })
    const open = shoot(world)
    world.spawn({ position: { z: 2.5 }, capsule: { height: 2.2, radius: 0.35 } })
    const shaded = shoot(world)
    const share = (...point) => shaded.at(...point) / open.at(...point)
    expect(share(-1.2 * side, 0, 1.3)).toBeLessThan(0.2)
    expect(share(-2.5 * side, 0.8, 0)).toBeLessThan(0.2)
    expect(share(1.2 * side, 0, 3.7)).toBeGreaterThan(0.95)
    expect(share(2.5 * side, 0.8, 0)).toBeGreaterThan(0.95)
  })
})

test('a drawn penumbra is as soft as lightAt says', () => {
  const lamp = { position: { y: 3, z: 6 }, light: { lumens: 12_000, sourceRadius: 0.6, range: 20, ...UNSEEN } }
  const [open, shaded] = [darkWorld({ y: 3 }), darkWorld({ y: 3 })]
  for (const world of [open, shaded]) [WALL, lamp].forEach(world.spawn)
  shaded.spawn({ position: { z: 3 }, capsule: { height: 6, radius: 0.6 } })
  const [openPicture, shadedPicture] = [shoot(open), shoot(shaded)]
  const shares = [0.9, 1.22, 1.5].map((x) => {
    const share = shaded.lightAt(x, 3, 0).lux / open.lightAt(x, 3, 0).lux
    expect(Math.abs(shadedPicture.at(x, 3, 0) / openPicture.at(x, 3, 0) - share)).toBeLessThan(0.05)
    return share
  })
  expect(shares.map((share) => Math.round(share * 2))).toEqual([0, 1, 2])
})

test('a sprite is not shaded by its own capsule', () => {
  const world = darkWorld()
  world.spawn({ position: { y: 1, z: 5 }, light: { lumens: 3000, ...UNSEEN } })
  const body = world.spawn({ position: { z: 2 }, sprite: { height: 2 } })
  const bare = shoot(world).at(0, 1, 2)
  world.set(body, { capsule: { height: 2, radius: 0.4 } })
  expect(bare).toBeGreaterThan(0.3)
  expectWithin(shoot(world).at(0, 1, 2), bare, 0.01)
})

test('a lamp does not light what stands far behind it', () => {
  const world = darkWorld()
  world.spawn({ position: { y: 2, z: 1.5 }, light: { lumens: 1500, ...UNSEEN } })
  world.spawn({ position: { x: -1.5 }, sprite: { width: 2, height: 4 } })
  world.spawn({ position: { x: 4, z: -20 }, sprite: { width: 5, height: 9 } })
  const picture = shoot(world)
  expect(picture.at(4, 3, -20)).toBeLessThan(picture.at(-1.5, 2, 0) / 50)
})

test('a normal map turns a surface toward the lamp or away, and flips with the sprite', () => {
  const world = darkWorld()
  world.spawn({ position: { x: 4, y: 1, z: 3 }, light: { lumens: 6000, ...UNSEEN } })
  const wall = world.spawn({ sprite: { width: 2, height: 2 } })
  const { renderer, shoot } = studio(world)
  const flat = shoot().at(0, 1, 0)
  renderer.setImage('to the right', fill('rgb(204 128 230)')) // the normal (0.6, 0, 0.8)
  world.set(wall, { sprite: { normalImage: 'to the right' } })
  // The lamp is toward (0.8, 0, 0.6), so the cosine goes from 0.6 to 0.96, or to 0 when flipped.
  expectWithin(shoot().at(0, 1, 0) / flat, 1.6, 0.05)
  world.set(wall, { sprite: { flipX: true } })
  expect(shoot().at(0, 1, 0) / flat).toBeLessThan(0.08)
})

test('a normal map turns with its sprite', () => {
  const world = darkWorld({ y: 3 })
  world.spawn({ position: { y: 7, z: 3 }, light: { lumens: 6000, ...UNSEEN } })
  const wall = world.spawn({ position: { x: 1, y: 3, rotationDeg: 90 }, sprite: { width: 2, height: 2 } })
  const { renderer, shoot } = studio(world)
  const flat = shoot().at(0, 3, 0)
  renderer.setImage('to the right', fill('rgb(204 128 230)')) // a quarter turn makes the normal (0, 0.6, 0.8)
  world.set(wall, { sprite: { normalImage: 'to the right' } })
  expectWithin(shoot().at(0, 3, 0) / flat, 1.6, 0.05)
})

test('the glow in the air is brightest at the lamp, round, and stronger in mist', () => {
  const [thin, thick] = [0.94, 0.99].map((humidity) => {
    const world = darkWorld({ y: 5, projection: 'oblique' })
    world.setWeather({ humidity })
    world.spawn({ position: { y: 5 }, light: { lumens: 8000, bulb: 0 } })
    return shoot(world)
  })
  expect(thick.at(0.3, 5, 0)).toBeGreaterThan(2 * thick.at(1, 5, 0))
  expectWithin(thick.at(0, 6.5, 0), thick.at(-1.5, 5, 0), 0.12)
  expect(thick.at(1, 5, 0)).toBeGreaterThan(5 * thin.at(1, 5, 0))
})

test('a hundred lights take no more draws than two', () => {
  const world = darkWorld()
  const { renderer, shoot } = studio(world, { width: 60, height: 40 })
  const add = (i) =>
    world.spawn({ position: { x: i / 20, y: 2, z: 2 }, light: { shape: ['point', 'cone', 'area'][i % 3], range: 3 } })
  for (const i of [0, 1]) add(i) // the streak of a single one is drawn without a coarse pass
  shoot()
  const { draws } = renderer.stats
  for (let i = 2; i < 100; i++) add(i)
  shoot()
  expect(renderer.stats).toMatchObject({ draws, lights: 100 })
})

test('the eye adapts, so noon is not burnt out and dusk is not black', () => {
  for (const sunAltitudeDeg of [60, -3]) {
    const world = darkWorld({ exposureLux: 0 })
    world.setSky({ sunAltitudeDeg, sunAzimuthDeg: 180 })
    world.spawn({ sprite: { ...WALL.sprite, color: '#999' } })
    const light = shoot(world).at(0, 2, 0)
    expect(light).toBeGreaterThan(0.1)
    expect(light).toBeLessThan(0.8)
  }
})
