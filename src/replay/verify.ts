import { LOCAL_PARTS } from '../commands/lacking'
import { SIMULATION_VERSION, partsOutside } from '../state/hash'
import type { Kit } from '../state/kit'
import { loopOf, worldAround } from '../world/surface'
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

function findParting({ state, commands, endTick, checks, scope }: OpenedReplay): Parting {
  const ignored = scope === 'all' ? [] : [...partsOutside(state, scope), ...LOCAL_PARTS]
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

export function verify(kit: Kit, source: ReplaySource): Verdict {
  const replay = readReplay(kit, source)
  const { simulation, isAltered, checks, startTick, endTick } = replay
  const parting = findParting(replay)
  const matches = parting.tick === undefined
  const sentences = [
    matches ? `All ${checks.length} checks match, from tick ${startTick} to ${endTick}.` : describeParting(parting),
    isAltered && 'The replay has been altered since it was recorded.',
    simulation !== SIMULATION_VERSION &&
      `The simulation version differs: it was recorded by version ${simulation}, and this is ${SIMULATION_VERSION}.`,
    simulation === SIMULATION_VERSION &&
      replay.scope !== 'all' &&
      "It was recorded with others of wetlight's features.",
    replay.scope !== 'all' && 'So local state (the camera, the drops and the eye) was not compared.',
  ]
  return {
    ok: matches && !isAltered,
    ...parting,
    simulation: { recorded: simulation, current: SIMULATION_VERSION },
    message: sentences.filter(Boolean).join(' '),
  }
}
