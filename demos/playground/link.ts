// A scene in the fragment of an address, which no server sees.
import { strFromU8, strToU8, zlibSync } from 'fflate'
import { fail } from '../../src/errors'
import { UNPACKERS } from '../../src/maps/tiled/unpack'
import { MOST_SCENARIO_BYTES } from '../../src/scenario/check'
import type { Drawing } from '../shell/hand-over'

export interface Linked {
  text: string
  drawing: Drawing
  /** Of the bar. */
  seconds?: number
  /** The second at which it opens, paused. */
  at?: number
}

/** Firefox opens no longer address. */
const MOST_CHARACTERS = 1_000_000

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

export function fragmentOf({ text, drawing, seconds, at }: Linked): string {
  const scene = toBase64Url(zlibSync(strToU8(text), { level: 9 }))
  if (scene.length > MOST_CHARACTERS) fail('too-large', '', 'This scene is too large for a link. Download it instead.')
  const given = Object.entries({ ...drawing, seconds, at, scene }).filter(([, value]) => value !== undefined)
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`
}

/** Unpacking stops at the limit, so a short link cannot fill the memory. */
function unpack(scene: string): string {
  const room = new Uint8Array(MOST_SCENARIO_BYTES + 1)
  let length: number
  try {
    length = UNPACKERS.zlib(strToU8(atob(scene.replaceAll('-', '+').replaceAll('_', '/')), true), room)
  } catch {
    length = 0
  }
  if (length === 0) fail('damaged', '', 'This link is damaged or cut short. Ask for it again.')
  if (length > MOST_SCENARIO_BYTES)
    fail('too-large', '', `This link's scenario has more than ${MOST_SCENARIO_BYTES} bytes, which is the most.`)
  return strFromU8(room.subarray(0, length))
}

export function readFragment(fragment: string): Linked | undefined {
  const given = new URLSearchParams(fragment.slice(1))
  const scene = given.get('scene')
  if (scene === null) return undefined
  const numberOf = (key: string, most: number): number | undefined => {
    const value = parseFloat(given.get(key) ?? '')
    return value >= 0 && value <= most ? value : undefined
  }
  const drawing: Drawing = {
    look: given.get('look') === 'painted' ? 'painted' : undefined,
    pixelGrid: numberOf('pixelGrid', 1000),
    ambient: /^#[\da-f]{6}$/i.exec(given.get('ambient') ?? '')?.[0],
  }
  return { text: unpack(scene), drawing, seconds: numberOf('seconds', 3600) || undefined, at: numberOf('at', 3600) }
}
