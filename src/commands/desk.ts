import { Position } from '../components/position'
import { checkValue, checked, isInRange } from '../ecs/check'
import type { Handle } from '../ecs/entities'
import { List } from '../ecs/list'
import type { State } from '../state/state'
import { applyCommand } from './apply'
import { move } from './entities'
import { Outlook } from './outlook'
import { lacksEntity, refuseGround } from './relations'
import { findEntity } from './roster'
import type { Command, Entity } from './types'
import { checkCommand } from './verbs'

const { x: X, y: Y, z: Z } = Position.fields

/** A command given inside a tick. Without `command`, it is a move. They are reused, so that moves allocate nothing. */
class Waiting {
  command: Command | undefined = undefined
  handle: Handle = 0
  x = 0
  y = 0
  z = 0
}

/** Is told of each command that the desk takes. */
export interface Witness {
  command(command: Command): void
  move(handle: Handle, x: number, y: number, z: number): void
}

/** Takes every command from outside. Between ticks it applies them at once; inside one, at the tick's end. */
export class CommandDesk {
  readonly witnesses: Witness[] = []
  /** How many commands it has ever taken. */
  taken = 0
  private readonly waiting = new List<Waiting>()
  private readonly outlook: Outlook

  constructor(private readonly state: State) {
    this.outlook = new Outlook(state)
  }

  /** It can be read, and a command can name it. */
  has(entity: Entity): boolean {
    return findEntity(this.state, entity) !== undefined && this.outlook.find(entity) !== undefined
  }

  submit(input: unknown): Handle | undefined {
    const command = checked((faults) => checkCommand(this.state.kit, input, '', faults))
    return this.take(command, this.state.stepping ? this.outlook.admit(command) : applyCommand(this.state, command))
  }

  /**
   * For a replay's command, which was admitted when the game gave it. That may have been earlier in the tick, before
   * its entity removed itself, so it is not asked again: a spawn must take the handle that it took then.
   */
  resubmit(command: Command): void {
    this.take(command, this.state.stepping ? this.outlook.reserve(command) : applyCommand(this.state, command))
  }

  move(entity: Entity, x: number, y: number, z: number): void {
    const { state } = this
    if (!isInRange(X, x) || !isInRange(Y, y) || !isInRange(Z, z)) checkPlace(x, y, z)
    const handle = this.outlook.resolve(entity, 'move')
    refuseGround(handle, 'move', 'move')
    if (state.stepping) {
      const waiting = this.wait(undefined, handle)
      waiting.x = x
      waiting.y = y
      waiting.z = z
    } else {
      move(state, handle, x, y, z)
      state.needsRefresh = true
    }
    state.hasHadCommands = true
    this.taken++
    for (let i = 0; i < this.witnesses.length; i++) this.witnesses[i].move(handle, x + 0, y + 0, z + 0)
  }

  /** Applies what was given inside the tick. A command whose entity has since removed itself is passed over. */
  release(errors: unknown[]): void {
    const { state, waiting } = this
    for (let i = 0; i < waiting.count; i++) {
      const { command, handle, x, y, z } = waiting.items[i]
      try {
        if (command && !lacksEntity(state, command)) applyCommand(state, command, '', handle)
        if (!command && state.entities.has(handle)) move(state, handle, x, y, z)
      } catch (error) {
        errors.push(error)
      }
    }
    // The handle of a spawn that was passed over is in someone's hands, so it must never name another entity.
    state.clock.lastHandle = Math.max(state.clock.lastHandle, state.lastPromised)
    if (waiting.count > 0) state.needsRefresh = true
    waiting.clear()
    this.outlook.clear()
  }

  private take(command: Command, handle: Handle | undefined): Handle | undefined {
    const { state } = this
    if (state.stepping) this.wait(command, handle ?? 0)
    else state.needsRefresh = true
    state.hasHadCommands = true
    this.taken++
    for (const witness of this.witnesses) witness.command(command)
    return handle
  }

  private wait(command: Command | undefined, handle: Handle): Waiting {
    const waiting = this.waiting.items[this.waiting.count] ?? new Waiting()
    waiting.command = command
    waiting.handle = handle
    this.waiting.push(waiting)
    return waiting
  }
}

/** Apart from `move`, which would otherwise allocate for this closure in every call. */
function checkPlace(x: number, y: number, z: number): void {
  checked((faults) => [checkValue(X, x, 'x', faults), checkValue(Y, y, 'y', faults), checkValue(Z, z, 'z', faults)])
}
