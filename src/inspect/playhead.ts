// Time in somebody else's game. The game goes on calling `advance`, and the world stands still while it is paused here.
import { verbOf } from '../commands/verbs'
import type { Witness } from '../commands/desk'
import type { Loop } from '../world/loop'
import { loopOf } from '../world/surface'
import type { World } from '../world/types'
import { ReplayHistory } from './history'
import { Transport } from './transport'

/** The game remembers that it did these, so the world must not go back to before one. */
const FOR_GOOD = ['spawn', 'despawn', 'setTiles']

export class Playhead {
  readonly history: ReplayHistory
  readonly transport: Transport
  private readonly loop: Loop
  private isOwnWork = false
  private mustForget = false

  private readonly witness: Witness = {
    move: () => {},
    command: (command) => {
      const isPlayback = this.isOwnWork && this.loop.pilot !== undefined
      this.mustForget ||= !isPlayback && FOR_GOOD.includes(verbOf(this.loop.state.kit, command))
    },
  }

  constructor(world: World, keptSeconds: number) {
    this.loop = loopOf(world)
    this.history = new ReplayHistory(world, keptSeconds)
    this.transport = new Transport(this.history, world)
    this.loop.desk.witnesses.push(this.witness)
    this.loop.inspector = {
      isHolding: false,
      beforeRestore: () => this.isOwnWork || this.own(() => this.history.forget()),
    }
  }

  /** Call it in every frame. */
  update(): void {
    this.own(() => {
      if (this.mustForget || this.history.isTaken) this.history.forget()
      this.mustForget = false
      this.transport.update()
    })
  }

  /** Runs work that may step or restore the world, whether it is paused or not. */
  own(work: () => void): void {
    const { inspector } = this.loop
    if (!inspector) return
    this.isOwnWork = true
    inspector.isHolding = false
    try {
      work()
    } finally {
      this.isOwnWork = false
      inspector.isHolding =
        !this.transport.isPlaying || this.transport.isSeeking || this.history.tick < this.history.lastTick
    }
  }

  dispose(): void {
    const { witnesses } = this.loop.desk
    this.own(() => this.history.dispose())
    witnesses.splice(witnesses.indexOf(this.witness), 1)
    this.loop.inspector = undefined
  }
}
