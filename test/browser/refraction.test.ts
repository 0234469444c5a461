import { expect, test, vi } from 'vitest'
import { Sprites } from '../../src/systems/draw/gather/sprites'
import { refractionOf } from '../../src/systems/draw/refraction'
import { darkWorld, paint, studio } from './studio'

/** Upright stripes 25 cm wide, with a column of hot air before their middle while `haze.strength` is above 0. */
function stripesBehindHaze() {
  const world = darkWorld({ y: 2, height: 4 })
  world.spawn({ sprite: { image: 'stripes', width: 8, height: 4, emissiveNits: 10 } })
  const haze = { strength: 0 }
  const { update } = Sprites.prototype
  vi.spyOn(Sprites.prototype, 'update').mockImplementation(function () {
    update.call(this)
    refractionOf(this.scene).addHaze(0, 0.5, 1, 2, 3, haze.strength)
  })
  const { renderer, shoot } = studio(world, { quality: 'low' })
  const stripes = paint(256, 4, (context) => {
    for (let i = 0; i < 32; i++) Object.assign(context, { fillStyle: i % 2 ? '#fff' : '#000' }).fillRect(8 * i, 0, 8, 4)
  })
  renderer.setImage('stripes', stripes)
  return { world, haze, renderer, shoot }
}

function changedColumns(one, other) {
  const columns = new Set()
  one.bytes.forEach((byte, i) => Math.abs(byte - other.bytes[i]) > 25 && columns.add((i >> 2) % one.width))
  return [...columns]
}

test('hot air bends only what is behind it, moves with simulated time, and costs no draw when there is none', () => {
  const { world, haze, renderer, shoot } = stripesBehindHaze()
  const still = shoot()
  const plainDraws = renderer.stats.draws
  haze.strength = 1
  const hot = shoot()
  expect(renderer.stats.draws).toBe(plainDraws + 3)
  const columns = changedColumns(still, hot)
  expect(columns.length).toBeGreaterThan(8)
  expect(Math.min(...columns)).toBeGreaterThanOrEqual(hot.pixelOf(-1, 2, 1)[0])
  expect(Math.max(...columns)).toBeLessThanOrEqual(hot.pixelOf(1, 2, 1)[0])
  expect(shoot().differingBytes(hot)).toBe(0)
  world.step(6)
  expect(changedColumns(hot, shoot()).length).toBeGreaterThan(8)

  world.spawn({ position: { z: 2 }, sprite: { image: 'stripes', width: 8, height: 4, emissiveNits: 10 } })
  const hidden = shoot()
  haze.strength = 0
  expect(shoot().differingBytes(hidden)).toBe(0)
})

test.each([-6, 6])('in a wind of %d m/s hot air leans downwind', (windX) => {
  const { world, haze, shoot } = stripesBehindHaze()
  world.setWeather({ windX, gustiness: 0 })
  world.step()
  const still = shoot()
  haze.strength = 1
  const columns = changedColumns(still, shoot())
  const downwind = columns.map((column) => Math.sign(windX) * (column - still.width / 2))
  const halfWidth = still.pixelOf(1, 2, 1)[0] - still.width / 2
  expect(Math.max(...downwind)).toBeGreaterThan(1.5 * halfWidth)
  expect(Math.min(...downwind)).toBeGreaterThan(-0.7 * halfWidth)
})
