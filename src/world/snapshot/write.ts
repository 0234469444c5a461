import { cuesOf } from '../../commands/cues'
import { localFeaturesLacking } from '../../commands/lacking'
import { isAll } from '../../ecs/columns'
import type { EntityTable } from '../../ecs/entities'
import type { Component, Field, Stored } from '../../ecs/fields'
import { columnOf } from '../../ecs/table'
import { fail, quote } from '../../errors'
import { SIMULATION_VERSION, type Scope, type Section, sectionsOf, streamsOf } from '../../state/hash'
import { gameComponentsOf, gameFeaturesOf } from '../../state/kit'
import { type State, tableOf } from '../../state/state'
import { refresh } from '../../systems/tick/schedule'
import { Body } from './body'
import { type ColumnHeader, type Header, MOST_ROWS, pack } from './format'

/** How a section was last written. Rollback takes a snapshot in every tick, and little of the header changes. */
interface Layout {
  fields: [name: string, field: Field][]
  headers: ColumnHeader[]
  json: string
}

const layouts = new WeakMap<Component, Layout>()
const body = new Body()

function wordOf({ kind, choices }: Field, value: Stored): string {
  return kind === 'choice' ? choices[value as number] : (value as string)
}

/** Text and choices go by name, so that a later release may have more choices, in any order. */
function packWords(field: Field, column: ArrayLike<Stored>, length: number): [places: number[], words: string[]] {
  if (length === 1) return [[0], [wordOf(field, column[0])]]
  const places: number[] = []
  const placeByValue = new Map<Stored, number>()
  for (let row = 0; row < length; row++) {
    const value = column[row]
    if (!placeByValue.has(value)) placeByValue.set(value, placeByValue.size)
    places.push(placeByValue.get(value) as number)
  }
  return [places, [...placeByValue.keys()].map((value) => wordOf(field, value))]
}

/** Returns its header, which is `last` itself if that still holds. */
function packColumn(
  name: string,
  field: Field,
  column: ArrayLike<Stored>,
  length: number,
  last?: ColumnHeader,
): ColumnHeader {
  let header = last?.[2] === length ? last : undefined
  if (field.storage !== 'text' && field.kind !== 'choice') {
    // A singleton's value is a plain number, whatever its field's storage.
    body.add((header ??= [name, Array.isArray(column) ? 'f64' : field.storage, length]), column as ArrayLike<number>)
    return header
  }
  const [places, words] = packWords(field, column, length)
  const known = header?.[3]
  if (!header || known?.length !== words.length || known.some((word, i) => word !== words[i]))
    header = [name, words.length <= 256 ? 'u8' : 'u32', length, words]
  body.add(header, places)
  return header
}

/** Returns its header as JSON. */
function packSection({ definition, count, columns }: Section): string {
  if (count > MOST_ROWS) fail('too-large', definition.name, `a snapshot holds ${MOST_ROWS} rows at most, not ${count}.`)
  const layout = layouts.get(definition) ?? { fields: Object.entries(definition.fields), headers: [], json: '' }
  const { fields, headers } = layout
  layouts.set(definition, layout)
  for (let i = 0; i < fields.length; i++) {
    // The first column is always whole, so that no file can claim more rows than it has bytes.
    const length = count > 1 && i > 0 && isAll(columns[i], count, columns[i][0]) ? 1 : count
    const header = packColumn(fields[i][0], fields[i][1], columns[i], length, headers[i])
    if (header !== headers[i]) layout.json = ''
    headers[i] = header
  }
  return (layout.json ||= JSON.stringify([definition.name, count, headers]))
}

/** A game's system writes its columns unchecked, and a snapshot that could not be opened again would be a loss. */
function checkWritten(table: EntityTable): void {
  const { name, fields } = table.definition
  for (const [key, field] of Object.entries(fields)) {
    const column = columnOf(table, key)
    for (let row = 0; row < table.count; row++) {
      if (canHold(field, column[row])) continue
      fail(
        'bad-value',
        `${name}.${key}`,
        `a system wrote ${quote(column[row])} for entity ${table.entity[row]}, which this field cannot hold.`,
      )
    }
  }
}

function canHold({ kind, choices, max }: Field, value: Stored): boolean {
  if (kind === 'text') return typeof value === 'string' && value.length <= max
  const most = kind === 'choice' ? choices.length - 1 : kind === 'flag' ? 1 : kind === 'color' ? 0xffffff : Infinity
  return Number.isFinite(value) && (value as number) <= most
}

export function writeSnapshot(state: State, scope: Scope): Uint8Array {
  refresh(state)
  for (const { name } of gameComponentsOf(state.kit)) checkWritten(tableOf(state, name))
  // Before the first tick the drops follow from the rest, and they would be most of the file.
  const isKept = (section: Section): boolean =>
    section.count > 0 && (state.clock.tick > 0 || section !== state.pools.drop)
  const [features, without] = [gameFeaturesOf(state.kit), localFeaturesLacking(state.kit)]
  const header: Header = {
    simulation: SIMULATION_VERSION,
    ...(features.length > 0 && { features }),
    ...(without.length > 0 && { without }),
    sections: [],
    streams: streamsOf(state, scope),
    timeline: cuesOf(state, scope),
    images: state.images,
  }
  try {
    const sections = sectionsOf(state, scope).filter(isKept).map(packSection)
    return pack(
      JSON.stringify(header).replace('"sections":[]', () => `"sections":[${sections}]`),
      [body.bytes],
    )
  } finally {
    body.clear()
  }
}
