// Dense rows of typed arrays. A removed row is filled with the last one, so rows 0 to count - 1 are always in use,
// and a component's memory follows its own use, not the number of entities.
import type { Columns, Component, Storage, Stored } from './fields'

export type Column = Float64Array | Float32Array | Uint32Array | Uint8Array | string[]

export interface Rows {
  readonly definition: Component
  /** The arrays, in the order of the fields. Growing replaces them, so never keep one across an `addRow`. */
  readonly columns: Column[]
  readonly defaults: readonly Stored[]
  count: number
  capacity: number
}

export type Table<C extends Component = Component> = Rows & Columns<C>

const NUMBER_ARRAYS = { f64: Float64Array, f32: Float32Array, u32: Uint32Array, u8: Uint8Array }

export function createColumn(storage: Storage, capacity: number, old?: Column): Column {
  if (storage === 'text') return old ?? []
  const column = new NUMBER_ARRAYS[storage](capacity)
  if (old) column.set(old as ArrayLike<number>)
  return column
}

export function createTable<C extends Component>(component: C): Table<C> {
  const fields = Object.entries(component.fields)
  const columns = fields.map(([, field]) => createColumn(field.storage, 0))
  const rows: Rows = {
    definition: component,
    columns,
    defaults: fields.map(([, field]) => field.default),
    count: 0,
    capacity: 0,
  }
  return Object.fromEntries([...Object.entries(rows), ...fields.map(([name], i) => [name, columns[i]])]) as Table<C>
}

/** A column by the name of its field, for code that serves every component. */
export function columnOf(table: Rows, name: string): Record<number, Stored> {
  return (table as unknown as Record<string, Column>)[name]
}

export function reserve(table: Rows, rows: number): void {
  if (rows <= table.capacity) return
  table.capacity = Math.max(rows, table.capacity * 2, 8)
  Object.entries(table.definition.fields).forEach(([name, field], i) => {
    table.columns[i] = createColumn(field.storage, table.capacity, table.columns[i])
    Object.assign(table, { [name]: table.columns[i] })
  })
}

/** Adds a row with whatever it held before. The caller sets every field. */
export function addBareRow(table: Rows): number {
  if (table.count === table.capacity) reserve(table, table.count + 1)
  return table.count++
}

export function addRow(table: Rows): number {
  const row = addBareRow(table)
  for (let i = 0; i < table.columns.length; i++) table.columns[i][row] = table.defaults[i]
  return row
}

export function removeRow(table: Rows, row: number): void {
  const last = --table.count
  const { columns } = table
  for (let i = 0; i < columns.length; i++) columns[i][row] = columns[i][last]
}

/** For the few tables whose order has a meaning. */
export function removeRowInOrder(table: Rows, row: number): void {
  for (const column of table.columns) column.copyWithin(row, row + 1, table.count)
  table.count--
}

/** The row of a pool that is about an entity, or -1. */
export function rowAbout(pool: Rows & { target: Uint32Array }, target: number): number {
  let row = pool.count - 1
  while (row >= 0 && pool.target[row] !== target) row--
  return row
}
