import { AssertionError } from 'node:assert'
import { existsSync } from 'node:fs'
import { assembleFor } from '../features/assemble'
import { about } from '../errors'
import { pathOf, readBytes, textOfReplay, writeWhole } from '../node/files'
import { describeDifference } from '../replay/diff'
import { newPlayer } from '../replay/player'
import { race } from '../replay/race'
import { type OpenedReplay, readReplay } from '../replay/read'
import { verify } from '../replay/verify'
import { hashData } from '../state/hash'
import type { Kit } from '../state/kit'
import { FEATURES } from '../world'
import type { FeatureOptions } from '../world/feature-types'
import type { Replay } from '../world/recorder'

const MOST_DIFFERENCES = 10

function isSet(setting: string): boolean {
  return !['', '0', 'false'].includes(process.env[setting] ?? '')
}

/** Plays a stored replay, and fails unless `verifyReplay` finds it `ok`. */
export function assertReplay(file: string | URL, options: FeatureOptions): void
export function assertReplay(file: string | URL): void
export function assertReplay(file: string | URL, options?: FeatureOptions): void {
  const kit = assembleFor(FEATURES, options)
  const path = pathOf(file)
  const { ok, message } = about(path, () => verify(kit, readBytes(path)))
  if (!ok) throw new AssertionError({ message: `${path}: ${message}`, stackStartFn: assertReplay })
}

function describeCommands(stored: OpenedReplay, fresh: OpenedReplay): string[] {
  for (let i = 0; i < Math.max(stored.commands.length, fresh.commands.length); i++) {
    const [was, is] = [stored.commands[i], fresh.commands[i]]
    if (hashData(was) === hashData(is)) continue
    const [before, now] = [was, is].map((command) => JSON.stringify(command) ?? 'no more commands')
    return ['The first command that differs:', `  stored:   ${before}`, `  this run: ${now}`]
  }
  return []
}

/** What differs between a stored replay and a fresh one, in lines. With none, they match. */
function describeMismatch(kit: Kit, bytes: Uint8Array, replay: Replay): string[] {
  const [stored, fresh] = [readReplay(kit, bytes), readReplay(kit, replay)]
  const isSameSpan = stored.startTick === fresh.startTick && stored.endTick === fresh.endTick
  const lines = isSameSpan
    ? []
    : [`It has ticks ${stored.startTick} to ${stored.endTick}, and this run ${fresh.startTick} to ${fresh.endTick}.`]
  const verdict = verify(kit, bytes)
  if (!verdict.ok) return [...lines, `The stored replay no longer plays as it was recorded. ${verdict.message}`]

  const span: [number, number] = [Math.max(stored.startTick, fresh.startTick), Math.min(stored.endTick, fresh.endTick)]
  if (span[0] > span[1]) return lines
  const { tick, differences } = race(
    newPlayer(kit.features, bytes).world,
    newPlayer(kit.features, replay).world,
    span,
    stored.scope,
    MOST_DIFFERENCES,
  )
  if (differences.length === 0) return lines
  const values = differences.map((difference) => `  ${describeDifference(difference)}`)
  return [...lines, `They part at tick ${tick} (stored ≠ this run):`, ...values, ...describeCommands(stored, fresh)]
}

/**
 * Fails unless a fresh recording goes through the same states as the one in a file.
 * A missing file is written, except where CI is set. With WETLIGHT_UPDATE=1 it is always written.
 */
export function matchReplay(replay: Replay, file: string | URL, options?: FeatureOptions): void {
  const kit = assembleFor(FEATURES, options)
  const path = pathOf(file)
  readReplay(kit, replay) // so that nothing else is ever stored
  const exists = existsSync(path)
  if (isSet('WETLIGHT_UPDATE') || (!exists && !isSet('CI'))) return writeWhole(path, textOfReplay(replay))
  const lines = exists ? about(path, () => describeMismatch(kit, readBytes(path), replay)) : ['There is no such file.']
  if (lines.length === 0) return
  const advice = 'If this run is right, store it by running the test with WETLIGHT_UPDATE=1.'
  const message = [`This run does not match ${path}.`, ...lines, advice].join('\n')
  throw new AssertionError({ message, stackStartFn: matchReplay })
}
