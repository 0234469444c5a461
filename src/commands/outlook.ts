import { type Handle, rowOf } from '../ecs/entities'
import { fail, quote } from '../errors'
import type { State } from '../state/state'
import { checkRelations, findEntity, refuseName, resolveEntity } from './relations'
import type { Command, Entity, EntityPatch } from './types'
import { subjectOf, verbOf } from './verbs'

/**
 * The entities that there will be once the commands given in this tick have been applied. With it, a command that
 * names the wrong entity is refused where it is given, and a refused spawn takes no handle.
 */
export class Outlook {
  private readonly handleByName = new Map<string, Handle>()
  private readonly names = new Map<Handle, string>()
  private readonly parents = new Map<Handle, Handle>()
  private readonly gone = new Set<Handle>()
  private spawns = 0

  constructor(private readonly state: State) {}

  /** The latest handle given out, counting the spawns that wait. */
  get lastHandle(): Handle {
    return this.state.clock.lastHandle + this.spawns
  }

  resolve(entity: Entity, path: string): Handle {
    const handle = this.find(entity)
    if (handle !== undefined) return handle
    resolveEntity(this.state, entity, path)
    const code = typeof entity === 'string' ? 'unknown-name' : 'stale-handle'
    return fail(code, path, `${quote(entity)} was despawned or renamed earlier in this tick.`)
  }

  /** Throws if the command will find no such entity. A spawn returns the handle that it will get. */
  admit(command: Command): Handle | undefined {
    if ('spawn' in command) {
      checkRelations(this.state, 0, { ...command.spawn, name: undefined, parent: undefined }, 'spawn')
      this.note(this.lastHandle + 1, command.spawn, 'spawn')
      return this.state.clock.lastHandle + ++this.spawns
    }
    const subject = subjectOf(command)
    if ('set' in command) this.note(this.resolve(command.set, 'set'), command.to, 'to')
    else if ('despawn' in command) this.gone.add(this.resolve(command.despawn, 'despawn'))
    else if (subject) this.resolve(subject, verbOf(command))
    return undefined
  }

  clear(): void {
    this.spawns = 0
    // Clearing allocates, even when there is nothing to clear.
    if (this.names.size + this.parents.size + this.gone.size === 0) return
    for (const notes of [this.handleByName, this.names, this.parents, this.gone]) notes.clear()
  }

  private note(handle: Handle, { name, parent }: EntityPatch, path: string): void {
    if (name && (this.find(name) ?? handle) !== handle) refuseName(name, path)
    if (parent !== undefined) {
      const above = parent ? this.resolve(parent, `${path}.parent`) : 0
      if (this.someAncestor(above, (other) => other === handle)) {
        fail('parent-loop', `${path}.parent`, `with ${quote(parent)} as parent, the entity would carry itself.`)
      }
      this.parents.set(handle, above)
    }
    if (name === undefined) return
    this.names.set(handle, name)
    this.handleByName.set(name, handle)
  }

  private find(entity: Entity): Handle | undefined {
    const handle = typeof entity === 'string' ? this.findName(entity) : this.findHandle(entity)
    if (handle === undefined || this.gone.size === 0) return handle
    return this.someAncestor(handle, this.isGone) ? undefined : handle
  }

  private readonly isGone = (handle: Handle): boolean => this.gone.has(handle)

  private findName(name: string): Handle | undefined {
    if (this.names.size === 0) return findEntity(this.state, name)
    const clean = name.normalize('NFC')
    const handle = this.handleByName.get(clean) ?? findEntity(this.state, clean)
    return handle !== undefined && (this.names.get(handle) ?? clean) === clean ? handle : undefined
  }

  private findHandle(handle: Handle): Handle | undefined {
    const isPromised = Number.isInteger(handle) && handle > this.state.clock.lastHandle && handle <= this.lastHandle
    return isPromised ? handle : findEntity(this.state, handle)
  }

  /** An entity counts as its own ancestor. */
  private someAncestor(handle: Handle, test: (ancestor: Handle) => boolean): boolean {
    const { identity } = this.state
    for (let at = handle; at; at = this.parents.get(at) ?? identity.parent[rowOf(identity, at)]) {
      if (test(at)) return true
    }
    return false
  }
}
