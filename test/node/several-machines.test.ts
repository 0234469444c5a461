import { expect, onTestFinished, test, vi } from 'vitest'
import { loadScenario } from 'wetlight'
import { join } from '../../examples/several-machines/client'
import { serve } from '../../examples/several-machines/server'
import { BUSY } from '../support/commands'

const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000 })

test('over a WebSocket, players agree whatever their cameras and budgets, and so does a late joiner', async () => {
  const world = loadScenario(BUSY)
  const server = await serve(world)
  onTestFinished(server.close)
  const run = (ticks) => Array.from({ length: ticks }, server.tick)

  const early = await join(server.url, 2000)
  early.send({ weather: { rainMmPerHour: 60 }, over: 4 })
  early.send({ despawn: 'nobody' })
  await until(() => early.refusals.length > 0)
  run(130)
  // After the server's snapshot, so that the late joiner can only have it from the commands since.
  early.send({ spawn: { name: 'pond', position: { z: 5 }, water: { waterMm: 0 } } })
  await until(() => world.has('pond'))
  run(40)

  const late = await join(server.url, 20)
  late.world.setCamera({ x: 300, projection: 'oblique' })
  late.send({ set: 'pond', to: { name: 'lake' } })
  await until(() => world.has('lake'))
  run(100)
  await until(() => early.world.tick === 270 && late.world.tick === 270)

  for (const client of [early, late]) {
    expect([client.mismatches, client.world.hash(), client.world.weather.rainMmPerHour]).toEqual([[], world.hash(), 60])
    expect(client.world.get('lake').water.waterMm).toBeGreaterThan(0)
  }
  expect(new Set([world, early.world, late.world].map((each) => each.hash('all'))).size).toBe(3)
  expect(early.refusals).toEqual([expect.stringContaining('no entity is named "nobody"')])
})
