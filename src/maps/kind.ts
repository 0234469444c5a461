import { SCENARIO_KEYS } from '../scenario/check'
import { outerKeys } from '../scenario/outsize'
import { encodingOf } from '../scenario/text'
import { isSnapshot } from '../world/snapshot/format'

const MAP_KEYS = [
  '__header__',
  'jsonVersion',
  'defs',
  'layerInstances',
  'compressionlevel',
  'infinite',
  'tilewidth',
  'layers',
]
const OWN_KEYS = ['wetlight', ...SCENARIO_KEYS.filter((key) => key !== 'version' && key !== '$schema')]

/** By its content: no file of wetlight's own is XML, or has a key of a map's without one of its own. */
export function isMap(bytes: Uint8Array): boolean {
  if (isSnapshot(bytes)) return false
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes)
  if (text.trimStart()[0] === '<') return true
  let hasMapKey = false
  for (const key of outerKeys(text)) {
    if (OWN_KEYS.includes(key)) return false
    hasMapKey ||= MAP_KEYS.includes(key)
  }
  return hasMapKey
}
