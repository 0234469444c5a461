// Who exists and what they have: all that a command's check may ask of a world.
import type { ComponentName } from '../components'
import { type Handle, rowOf } from '../ecs/entities'
import { columnOf } from '../ecs/table'
import { didYouMean, fail, quote } from '../errors'
import type { State } from '../state/state'
import type { Entity } from './types'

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
export class Roster {
  constructor(protected readonly state: State) {}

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

  has(handle: Handle, component: ComponentName): boolean {
    return rowOf(this.state.tables[component], handle) >= 0
  }

  ownersOf(component: ComponentName): Handle[] {
    return [...this.state.tables[component].rowByHandle.keys()]
  }

  /** Undefined where the field has its default for want of a value. */
  numberOf(handle: Handle, component: ComponentName, field: string): number | undefined {
    const table = this.state.tables[component]
    const row = rowOf(table, handle)
    return row < 0 ? undefined : (columnOf(table, field)[row] as number)
  }

  /** The names of the game's own. */
  recipes(): string[] {
    const { recipe } = this.state.pools
    return recipe.name.slice(0, recipe.count)
  }

  strikeCount(): number {
    return this.state.pools.strike.count
  }
}
