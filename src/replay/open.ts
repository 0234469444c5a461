import { loadScenario } from '../scenario/load'
import { asBytes, isSnapshot } from '../world/snapshot/format'
import type { World } from '../world/types'
import { createPlayer } from './player'
import { restoreWorld } from './restore'

export type FileKind = 'scenario' | 'snapshot' | 'replay'

/** Either key marks a replay, so one that is cut short, or whose keys a tool has sorted, is still known as one. */
const REPLAY_START = /"wetlight"\s*:\s*"replay"|^\W*\{\s*"checks"\s*:/

/** Tells a file's kind by its content. Whatever is neither of the others is taken for a scenario. */
export function kindOfFile(file: Uint8Array | ArrayBuffer): FileKind {
  const bytes = asBytes(file) ?? new Uint8Array()
  if (isSnapshot(bytes)) return 'snapshot'
  // Without its zero bytes, UTF-16 reads as ASCII.
  const start = String.fromCharCode(...bytes.subarray(0, 4096).filter(Boolean))
  return REPLAY_START.test(start) ? 'replay' : 'scenario'
}

export interface OpenedFile {
  kind: FileKind
  world: World
  /** Infinity, but for a replay. */
  endTick: number
}

export function openFile(bytes: Uint8Array): OpenedFile {
  const kind = kindOfFile(bytes)
  if (kind !== 'replay')
    return { kind, world: (kind === 'scenario' ? loadScenario : restoreWorld)(bytes), endTick: Infinity }
  const { world, endTick } = createPlayer(bytes)
  return { kind, world, endTick }
}
