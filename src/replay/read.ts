// Checks a replay in full before anything is played.
import { checkCommand } from '../commands/verbs'
import { type Check, checkKeys, checkList, checkValue, checked, isData } from '../ecs/check'
import { flag, text, whole } from '../ecs/fields'
import { type Fault, fail, quote } from '../errors'
import { refuseOutsize } from '../scenario/outsize'
import { textOf } from '../scenario/text'
import { type Scope, scopeSharedWith } from '../state/hash'
import type { Kit } from '../state/kit'
import { type State, createState } from '../state/state'
import { type Checkpoint, REPLAY_FORMAT, type RecordedCommand, type Replay, checksumOf } from '../world/recorder'
import { openSnapshot } from '../world/snapshot/open'

/** A replay as `stop()` returns it, or its JSON as text or bytes. */
export type ReplaySource = Replay | string | Uint8Array | ArrayBuffer

export const MOST_REPLAY_BYTES = 256 * 1024 * 1024
export const MOST_REPLAY_TICKS = 10_000_000
const MOST_COMMANDS = 10_000_000

const KEYS = ['wetlight', 'version', 'simulation', 'startTick', 'endTick', 'checksum', 'commands', 'checks', 'start']
const COUNT = whole('A count.')
const STAMP = {
  tick: COUNT,
  inTick: flag('It was given inside the tick.'),
  before: text("The next system of a game's feature."),
}

export interface OpenedReplay extends Pick<Replay, 'simulation' | 'startTick' | 'endTick' | 'commands' | 'checks'> {
  /** Its first snapshot, and the state that that gives. */
  start: Uint8Array
  state: State
  /** How much of the state it can be held to. */
  scope: Scope
  /** It is well formed, but not as it was recorded. */
  isAltered: boolean
}

function damaged(path: string, what: string): never {
  return fail('damaged', path, `The replay is damaged: ${what}.`)
}

function parse(source: unknown): unknown {
  const text = textOf(source, 'replay', MOST_REPLAY_BYTES)
  if (text === undefined) return source
  refuseOutsize(text, () => MOST_COMMANDS)
  try {
    return JSON.parse(text)
  } catch {
    return damaged('', 'it is not whole JSON, so it may have been cut short')
  }
}

const checkCheckpoint: Check<Checkpoint> = (input, path, faults) => {
  const { tick, hashes } = checkKeys(input, ['tick', 'hashes'], path, faults)
  if (!isData(hashes) || Object.values(hashes).some((hash) => typeof hash !== 'string')) {
    faults.push({ code: 'damaged', path: `${path}.hashes`, message: `${quote(hashes)} is not a set of hashes.` })
  }
  return { tick, hashes } as Checkpoint
}

/** Two steps to a tick: the commands before it, then those inside it. */
function checkOrder(
  name: string,
  items: { tick: number; inTick?: boolean }[],
  startTick: number,
  endTick: number,
): void {
  let last = 2 * startTick
  items.forEach(({ tick, inTick }, i) => {
    const step = Number.isInteger(tick) ? 2 * tick + Number(!!inTick) : NaN
    if (!(step >= last && step <= 2 * endTick)) damaged(`${name}[${i}].tick`, `tick ${quote(tick)} is out of order`)
    last = step
  })
}

function checkBody(
  kit: Kit,
  input: unknown,
  faults: Fault[],
): Omit<OpenedReplay, 'start' | 'state' | 'scope' | 'isAltered'> {
  const given = checkKeys(input, KEYS, '', faults)
  const [simulation, startTick, endTick] = ['simulation', 'startTick', 'endTick'].map((key) =>
    checkValue(COUNT, given[key], key, faults),
  )
  if (endTick - startTick > MOST_REPLAY_TICKS) {
    fail('too-large', 'endTick', `a replay may last ${MOST_REPLAY_TICKS} ticks at most, not ${endTick - startTick}.`)
  }
  const checkRecorded: Check<RecordedCommand> = (command, path) =>
    checkCommand(kit, command, path, faults, STAMP) as RecordedCommand
  const commands = checkList(given.commands, MOST_COMMANDS, checkRecorded, 'commands', faults)
  const checks = checkList(given.checks, MOST_REPLAY_TICKS + 1, checkCheckpoint, 'checks', faults)
  return { simulation, startTick, endTick, commands, checks }
}

function fromBase64(text: unknown): Uint8Array {
  if (typeof text !== 'string') damaged('start', 'it has no start')
  if (text.length > MOST_REPLAY_BYTES)
    fail('too-large', 'start', `a replay may have ${MOST_REPLAY_BYTES} bytes at most.`)
  try {
    const binary = atob(text)
    return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i))
  } catch {
    return damaged('start', 'its start is not base64')
  }
}

export function readReplay(kit: Kit, source: unknown): OpenedReplay {
  const input = parse(source)
  if (!isData(input) || input.wetlight !== 'replay')
    fail('bad-file', '', 'This is not a replay: it lacks "wetlight": "replay".')
  if (input.version !== REPLAY_FORMAT) {
    const message = `this release reads format ${REPLAY_FORMAT}, not ${quote(input.version)}. Update wetlight.`
    fail('bad-version', 'version', message)
  }
  // The start comes first, since it names the features that the commands need.
  const [start, state] = [fromBase64(input.start), createState(kit, '')]
  const scope = openSnapshot(state, start)
  const body = checked((faults) => checkBody(kit, input, faults))
  const { startTick, endTick, commands, checks } = body
  checkOrder('commands', commands, startTick, endTick)
  checkOrder('checks', checks, startTick, endTick)
  if (checks.at(-1)?.tick !== endTick) damaged('checks', 'it has no check at its last tick')
  if (state.clock.tick !== startTick) damaged('startTick', `its start is at tick ${state.clock.tick}`)
  return {
    ...body,
    start,
    state,
    scope: scope === 'all' ? scopeSharedWith(body.simulation) : scope,
    isAltered: checksumOf(input as unknown as Replay) !== input.checksum,
  }
}
