// Garbage and memory, with the renderer drawing 1080p into a context that does nothing. The hour takes a few minutes.
import { probe } from './heap/run.ts'

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`
const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1)

const { makers, bytes, reglBytes, bytesByFunction } = await probe('garbage', 'street')
const most = Object.entries(bytesByFunction).sort((a, b) => b[1] - a[1])
console.log(
  `garbage    ${makers.length} functions make objects; ${kB(bytes)} a frame in all, and ${kB(reglBytes)} in regl`,
)
console.log(
  `           most in ${most
    .slice(0, 5)
    .map(([name, each]) => `${name} ${kB(each)}`)
    .join(', ')}`,
)

for (const kind of ['entities', 'drops'] as const) {
  const [few, many] = [await probe('cost', kind, 10_000), await probe('cost', kind, 100_000)]
  const times = (key: keyof typeof few): string => `${(many[key] / few[key]).toFixed(1)} times`
  const costs = [
    `${times('frameMs')} the frame (${many.frameMs.toFixed(2)} ms)`,
    `${times('buildMs')} the start (${many.buildMs.toFixed(0)} ms)`,
    `${times('bytes')} the memory (${megabytes(many.bytes)} MB)`,
  ]
  console.log(`${kind.padEnd(10)} ${many.count}, ${times('count')} as many: ${costs.join(', ')}`)
}

console.log(`street     ${(await probe('hour', {})).map(megabytes).join(', ')} MB after each tenth minute of an hour`)
