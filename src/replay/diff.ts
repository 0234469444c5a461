// Says where two worlds differ. It reads all that the hash reads, so unequal hashes always give a difference.
import { cuesOf } from '../commands/cues'
import type { Entity } from '../commands/types'
import { checkKeys, checkValue, checked } from '../ecs/check'
import { type EntityRows, createEntityTable, ownersOf, rowOf } from '../ecs/entities'
import { type Field, type Stored, whole } from '../ecs/fields'
import { createTable } from '../ecs/table'
import { decode } from '../ecs/values'
import { type Scope, type Section, checkScope, hashData, sectionsOf, streamsOf } from '../state/hash'
import { type State, hasFeature } from '../state/state'
import { refresh } from '../systems/tick/schedule'
import { stateOf } from '../world/surface'
import type { World } from '../world/types'

export interface Difference {
  /** Its name, or else its handle. Left out for what belongs to no entity, such as the weather. */
  entity?: Entity
  /** For rows that belong to no entity, such as drops. */
  row?: number
  component: string
  /** Left out where one world has the component and the other has not. */
  field?: string
  a: unknown
  b: unknown
}

export interface DiffOptions {
  /** `'shared'` by default, as for `hash`. */
  scope?: Scope
  /** The most differences to list. 100 by default. */
  limit?: number
}

type Differences = Generator<Difference>

/** Dates are decoded to the millisecond, which can hide a difference. */
function bothValues(field: Field, a: Stored, b: Stored): Pick<Difference, 'a' | 'b'> {
  const shown = { a: decode(field, a), b: decode(field, b) }
  return shown.a === shown.b ? { a, b } : shown
}

function* diffRow(a: Section, b: Section, rowA: number, rowB: number, where: Partial<Difference>): Differences {
  for (const [i, [name, field]] of Object.entries(a.definition.fields).entries()) {
    const [inA, inB] = [a.columns[i][rowA], b.columns[i][rowB]]
    if (inA !== inB) yield { ...where, component: a.definition.name, field: name, ...bothValues(field, inA, inB) }
  }
}

function* diffPool(a: Section, b: Section, isSingleton: boolean): Differences {
  const component = a.definition.name
  if (a.count !== b.count) yield { component, field: 'count', a: a.count, b: b.count }
  for (let row = 0; row < Math.min(a.count, b.count); row++) yield* diffRow(a, b, row, row, isSingleton ? {} : { row })
}

function* diffTable(a: EntityRows, b: EntityRows, labelOf: (handle: number) => Entity): Differences {
  const component = a.definition.name
  const handles = [...new Set([...ownersOf(a), ...ownersOf(b)])].sort((x, y) => x - y)
  for (const handle of handles) {
    const [rowA, rowB] = [rowOf(a, handle), rowOf(b, handle)]
    const entity = labelOf(handle)
    if (rowA >= 0 && rowB >= 0) yield* diffRow(a, b, rowA, rowB, { entity })
    else yield { entity, component, a: rowA < 0 ? 'absent' : 'present', b: rowB < 0 ? 'absent' : 'present' }
  }
  // Rows take turns in a large level, so their order is state too.
  const moved = a.count === b.count && a.count === handles.length && handles.find((h) => rowOf(a, h) !== rowOf(b, h))
  if (moved) yield { entity: labelOf(moved), component, field: 'row', a: rowOf(a, moved), b: rowOf(b, moved) }
}

function* diffLists(component: string, a: unknown[], b: unknown[]): Differences {
  for (let row = 0; row < Math.max(a.length, b.length); row++) {
    if (hashData(a[row]) !== hashData(b[row])) yield { row, component, a: a[row] ?? 'absent', b: b[row] ?? 'absent' }
  }
}

/** What a world has of a feature that it was not given. */
function blankLike(section: Section): Section {
  const { definition } = section
  if ('capacity' in section) return 'rowByHandle' in section ? createEntityTable(definition) : createTable(definition)
  return { definition, count: 1, columns: Object.values(definition.fields).map((field) => [field.default]) }
}

function pairUp(a: Section[], b: Section[]): Section[][] {
  const byName = new Map([...a, ...b].map((section) => [section.definition.name, section]))
  return [...byName].map(([name, either]) =>
    [a, b].map((side) => side.find(({ definition }) => definition.name === name) ?? blankLike(either)),
  )
}

function* diffStates(a: State, b: State, scope: Scope): Differences {
  const nameIn = ({ identity }: State, handle: number): string => identity.name[rowOf(identity, handle)]
  const labelOf = (handle: number): Entity => nameIn(a, handle) || nameIn(b, handle) || handle
  const pairs = pairUp(sectionsOf(a, scope), sectionsOf(b, scope))
  const inBoth = a.kit.features.filter(({ name }) => hasFeature(b, name))
  // What is shared comes first, so that thousands of drops cannot crowd out their cause.
  const rank = ([{ definition }]: Section[]): number => Number(definition.scope === 'local')
  for (const [inA, inB] of pairs.sort((x, y) => rank(x) - rank(y))) {
    const own = inBoth.find(({ pools }) => pools?.[0] === inA.definition)?.diff
    for (const { handle, ...rest } of own?.(a, b) ?? []) yield { entity: labelOf(handle), ...rest }
    if (own) continue
    yield* 'rowByHandle' in inA
      ? diffTable(inA as unknown as EntityRows, inB as EntityRows, labelOf)
      : diffPool(inA, inB, !('capacity' in inA))
  }
  yield* diffLists('timeline', cuesOf(a, scope), cuesOf(b, scope))
  yield* diffLists('random', streamsOf(a, scope), streamsOf(b, scope))
}

const LIMIT = whole('The most differences to list.', { min: 1 })

/** Entities are matched by handle. An empty list means that the hashes are equal. */
export function diffWorlds(a: World, b: World, options: DiffOptions = {}): Difference[] {
  const limit = checked((faults) =>
    checkValue(LIMIT, checkKeys(options, ['scope', 'limit'], '', faults).limit ?? 100, 'limit', faults),
  )
  const states = [stateOf(a), stateOf(b)] as const
  states.forEach(refresh)
  const differences: Difference[] = []
  for (const difference of diffStates(...states, checkScope(options.scope ?? 'shared', 'scope'))) {
    if (differences.push(difference) === limit) break
  }
  return differences
}

/** Such as `"lamp" light.lumens: 800 ≠ 900`. */
export function describeDifference({ entity, row, component, field, a, b }: Difference): string {
  const owner =
    entity === undefined ? '' : typeof entity === 'string' ? `${JSON.stringify(entity)} ` : `entity ${entity} `
  const place = `${owner}${component}${row === undefined ? '' : `[${row}]`}${field ? `.${field}` : ''}`
  return `${place}: ${JSON.stringify(a)} ≠ ${JSON.stringify(b)}`
}
