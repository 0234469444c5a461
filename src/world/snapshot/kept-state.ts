// The commands of the ticks that a rollback plays again have had their local effects already. So they get a copy of
// the local state to work on, and what was kept takes its place at the end.
import { cuesOf } from '../../commands/cues'
import { letGo } from '../../commands/entities'
import { type Handle, rowOf } from '../../ecs/entities'
import { type Rows, addBareRow } from '../../ecs/table'
import type { Rollback, State } from '../../state/state'
import type { Progress } from '../../state/timeline'
import { placeSlides } from '../../systems/tick/slide'
import { putBackCues } from './kept-cues'

const SINGLETONS = ['camera', 'rig', 'possession'] as const
const POOLS = ['claim', 'slide', 'localTransition'] as const

export function isCopiedPool(name: string): boolean {
  return POOLS.some((each) => each === name)
}

function copyOf<Table extends Rows>(table: Table): Table {
  const columns = table.columns.map((column) => column.slice(0, table.count))
  const named = Object.keys(table.definition.fields).map((name, i) => [name, columns[i]])
  return { ...table, ...Object.fromEntries(named), columns }
}

function copyRow(from: Rows, row: number, to: Rows, at: number): void {
  from.columns.forEach((column, i) => (to.columns[i][at] = column[row]))
}

/** The local state that commands reach, as it was when a world rolled back. */
export class KeptState implements Rollback {
  readonly tick: number
  readonly pools: Record<string, Rows>
  private readonly singletons: object[]
  private readonly motion: object
  private readonly viewpoint: State['tables']['viewpoint']
  private readonly identity: State['identity']
  private readonly cues: Progress[]

  constructor(state: State) {
    // The strikes tell which thunder is already on its way.
    const pools = Object.entries<Rows>(state.pools).filter(([name]) => name === 'strike' || isCopiedPool(name))
    this.tick = state.clock.tick
    this.pools = Object.fromEntries(pools.map(([name, pool]) => [name, copyOf(pool)]))
    this.singletons = SINGLETONS.map((name) => ({ ...state[name] }))
    this.motion = { ...state.view.motion }
    this.viewpoint = copyOf(state.tables.viewpoint)
    this.identity = copyOf(state.identity)
    this.cues = cuesOf(state, 'all')
  }

  /** Gives a state the local state as it was, but for what hung on entities that it lacks. */
  putBack(state: State): void {
    const lost = new Set<Handle>()
    const renumber = (handle: Handle): Handle => {
      const now = this.handleIn(state, handle)
      if (handle && !now) lost.add(handle)
      return now || handle
    }
    SINGLETONS.forEach((name, i) => Object.assign(state[name], this.singletons[i]))
    Object.assign(state.view.motion, this.motion)
    state.possession.body = renumber(state.possession.body)
    for (const name of POOLS) {
      const [from, to] = [this.pools[name], state.pools[name]]
      to.count = 0
      for (let row = 0; row < from.count; row++) {
        copyRow(from, row, to, addBareRow(to))
        to.target[row] = renumber(to.target[row])
      }
    }
    this.putBackViewpoints(state)
    for (const handle of lost) letGo(state, handle)
  }

  end(state: State): void {
    state.rollback = undefined
    this.putBack(state)
    putBackCues(state, this.cues)
    placeSlides(state)
  }

  /** By name where it has one, since other input may have spawned things in another order. 0 if it is gone. */
  private handleIn({ handleByName, entities }: State, handle: Handle): Handle {
    const { name, entity } = this.identity
    return handleByName.get(name[entity.indexOf(handle)]) ?? (entities.has(handle) ? handle : 0)
  }

  private knew({ identity }: State, handle: Handle): boolean {
    const name = identity.name[rowOf(identity, handle)]
    return name ? this.identity.name.includes(name) : this.identity.entity.includes(handle)
  }

  /** An entity that is new to this machine keeps the viewpoint that it was spawned with. */
  private putBackViewpoints(state: State): void {
    const { entities, tables } = state
    const { viewpoint } = tables
    const given = copyOf(viewpoint)
    const attach = (from: Rows, row: number, handle: Handle): void => {
      if (!handle || rowOf(viewpoint, handle) >= 0) return
      copyRow(from, row, viewpoint, entities.attach(viewpoint, handle))
      viewpoint.entity[viewpoint.count - 1] = handle
    }
    for (const handle of given.entity) entities.detach(viewpoint, handle)
    this.viewpoint.entity.forEach((handle, row) => attach(this.viewpoint, row, this.handleIn(state, handle)))
    given.entity.forEach((handle, row) => this.knew(state, handle) || attach(given, row, handle))
  }
}
