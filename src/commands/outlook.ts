import type { ComponentName } from '../components'
import type { Data } from '../ecs/check'
import type { Handle } from '../ecs/entities'
import { fail, quote } from '../errors'
import { checkFit } from './relations'
import { Roster } from './roster'
import type { Command, Entity, EntityPatch } from './types'

/**
 * The world as it will be once the commands given in this tick have been applied. With it, a wrong command is refused
 * where it is given, and a refused spawn takes no handle.
 */
export class Outlook extends Roster {
  private readonly handleByName = new Map<string, Handle>()
  private readonly names = new Map<Handle, string>()
  private readonly parents = new Map<Handle, Handle>()
  /** For each entity, the latest first. */
  private readonly patches = new Map<Handle, EntityPatch[]>()
  private readonly gone = new Set<Handle>()
  private readonly newRecipes = new Set<string>()
  private spawns = 0
  private strikes = 0

  /** The latest handle given out, counting the spawns that wait. */
  get lastHandle(): Handle {
    return this.state.clock.lastHandle + this.spawns
  }

  /** Throws if the command will be refused. A spawn returns the handle that it will get. */
  admit(command: Command): Handle | undefined {
    checkFit(this, command, '')
    if ('spawn' in command) this.note(this.lastHandle + 1, command.spawn)
    else if ('set' in command) this.note(this.resolve(command.set, ''), command.to)
    else if ('despawn' in command) this.gone.add(this.resolve(command.despawn, ''))
    else if ('defineEffect' in command) this.newRecipes.add(command.defineEffect)
    else if ('strike' in command) this.strikes++
    return this.reserve(command)
  }

  /** Sets a handle aside, if the command is a spawn. */
  reserve(command: Command): Handle | undefined {
    return 'spawn' in command ? this.state.clock.lastHandle + ++this.spawns : undefined
  }

  clear(): void {
    this.spawns = this.strikes = 0
    // Clearing allocates, even when there is nothing to clear.
    if (this.patches.size + this.gone.size + this.newRecipes.size === 0) return
    for (const notes of [this.handleByName, this.names, this.parents, this.patches, this.gone, this.newRecipes])
      notes.clear()
  }

  override find(entity: Entity): Handle | undefined {
    const handle = typeof entity === 'string' ? this.findName(entity) : this.findHandle(entity)
    if (handle === undefined || this.gone.size === 0) return handle
    for (let at = handle; at; at = this.parentOf(at)) if (this.gone.has(at)) return undefined
    return handle
  }

  override resolve(entity: Entity, path: string): Handle {
    const handle = this.find(entity)
    if (handle !== undefined) return handle
    super.resolve(entity, path)
    const code = typeof entity === 'string' ? 'unknown-name' : 'stale-handle'
    return fail(code, path, `${quote(entity)} was despawned or renamed earlier in this tick.`)
  }

  override parentOf(handle: Handle): Handle {
    return this.parents.get(handle) ?? super.parentOf(handle)
  }

  override childrenOf(handle: Handle): Handle[] {
    const children = new Set(super.childrenOf(handle))
    for (const [child, parent] of this.parents) if (parent === handle) children.add(child)
    return [...children].filter((child) => this.parentOf(child) === handle && !this.gone.has(child))
  }

  override has(handle: Handle, component: ComponentName): boolean {
    const latest = this.patches.get(handle)?.find((patch) => component in patch)
    return latest ? latest[component] !== null : super.has(handle, component)
  }

  override ownersOf(component: ComponentName): Handle[] {
    const candidates = new Set([...super.ownersOf(component), ...this.patches.keys()])
    return [...candidates].filter((handle) => this.has(handle, component) && this.find(handle) !== undefined)
  }

  override numberOf(handle: Handle, component: ComponentName, field: string): number | undefined {
    for (const patch of this.patches.get(handle) ?? []) {
      const values = patch[component] as Data | null | undefined
      if (values === null || values?.[field] !== undefined) return values?.[field] as number | undefined
    }
    return super.numberOf(handle, component, field)
  }

  override recipes(): string[] {
    return [...new Set([...super.recipes(), ...this.newRecipes])]
  }

  override strikeCount(): number {
    return super.strikeCount() + this.strikes
  }

  private note(handle: Handle, patch: EntityPatch): void {
    const { name, parent } = patch
    this.patches.set(handle, [patch, ...(this.patches.get(handle) ?? [])])
    if (parent !== undefined) this.parents.set(handle, parent ? this.resolve(parent, '') : 0)
    if (name === undefined) return
    this.names.set(handle, name)
    this.handleByName.set(name, handle)
  }

  private findName(name: string): Handle | undefined {
    if (this.names.size === 0) return super.find(name)
    const clean = name.normalize('NFC')
    const handle = this.handleByName.get(clean) ?? super.find(clean)
    return handle !== undefined && (this.names.get(handle) ?? clean) === clean ? handle : undefined
  }

  private findHandle(handle: Handle): Handle | undefined {
    const isPromised = Number.isInteger(handle) && handle > this.state.clock.lastHandle && handle <= this.lastHandle
    return isPromised ? handle : super.find(handle)
  }
}
