import { cuesOf } from '../commands/cues'
import { type Data, checkValue, checked } from '../ecs/check'
import { type Component, type Stored, choice } from '../ecs/fields'
import type { Rows } from '../ecs/table'
import { Hasher } from '../math/hasher'
import type { RandomState } from '../math/random'
import { STREAMS, type State, entityTablesOf, singletonOf } from './state'

/** Raise it in any release that changes a pinned hash. Snapshots and replays carry it. */
export const SIMULATION_VERSION = 3

const SCOPES = ['shared', 'all'] as const
const SCOPE = choice('How much of the state.', SCOPES)

export type Scope = (typeof SCOPES)[number]

/** What a file of some version of the simulation shares with this one. Under another, local state starts afresh. */
export function scopeSharedWith(simulation: number): Scope {
  return simulation === SIMULATION_VERSION ? 'all' : 'shared'
}

export function checkScope(scope: unknown, path: string): Scope {
  return checked((faults) => checkValue(SCOPE, scope, path, faults))
}

function isIn(scope: Scope, kind: Component['scope']): boolean {
  return scope === 'all' || kind === 'shared'
}

/** A named piece of the state, in the one form that everything generic reads: a count of rows, and columns. */
export interface Section {
  definition: Component
  count: number
  columns: ArrayLike<Stored>[]
}

export function tablesOf(state: State): Rows[] {
  return [...entityTablesOf(state), ...Object.values(state.pools)]
}

export function sectionsOf(state: State, scope: Scope): Section[] {
  const wanted = (definition: Component): boolean => isIn(scope, definition.scope)
  const singletons = Object.values(state.kit.singletons)
    .filter(wanted)
    .map((definition) => {
      const values = Object.values<Stored>(singletonOf(state, definition.name))
      return { definition, count: 1, columns: values.map((value) => [value]) }
    })
  return [...singletons, ...tablesOf(state).filter(({ definition }) => wanted(definition))]
}

export function streamsOf(state: State, scope: Scope): [name: string, state: RandomState][] {
  const names = Object.keys(STREAMS) as (keyof typeof STREAMS)[]
  return names.filter((name) => isIn(scope, STREAMS[name])).map((name) => [name, state.random[name].state()])
}

const digests = new WeakMap<object, { text: Stored; digest: string }[]>()

function digestOf(column: ArrayLike<Stored>, row: number): string {
  const known = digests.get(column) ?? []
  digests.set(column, known)
  if (known[row]?.text !== column[row]) known[row] = { text: column[row], digest: hashData(column[row]) }
  return known[row].digest
}

/** A field at its default in every row adds nothing, so a new field leaves the hashes of old scenes alone. */
function hashSection({ definition, count, columns }: Section): string | undefined {
  let hasher: Hasher | undefined
  for (const [i, [name, field]] of Object.entries(definition.fields).entries()) {
    const column = columns[i]
    let row = 0
    while (row < count && column[row] === field.default) row++
    if (row === count) continue
    hasher ??= new Hasher()
    hasher.add(name)
    for (row = 0; row < count; row++) hasher.add(field.isBulk ? digestOf(column, row) : column[row])
  }
  return hasher?.digest()
}

function addData(hasher: Hasher, data: unknown): void {
  if (typeof data !== 'object' || data === null) return hasher.add(typeof data === 'number' ? data : String(data))
  const keys = Array.isArray(data) ? [...data.keys()] : Object.keys(data).sort()
  hasher.add(keys.length)
  for (const key of keys) {
    hasher.add(key)
    addData(hasher, (data as Data)[key])
  }
}

/** Of JSON data, whatever the order of its keys. */
export function hashData(data: unknown): string {
  const hasher = new Hasher()
  addData(hasher, data)
  return hasher.digest()
}

/** A hash for each component, stream and the timeline, if it has anything to say. What is shared comes first. */
export function hashParts(state: State, scope: Scope): Record<string, string> {
  const parts: Record<string, string> = {}
  for (const pass of scope === 'all' ? SCOPES : [scope]) {
    for (const section of sectionsOf(state, pass)) {
      const { name } = section.definition
      const hash = parts[name] ?? hashSection(section)
      if (hash) parts[name] = hash
    }
    for (const [name, stream] of streamsOf(state, pass)) parts[`random.${name}`] = hashData(stream)
  }
  const cues = cuesOf(state, scope)
  if (cues.length > 0) parts.timeline = hashData(cues)
  return parts
}

/** The keys of `hashParts` that lie outside a scope. */
export function partsOutside(state: State, scope: Scope): string[] {
  const namesIn = (each: Scope): string[] => [
    ...sectionsOf(state, each).map(({ definition }) => definition.name),
    ...streamsOf(state, each).map(([name]) => `random.${name}`),
  ]
  const inside = namesIn(scope)
  return namesIn('all').filter((name) => !inside.includes(name))
}

export function hashState(state: State, scope: Scope): string {
  return hashData(hashParts(state, scope))
}
