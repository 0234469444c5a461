import { cuesOf } from '../../commands/cues'
import { localFeaturesLacking } from '../../commands/lacking'
import type { EntityTable } from '../../ecs/entities'
import type { Field, Stored } from '../../ecs/fields'
import { columnOf } from '../../ecs/table'
import { fail, quote } from '../../errors'
import { SIMULATION_VERSION, type Scope, type Section, sectionsOf, streamsOf } from '../../state/hash'
import { gameComponentsOf, gameFeaturesOf } from '../../state/kit'
import { type State, tableOf } from '../../state/state'
import { refresh } from '../../systems/tick/schedule'
import { type ColumnHeader, MOST_ROWS, type NumberArray, type SectionHeader, pack } from './format'

function isUniform(column: ArrayLike<Stored>, count: number): boolean {
  for (let row = 1; row < count; row++) if (!Object.is(column[row], column[0])) return false
  return true
}

/** Text and choices go by name, so that a later release may have more choices, in any order. */
function packWords(field: Field, column: ArrayLike<Stored>, length: number): [Uint32Array, string[]] {
  const placeByWord = new Map<string, number>()
  const places = new Uint32Array(length)
  for (let row = 0; row < length; row++) {
    const word = field.kind === 'choice' ? field.choices[column[row] as number] : (column[row] as string)
    if (!placeByWord.has(word)) placeByWord.set(word, placeByWord.size)
    places[row] = placeByWord.get(word) as number
  }
  return [places, [...placeByWord.keys()]]
}

function packSection({ definition, count, columns }: Section, out: NumberArray[]): SectionHeader {
  if (count > MOST_ROWS) fail('too-large', definition.name, `a snapshot holds ${MOST_ROWS} rows at most, not ${count}.`)
  const headers = Object.entries(definition.fields).map(([name, field], i): ColumnHeader => {
    const column = columns[i]
    // The first column is always whole, so that no file can claim more rows than it has bytes.
    const length = i > 0 && isUniform(column, count) ? 1 : count
    if (field.storage !== 'text' && field.kind !== 'choice') {
      // A singleton's value is a plain number, whatever its field's storage.
      const isPlain = Array.isArray(column)
      out.push(isPlain ? Float64Array.from(column) : (column as NumberArray).subarray(0, length))
      return [name, isPlain ? 'f64' : field.storage, length]
    }
    const [places, words] = packWords(field, column, length)
    const isSmall = words.length <= 256
    out.push(isSmall ? Uint8Array.from(places) : places)
    return [name, isSmall ? 'u8' : 'u32', length, words]
  })
  return [definition.name, count, headers]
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
  const columns: NumberArray[] = []
  const [features, without] = [gameFeaturesOf(state.kit), localFeaturesLacking(state.kit)]
  const header = {
    simulation: SIMULATION_VERSION,
    ...(features.length > 0 && { features }),
    ...(without.length > 0 && { without }),
    sections: sectionsOf(state, scope)
      .filter(isKept)
      .map((section) => packSection(section, columns)),
    streams: streamsOf(state, scope),
    timeline: cuesOf(state, scope),
    images: state.images,
  }
  return pack(header, columns)
}
