// Shadows of sprites' own outlines, against where straight lines put them.
import { describe, expect, test } from 'vitest'
import { withoutFloats } from './spies'
import { darkWorld, paint, studio } from './studio'

/** Two frames, each 2 m square when shown: a post with a hole in its middle, and a bar across the top half. */
const SHEET = () =>
  paint(128, 64, (context) => {
    context.fillRect(16, 0, 32, 64)
    context.clearRect(24, 20, 16, 24)
    context.fillRect(64, 0, 64, 32)
  })
const FRAMES = { post: { x: 0, y: 0, width: 64, height: 64 }, bar: { x: 64, y: 0, width: 64, height: 64 } }
const POST = { image: 'sheet', frame: 'post', width: 2, height: 2, shadow: 'outline' }
const LAMP = { lumens: 6000, color: '#fff', range: 60, bulb: 0, glow: 0, sourceRadius: 0.01 }

/** Returns what gives the share of their light that some points keep, once the thing named 'caster' casts. */
function shading(world, options) {
  const { renderer, shoot } = studio(world, { quality: 'ultra', ...options })
  renderer.setImage('sheet', SHEET(), { frames: FRAMES })
  return (...points) => {
    const [lit, shaded] = ['none', 'outline'].map((shadow) => (world.set('caster', { sprite: { shadow } }), shoot()))
    return points.map((point) => shaded.at(...point) / lit.at(...point))
  }
}

const verdicts = (shares) => shares.map((share) => (share < 0.3 ? 'dark' : share > 0.85 ? 'lit' : share))

describe('on the street', () => {
  /** The caster stands half way from the lamp to the wall, so a point of it at (x, y) shades (2x + 6, 2y - 1) there. */
  function yard() {
    const world = darkWorld({ projection: 'oblique', slope: 0.5, x: 3, y: 1 }, { maxDrops: 0 })
    world.spawn({ position: { x: 3 }, sprite: { width: 14, height: 6 } })
    world.spawn({ name: 'lamp', position: { x: -6, y: 1, z: 4 }, light: LAMP })
    world.spawn({ name: 'caster', position: { z: 2 }, sprite: POST })
    return world
  }

  test("a lamp throws a sprite's outline on a wall, hole and all, and it follows the frame", () => {
    const world = yard()
    const shares = shading(world)
    const points = [4.5, 5.25, 6, 6.75, 7.5].map((x) => [x, 1, 0])
    expect(verdicts(shares(...points, [6, 2.5, 0], [6, 3.5, 0]))).toEqual([
      'lit',
      'dark',
      'lit',
      'dark',
      'lit',
      'dark',
      'lit',
    ])
    world.set('caster', { sprite: { frame: 'bar' } })
    expect(verdicts(shares([4.5, 2, 0], [5.25, 0.5, 0]))).toEqual(['dark', 'lit'])
  })

  test('children are part of it, a capsule within it casts nothing more, and it need not be in sight', () => {
    const world = yard()
    world.spawn({ parent: 'caster', position: { y: 2 }, sprite: { width: 0.5, height: 0.6 } })
    world.setCamera({ x: 8 })
    const shares = shading(world)
    expect(verdicts(shares([6, 3.6, 0], [6.9, 3.6, 0]))).toEqual(['dark', 'lit'])
    const { shoot } = studio(world, { quality: 'ultra' })
    const bare = shoot().at(8, 1, 0)
    world.spawn({ parent: 'caster', position: { x: 1 }, capsule: { height: 2, radius: 0.2 } })
    expect(shoot().at(8, 1, 0)).toBeCloseTo(bare, 2)
  })

  test.each([
    ['with floats', () => undefined],
    ['without', withoutFloats],
  ])('the sun lays it on the ground, as long as its height over the tangent, %s', (_, canvasOf) => {
    const world = darkWorld({ projection: 'oblique', slope: 1, y: -1, exposureLux: 60_000 }, { maxDrops: 0 })
    world.setWeather({ cloudCover: 0 })
    // From straight behind. The top edge is 2 m up, so its shadow lies 2.86 m nearer, and the lower edge's 1.43 m.
    world.setSky({ sunAltitudeDeg: 35, sunAzimuthDeg: 0 })
    world.spawn({ name: 'caster', sprite: { ...POST, frame: 'bar' } })
    const canvas = canvasOf()
    const [before, within, beyond, beside] = shading(world, { canvas })(
      [0, 0, 0.8],
      [0, 0, 2.15],
      [0, 0, 3.5],
      [1.7, 0, 2.15],
    )
    expect(within).toBeLessThan(0.6)
    expect(Math.min(before, beyond, beside)).toBeGreaterThan(0.9)
  })

  test('a round thing keeps a shadow under the noon sun, and that does not jump as the sun passes its side', () => {
    const world = darkWorld({ projection: 'oblique', slope: 1, y: 0, exposureLux: 60_000 }, { maxDrops: 0 })
    world.setWeather({ cloudCover: 0 })
    world.setSky({ sunAltitudeDeg: 90 })
    world.spawn({ name: 'caster', sprite: { ...POST, frame: 'bar', roundness: 1 } })
    expect(shading(world)([0, 0, 1.05])[0]).toBeLessThan(0.6)
    world.spawn({ parent: 'caster', position: { x: 1.5 }, sprite: { height: 2 } })
    const { renderer, shoot } = studio(world)
    renderer.setImage('sheet', SHEET(), { frames: FRAMES })
    const [before, after] = [89.9, 90.1].map(
      (sunAzimuthDeg) => (world.setSky({ sunAltitudeDeg: 35, sunAzimuthDeg }), shoot()),
    )
    expect(after.differingBytes(before, 24)).toBeLessThan(60)
  })

  test('it darkens the ground where it stands, under any sky', () => {
    const world = darkWorld({ projection: 'oblique', slope: 1, y: 0, height: 4, exposureLux: 10_000 }, { maxDrops: 0 })
    world.setSky({ sunAltitudeDeg: 40 })
    world.setWeather({ cloudCover: 1 })
    world.spawn({ name: 'caster', sprite: POST })
    const [atFoot, beside, before] = shading(world)([0, 0, 0.06], [0.9, 0, 0.06], [0, 0, 0.5])
    expect(atFoot).toBeLessThan(0.75)
    expect(Math.min(beside, before)).toBeGreaterThan(0.95)
  })
})

test('from the side, its shadow fans out behind it, but not from a lamp that it carries', () => {
  const world = darkWorld({ projection: 'side', x: 2, y: 1 }, { maxDrops: 0 })
  world.spawn({ position: { x: 2, y: -4, z: -0.1 }, sprite: { width: 14, height: 10 } })
  world.spawn({ position: { y: -9 }, tiles: { kinds: { '#': {} }, rows: ['#'] } })
  world.spawn({ name: 'lamp', position: { x: -3, y: 1, z: 1 }, light: LAMP })
  world.spawn({ name: 'caster', sprite: POST })
  const shares = shading(world)
  // The post's near corners are 2.5 m from the lamp and 1 m off its axis, so 7 m from it the shadow is 2.8 m to each side.
  const points = [[-1.5, 1, 0], ...[1, 3.2, -1.2, 4.4, -2.4].map((y) => [4, y, 0])]
  expect(verdicts(shares(...points))).toEqual(['lit', 'dark', 'dark', 'dark', 'lit', 'lit'])
  world.move('lamp', -0.6, 1, 1)
  expect(verdicts(shares([3, 1, 0]))).toEqual(['lit'])
})
