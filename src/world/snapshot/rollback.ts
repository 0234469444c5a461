// A restore that keeps local state. That state belongs to the tick which the world had reached, so it waits there.
import { cuesOf, sharedCues } from '../../commands/cues'
import { letGo } from '../../commands/entities'
import { type Handle, rowOf } from '../../ecs/entities'
import type { Component } from '../../ecs/fields'
import { type Rows, addBareRow } from '../../ecs/table'
import { hashData } from '../../state/hash'
import { type Rollback, type State } from '../../state/state'
import { type Progress, Timeline, dueOf, roundsOf } from '../../state/timeline'
import { openScene, refresh } from '../../systems/tick/schedule'
import { placeSlides } from '../../systems/tick/slide'
import { readSnapshot } from './read'
import { relink } from './relink'

/**
 * The local state that commands reach. Those of the ticks played again have had their effect on it already, so they
 * get a copy to work on. All other local state only stands still.
 */
const SINGLETONS = ['camera', 'rig', 'possession'] as const
const POOLS = ['claim', 'slide', 'localTransition'] as const

function isAmong(names: readonly string[], name: string): boolean {
  return names.includes(name)
}

function copyOf<Table extends Rows>(table: Table): Table {
  const columns = table.columns.map((column) => column.slice(0, table.count))
  const named = Object.keys(table.definition.fields).map((name, i) => [name, columns[i]])
  return { ...table, ...Object.fromEntries(named), columns }
}

function copyRow(from: Rows, row: number, to: Rows, at: number): void {
  from.columns.forEach((column, i) => (to.columns[i][at] = column[row]))
}

/** The first round of a cue that is not due before the clock's tick. */
function nextRound({ clock: { tick, tickRate } }: State, { entry, done }: Progress): number {
  const round = Math.max(done, entry.every ? Math.floor(((tick - 0.5) / tickRate - entry.at) / entry.every) : 0)
  return Math.round(dueOf({ entry, done: round }) * tickRate) < tick ? round + 1 : round
}

class KeptState implements Rollback {
  readonly tick: number
  readonly pools: Record<string, Rows>
  private readonly singletons: object[]
  private readonly motion: object
  private readonly viewpoint: State['tables']['viewpoint']
  private readonly identity: State['identity']
  private readonly cues: Progress[]

  constructor(state: State) {
    // The strikes tell which thunder is already on its way.
    const pools = Object.entries<Rows>(state.pools).filter(([name]) => name === 'strike' || isAmong(POOLS, name))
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
    this.putBackCues(state)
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

  /** A shared snapshot's timeline lacks all that is local. If it is another timeline, it gains the wholly local cues. */
  private putBackCues(state: State): void {
    const { kit } = state
    const cues = this.cues
      .map((cue) => ({ entry: cue.entry, done: nextRound(state, cue) }))
      .filter(({ entry, done }) => done < roundsOf(entry))
    const shared = cuesOf(state, 'shared')
    const isSame = hashData(sharedCues(kit, cues)) === hashData(shared)
    const timeline = new Timeline()
    const all = isSame ? cues : [...shared, ...cues.filter((cue) => sharedCues(kit, [cue]).length === 0)]
    for (const { entry, done } of all) timeline.add(entry, done)
    Object.assign(state.timeline, timeline)
  }
}

/** Puts the state's own members in the draft's place, so that the restore passes them by. */
function spareLocalState(state: State, draft: State): void {
  const { singletons, pools, features } = state.kit
  const standing = (components: readonly Component[]): string[] =>
    components.filter(({ name, scope }) => scope === 'local' && !isAmong(POOLS, name)).map(({ name }) => name)
  const traces = features.flatMap((feature) => Object.keys(feature.traces?.() ?? {}))
  for (const name of [...standing(Object.values(singletons)), 'view', 'dents', ...traces])
    Reflect.set(draft, name, Reflect.get(state, name))
  for (const name of standing(pools)) Reflect.set(draft.pools, name, Reflect.get(state.pools, name))
  draft.random.rainSim = state.random.rainSim
}

/** Gives a state a snapshot's shared state, and leaves it its own local state. */
export function rollBack(state: State, bytes: unknown): void {
  refresh(state)
  const { draft } = readSnapshot(state, bytes)
  // A rollback inside another has the same tick to come back to.
  const kept = (draft.rollback = (state.rollback as KeptState | undefined) ?? new KeptState(state))
  spareLocalState(state, draft)
  relink(state, draft)
  if (state.clock.tick < kept.tick) kept.putBack(state)
  else kept.end(state)
  refresh(state)
  // A world that has not yet run has no rain to keep.
  if (kept.tick === 0) openScene(state)
}
