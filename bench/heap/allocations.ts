// Counts what a piece of work allocates, collected or not, with V8's sampling heap profiler.
import { readFileSync } from 'node:fs'
import { type HeapProfiler, Session } from 'node:inspector'

/** V8 boxes a fraction that crosses a call which it did not inline. Every object, array and closure is larger. */
const BOXED_NUMBER_BYTES = 16

/** The mean gap between samples. With a longer one, V8 scales their sizes up. */
const SAMPLING_BYTES = 8

export interface Allocations {
  /** The first lines of our functions that made objects, arrays, closures or strings. */
  makers: string[]
  /** In our code and in regl's, as estimated from the samples. */
  bytes: number
  reglBytes: number
  bytesByFunction: Record<string, number>
}

type Node = HeapProfiler.SamplingHeapProfileNode & { id: number }
type Profile = { head: Node; samples: { nodeId: number; size: number }[] }

/** What a built-in or regl's generated code allocates counts for its caller. */
function* ownersOf(node: Node, caller: Node): Generator<[Node, Node['callFrame']]> {
  const owner = node.callFrame.url ? node : caller
  yield [node, owner.callFrame]
  for (const child of node.children) yield* ownersOf(child as Node, owner)
}

/** A session within the process answers before `post` returns. */
function profileOf(work: () => void): Profile {
  const session = new Session()
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true }
  let profile: unknown
  session.connect()
  session.post('HeapProfiler.startSampling', { samplingInterval: SAMPLING_BYTES, ...collected })
  work()
  session.post('HeapProfiler.stopSampling', (_, result) => (profile = result.profile))
  session.disconnect()
  return profile as Profile
}

export function allocationsOf(work: () => void): Allocations {
  const { head, samples } = profileOf(work)
  const madeObjects = new Set(samples.filter(({ size }) => size > BOXED_NUMBER_BYTES).map(({ nodeId }) => nodeId))
  const lines = readFileSync(new URL(import.meta.url), 'utf8').split('\n')
  const found: Allocations = { makers: [], bytes: 0, reglBytes: 0, bytesByFunction: {} }
  for (const [node, { url, functionName, lineNumber }] of ownersOf(head, head)) {
    if (url.includes('/regl/')) found.reglBytes += node.selfSize
    // The bundle holds all of our code.
    if (url !== import.meta.url || functionName === profileOf.name) continue
    found.bytes += node.selfSize
    found.bytesByFunction[functionName] = (found.bytesByFunction[functionName] ?? 0) + node.selfSize
    // Many functions begin alike, and the number tells them apart from one round to the next.
    if (madeObjects.has(node.id)) found.makers.push(`${lineNumber + 1}: ${lines[lineNumber].trim()}`)
  }
  return found
}
