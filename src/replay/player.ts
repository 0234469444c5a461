import { checkKeys, checkValue, checked } from '../ecs/check'
import { type Component, whole } from '../ecs/fields'
import { fail } from '../errors'
import { SIMULATION_VERSION } from '../state/hash'
import type { Kit, Manifest } from '../state/kit'
import type { FeatureOptions } from '../world/feature-types'
import { isWorld, loopOf, stateOf } from '../world/surface'
import { openSnapshot } from '../world/snapshot/open'
import type { World } from '../world/types'
import { Playback } from './playback'
import { type OpenedReplay, type ReplaySource, readReplay } from './read'
import { type RestoreOptions, kitFor, worldFor } from './restore'

export interface Player<C extends Component = never> {
  /** Its `step` and `advance` play the replay, and stop at the end. It is the same world after every seek. */
  readonly world: World<C>
  readonly startTick: number
  /** Infinity when playing a world. */
  readonly endTick: number
  /** False for a replay from another version of the simulation, which may play out differently. */
  readonly isSameSimulation: boolean
  /** Goes to any tick from `startTick` to `endTick`, forward or back. It undoes commands given to `world`. */
  seek(tick: number): void
}

const KEYFRAME_SECONDS = 2
const MOST_KEYFRAME_BYTES = 64 * 1024 * 1024

/** Snapshots taken on the way. When they outgrow their room, every other one goes and the gap doubles. */
class Keyframes {
  private frames: Uint8Array[]
  private readonly startTick: number
  private gap: number

  constructor(private readonly world: World) {
    this.frames = [world.snapshot()]
    this.startTick = world.tick
    this.gap = KEYFRAME_SECONDS * world.tickRate
  }

  takeIfDue(): void {
    if (this.world.tick !== this.startTick + this.frames.length * this.gap) return
    this.frames.push(this.world.snapshot())
    if (this.frames.reduce((sum, frame) => sum + frame.length, 0) <= MOST_KEYFRAME_BYTES) return
    this.frames = this.frames.filter((_, i) => i % 2 === 0)
    this.gap *= 2
  }

  latestAt(tick: number): { tick: number; bytes: Uint8Array } {
    const i = Math.min(this.frames.length - 1, Math.floor((tick - this.startTick) / this.gap))
    return { tick: this.startTick + i * this.gap, bytes: this.frames[i] }
  }
}

function open(
  kit: Kit,
  source: ReplaySource | World,
): Pick<OpenedReplay, 'start' | 'commands' | 'endTick' | 'simulation'> {
  if (isWorld(source)) {
    return {
      start: source.snapshot(),
      commands: [],
      endTick: Infinity,
      simulation: SIMULATION_VERSION,
    }
  }
  const replay = readReplay(kit, source)
  if (replay.isAltered) fail('damaged', 'checksum', 'The replay has been altered since it was recorded.')
  return replay
}

export type PlayerOptions = Pick<RestoreOptions, 'into'>

export function newPlayer(
  builtIn: readonly Manifest[],
  source: ReplaySource | World,
  options: PlayerOptions & FeatureOptions = {},
): Player {
  checked((faults) => checkKeys(options, ['into', 'features'], '', faults))
  const kit = kitFor(isWorld(source) ? stateOf(source).kit.features : builtIn, options.features, options.into)
  const { start, commands, endTick, simulation } = open(kit, source)
  const world = worldFor(kit, options.into, (state) => openSnapshot(state, start))
  const loop = loopOf(world)
  const startTick = world.tick
  const keyframes = new Keyframes(world)
  const playback: Playback = new Playback(loop, commands, endTick, () => {
    // At the end the last commands are in, and a keyframe must come before its tick's commands.
    if (world.tick < endTick && !playback.hasStrayed) keyframes.takeIfDue()
  })
  const range = whole('A tick of the replay.', { min: startTick, max: Math.min(endTick, 0xffffffff) })
  return {
    world,
    startTick,
    endTick,
    isSameSimulation: simulation === SIMULATION_VERSION,
    seek(tick) {
      checked((faults) => checkValue(range, tick, 'seek', faults))
      if (loop.pilot !== playback) fail('bad-call', 'seek', "this player's world has since been overwritten.")
      const keyframe = keyframes.latestAt(tick)
      if (tick < world.tick || keyframe.tick > world.tick || playback.hasStrayed) {
        loop.restore((state) => openSnapshot(state, keyframe.bytes))
        playback.findPlace()
      }
      world.step(tick - world.tick)
    },
  }
}
