import type { Data } from '../ecs/check'
import type { Handle } from '../ecs/entities'
import { fail, quote } from '../errors'
import { checkFit } from './relations'
import { type Admitted, Roster } from './roster'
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
  private readonly patches = new Map<Handle, Data[]>()
  private readonly gone = new Set<Handle>()
  private readonly promised = new Set<Handle>()
  private readonly commands: Command[] = []
  private readonly history: Admitted[] = []

  /** Throws if the command will be refused. A spawn returns the handle that it will get. */
  admit(command: Command): Handle | undefined {
    const subject = checkFit(this, command, '')
    const spawned = this.reserve(command)
    if ('spawn' in command) this.note(spawned as Handle, command.spawn)
    else if ('set' in command) this.note(subject, command.to)
    else if ('despawn' in command) this.gone.add(subject)
    else this.commands.push(command)
    this.history.push({ handle: spawned ?? subject, command })
    return spawned
  }

  /** Sets a handle aside, if the command is a spawn. */
  reserve(command: Command): Handle | undefined {
    if (!('spawn' in command)) return undefined
    const { state } = this
    state.lastPromised = Math.max(state.lastPromised, state.clock.lastHandle) + 1
    this.promised.add(state.lastPromised)
    return state.lastPromised
  }

  clear(): void {
    const { handleByName, names, parents, patches, gone, promised, commands } = this
    // Clearing allocates, even when there is nothing to clear.
    if (patches.size + gone.size + promised.size + commands.length === 0) return
    for (const notes of [handleByName, names, parents, patches, gone, promised]) notes.clear()
    commands.length = this.history.length = 0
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

  override has(handle: Handle, component: string): boolean {
    const latest = this.patches.get(handle)?.find((patch) => component in patch)
    return latest ? latest[component] !== null : super.has(handle, component)
  }

  override ownersOf(component: string): Handle[] {
    const candidates = new Set([...super.ownersOf(component), ...this.patches.keys()])
    return [...candidates].filter((handle) => this.has(handle, component) && this.find(handle) !== undefined)
  }

  override numberOf(handle: Handle, component: string, field: string): number | undefined {
    for (const patch of this.patches.get(handle) ?? []) {
      const values = patch[component] as Data | null | undefined
      if (values === null || values?.[field] !== undefined) return values?.[field] as number | undefined
    }
    return super.numberOf(handle, component, field)
  }

  override get waitingPatches(): ReadonlyMap<Handle, readonly EntityPatch[]> {
    return this.patches
  }

  override get admitted(): readonly Admitted[] {
    return this.history
  }

  /** Of those about entities, the rest of this class keeps track. */
  override get waiting(): readonly Command[] {
    return this.commands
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
    return this.promised.has(handle) ? handle : super.find(handle)
  }
}
