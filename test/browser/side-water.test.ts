// A level's water as it is drawn, before a white wall by day.
import { expect, test } from 'vitest'
import { createWorld, restoreWorld } from 'wetlight'
import { studio } from './studio'

const KINDS = { '#': { color: '#444' }, '~': { shape: 'empty', water: 1 } }
const times = (count, row) => Array(count).fill(row)

/** The frame is x from 0 to 12 and y from 0 to 8. */
function level(rows, wall = '#ddd', tiles = {}) {
  const world = createWorld({ maxDrops: 0, pace: 0 })
  world.setSky({ sunAltitudeDeg: 50 })
  world.setWeather({ cloudCover: 1, windX: 0 })
  world.setCamera({ projection: 'side', x: 6, y: 4, height: 8, aspect: 1.5 })
  world.spawn({ position: { x: 6, y: -1, z: -0.5 }, sprite: { width: 14, height: 10, color: wall } })
  world.spawn({ name: 'level', position: { y: rows.length }, tiles: { kinds: KINDS, rows, skyLight: 1, ...tiles } })
  return world
}

const open = (world, look = 'painted') => studio(world, { width: 192, height: 128, look })
const LAKE = [...times(4, '#~~~~~~~~~~#'), '############']

test.each(['painted', 'physical'])(
  'in the %s look it takes red first, and more with depth, and mirrors what is over it',
  (look) => {
    const world = level(LAKE)
    world.spawn({ position: { x: 9, y: 5.1 }, sprite: { width: 1.5, height: 1.5, color: '#000' } })
    const picture = open(world, look).shoot()
    const [air, shallow, deep] = [6.5, 3.4, 1.6].map((y) => picture.rgbAt(4, y, 0, 6))
    expect(shallow[0] / shallow[2]).toBeLessThan(0.7 * (air[0] / air[2]))
    expect(deep[0]).toBeLessThan(0.8 * shallow[0])
    expect(picture.at(9, 4.55, 0, 2)).toBeLessThan(0.8 * picture.at(4, 4.55, 0, 2))
  },
)

test('a pond hides what clear water shows', () => {
  const [clear, pond] = ['clear', 'pond'].map((medium) =>
    open(level(LAKE, '#ddd', { medium }))
      .shoot()
      .at(6, 2.5, 0, 6),
  )
  expect(pond).toBeLessThan(0.5 * clear)
})

test('a fall shows beside its cliff while it runs, and seeking gives the same picture', () => {
  const world = level(['#...........', ...times(5, '####.......#'), '############'], '#222')
  const { shoot } = open(world)
  const dry = shoot()
  world.spawn({ position: { x: 1.5, y: 7 }, spring: { litersPerSecond: 400 } })
  world.step(240)
  const [then, running] = [world.snapshot(), shoot()]
  expect(running.at(4.45, 4, 0, 2)).toBeGreaterThan(5 * dry.at(4.45, 4, 0, 2))
  expect(running.at(8, 4, 0, 2)).toBeCloseTo(dry.at(8, 4, 0, 2), 2)
  world.step(20)
  expect(shoot().differingBytes(running, 8)).toBeGreaterThan(200)
  restoreWorld(then, { into: world })
  expect(shoot().differingBytes(running, 1)).toBe(0)
})
