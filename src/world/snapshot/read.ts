// Reads a snapshot's columns into a draft of a state, which shares with that state the columns that are alike.
// Nothing is sized by what the file claims, only by what it holds.
import { MOST_ENTRIES, checkEntry } from '../../commands/cues'
import {
  FEATURE_BY_NAME,
  LOCAL_PARTS,
  localFeaturesLacking,
  requireFeature,
  requireLightningIf,
} from '../../commands/lacking'
import { type Data, checkList, checked, isData } from '../../ecs/check'
import { isAll, nextDifference } from '../../ecs/columns'
import type { Stored } from '../../ecs/fields'
import { type Column, type Rows, createColumn } from '../../ecs/table'
import { fail, quote } from '../../errors'
import { createRandom, resumeRandom } from '../../math/random'
import { SIMULATION_VERSION, type Scope, scopeSharedWith, tablesOf } from '../../state/hash'
import { gameComponentsOf } from '../../state/kit'
import { STREAMS, type State, singletonOf } from '../../state/state'
import { roundsOf } from '../../state/timeline'
import { checkImages } from '../images'
import { checkTables } from './check'
import { type Given, checkColumn, readColumn } from './column'
import { draftOf } from './draft'
import { ARRAYS, type ColumnHeader, type Header, MOST_ROWS, type NumberArray, bytesOf, damaged, unpack } from './format'

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0
}

function isListOf(list: unknown, test: (item: never) => boolean): boolean {
  return Array.isArray(list) && (list as never[]).every(test)
}

function isNamed(item: unknown): boolean {
  return Array.isArray(item) && typeof item[0] === 'string'
}

function isColumnHeader(column: ColumnHeader): boolean {
  if (!isNamed(column) || typeof column[1] !== 'string' || !Object.hasOwn(ARRAYS, column[1])) return false
  return isCount(column[2]) && (column[3] === undefined || isListOf(column[3], (word) => typeof word === 'string'))
}

function isHeader(header: unknown): header is Header {
  return (
    isData(header) &&
    isCount(header.simulation) &&
    [header.features ?? [], header.without ?? []].every((names) =>
      isListOf(names, (name) => typeof name === 'string'),
    ) &&
    isListOf(header.sections, (s: unknown[]) => isNamed(s) && isCount(s[1]) && isListOf(s[2], isColumnHeader)) &&
    isListOf(header.streams, (stream: unknown[]) => isNamed(stream) && isData(stream[1])) &&
    isListOf(header.timeline, (cue) => isData(cue) && isCount(cue['done']))
  )
}

function refuseLoss(what: string): never {
  return fail('conflict', 'features', `This snapshot holds ${quote(what)}, which the features given have no place for.`)
}

class Reader {
  private at = 0

  constructor(
    private readonly state: State,
    private readonly before: State,
    private readonly header: Header,
    private readonly body: Uint8Array,
  ) {}

  readSections(): void {
    const olds = tablesOf(this.before)
    const tables = new Map(tablesOf(this.state).map((table, i) => [table.definition.name, [table, olds[i]]]))
    for (const [name, rows, columns] of this.header.sections) {
      if (rows > MOST_ROWS) fail('too-large', name, `a snapshot holds ${MOST_ROWS} rows at most, not ${rows}.`)
      if (columns[0]?.[2] !== rows) damaged(`${quote(name)} does not have its ${rows} rows`)
      const arrays = columns.map((column) => this.take(column, rows))
      const pair = tables.get(name)
      if (pair) this.fill(pair, rows, columns, arrays)
      else if (Object.hasOwn(this.state.kit.singletons, name)) this.fillSingleton(name, rows, columns, arrays)
      else this.doWithout(name, arrays)
    }
    if (this.at !== this.body.length) damaged('it has bytes that its header does not name')
  }

  readStreams(): void {
    const { random, clock } = this.state
    for (const name of Object.keys(STREAMS) as (keyof typeof STREAMS)[]) random[name] = createRandom(clock.seed, name)
    for (const [name, { c, s0, s1, s2 }] of this.header.streams) {
      const isSound = isCount(c) && c < 1 << 21 && [s0, s1, s2].every((s) => typeof s === 'number' && s >= 0 && s < 1)
      if (!isSound) damaged(`the stream ${quote(name)} has no such state`)
      if (Object.hasOwn(STREAMS, name)) random[name as keyof typeof STREAMS] = resumeRandom({ c, s0, s1, s2 })
      else this.passOver(name)
    }
  }

  /** A section that this world has no place for. That of a feature that was left out must have nothing shared to say. */
  private doWithout(name: string, arrays: NumberArray[]): void {
    const feature = FEATURE_BY_NAME.get(name)
    if (feature && arrays.some((array) => array.some(Boolean))) requireFeature(this.state.kit, feature, name)
    if (feature || LOCAL_PARTS.includes(name)) return
    if (this.header.features) refuseLoss(name)
    this.passOver(name)
  }

  /** What an older simulation had and this one lacks has been retired. Anything else unknown would be lost. */
  private passOver(name: string): void {
    if (this.header.simulation < SIMULATION_VERSION) return
    fail('bad-version', '', `This snapshot holds ${quote(name)}, which only a later release knows. Update wetlight.`)
  }

  private take(column: ColumnHeader, rows: number): NumberArray {
    const { 0: name, 1: type, 2: length } = column
    const { body, at } = this
    this.at += bytesOf(column)
    if ((length !== 1 && length !== rows) || this.at > body.length) damaged(`the column ${quote(name)} is cut short`)
    return new ARRAYS[type](body.buffer as ArrayBuffer, body.byteOffset + at, length)
  }

  private fillSingleton(name: string, rows: number, columns: ColumnHeader[], arrays: NumberArray[]): void {
    if (rows !== 1) damaged(`it has ${rows} of ${quote(name)}`)
    const { fields } = this.state.kit.singletons[name]
    const values = singletonOf(this.state, name)
    columns.forEach(([key, , , words], i) => {
      if (!Object.hasOwn(fields, key)) return this.passOver(`${name}.${key}`)
      const given = readColumn(fields[key], `${name}.${key}`, arrays[i], words)
      checkColumn(given, false)
      values[key] = given.values[0]
    })
  }

  private fill([table, old]: Rows[], rows: number, columns: ColumnHeader[], arrays: NumberArray[]): void {
    const { name, fields } = table.definition
    const isGames = gameComponentsOf(this.state.kit).some((component) => component.name === name)
    const given = new Map<string, Given>()
    columns.forEach(([key, , , words], i) => {
      const path = `${name}.${key}`
      if (!Object.hasOwn(fields, key)) return isGames ? refuseLoss(path) : this.passOver(path)
      const lostChoice =
        isGames && fields[key].kind === 'choice' && words?.find((word) => !fields[key].choices.includes(word))
      if (lostChoice) refuseLoss(`${path}: ${lostChoice}`)
      // A game's systems, like the simulation's, are not bound by what commands may give.
      const field = isGames && fields[key].kind === 'whole' ? { ...fields[key], min: 0, max: Infinity } : fields[key]
      given.set(key, readColumn(field, path, arrays[i], words))
    })
    fillTable(table, old, rows, given, isGames || !('entity' in fields))
  }
}

function holds(column: Column, values: ArrayLike<Stored>, rows: number): boolean {
  return values.length > 1 ? nextDifference(column, values, 0, rows) === rows : isAll(column, rows, values[0])
}

/** A table that would be mostly empty starts afresh, so that a small level does not keep a large one's memory. */
function fillTable(table: Rows, old: Rows, rows: number, given: Map<string, Given>, isPool: boolean): void {
  const canShare = rows <= old.capacity && old.capacity <= 4 * rows + 64
  table.count = rows
  table.capacity = canShare ? old.capacity : rows
  Object.entries(table.definition.fields).forEach(([key, field], i) => {
    const column = given.get(key)
    const values = column?.values ?? [field.default]
    const isAlike = canShare && holds(old.columns[i], values, rows)
    // What the world already holds needs no check.
    if (column && !(isAlike && rows <= old.count)) checkColumn(column, isPool)
    table.columns[i] = isAlike ? old.columns[i] : filled(createColumn(field.storage, table.capacity), values, rows)
    ;(table as unknown as Data)[key] = table.columns[i]
  })
}

function filled(column: Column, values: ArrayLike<Stored>, rows: number): Column {
  if (Array.isArray(column)) {
    column.length = rows
    if (values.length === 1) column.fill(values[0] as string)
    else for (let row = 0; row < rows; row++) column[row] = values[row] as string
  } else if (values.length > 1) column.set(values as ArrayLike<number>)
  else if (!Object.is(values[0], 0)) column.fill(values[0] as number, 0, rows)
  return column
}

function readTimeline(state: State, { timeline }: Header): void {
  const given = timeline.map(({ entry }) => entry)
  const entries = checked((faults) =>
    checkList(given, MOST_ENTRIES, checkEntry.bind(null, state.kit), 'timeline', faults),
  )
  entries.forEach((entry, i) => {
    if (timeline[i].done >= roundsOf(entry)) damaged('its timeline has an entry that is over')
    state.timeline.add(entry, timeline[i].done)
  })
  // One that is long overdue would play all its missed rounds in a single tick.
  if (state.timeline.isDueBy(state.clock.tick - 1, state.clock.tickRate)) damaged('its timeline is behind its clock')
}

/** A snapshot that has passed every check. The draft's entities and stage are still those of before. */
export interface Contents {
  draft: State
  /** How much the file's world has in common with this one. */
  scope: Scope
  hasLocalState: boolean
}

/** `before` is the state that it is meant for, which this leaves as it is. */
export function readSnapshot(before: State, bytes: unknown): Contents {
  const { kit } = before
  const { header, body } = unpack(bytes)
  if (!isHeader(header)) damaged('its header is not that of a snapshot')
  for (const feature of header.features ?? []) requireFeature(kit, feature, 'features')
  const state = draftOf(before)
  const reader = new Reader(state, before, header, body)
  reader.readSections()
  reader.readStreams()
  if (!isCount(state.clock.tick)) damaged(`clock.tick cannot be ${state.clock.tick}`)
  readTimeline(state, header)
  state.images = checked((faults) => checkImages(header.images, 'images', faults))
  checkTables(state, before)
  requireLightningIf(kit, state.weather.convection > 0 || state.weather.climate > 0, 'weather')

  const isAlike = String(header.without ?? []) === String(localFeaturesLacking(kit))
  const scope = isAlike ? scopeSharedWith(header.simulation) : 'shared'
  const hasLocalState = header.sections.some(([name]) => name === 'camera') && scope === 'all'
  return { draft: state, scope, hasLocalState }
}
