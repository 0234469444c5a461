import { SINGLETONS } from '../components'
import type { Component, Stored } from '../ecs/fields'
import type { Rows } from '../ecs/table'
import { Hasher } from '../math/hasher'
import { STREAMS, type State } from './state'

/** A named piece of the state, in the one form that everything generic reads: a count of rows, and columns. */
export interface Section {
  definition: Component
  count: number
  columns: ArrayLike<Stored>[]
}

export function sectionsOf(state: State): Section[] {
  const singletons = Object.entries(SINGLETONS).map(([name, component]) => {
    const values = Object.values<Stored>(state[name as keyof typeof SINGLETONS])
    return { definition: component, count: 1, columns: values.map((value) => [value]) }
  })
  const tables: Rows[] = [state.identity, ...Object.values(state.tables), ...Object.values(state.pools)]
  return [...singletons, ...tables]
}

/** A field at its default in every row adds nothing, so a new field leaves the hashes of old scenes alone. */
function addSection(hasher: Hasher, { definition, count, columns }: Section): void {
  Object.entries(definition.fields).forEach(([name, field], i) => {
    const column = columns[i]
    let row = 0
    while (row < count && column[row] === field.default) row++
    if (row === count) return
    hasher.add(`${definition.name}.${name}`)
    for (row = 0; row < count; row++) hasher.add(column[row])
  })
}

export function hashState(state: State, scope: 'shared' | 'all'): string {
  const hasher = new Hasher()
  for (const section of sectionsOf(state)) {
    if (scope === 'all' || section.definition.scope === 'shared') addSection(hasher, section)
  }
  for (const [name, random] of Object.entries(state.random)) {
    if (scope === 'shared' && STREAMS[name as keyof typeof STREAMS] === 'local') continue
    const { c, s0, s1, s2 } = random.state()
    for (const value of [name, c, s0, s1, s2]) hasher.add(value)
  }
  return hasher.digest()
}
