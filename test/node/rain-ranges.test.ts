// Where the simulated drops are: even across the view whatever the camera and the wind do, and under clouds.
import { expect, test } from 'vitest'
import { createWorld } from 'wetlight'
import { dropsPerCubicMeter } from 'wetlight/physics'
import { expectWithin, rowsOf, sum } from '../support/numbers'

const TRUE_DENSITY = dropsPerCubicMeter(15, 1)

function rainy(weather = {}) {
  const world = createWorld({ maxDrops: 20_000 })
  world.setWeather({ rainMmPerHour: 15, gustiness: 0, ...weather })
  world.setCamera({ y: 5, height: 10, aspect: 2 })
  return world
}

/** Real drops in a cubic metre, in each of 3 by 2 parts of the frame, from z = 0 to 4. */
function densities(world) {
  const { x, y, height } = world.camera
  const drops = rowsOf(world.components.drop).filter(({ z }) => z > 0 && z < 4)
  const [width, tall] = [(1.9 * height) / 3, 0.25 * height]
  return [0, 1, 2, 3, 4, 5].map((part) => {
    const [left, bottom] = [x + ((part % 3) - 1.5) * width, y + (Math.floor(part / 3) - 1) * tall]
    const inside = drops.filter(
      (drop) => drop.x >= left && drop.x < left + width && drop.y >= bottom && drop.y < bottom + tall,
    )
    return sum(inside.map(({ crowd }) => crowd)) / (width * tall * 4)
  })
}

test.each([
  ['runs', {}, (tick) => ({ x: tick * 0.5 })],
  ['rises', {}, (tick) => ({ y: 5 + tick * 0.2 })],
  ['sinks', {}, (tick) => ({ y: 45 - tick * 0.4 })],
  ['zooms out', {}, (tick) => ({ y: 5 + tick / 20, height: 10 + tick / 10 })],
  ['zooms in', {}, (tick) => ({ height: 10 - tick / 20 })],
  ['has just been teleported', {}, (tick) => ({ x: tick < 90 ? 0 : 1e6 })],
  ['stands in a gale', { windX: -30, windZ: 8 }, () => ({})],
])('the density is true all over the view while the camera %s', (_, weather, cameraAt) => {
  const world = rainy(weather)
  for (let tick = 1; tick <= 90; tick++) {
    world.setCamera(cameraAt(tick))
    world.step()
  }
  for (const density of densities(world)) expectWithin(density, TRUE_DENSITY, 0.25)
  expectWithin(sum(densities(world)) / 6, TRUE_DENSITY, 0.1)
})

test("the drops do not depend on the level's size", () => {
  const [small, large] = [rainy(), rainy()]
  for (const x of [-1e5, 1e5]) large.spawn({ position: { x, y: 3 }, shelter: {} })
  for (const world of [small, large]) world.step(20)
  expect(rowsOf(large.components.drop)).toEqual(rowsOf(small.components.drop))
})

test('a drop stays where it is in the world when the camera pans', () => {
  const world = rainy()
  world.step()
  const before = new Map(rowsOf(world.components.drop).map((drop) => [drop.z + drop.diameterMm, drop.x]))
  world.setCamera({ x: 2 })
  world.step()
  const kept = rowsOf(world.components.drop).filter((drop) => before.get(drop.z + drop.diameterMm) === drop.x)
  expect(kept.length).toBeGreaterThan(0.85 * before.size)
})

test('only the fall that can be seen is simulated, at full speed from the top', () => {
  const world = rainy({ windX: 4 })
  world.setCamera({ y: 500, projection: 'oblique', slope: 0.1 })
  world.step(30)
  const drops = rowsOf(world.components.drop)
  expect(Math.min(...drops.map(({ y }) => y))).toBeGreaterThan(492)
  expect(Math.max(...drops.map(({ y }) => y))).toBeLessThan(508)
  for (const drop of drops.filter(({ y }) => y > 505)) {
    expectWithin(-drop.velocityY, drop.fallSpeed, 1e-4)
    expectWithin(drop.velocityX, world.windAt(drop.x, drop.y, drop.z).x, 0.01)
  }
})

test('a drop slows with the wind toward the ground, also on a hill', () => {
  for (const groundY of [0, 40]) {
    const world = rainy({ windX: 10 })
    world.set('ground', {
      ground: {
        profile: [
          [-1, groundY],
          [1, groundY],
        ],
      },
    })
    world.setCamera({ y: groundY + 5 })
    world.step(120)
    const speedAt = (low, high) => {
      const drops = rowsOf(world.components.drop).filter(({ y, x }) => x > 4 && y > groundY + low && y < groundY + high)
      return sum(drops.map(({ velocityX }) => velocityX)) / drops.length
    }
    expect(speedAt(0, 0.5)).toBeLessThan(0.85 * speedAt(8, 10))
    expect(Math.min(...rowsOf(world.components.drop).map(({ y }) => y))).toBeGreaterThan(groundY)
  }
})

test('a cloud rains on its own stretch, and leaves a wet trail that dries', () => {
  const world = rainy({ rainMmPerHour: 0 })
  world.setPace(120)
  world.spawn({ name: 'cloud', position: { x: -5 }, cloud: { rainMmPerHour: 15, width: 8, edge: 2 } })
  expect([-5, -1, 3].map((x) => world.rainAt(x, 0, 0))).toEqual([15, 7.5, 0])
  const [left, , right] = densities(world)
  expect(left).toBeGreaterThan(0.6 * TRUE_DENSITY)
  expect(right).toBe(0)
  expect([-6, 6].map((x) => world.groundAt(x, 0).waterMm)).toEqual([1, 0])

  world.set('cloud', { position: { x: 7 } }, { over: 1 })
  world.step(240)
  expect(densities(world)[0]).toBe(0)
  expect(world.groundAt(6, 0).waterMm).toBe(1)
  expect(world.groundAt(-6, 0).waterMm).toBeGreaterThan(0.5)
  expect(world.groundAt(-30, 0).waterMm).toBe(0)
  world.despawn('cloud')
  world.setPace(100_000)
  world.step(600)
  expect([-6, 6].map((x) => world.groundAt(x, 0).soakedMm)).toEqual([0, 0])
})

test('rain lands on a slope, and splashes off it along its normal', () => {
  const world = rainy()
  world.set('ground', {
    ground: {
      profile: [
        [-20, -10],
        [20, 10],
      ],
    },
  })
  world.step(30)
  expect(world.groundAt(4, 0)).toMatchObject({ y: 2, slope: 0.5 })
  const droplets = rowsOf(world.components.droplet)
  expect(rowsOf(world.components.drop).filter(({ x, y }) => y < x / 2)).toEqual([])
  expect(Math.max(...droplets.map(({ x, y }) => Math.abs(y - x / 2)))).toBeLessThan(1)
  expect(sum(droplets.map(({ velocityX }) => velocityX)) / droplets.length).toBeLessThan(-0.5)
})
