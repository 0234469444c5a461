// Who exists and what they have: all that a command's check may ask of a world.
import type { Data } from '../ecs/check'
import { type Handle, ownersOf, rowOf } from '../ecs/entities'
import { columnOf } from '../ecs/table'
import { didYouMean, fail, quote } from '../errors'
import { type State, tableOf } from '../state/state'
import type { Command, Entity, EntityPatch } from './types'

export interface Admitted {
  handle: Handle
  command: Command
}

const NO_PATCHES: ReadonlyMap<Handle, EntityPatch[]> = new Map()

export function findEntity(state: State, entity: Entity): Handle | undefined {
  if (typeof entity !== 'string') return state.entities.has(entity) ? entity : undefined
  return state.handleByName.get(entity) ?? state.handleByName.get(entity.normalize('NFC'))
}

export function resolveEntity(state: State, entity: Entity, path: string): Handle {
  const handle = findEntity(state, entity)
  if (handle !== undefined) return handle
  if (typeof entity === 'string') {
    fail('unknown-name', path, `no entity is named ${quote(entity)}.${didYouMean(entity, state.handleByName.keys())}`)
  }
  if (Number.isInteger(entity) && entity > 0 && entity <= state.clock.lastHandle) {
    fail('stale-handle', path, `entity ${entity} has been despawned.`)
  }
  return fail('bad-value', path, `${quote(entity)} is not a name, or a handle that this world has given out.`)
}

/** The world as it is now. `Outlook` gives the same answers for the end of the tick. */
export class Roster<S extends State = State> {
  constructor(readonly state: S) {}

  find(entity: Entity): Handle | undefined {
    return findEntity(this.state, entity)
  }

  resolve(entity: Entity, path: string): Handle {
    return resolveEntity(this.state, entity, path)
  }

  /** What a message calls it. */
  labelOf(handle: Handle): string {
    const { identity } = this.state
    const name = identity.name[rowOf(identity, handle)]
    return name ? quote(name) : `entity ${handle}`
  }

  /** 0 for none. */
  parentOf(handle: Handle): Handle {
    return this.state.stage.places.get(handle)?.parent?.handle ?? 0
  }

  childrenOf(handle: Handle): Handle[] {
    return this.state.stage.places.get(handle)?.children.map((child) => child.handle) ?? []
  }

  has(handle: Handle, component: string): boolean {
    return rowOf(tableOf(this.state, component), handle) >= 0
  }

  ownersOf(component: string): Handle[] {
    return ownersOf(tableOf(this.state, component))
  }

  /** Undefined where the field has its default for want of a value. */
  numberOf(handle: Handle, component: string, field: string): number | undefined {
    const table = tableOf(this.state, component)
    const row = rowOf(table, handle)
    return row < 0 ? undefined : (columnOf(table, field)[row] as number)
  }

  /** The patches that wait to be applied to each entity, the latest first. */
  get waitingPatches(): ReadonlyMap<Handle, readonly EntityPatch[]> {
    return NO_PATCHES
  }

  /** All commands that wait, the oldest first, each with the entity that it spawns or is about. */
  get admitted(): readonly Admitted[] {
    return []
  }

  /** The commands that have been given, and wait to be applied. */
  get waiting(): readonly Command[] {
    return []
  }
}

/** What a field will be once a patch has been merged in. */
export function mergedNumber(roster: Roster, handle: Handle, component: string, patch: Data, name: string): number {
  const { fields } = roster.state.kit.components[component]
  return (patch[name] ?? roster.numberOf(handle, component, name) ?? fields[name].default) as number
}
