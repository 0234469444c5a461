import { cuesOf } from '../../commands/cues'
import type { Field, Stored } from '../../ecs/fields'
import { fail } from '../../errors'
import { SIMULATION_VERSION, type Scope, type Section, sectionsOf, streamsOf } from '../../state/hash'
import type { State } from '../../state/state'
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

export function writeSnapshot(state: State, scope: Scope): Uint8Array {
  refresh(state)
  // Before the first tick the drops follow from the rest, and they would be most of the file.
  const isKept = (section: Section): boolean =>
    section.count > 0 && (state.clock.tick > 0 || section !== state.pools.drop)
  const columns: NumberArray[] = []
  const header = {
    simulation: SIMULATION_VERSION,
    sections: sectionsOf(state, scope)
      .filter(isKept)
      .map((section) => packSection(section, columns)),
    streams: streamsOf(state, scope),
    timeline: cuesOf(state, scope),
    images: state.images,
  }
  return pack(header, columns)
}
