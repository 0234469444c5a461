import type { CommandDesk } from '../commands/desk'
import { WetlightError, fail, quote, suggest } from '../errors'
import type { WorldEvents } from '../state/events'
import { type TickSystem, isGames } from '../state/kit'
import type { State } from '../state/state'
import { closeTick, refresh } from '../systems/tick/schedule'
import { FeatureSystems } from './feature-systems'
import type { FeatureSystem } from './feature-types'

/** After a stall, at most this much game time is caught up; the rest is let go. */
const LONGEST_FRAME_SECONDS = 0.25

/** Frame times that add up to a whole tick must give that tick, however they round. */
const ROUNDING_TICKS = 1e-6

interface Listener {
  type: keyof WorldEvents
  hear(event: never): void
}

/** Gives a world its commands in playback, in place of the game's listeners and systems. */
export interface Pilot {
  readonly endTick: number
  beforeTick(): void
  /** Gives those that came before a system of a game's feature or, without a name, the rest of the tick's. */
  inTick(before?: string): void
  afterTick(): void
}

/** What `wetlight/inspect` needs of a world that a game goes on stepping. */
export interface Inspecting {
  /** While it is, no tick runs. */
  isHolding: boolean
  /** Its recording must end, or the game could not restore its world. */
  beforeRestore(): void
}

/** Runs ticks: the systems in order, then the listeners, then the commands that those gave. */
export class Loop {
  pilot: Pilot | undefined = undefined
  inspector: Inspecting | undefined = undefined
  /** Told when a tick is over and done. */
  readonly recorders: { afterTick(): void }[] = []
  /** Called after each tick, in playback too, but not after one that a rollback plays again. They only read. */
  readonly watchers = new Set<() => void>()
  /** The next system of a game's feature in the tick under way, if one is still to run. */
  upcoming: string | undefined = undefined
  /** What runs in playback too. */
  private readonly simulation: readonly TickSystem[]
  private readonly gameSystems: string[] = []
  // Both lists are replaced and never changed, so a tick under way is not disturbed.
  private systems: readonly TickSystem[]
  private listeners: readonly Listener[] = []
  private readonly event = { tick: 0 }
  private readonly errors: unknown[] = []
  private ticksOwed = 0

  constructor(
    readonly state: State,
    readonly desk: CommandDesk,
  ) {
    let runner: FeatureSystems | undefined
    this.systems = this.simulation = state.kit.systems.map((system) => {
      if (!isGames(system.feature)) return system
      this.gameSystems.push(system.name)
      return (runner ??= new FeatureSystems(state)).wrap(system as unknown as FeatureSystem)
    })
  }

  step(ticks: number): void {
    this.refuseInsideTick('step')
    this.state.tickShare = 1
    for (let i = 0; i < ticks && this.ticksLeft > 0; i++) this.tick()
  }

  advance(seconds: number): number {
    this.refuseInsideTick('advance')
    const { state } = this
    const owed = this.ticksOwed + seconds * state.clock.tickRate
    const whole = Math.floor(owed + ROUNDING_TICKS)
    const ticks = Math.min(whole, Math.ceil(LONGEST_FRAME_SECONDS * state.clock.tickRate), this.ticksLeft)
    state.tickShare = whole >= this.ticksLeft ? 1 : Math.max(0, owed - whole)
    // Paid off one by one, so that the ticks after one that throws are still owed.
    this.ticksOwed = owed - whole + ticks
    for (let i = 0; i < ticks; i++) {
      this.ticksOwed--
      this.tick()
    }
    return ticks
  }

  addListener(type: Listener['type'], hear: Listener['hear']): () => void {
    const own = { type, hear }
    this.listeners = [...this.listeners, own]
    return () => void (this.listeners = this.listeners.filter((other) => other !== own))
  }

  /** Systems added after the same one run in the order they were added. */
  addSystem(system: TickSystem, after: string | undefined): () => void {
    const names = this.systems.map(({ name }) => name)
    if (names.includes(system.name)) fail('duplicate-name', 'name', `there is already a system ${quote(system.name)}.`)
    if (after !== undefined && !names.includes(after)) {
      fail('unknown-name', 'after', `there is no system ${quote(after)}.${suggest(String(after), names)}`)
    }
    let place = after === undefined ? names.length : names.indexOf(after) + 1
    while (place < names.length && !this.simulation.includes(this.systems[place])) place++
    this.systems = [...this.systems.slice(0, place), system, ...this.systems.slice(place)]
    return () => void (this.systems = this.systems.filter((other) => other !== system))
  }

  /** Lets `overwrite` make this the world of another time or place. Listeners, systems and renderers stay. */
  restore(overwrite: (state: State) => void): void {
    this.refuseInsideTick('restore')
    this.inspector?.beforeRestore()
    if (this.recorders.length > 0)
      fail('bad-call', 'restore', 'this world is being recorded. Stop the recording first.')
    overwrite(this.state)
    // The part of a tick that frames have paid for is kept, or a game that rewinds in each short frame would never tick.
    this.ticksOwed %= 1
  }

  private get ticksLeft(): number {
    if (this.inspector?.isHolding) return 0
    return this.pilot ? this.pilot.endTick - this.state.clock.tick : Infinity
  }

  refuseInsideTick(call: string): void {
    if (this.state.stepping)
      fail('bad-call', call, 'cannot be called from inside a tick. Call it after step or advance.')
  }

  /** Whatever throws, the tick is finished first, so the world is whole when the error arrives. */
  private tick(): void {
    const { state, errors, pilot, recorders } = this
    pilot?.beforeTick()
    const { camera, rollback } = state
    const { motion } = state.view
    const { x, y, z, height } = camera
    refresh(state)
    state.stepping = true
    state.cameraWasCut = false
    state.happenings.clear()
    const { listeners } = this
    this.runSystems(pilot ? this.simulation : this.systems)
    if (pilot) pilot.inTick()
    else this.runListeners(listeners)
    this.desk.release(errors)
    closeTick(state)
    motion.x = camera.x - x
    motion.y = camera.y - y
    motion.z = camera.z - z
    motion.height = camera.height - height
    if (state.cameraWasCut) motion.x = motion.y = motion.z = motion.height = 0
    state.clock.tick++
    state.stepping = false
    if (state.clock.tick === rollback?.tick) rollback.end(state)
    for (let i = 0; i < recorders.length; i++) recorders[i].afterTick()
    pilot?.afterTick()
    if (this.watchers.size > 0 && !rollback) for (const watch of this.watchers) watch()
    if (errors.length === 0) return
    const thrown = errors.splice(0)
    // In playback a refusal is no news: the game was told of it at the time, and went on.
    if (pilot && thrown.every((error) => error instanceof WetlightError)) return
    throw thrown.length === 1
      ? thrown[0]
      : new AggregateError(thrown, `${thrown.length} errors in tick ${state.clock.tick}`)
  }

  private runSystems(systems: readonly TickSystem[]): void {
    const { stage } = this.state
    let done = 0
    this.upcoming = this.gameSystems[0]
    for (let i = 0; i < systems.length; i++) {
      if (systems[i].name === this.upcoming) {
        // A feature's spawn takes the next handle, so the game's spawns must keep their turns in playback.
        this.pilot?.inTick(this.upcoming)
        this.upcoming = this.gameSystems[++done]
      }
      if (systems[i].name === stage.heldUntil) stage.heldUntil = ''
      try {
        systems[i].run(this.state, this.errors)
      } catch (error) {
        this.errors.push(error)
      }
    }
  }

  private runListeners(listeners: readonly Listener[]): void {
    const { happenings, clock } = this.state
    for (let i = 0; i < happenings.count; i++) this.tell(listeners, happenings.items[i].type, happenings.items[i].event)
    this.event.tick = clock.tick + 1
    this.tell(listeners, 'tick', this.event)
  }

  private tell(listeners: readonly Listener[], type: Listener['type'], event: object): void {
    for (let i = 0; i < listeners.length; i++) {
      const { hear } = listeners[i]
      try {
        if (listeners[i].type === type) hear(event as never)
      } catch (error) {
        this.errors.push(error)
      }
    }
  }
}
