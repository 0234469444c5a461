import { SCENARIO_KEYS } from '../scenario/check'
import { load } from '../scenario/load'
import { outerKeys } from '../scenario/outsize'
import { encodingOf } from '../scenario/text'
import type { Kit } from '../state/kit'
import { asBytes, isSnapshot } from '../world/snapshot/format'
import type { World } from '../world/types'
import { newPlayer } from './player'
import { MOST_REPLAY_BYTES } from './read'
import { restore } from './restore'

export type FileKind = 'scenario' | 'snapshot' | 'replay'

/** These mark a replay that is cut short before its key `wetlight`, unless it has a key of a scenario. */
const REPLAY_MARKS = ['checksum', 'checks', 'start', 'startTick', 'endTick']

/** Tells a file's kind by its content. Whatever is neither of the others is taken for a scenario. */
export function kindOfFile(file: Uint8Array | ArrayBuffer): FileKind {
  const bytes = asBytes(file) ?? new Uint8Array()
  if (isSnapshot(bytes)) return 'snapshot'
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, MOST_REPLAY_BYTES))
  let kind: FileKind = 'scenario'
  for (const key of outerKeys(text)) {
    if (key === 'wetlight') return 'replay'
    if (key !== 'version' && SCENARIO_KEYS.includes(key)) return 'scenario'
    if (REPLAY_MARKS.includes(key)) kind = 'replay'
  }
  return kind
}

export interface OpenedFile {
  kind: FileKind
  world: World
  /** Infinity, but for a replay. */
  endTick: number
}

export function openFile(kit: Kit, bytes: Uint8Array): OpenedFile {
  const kind = kindOfFile(bytes)
  if (kind !== 'replay')
    return { kind, world: kind === 'scenario' ? load(kit, bytes) : restore(kit.features, bytes), endTick: Infinity }
  const { world, endTick } = newPlayer(kit.features, bytes)
  return { kind, world, endTick }
}
