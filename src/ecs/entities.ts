// bitecs keeps which entity has which components, and answers queries. Its ids are reused at once, so everything
// outside this file names an entity by its handle, which counts spawns and is never reused.
import * as bitecs from 'bitecs'
import { type Component, inner, whole } from './fields'
import { type Rows, type Table, addRow, createTable, removeRow } from './table'

/** An entity's number. 0 is no entity. */
export type Handle = number

export interface EntityRows extends Rows {
  /** The handle that owns each row. */
  entity: Uint32Array
  readonly rowByHandle: Map<Handle, number>
}

export type EntityTable<C extends Component = Component> = Table<C> & EntityRows

export function createEntityTable<C extends Component>(component: C): EntityTable<C> {
  const fields = { entity: inner(whole('The handle that owns this row.')), ...component.fields }
  return Object.assign(createTable({ ...component, fields }), { rowByHandle: new Map() }) as EntityTable<C>
}

/** An entity's row in a table, or -1. */
export function rowOf(table: EntityRows, handle: Handle): number {
  return table.rowByHandle.get(handle) ?? -1
}

/** bitecs knows a table by its definition, since a rewind moves that, with the rows, into another table. */
export class Entities {
  private readonly ecs = bitecs.createWorld()
  private readonly idByHandle = new Map<Handle, number>()
  private readonly handleById: Handle[] = []

  get count(): number {
    return this.idByHandle.size
  }

  has(handle: Handle): boolean {
    return this.idByHandle.has(handle)
  }

  add(handle: Handle): void {
    const id = bitecs.addEntity(this.ecs)
    this.idByHandle.set(handle, id)
    this.handleById[id] = handle
  }

  /** Detach its components first. */
  remove(handle: Handle): void {
    bitecs.removeEntity(this.ecs, this.idOf(handle))
    this.idByHandle.delete(handle)
  }

  /** Gives an entity a row of defaults. */
  attach(table: EntityRows, handle: Handle): number {
    const row = addRow(table)
    table.entity[row] = handle
    this.adopt(table, row)
    return row
  }

  /** Makes known a row that already names its entity. */
  adopt(table: EntityRows, row: number): void {
    table.rowByHandle.set(table.entity[row], row)
    bitecs.addComponent(this.ecs, this.idOf(table.entity[row]), table.definition)
  }

  detach(table: EntityRows, handle: Handle): void {
    const row = rowOf(table, handle)
    if (row < 0) return
    table.rowByHandle.set(table.entity[table.count - 1], row)
    table.rowByHandle.delete(handle)
    removeRow(table, row)
    bitecs.removeComponent(this.ecs, this.idOf(handle), table.definition)
  }

  /** The entities that have all these components, oldest first. bitecs's own order depends on past queries. */
  query(tables: EntityRows[]): Handle[] {
    const components = tables.map(({ definition }) => definition)
    return Array.from(bitecs.query(this.ecs, components), (id) => this.handleById[id]).sort((a, b) => a - b)
  }

  private idOf(handle: Handle): number {
    return this.idByHandle.get(handle) as number
  }
}
