// Run it with: npx tsx examples/several-machines/main.ts
import { setTimeout as wait } from 'node:timers/promises'
import { loadScenario } from 'wetlight'
import { join } from './client'
import { serve } from './server'

const world = loadScenario({ version: 1, weather: 'drizzle', maxDrops: 0 })
const server = await serve(world)
const clock = setInterval(server.tick, 1000 / world.tickRate)

const desktop = await join(server.url, 6000)
desktop.send({ spawn: { name: 'puddle', position: { z: 3 }, water: { waterMm: 0 } } })
desktop.send({ weather: 'downpour', over: 5 })
await wait(2500)

const phone = await join(server.url, 500)
phone.world.setCamera({ x: 40, height: 6 })
phone.send({ spawn: { name: 'lamp', position: { y: 4 }, light: {} } })
await wait(1000)

clearInterval(clock)
server.close()
process.once('beforeExit', () => {
  const worlds = Object.entries({ server: world, desktop: desktop.world, phone: phone.world })
  console.table(
    worlds.map(([machine, each]) => ({ machine, tick: each.tick, hash: each.hash(), drops: each.stats.drops })),
  )
})
