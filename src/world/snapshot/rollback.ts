// A restore that keeps local state. That state belongs to the tick which the world had reached, so it waits there.
import { cuesOf, sharedCues } from '../../commands/cues'
import { letGo } from '../../commands/entities'
import { type Handle, ownersOf, rowOf } from '../../ecs/entities'
import { type Rows, addBareRow } from '../../ecs/table'
import { hashData } from '../../state/hash'
import { type Rollback, type State, featureMembersOf } from '../../state/state'
import { type Progress, Timeline, dueOf, roundsOf } from '../../state/timeline'
import { openScene, refresh } from '../../systems/tick/schedule'
import { placeSlides } from '../../systems/tick/slide'
import { relink } from './relink'

/**
 * The local state that commands reach. Those of the ticks played again have had their effect on it already, so they
 * get a copy to work on. All other local state only stands still.
 */
const SINGLETONS = ['camera', 'rig', 'possession'] as const
const POOLS = ['claim', 'slide', 'localTransition'] as const

/** A restore leaves a table's old arrays alone, so they need no copying. */
function shallowCopies<Members extends object>(members: Members): Members {
  return Object.fromEntries(Object.entries(members).map(([name, member]) => [name, { ...member }])) as Members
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
  readonly pools: State['pools']
  private readonly kept: Pick<State, (typeof SINGLETONS)[number] | 'identity'> & {
    viewpoint: State['tables']['viewpoint']
    motion: State['view']['motion']
  }
  private readonly names: ReadonlyMap<string, Handle>
  private readonly cues: Progress[]

  constructor(state: State) {
    const { camera, rig, possession, identity, tables, view } = state
    this.tick = state.clock.tick
    this.pools = shallowCopies(state.pools)
    this.kept = shallowCopies({ camera, rig, possession, identity, viewpoint: tables.viewpoint, motion: view.motion })
    this.names = state.handleByName
    this.cues = cuesOf(state, 'all')
  }

  /** Gives a state the local state as it was, but for what hung on entities that it lacks. */
  putBack(state: State): void {
    const { kept } = this
    const lost = new Set<Handle>()
    const renumber = (handle: Handle): Handle => {
      const now = this.handleIn(state, handle)
      if (handle && !now) lost.add(handle)
      return now || handle
    }
    for (const name of SINGLETONS) Object.assign(state[name], kept[name])
    Object.assign(state.view.motion, kept.motion)
    state.possession.body = renumber(kept.possession.body)
    for (const name of POOLS) {
      const [from, to] = [this.pools[name], state.pools[name]]
      to.count = 0
      for (let row = 0; row < from.count; row++) {
        copyRow(from, row, to, addBareRow(to))
        to.target[row] = renumber(from.target[row])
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
    const { identity } = this.kept
    return handleByName.get(identity.name[rowOf(identity, handle)]) ?? (entities.has(handle) ? handle : 0)
  }

  /** An entity that is new to this machine keeps the viewpoint that it was spawned with. */
  private putBackViewpoints(state: State): void {
    const { entities, tables } = state
    const { viewpoint } = tables
    const { identity, viewpoint: old } = this.kept
    const given = { ...viewpoint, columns: viewpoint.columns.map((column) => column.slice()) }
    const owners = ownersOf(viewpoint)
    const isNew = owners.map((handle) => {
      const name = state.identity.name[rowOf(state.identity, handle)]
      return name ? !this.names.has(name) : rowOf(identity, handle) < 0
    })
    const attach = (from: Rows, row: number, handle: Handle): void => {
      if (!handle || rowOf(viewpoint, handle) >= 0) return
      copyRow(from, row, viewpoint, entities.attach(viewpoint, handle))
      viewpoint.entity[viewpoint.count - 1] = handle
    }
    for (const handle of owners) entities.detach(viewpoint, handle)
    ownersOf(old).forEach((handle, row) => attach(old, row, this.handleIn(state, handle)))
    owners.forEach((handle, row) => isNew[row] && attach(given, row, handle))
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

function carryLocalState(state: State, before: State): void {
  const { singletons, pools } = state.kit
  const stands = ({ name, scope }: { name: string; scope: string }): boolean =>
    scope === 'local' && ![...SINGLETONS, ...POOLS].some((each) => each === name)
  const members = Object.values(singletons).filter(stands)
  for (const name of [...members.map(({ name }) => name), 'view', 'dents', ...featureMembersOf(state.kit, 'traces')])
    Reflect.set(state, name, Reflect.get(before, name))
  for (const { name } of pools.filter(stands)) Reflect.set(state.pools, name, Reflect.get(before.pools, name))
  state.random.rainSim = before.random.rainSim
}

/** Opens a snapshot's state with the local state of `before`, which is spent. */
export function rollBack(state: State, before: State): State {
  refresh(before)
  // A rollback inside another has the same tick to come back to.
  const kept = (state.rollback = (before.rollback as KeptState | undefined) ?? new KeptState(before))
  relink(state, before)
  carryLocalState(state, before)
  if (state.clock.tick < kept.tick) kept.putBack(state)
  else kept.end(state)
  refresh(state)
  // A world that has not yet run has no rain to keep.
  if (kept.tick === 0) openScene(state)
  return state
}
