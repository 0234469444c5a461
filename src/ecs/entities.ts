// bitecs keeps which entity has which components, and answers queries. Its ids are reused at once, so everything
// outside this file names an entity by its handle, which counts spawns and is never reused.
import * as bitecs from 'bitecs'
import { type Component, inner, whole } from './fields'
import { RowIndex } from './row-index'
import { type Rows, type Table, addRow, createTable, removeRow } from './table'

/** An entity's number. 0 is no entity. */
export type Handle = number

export interface EntityRows extends Rows {
  /** The handle that owns each row. */
  entity: Uint32Array
  rowByHandle: RowIndex
}

export type EntityTable<C extends Component = Component> = Table<C> & EntityRows

export function createEntityTable<C extends Component>(component: C): EntityTable<C> {
  const stored = Object.entries(component.fields).filter(([, field]) => field.access !== 'input')
  const fields = { entity: inner(whole('The handle that owns this row.')), ...Object.fromEntries(stored) }
  return Object.assign(createTable({ ...component, fields }), {
    rowByHandle: new RowIndex(),
  }) as unknown as EntityTable<C>
}

/** An entity's row in a table, or -1. */
export function rowOf(table: EntityRows, handle: Handle): number {
  return table.rowByHandle.get(handle)
}

/** The entities that have a component, in the order of its rows. */
export function ownersOf(table: EntityRows): Handle[] {
  return Array.from(table.entity.subarray(0, table.count))
}

/** The cached answer for some components. `narrower` leads to the queries that ask for one more. */
class Query {
  readonly narrower = new Map<Component, Query>()
  handles: readonly Handle[] | undefined = undefined

  constructor(readonly components: Component[]) {}
}

/** bitecs knows a table by its definition, which a restore's draft of the table shares. */
export class Entities {
  private readonly ecs = bitecs.createWorld()
  private readonly idByHandle = new Map<Handle, number>()
  private readonly handleById: Handle[] = []
  private readonly queriesOf = new Map<Component, Query[]>()
  /** Where every query starts. */
  readonly any = new Query([])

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
    table.rowByHandle.set(handle, row)
    this.setMember(table, handle, true)
    return row
  }

  /** Notes that an entity has gained or lost its row in a table. */
  setMember({ definition }: EntityRows, handle: Handle, isMember: boolean): void {
    if (isMember) bitecs.addComponent(this.ecs, this.idOf(handle), definition)
    else bitecs.removeComponent(this.ecs, this.idOf(handle), definition)
    const queries = this.queriesOf.get(definition)
    for (let i = 0; queries && i < queries.length; i++) queries[i].handles = undefined
  }

  detach(table: EntityRows, handle: Handle): void {
    const row = rowOf(table, handle)
    if (row < 0) return
    table.rowByHandle.set(table.entity[table.count - 1], row)
    table.rowByHandle.delete(handle)
    removeRow(table, row)
    this.setMember(table, handle, false)
  }

  /** A query that also asks for this table's component. */
  narrow(query: Query, { definition }: EntityRows): Query {
    let narrower = query.narrower.get(definition)
    if (narrower) return narrower
    query.narrower.set(definition, (narrower = new Query([...query.components, definition])))
    for (const component of narrower.components)
      this.queriesOf.set(component, [...(this.queriesOf.get(component) ?? []), narrower])
    return narrower
  }

  /** Oldest first, where bitecs's own order depends on past queries. It is the same array until a component comes or goes. */
  handlesOf(query: Query): readonly Handle[] {
    return (query.handles ??= this.sorted(bitecs.query(this.ecs, query.components)))
  }

  private sorted(ids: ArrayLike<number>): Handle[] {
    return Array.from(Uint32Array.from(ids, (id) => this.handleById[id]).sort())
  }

  private idOf(handle: Handle): number {
    return this.idByHandle.get(handle) as number
  }
}
