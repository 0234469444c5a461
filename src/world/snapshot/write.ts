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
import { ARRAYS, type ColumnHeader, type Header, MOST_ROWS, type NumberArray, pack } from './format'

/** How a column was last written. Rollback takes a snapshot in every tick, and little of the header changes. */
interface Written {
  name: string
  field: Field
  header: ColumnHeader
  /** For text and choices, each row's place in the header's words. */
  places: NumberArray | undefined
}

interface Layout {
  columns: Written[]
  json: string
}

const layouts = new WeakMap<Component, Layout>()
const body = new Body()

function wordOf({ kind, choices }: Field, value: Stored): string {
  return kind === 'choice' ? choices[value as number] : (value as string)
}

/** Text and choices go by name, so that a later release may have more choices, in any order. */
function listWords(written: Written, column: ArrayLike<Stored>, length: number): void {
  const placeByValue = new Map<Stored, number>()
  for (let row = 0; row < length; row++)
    if (!placeByValue.has(column[row])) placeByValue.set(column[row], placeByValue.size)
  const type = placeByValue.size <= 256 ? 'u8' : 'u32'
  const places = (written.places = new ARRAYS[type](length))
  for (let row = 0; row < length; row++) places[row] = placeByValue.get(column[row]) as number
  written.header = [written.name, type, length, [...placeByValue.keys()].map((value) => wordOf(written.field, value))]
}

function hasSameWords({ field, header, places }: Written, column: ArrayLike<Stored>, length: number): boolean {
  const words = header[3] as string[]
  if (places?.length !== length) return false
  for (let row = 0; row < length; row++) if (words[places[row]] !== wordOf(field, column[row])) return false
  return true
}

/** Returns whether its header has changed. */
function packColumn(written: Written, column: ArrayLike<Stored>, length: number): boolean {
  const { name, field, header } = written
  if (field.storage === 'text' || field.kind === 'choice') {
    if (!hasSameWords(written, column, length)) listWords(written, column, length)
  } else if (header[2] !== length) {
    // A singleton's value is a plain number, whatever its field's storage.
    written.header = [name, Array.isArray(column) ? 'f64' : field.storage, length]
  }
  body.add(written.header, written.places ?? (column as ArrayLike<number>))
  return written.header !== header
}

function layoutOf(definition: Component): Layout {
  const unwritten = ([name, field]: [string, Field]): Written => ({
    name,
    field,
    header: [name, 'u8', 0],
    places: undefined,
  })
  const layout = { columns: Object.entries(definition.fields).map(unwritten), json: '' }
  layouts.set(definition, layout)
  return layout
}

/** Returns its header as JSON. */
function packSection({ definition, count, columns }: Section): string {
  if (count > MOST_ROWS) fail('too-large', definition.name, `a snapshot holds ${MOST_ROWS} rows at most, not ${count}.`)
  const layout = layouts.get(definition) ?? layoutOf(definition)
  for (let i = 0; i < columns.length; i++) {
    // The first column is always whole, so that no file can claim more rows than it has bytes.
    const length = count > 1 && i > 0 && isAll(columns[i], count, columns[i][0]) ? 1 : count
    if (packColumn(layout.columns[i], columns[i], length)) layout.json = ''
  }
  return (layout.json ||= JSON.stringify([definition.name, count, layout.columns.map(({ header }) => header)]))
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
