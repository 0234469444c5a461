import { WetlightError } from '../errors'
import type { Loop, Pilot } from '../world/loop'
import type { RecordedCommand } from '../world/recorder'

/** Gives a world its recorded commands, through the same desk and at the same moments as the game did. */
export class Playback implements Pilot {
  private next = 0
  /** How many commands the desk will have taken if no one else gives it any. */
  private expectedTaken = 0

  constructor(
    private readonly loop: Loop,
    private readonly commands: RecordedCommand[],
    readonly endTick: number,
    private readonly onTick: () => void = () => {},
  ) {
    loop.pilot = this
    this.findPlace()
  }

  /** Someone else has given the world a command, so it has left the recorded course. */
  get hasStrayed(): boolean {
    return this.loop.desk.taken !== this.expectedTaken
  }

  /** For after a jump in time. */
  findPlace(): void {
    this.expectedTaken = this.loop.desk.taken
    const { tick } = this.loop.state.clock
    const next = this.commands.findIndex((command) => command.tick >= tick)
    this.next = next < 0 ? this.commands.length : next
    this.finishIfOver()
  }

  beforeTick(): void {
    this.give(false)
  }

  inTick(before?: string): void {
    this.give(true, before)
  }

  afterTick(): void {
    this.finishIfOver()
    this.onTick()
  }

  /** No tick follows the last commands, and the end must still be as the game left it. */
  private finishIfOver(): void {
    if (this.loop.state.clock.tick === this.endTick) this.give(false)
  }

  private give(isInTick: boolean, system?: string): void {
    const { commands, loop } = this
    for (; this.next < commands.length; this.next++) {
      const { tick, inTick = false, before, ...command } = commands[this.next]
      if (tick !== loop.state.clock.tick || inTick !== isInTick || (system && before !== system)) return
      try {
        loop.desk.resubmit(command)
        this.expectedTaken++
      } catch (error) {
        // Under another simulation its entity may be gone. The replay plays on, and verification tells of it.
        if (!(error instanceof WetlightError)) throw error
      }
    }
  }
}
