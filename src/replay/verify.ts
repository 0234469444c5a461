import { SIMULATION_VERSION, partsOutside, scopeSharedWith } from '../state/hash'
import { loopOf, worldAround } from '../world'
import { type Checkpoint, checkpointOf } from '../world/recorder'
import { Playback } from './playback'
import { type OpenedReplay, type ReplaySource, readReplay } from './read'

export interface Verdict {
  /** The replay is as it was recorded, and every check matched: of shared state only, if the versions differ. */
  ok: boolean
  /** The first checked tick that differs. */
  tick?: number
  /** The first of `components`. */
  component?: string
  /** All that differ at that tick, the shared ones first. */
  components: string[]
  /** The last check that matched. The runs parted after it. */
  lastGoodTick?: number
  simulation: { recorded: number; current: number }
  /** All of this in words. */
  message: string
}

function differingComponents(a: Checkpoint, b: Checkpoint): string[] {
  return Object.keys({ ...a.hashes, ...b.hashes }).filter((name) => a.hashes[name] !== b.hashes[name])
}

type Parting = Pick<Verdict, 'tick' | 'component' | 'components' | 'lastGoodTick'>

function findParting({ state, commands, endTick, checks, simulation }: OpenedReplay): Parting {
  const ignored = partsOutside(state, scopeSharedWith(simulation))
  const world = worldAround(state)
  new Playback(loopOf(world), commands, endTick)
  let lastGoodTick: number | undefined
  for (const check of checks) {
    const { tick } = check
    world.step(tick - world.tick)
    const components = differingComponents(checkpointOf(state), check).filter((name) => !ignored.includes(name))
    if (components.length > 0) return { tick, component: components[0], components, lastGoodTick }
    lastGoodTick = tick
  }
  return { components: [], lastGoodTick }
}

function describeParting({ tick, components, lastGoodTick }: Parting): string {
  const before = lastGoodTick === undefined ? 'its start' : `it agreed at tick ${lastGoodTick}`
  return `The run differs from the recording at tick ${tick} (${before}), in: ${components.join(', ')}.`
}

/** Plays a replay and compares its hashes. One that cannot be opened throws a `WetlightError`. */
export function verifyReplay(source: ReplaySource): Verdict {
  const replay = readReplay(source)
  const { simulation, isAltered, checks, startTick, endTick } = replay
  const parting = findParting(replay)
  const matches = parting.tick === undefined
  const sentences = [
    matches ? `All ${checks.length} checks match, from tick ${startTick} to ${endTick}.` : describeParting(parting),
    isAltered && 'The replay has been altered since it was recorded.',
    simulation !== SIMULATION_VERSION &&
      `The simulation version differs: it was recorded by version ${simulation}, and this is ${SIMULATION_VERSION}. ` +
        'So local state (the camera, the drops and the eye) was not compared.',
  ]
  return {
    ok: matches && !isAltered,
    ...parting,
    simulation: { recorded: simulation, current: SIMULATION_VERSION },
    message: sentences.filter(Boolean).join(' '),
  }
}
