import type { Witness } from '../commands/desk'
import type { Command } from '../commands/types'
import { OPENING_VERBS } from '../commands/verbs'
import { checkPatch, checked } from '../ecs/check'
import type { Handle } from '../ecs/entities'
import { defineComponent, whole } from '../ecs/fields'
import { fail } from '../errors'
import { SIMULATION_VERSION, hashData, hashParts } from '../state/hash'
import type { State } from '../state/state'
import { refresh } from '../systems/tick/schedule'
import type { Loop } from './loop'
import { writeSnapshot } from './snapshot/write'

export const REPLAY_FORMAT = 1

/**
 * Given before the tick that follows `tick` ticks; with `inTick`, by a listener or a system during it.
 * `before` then names the next system of a game's feature, if one was still to run.
 */
export type RecordedCommand = Command & { tick: number; inTick?: boolean; before?: string }

export interface Checkpoint {
  tick: number
  /** By component. */
  hashes: Record<string, string>
}

/** Plain JSON data. */
export interface Replay {
  wetlight: 'replay'
  version: number
  /** The version of the simulation that made it. */
  simulation: number
  startTick: number
  endTick: number
  /** Of the ticks, the commands, the checks and the start. */
  checksum: string
  commands: RecordedCommand[]
  checks: Checkpoint[]
  /** A snapshot, in base64. */
  start: string
}

export interface RecordOptions {
  /** Ticks from one check to the next. A second's worth by default; 1 finds the very tick where two runs part. */
  checkEvery?: number
}

export interface Recording {
  /** Ends the recording. A second call returns the same replay. */
  stop(): Replay
}

const OPTIONS = defineComponent('record', 'How to record.', { checkEvery: whole('Ticks between checks.', { min: 1 }) })

export function checksumOf({ startTick, endTick, commands, checks, start }: Omit<Replay, 'checksum'>): string {
  return hashData([startTick, endTick, commands, checks, start])
}

/** Half of each hash is plenty to tell two runs apart. */
export function checkpointOf(state: State): Checkpoint {
  refresh(state)
  const entries = Object.entries(hashParts(state, 'all')).map(([name, hash]) => [name, hash.slice(0, 8)])
  return { tick: state.clock.tick, hashes: Object.fromEntries(entries) }
}

function toBase64(bytes: Uint8Array): string {
  let text = ''
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192))
  return btoa(text)
}

class Recorder implements Witness {
  private start: Uint8Array | undefined
  private startTick = 0
  private readonly commands: RecordedCommand[] = []
  private readonly checks: Checkpoint[] = []
  /** The moves that a later move of the same entity may still overwrite, and whether they came inside a tick. */
  private readonly moves = new Map<Handle, { x: number; y: number; z: number }>()
  private movesAreInTick = false

  private readonly state: State

  constructor(
    private readonly loop: Loop,
    private readonly checkEvery: number,
  ) {
    this.state = loop.state
    if (!loop.state.stepping) this.afterTick()
  }

  command(command: Command): void {
    // A command about entities may depend on where they are, so earlier moves must stay as they were.
    if (!OPENING_VERBS.some((verb) => verb in command)) this.moves.clear()
    this.keep(command)
  }

  move(handle: Handle, x: number, y: number, z: number): void {
    if (this.movesAreInTick !== this.state.stepping) this.moves.clear()
    this.movesAreInTick = this.state.stepping
    const earlier = this.moves.get(handle)
    const to = Object.assign(earlier ?? {}, { x, y, z })
    if (earlier) return
    this.moves.set(handle, to)
    this.keep({ move: handle, to })
  }

  /** A recording begun inside a tick starts here, when that tick is over. */
  afterTick(): void {
    const { state } = this
    this.moves.clear()
    if (!this.start) {
      this.start = writeSnapshot(state, 'all')
      this.startTick = state.clock.tick
    }
    if ((state.clock.tick - this.startTick) % this.checkEvery === 0) this.checks.push(checkpointOf(state))
  }

  finish(): Replay {
    const { state, startTick, commands } = this
    const endTick = state.clock.tick
    // The last check comes after any commands given since the last tick.
    const checks = [...this.checks.filter(({ tick }) => tick < endTick), checkpointOf(state)]
    const head = {
      wetlight: 'replay',
      version: REPLAY_FORMAT,
      simulation: SIMULATION_VERSION,
      startTick,
      endTick,
    } as const
    const body = { commands, checks, start: toBase64(this.start as Uint8Array) }
    return { ...head, checksum: checksumOf({ ...head, ...body }), ...body }
  }

  private keep(command: Command): void {
    const { clock, stepping } = this.state
    const before = this.loop.upcoming
    if (this.start)
      this.commands.push({ tick: clock.tick, ...(stepping && { inTick: true }), ...(before && { before }), ...command })
  }
}

export function startRecording(loop: Loop, options: RecordOptions = {}): Recording {
  const { state, desk, recorders } = loop
  const { checkEvery = state.clock.tickRate } = checked((faults) => checkPatch(OPTIONS, options, '', faults))
  if (state.rollback)
    fail('bad-call', 'record', `this world has rolled back. Step it to tick ${state.rollback.tick} first.`)
  const recorder = new Recorder(loop, checkEvery)
  desk.witnesses.push(recorder)
  recorders.push(recorder)
  let replay: Replay | undefined
  return {
    stop() {
      if (replay) return replay
      loop.refuseInsideTick('stop')
      desk.witnesses.splice(desk.witnesses.indexOf(recorder), 1)
      recorders.splice(recorders.indexOf(recorder), 1)
      return (replay = recorder.finish())
    },
  }
}
