// A demo's recent past, as a row of short replays. Whatever the keys, the pointer or page code did is in their commands.
import { type Player, type Recording, type Replay, type World, createPlayer, restoreWorld } from 'wetlight'
import { savePageState } from './rewindable'

export interface History {
  readonly tick: number
  /** The ticks that have been played and are still kept. */
  readonly firstTick: number
  readonly lastTick: number
  /** Goes back to any tick that is kept, or plays on to a later one. */
  seek(tick: number): void
  /** Makes this tick the present, and forgets what came after it. Call it before the world is advanced or changed. */
  resume(): void
}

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

  /** Make it after the page's own listeners, so that it saves what they leave. */
  constructor(
    private readonly world: World,
    private readonly keptSeconds: number,
  ) {
    this.reelTicks = REEL_SECONDS * world.tickRate
    world.on('tick', () => this.live?.states.push(savePageState(world)))
    this.openReel()
  }

  get tick(): number {
    return this.world.tick
  }

  get firstTick(): number {
    return this.reels[0]?.replay.startTick ?? this.live?.startTick ?? 0
  }

  get lastTick(): number {
    return this.live ? this.world.tick : endOf(this.reels[this.reels.length - 1])
  }

  seek(tick: number): void {
    const kept = Math.max(this.firstTick, Math.min(tick, this.lastTick))
    if (kept !== this.tick) this.show(kept)
    while (this.tick < tick) {
      this.resume()
      this.world.step(Math.min(tick - this.tick, this.world.tickRate))
    }
  }

  resume(): void {
    const { world, live } = this
    if (live && live.states.length <= this.reelTicks) return
    if (live) this.closeReel()
    else this.cut()
    this.reels = this.reels.filter((reel) => endOf(reel) > world.tick - this.keptSeconds * world.tickRate)
    this.openReel()
  }

  /** For when something has happened that cannot be undone. */
  forget(): void {
    this.resume()
    this.closeReel()
    this.reels = []
    this.openReel()
  }

  private openReel(): void {
    const { world } = this
    const recording = world.record({ checkEvery: 2 * this.reelTicks })
    this.live = { recording, startTick: world.tick, states: [savePageState(world)] }
  }

  private closeReel(): void {
    if (this.live) this.reels.push({ replay: this.live.recording.stop(), states: this.live.states })
    this.live = undefined
  }

  private show(tick: number): void {
    this.closeReel()
    const reel = this.reels.filter(({ replay }) => replay.startTick <= tick).pop() as Reel
    if (this.shown?.reel !== reel) this.shown = { reel, player: createPlayer(reel.replay, { into: this.world }) }
    this.shown.player.seek(tick)
    reel.states[tick - reel.replay.startTick]()
  }

  /** Takes the world from the player and gives it back to the page's listeners. */
  private cut(): void {
    const { world } = this
    restoreWorld(world.snapshot(), { into: world })
    this.shown = undefined
    this.reels = this.reels.filter(({ replay }) => replay.startTick < world.tick)
    for (const { replay, states } of this.reels) states.splice(world.tick - replay.startTick + 1)
  }
}
