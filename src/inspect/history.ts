// A world's recent past, as a row of short replays. Whatever the keys, the pointer or a game did is in their commands.
import { newPlayer, type Player } from '../replay/player'
import { restore } from '../replay/restore'
import type { Recording, Replay } from '../world/recorder'
import { loopOf } from '../world/surface'
import type { World } from '../world/types'

export interface History {
  readonly tick: number
  /** The ticks that have been played and are still kept. */
  readonly firstTick: number
  readonly lastTick: number
  /** Goes back to any tick that is kept, or plays on to a later one. */
  seek(tick: number): void
  /** Makes this tick the present, and forgets what came after it. Call it before the world is advanced or changed. */
  resume(): void
  /** Keeps a change to the state that no command made. */
  keepState?(): void
}

/** Saves what a page remembers beside its world, and returns what puts it back. */
type SaveState = (world: World) => () => void

/** A seek replays at most this much, and a snapshot is taken this often. */
const REEL_SECONDS = 4

interface Reel {
  replay: Replay
  /** What puts back the page's own state at each tick, from the first. They end early in a reel that was cut. */
  states: (() => void)[]
}

const endOf = ({ replay, states }: Reel): number => replay.startTick + states.length - 1

export class ReplayHistory implements History {
  private reels: Reel[] = []
  private live: { recording: Recording; startTick: number; states: (() => void)[] } | undefined
  private shown: { reel: Reel; player: Player } | undefined
  private readonly reelTicks: number
  private readonly stopListening: () => void

  /** Make it after the page's own listeners, so that it saves what they leave. */
  constructor(
    readonly world: World,
    private readonly keptSeconds: number,
    private readonly saveState: SaveState = () => () => {},
  ) {
    this.reelTicks = REEL_SECONDS * world.tickRate
    this.stopListening = world.on('tick', () => this.live?.states.push(saveState(world)))
    this.openReel()
  }

  get tick(): number {
    return this.world.tick
  }

  get firstTick(): number {
    return this.reels[0]?.replay.startTick ?? this.live?.startTick ?? this.tick
  }

  get lastTick(): number {
    return this.shown ? endOf(this.reels[this.reels.length - 1]) : this.tick
  }

  /** A world that its game records, replays or rolls back cannot be turned back from here as well. */
  get isTaken(): boolean {
    const { recorders, pilot, state } = loopOf(this.world)
    return (
      recorders.length > (this.live ? 1 : 0) || (!this.shown && pilot !== undefined) || state.rollback !== undefined
    )
  }

  seek(tick: number): void {
    const kept = Math.max(this.firstTick, Math.min(tick, this.lastTick))
    if (kept !== this.tick) this.show(kept)
    for (let left = tick - this.tick; left > 0; left -= this.world.tickRate) {
      this.resume()
      this.world.step(Math.min(left, this.world.tickRate))
    }
  }

  resume(): void {
    if (this.live && this.live.states.length <= this.reelTicks) this.saveAgain()
    else this.keepState()
  }

  /** A new reel begins with a snapshot, which holds everything. */
  keepState(): void {
    const { world } = this
    this.closeReel()
    if (this.shown) this.cut()
    const isKept = (reel: Reel): boolean =>
      reel.replay.startTick < world.tick && endOf(reel) > world.tick - this.keptSeconds * world.tickRate
    this.reels = this.reels.filter(isKept)
    this.openReel()
  }

  /** For when something has happened that cannot be undone. Recording starts again with the next `resume`. */
  forget(): void {
    if (this.shown) this.cut()
    this.closeReel()
    this.reels = []
  }

  dispose(): void {
    this.forget()
    this.stopListening()
  }

  private openReel(): void {
    const { world } = this
    if (this.keptSeconds === 0 || this.isTaken) return
    const recording = world.record({ checkEvery: 2 * this.reelTicks })
    this.live = { recording, startTick: world.tick, states: [this.saveState(world)] }
  }

  /** A knob or the pointer may have changed the page's state since the last tick. */
  private saveAgain(): void {
    this.live?.states.splice(-1, 1, this.saveState(this.world))
  }

  private closeReel(): void {
    this.saveAgain()
    if (this.live) this.reels.push({ replay: this.live.recording.stop(), states: this.live.states })
    this.live = undefined
  }

  private show(tick: number): void {
    const { world } = this
    this.closeReel()
    const reel = this.reels.filter(({ replay }) => replay.startTick <= tick).pop() as Reel
    if (this.shown?.reel !== reel) this.shown = { reel, player: newPlayer([], reel.replay, { into: world }) }
    this.shown.player.seek(tick)
    // What was done while the world stood at this tick belongs to it, and a player would wait for the next.
    loopOf(world).pilot?.beforeTick()
    reel.states[tick - reel.replay.startTick]()
  }

  /** Takes the world from the player and gives it back to the page's listeners. */
  private cut(): void {
    const { world } = this
    restore([], world.snapshot(), { into: world })
    this.shown = undefined
    this.reels = this.reels.filter(({ replay }) => replay.startTick < world.tick)
    for (const { replay, states } of this.reels) states.splice(world.tick - replay.startTick + 1)
  }
}
