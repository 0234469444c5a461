// A game's system over 100,000 rows, against the same sum over bare typed arrays.
import { type SystemWorld, createWorld, defineComponent, defineFeature, field } from 'wetlight'

const ROWS = 100_000
const RUNS = 400

const Rust = defineComponent('rust', { share: field.number(), rate: field.number({ default: 0.5 }) })
type Run = (world: SystemWorld<typeof Rust>) => void

const bare = { share: new Float64Array(ROWS), rate: new Float64Array(ROWS).fill(0.5) }

const LOOPS: Record<string, Run> = {
  bare() {
    const { share, rate } = bare
    for (let row = 0; row < ROWS; row++) share[row] = Math.min(1, share[row] + rate[row] * 1e-4)
  },
  byRow({ components: { rust } }) {
    const { share, rate, count } = rust
    for (let row = 0; row < count; row++) share[row] = Math.min(1, share[row] + rate[row] * 1e-4)
  },
  byQuery(world) {
    const { rust } = world.components
    const { share, rate } = rust
    const entities = world.query('rust')
    for (let i = 0; i < entities.length; i++) {
      const row = rust.rowOf(entities[i])
      share[row] = Math.min(1, share[row] + rate[row] * 1e-4)
    }
  },
  byForOf(world) {
    const { rust } = world.components
    for (const entity of world.query('rust')) {
      const row = rust.rowOf(entity)
      rust.share[row] = Math.min(1, rust.share[row] + rust.rate[row] * 1e-4)
    }
  },
}

const times: Record<string, number[]> = {}
const systems = Object.entries(LOOPS).map(([name, loop]) => {
  const run: Run = (world) => {
    const startMs = performance.now()
    loop(world)
    times[name].push(performance.now() - startMs)
  }
  times[name] = []
  return { name, run }
})

const world = createWorld({ features: [defineFeature({ name: 'rusting', components: [Rust], systems })] })
const entities = Array.from({ length: ROWS }, () => world.spawn({ rust: {} }))

function report(rows: string): void {
  for (const name in times) times[name].length = 0
  world.step(RUNS)
  const bestOf = (name: string): number => Math.min(...times[name])
  for (const name of Object.keys(LOOPS)) {
    const ratio = bestOf(name) / bestOf('bare')
    console.log(`systems    ${name}, ${rows}: ${bestOf(name).toFixed(3)} ms, ${ratio.toFixed(2)} times the bare loop`)
  }
}

report('rows in order')
// The last row fills the place of one that goes, so this leaves the rows out of the query's order.
for (let i = 0; i < ROWS; i += 3) world.despawn(entities[i])
for (let i = 0; i < ROWS; i += 3) world.spawn({ rust: {} })
report('a third replaced')
