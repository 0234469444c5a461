// What `groundAt` costs beside `rainAt`, under sixty abutting shelters of 1 m.
import { type World, createWorld } from 'wetlight'
import { median } from './timing'

const CALLS = 10_000

function rainOnRoofs(windX: number): World {
  const world = createWorld({ maxDrops: 0 })
  world.setWeather({ rainMmPerHour: 15, windX })
  for (let i = 0; i < 60; i++) world.spawn({ position: { x: i + 0.5, y: 3 }, shelter: { width: 1, length: 6 } })
  world.step(60)
  return world
}

function costsMs(world: World): { ground: number; rain: number } {
  const out = world.groundAt(0, 0)
  const xs = Float64Array.from({ length: CALLS }, (_, call) => 5 + 50 * ((call * 0.618034) % 1))
  let totalMm = 0
  function askGround(): void {
    for (let call = 0; call < CALLS; call++) totalMm += world.groundAt(xs[call], 0, out).waterMm
  }
  function askRain(): void {
    for (let call = 0; call < CALLS; call++) totalMm += world.rainAt(xs[call], 0, 0)
  }
  // The best of several turns each, so that a busy moment favours neither.
  const turns = Array.from({ length: 9 }, () => [median(21, askGround), median(21, askRain)])
  if (totalMm > 1e-6) throw new Error('Rain came through the roofs.')
  const [ground, rain] = [0, 1].map((i) => Math.min(...turns.map((turn) => turn[i])))
  return { ground, rain }
}

for (const windX of [0, 5]) {
  const { ground, rain } = costsMs(rainOnRoofs(windX))
  console.log(
    `groundAt   ${ground.toFixed(2)} ms for ${CALLS} calls under 60 roofs in a wind of ${windX} m/s, ` +
      `and rainAt ${rain.toFixed(2)}: ${(ground / rain).toFixed(2)} times`,
  )
}
