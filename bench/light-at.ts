// Times 10,000 calls of lightAt, spread over a level with 1,000 street lamps, one every 8 m.
import { createWorld } from 'wetlight'
import { median } from './timing'

const world = createWorld()
world.setSky({ sunAltitudeDeg: -20 })
for (let i = 0; i < 1000; i++) {
  world.spawn({
    position: { x: 8 * i, y: 4, z: 1.5 },
    light: { shape: i % 2 ? 'cone' : 'point', lumens: 6000, spill: 0.2 },
  })
}

const out = { lux: 0 }
let total = 0

function ask(): void {
  total = 0
  for (let i = 0; i < 10_000; i++) total += world.lightAt(((i * 0.618034) % 1) * 8000, 1, 2, out).lux
}

console.log(
  `lightAt    ${median(101, ask).toFixed(2)} ms for 10,000 calls, ${(total / 10_000).toFixed(1)} lx on average`,
)
for (let i = 0; i < 500; i++) world.spawn({ position: { x: 16 * i + 3, z: 2 }, capsule: {} })
console.log(`           ${median(101, ask).toFixed(2)} ms with a capsule every 16 m`)
