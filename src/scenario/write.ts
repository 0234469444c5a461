// Writes a world back out as a scenario that opens where the world now stands.
import { componentOf, readField } from '../commands/fields'
import { pointsAhead } from '../commands/paths'
import type { Description, Entity, TimelineEntry } from '../commands/types'
import { OPENING_VERBS, subjectOf, verbOf } from '../commands/verbs'
import { CLAIMANTS } from '../components/viewpoint'
import type { Data } from '../ecs/check'
import { type Handle, ownersOf, rowOf } from '../ecs/entities'
import { givenValue } from '../ecs/values'
import { EASING_NAMES } from '../math/easing'
import { gameFeaturesOf } from '../state/kit'
import type { Place } from '../state/stage'
import { GROUND, type Pools, type State, tableOf } from '../state/state'
import { type Cue, roundsOf } from '../state/timeline'
import { refresh } from '../systems/tick/schedule'
import { loopOf } from '../world/surface'
import type { World } from '../world/types'
import { SCENARIO_VERSION } from './check'
import { withoutLostEntries } from './lost-entries'
import type { Scenario } from './types'

/** Some fields mean something by being given at all. True or false decides; undefined leaves it to the value. */
function isGiven(state: State, target: Handle, part: string, name: string): boolean | undefined {
  if (part === 'sky' && name === 'utc') return state.sky.followsClock === 1
  if (part === 'sky' && (name === 'sunAltitudeDeg' || name === 'sunAzimuthDeg'))
    return state.sky.followsClock ? false : undefined
  if (
    part === 'weather' &&
    state.weather.climate > 0 &&
    name !== 'climate' &&
    name !== 'hazeVisibility' &&
    name !== 'lapseCPerKm'
  )
    return false
  if (part === 'emitter' && name === 'level') return false // opening a scene works it out
  if (target === GROUND && name === 'substance') return true
  const isBalanced =
    ['waterMm', 'soakedMm', 'pooledMm', 'snowMm', 'iceMm'].includes(name) && ['wettable', 'water'].includes(part)
  return isBalanced ? readField(state, target, part, 'settled') === 1 : undefined
}

function patchOf(state: State, target: Handle, part: string): Data {
  const { fields, givenNames } = componentOf(state, target, part)
  const patch: Data = {}
  for (const name of givenNames) {
    if (fields[name].access === 'input') continue
    const stored = readField(state, target, part, name)
    if (isGiven(state, target, part, name) ?? stored !== fields[name].default)
      patch[name] = givenValue(fields[name], stored)
  }
  for (const readInputs of state.kit.hooks.readInputs) readInputs(state, target, part, patch)
  return patch
}

class Writer {
  /** The handle that each entity will have: the oldest first, but a parent before its children. */
  private readonly newHandles = new Map<Handle, Handle>()

  constructor(private readonly state: State) {
    for (const handle of ownersOf(state.identity).sort((a, b) => a - b)) this.enrol(state.stage.placeOf(handle))
  }

  private enrol({ handle, parent }: Place): void {
    if (this.newHandles.has(handle)) return
    if (parent) this.enrol(parent)
    this.newHandles.set(handle, this.newHandles.size + 1)
  }

  /** One that is gone becomes 0, which no check lets by. One yet to be spawned keeps its place in the line. */
  private renumber(entity: Entity): Entity {
    if (typeof entity === 'string') return entity
    const ahead = entity - this.state.clock.lastHandle
    return ahead > 0 ? this.newHandles.size + ahead : (this.newHandles.get(entity) ?? 0)
  }

  private nameOf(handle: Handle): Entity {
    const { identity } = this.state
    return identity.name[rowOf(identity, handle)] || this.renumber(handle)
  }

  components(handle: Handle): Description {
    const has = (name: string): boolean => rowOf(tableOf(this.state, name), handle) >= 0
    const entries = this.state.kit.componentNames
      .filter(has)
      .map((name) => [name, patchOf(this.state, handle, name)] as const)
    return Object.fromEntries(entries.filter(([name, patch]) => name !== 'position' || Object.keys(patch).length > 0))
  }

  entities(): Scenario['entities'] {
    const { identity } = this.state
    return [...this.newHandles.keys()].slice(1).map((handle) => {
      const row = rowOf(identity, handle)
      const [name, parent] = [identity.name[row], identity.parent[row]]
      return { ...(name && { name }), ...(parent && { parent: this.nameOf(parent) }), ...this.components(handle) }
    })
  }

  /** What is under way goes on from second 0, then come the entries still due. */
  timeline(): TimelineEntry[] {
    const { pools, possession, timeline } = this.state
    const { transition, localTransition, path, claim } = pools
    const rows = ({ count }: { count: number }): number[] => [...Array(count).keys()]
    const now = [
      ...this.state.kit.hooks.resume.flatMap((resume) => resume(this.state)),
      ...[transition, localTransition].flatMap((pool) => rows(pool).map((row) => this.transition(pool, row))),
      ...rows(path).map((row) => ({
        move: this.nameOf(path.target[row]),
        path: pointsAhead(path, row),
        ...this.timing(path, row),
      })),
      ...rows(claim).map((row) => ({ claim: this.nameOf(claim.target[row]), by: CLAIMANTS[claim.by[row]] })),
      ...(possession.body ? [{ possess: this.nameOf(possession.body) }] : []),
    ]
    return [
      ...now.map((command) => ({ at: 0, ...command }) as TimelineEntry),
      ...[...timeline.cues].map((cue) => this.entry(cue)),
    ]
  }

  private timing(pool: Pools['path' | 'transition'], row: number): Data {
    return {
      over: (pool.ticks[row] - pool.ticksDone[row]) / this.state.clock.tickRate,
      ease: EASING_NAMES[pool.ease[row]],
    }
  }

  private transition(pool: Pools['transition'], row: number): Data {
    const [target, part, name] = [pool.target[row], pool.part[row], pool.field[row]]
    const patch = { [name]: givenValue(componentOf(this.state, target, part).fields[name], pool.to[row]) }
    // The clock's fields, such as `pace`, are verbs of their own.
    const command = target
      ? { set: this.nameOf(target), to: { [part]: patch } }
      : part === 'clock'
        ? patch
        : { [part]: patch }
    return { ...command, ...this.timing(pool, row) }
  }

  private entry(cue: Cue): TimelineEntry {
    const { tick, tickRate } = this.state.clock
    const entry: TimelineEntry = JSON.parse(JSON.stringify(cue.entry))
    if (tick > 0) entry.at = Math.max(0, Math.round((cue.due - tick / tickRate) * 1e6) / 1e6)
    if (entry.times) entry.times = roundsOf(entry) - cue.done
    const subject = subjectOf(this.state.kit, entry)
    if (subject) Object.assign(entry, { [verbOf(this.state.kit, entry)]: this.renumber(subject) })
    const patch = 'spawn' in entry ? entry.spawn : 'set' in entry ? entry.to : {}
    if (patch.parent) patch.parent = this.renumber(patch.parent)
    return entry
  }
}

/** Values at their defaults are left out. Gusts and drops start afresh, so for an exact copy take a snapshot. */
export function toScenario(world: World): Scenario {
  const loop = loopOf(world)
  loop.refuseInsideTick('toScenario')
  const { state } = loop
  refresh(state)
  const writer = new Writer(state)
  const { seed, tickRate, pace } = state.clock
  const features = gameFeaturesOf(state.kit)
  const scenario: Scenario = {
    version: SCENARIO_VERSION,
    ...(features.length > 0 && { features }),
    ...{ seed, tickRate, pace: Math.max(0, pace), maxDrops: state.rainBox.maxDrops },
    ...Object.fromEntries(OPENING_VERBS.map((verb) => [verb, patchOf(state, 0, verb)])),
    ground: writer.components(GROUND),
    images: { ...state.images },
    entities: writer.entities(),
  }
  return { ...scenario, timeline: withoutLostEntries(state.kit, scenario, writer.timeline()) }
}
